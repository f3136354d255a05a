<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Koro</source>
        <translation>コロ</translation>
    </message>
    <message>
        <source>Has only just learned the rules.</source>
        <translation>ルールを覚えたばかりです。</translation>
    </message>
    <message>
        <source>Nazuna</source>
        <translation>ナズナ</translation>
    </message>
    <message>
        <source>Hops in without thinking ahead.</source>
        <translation>先のことは考えずに飛び込みます。</translation>
    </message>
    <message>
        <source>Shizuku</source>
        <translation>シズク</translation>
    </message>
    <message>
        <source>Tries hard, but often slips.</source>
        <translation>がんばり屋ですが、よくうっかりします。</translation>
    </message>
    <message>
        <source>Kinako</source>
        <translation>キナコ</translation>
    </message>
    <message>
        <source>Plays sensibly, but makes no long plans.</source>
        <translation>素直な手を選びますが、先までは読みません。</translation>
    </message>
    <message>
        <source>Suzu</source>
        <translation>スズ</translation>
    </message>
    <message>
        <source>Thinks about your reply before moving.</source>
        <translation>相手の次の手まで考えます。</translation>
    </message>
    <message>
        <source>Fubuki</source>
        <translation>フブキ</translation>
    </message>
    <message>
        <source>Looks a few moves ahead.</source>
        <translation>数手先まで読みます。</translation>
    </message>
    <message>
        <source>Akane</source>
        <translation>アカネ</translation>
    </message>
    <message>
        <source>Sees far enough to set traps.</source>
        <translation>先を読んで、わなをしかけます。</translation>
    </message>
    <message>
        <source>Shiori</source>
        <translation>シオリ</translation>
    </message>
    <message>
        <source>Reads deeply, and punishes careless moves.</source>
        <translation>深く読み、うっかりした手を見逃しません。</translation>
    </message>
    <message>
        <source>Hayate</source>
        <translation>ハヤテ</translation>
    </message>
    <message>
        <source>Always plays the best move in sight.</source>
        <translation>いつも、見つけた中で最善の手を選びます。</translation>
    </message>
    <message>
        <source>Unkai</source>
        <translation>ウンカイ</translation>
    </message>
    <message>
        <source>The master, who holds nothing back.</source>
        <translation>手加減をしない名人です。</translation>
    </message>
    <message>
        <source>Yellow cap</source>
        <translation>黄色い帽子</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>二つ結び</translation>
    </message>
    <message>
        <source>Curly hair</source>
        <translation>くるくるの髪</translation>
    </message>
    <message>
        <source>Bobbed hair</source>
        <translation>おかっぱ</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>めがね</translation>
    </message>
    <message>
        <source>Long hair</source>
        <translation>長い髪</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>口ひげ</translation>
    </message>
    <message>
        <source>Silver bun</source>
        <translation>白髪のおだんご</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>ブタ</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>コアラ</translation>
    </message>
</context>
<context>
    <name>ClockField</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>切れ負け</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>フィッシャー（1手ごとに加算）</translation>
    </message>
    <message>
        <source>Byoyomi</source>
        <translation>秒読み</translation>
    </message>
    <message>
        <source> min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Main time</source>
        <translation>持ち時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Time for each move</source>
        <translation>1手ごとの時間</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Round %1</source>
        <translation>第%1回戦</translation>
    </message>
    <message>
        <source>Game details</source>
        <translation>対局情報</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>棋戦</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>回戦</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2025-03-31, or give only the year.</source>
        <translation>日付は 2025-03-31 のように書いてください。年だけでもかまいません。</translation>
    </message>
</context>
<context>
    <name>DiagramText</name>
    <message>
        <source>The game</source>
        <translation>総譜</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>第%1図</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>[Var. %1]</source>
        <translation>［変化%1］</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>変化%1</translation>
    </message>
    <message>
        <source>Variation %1, from %2</source>
        <translation>変化%1（変化%2から）</translation>
    </message>
    <message>
        <source>This record would fill more than %1 pages. Leave out its variations, or print one diagram.</source>
        <translation>この棋譜は%1ページを超えます。変化を省くか、図を1つだけ印刷してください。</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1手目の後：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターにページを送れませんでした。</translation>
    </message>
    <message>
        <source>The picture is too large.</source>
        <translation>画像が大きすぎます。</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF文書</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG画像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG画像</translation>
    </message>
    <message>
        <source>This can be saved only as %1.</source>
        <translation>保存できる形式は%1だけです。</translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is page %1.</source>
        <translation>最後のページは%1ページ目のため、何も印刷しませんでした。</translation>
    </message>
    <message>
        <source>The part of Sanban that prints and writes SVG could not be loaded. Install Sanban again, or save a PDF file instead.</source>
        <translation>印刷とSVGの保存に使う部品を読み込めませんでした。三盤をインストールし直すか、PDFで保存してください。</translation>
    </message>
    <message>
        <source>There is no move %1: the game ends at move %2.</source>
        <translation>%1手目はありません。この対局は%2手で終わっています。</translation>
    </message>
    <message>
        <source>A diagram can list at most %1 moves. Choose fewer.</source>
        <translation>1つの図に載せられるのは%1手までです。手数を減らしてください。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第%1回戦</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>%1〜%2手目</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>%1手目まで</translation>
    </message>
</context>
<context>
    <name>Dobutsu</name>
    <message>
        <source>Dobutsu shogi</source>
        <translation>どうぶつしょうぎ</translation>
    </message>
    <message>
        <source>Catch the lion in a tiny shogi.</source>
        <translation>小さな将棋でライオンをつかまえましょう。</translation>
    </message>
    <message>
        <source>Sente</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Gote</source>
        <translation>後手</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1の%2</translation>
    </message>
    <message>
        <source>Careful! Their lion would reach the far row.</source>
        <translation>注意！相手にトライされます。</translation>
    </message>
    <message>
        <source>Careful! Your lion would be caught.</source>
        <translation>注意！ライオンが取られます。</translation>
    </message>
    <message>
        <source>Their lion reached the far row</source>
        <translation>トライされました</translation>
    </message>
    <message>
        <source>Your lion was caught</source>
        <translation>ライオンが取られました</translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation>相手の%1</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1（持ち駒）</translation>
    </message>
    <message>
        <source>%1 %2 drop</source>
        <translation>%1%2打</translation>
    </message>
    <message>
        <source>%1 %2 promotes</source>
        <translation>%1%2成</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Estimate: %1 %2</source>
        <translation>推定：%1 %2</translation>
    </message>
    <message>
        <source>Best play draws</source>
        <translation>最善を尽くせば引き分け</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>%1はあと%2手で勝ち</translation>
    </message>
    <message>
        <source>%1 loses in %2</source>
        <translation>%1はあと%2手で負け</translation>
    </message>
    <message>
        <source>Warn when the lion is attacked</source>
        <translation>ライオンが狙われたら知らせる</translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation>盤を反転</translation>
    </message>
    <message>
        <source>Show who wins after each move</source>
        <translation>各手の勝ち負けを表示</translation>
    </message>
    <message>
        <source>Follow the dots</source>
        <translation>点の向きに進む</translation>
    </message>
    <message>
        <source>Sente, in red, moves first. Choose an animal, and move it one square toward any of its dots. You can also drag it.</source>
        <translation>赤い縁の駒が先手です。駒を選び、点のある向きに1マス動かします。ドラッグでも動かせます。</translation>
    </message>
    <message>
        <source>The chick grows up</source>
        <translation>ひよこが成る</translation>
    </message>
    <message>
        <source>A chick that moves onto the far row becomes a hen. A hen that is caught is a chick again.</source>
        <translation>ひよこは、いちばん奥の段に進むと、にわとりに成ります。にわとりは、取られるとひよこに戻ります。</translation>
    </message>
    <message>
        <source>%1 forward</source>
        <translation>%1上</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1引</translation>
    </message>
    <message>
        <source>%1 sideways</source>
        <translation>%1寄</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1右</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1左</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>ひよこ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ぞう</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>きりん</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>にわとり</translation>
    </message>
    <message>
        <source>Catch the lion to win</source>
        <translation>ライオンを取れば勝ち</translation>
    </message>
    <message>
        <source>Move one of your animals onto the other lion, and you win. Keep your own lion safe, or you lose.</source>
        <translation>自分の駒を相手のライオンのマスに進めれば勝ちです。自分のライオンを取られると負けです。</translation>
    </message>
    <message>
        <source>Or walk your lion across</source>
        <translation>トライでも勝ち</translation>
    </message>
    <message>
        <source>You also win if your lion reaches the far row, where nothing can catch it: that is a try. If the same position comes three times, the game is a draw.</source>
        <translation>ライオンがいちばん奥の段に着き、そこで取られなければ「トライ」で勝ちです。同じ局面が3回現れると引き分けです。</translation>
    </message>
    <message>
        <source>Catch an animal</source>
        <translation>駒を取る</translation>
    </message>
    <message>
        <source>Move onto your opponent&apos;s animal to catch it. It joins your hand, beside the board.</source>
        <translation>相手の駒のいるマスに進むと、その駒を取れます。取った駒は持ち駒になり、盤の横に並びます。</translation>
    </message>
    <message>
        <source>Drop it again</source>
        <translation>持ち駒を打つ</translation>
    </message>
    <message>
        <source>Instead of moving, you may drop an animal from your hand on any empty square.</source>
        <translation>駒を動かす代わりに、持ち駒を空いているマスに打てます。</translation>
    </message>
    <message>
        <source>Many shogi sites and apps can save your games as KIF files.</source>
        <translation>多くの将棋サイトやアプリでは、対局をKIF形式で保存できます。</translation>
    </message>
</context>
<context>
    <name>DobutsuScene</name>
    <message>
        <source>Win %1</source>
        <translation>勝ち %1</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>負け %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
</context>
<context>
    <name>EngineProcess</name>
    <message>
        <source>Its program, %1, cannot be started.</source>
        <translation>プログラム「%1」を起動できません。</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>It wrote far more than any answer needs.</source>
        <translation>出力が多すぎます。</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>時間内に応答がありません。</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>異常終了しました。</translation>
    </message>
    <message>
        <source>It ended unasked, with status %1.</source>
        <translation>途中で終了しました（終了コード%1）。</translation>
    </message>
    <message>
        <source>Engine %1: %2</source>
        <translation>エンジン「%1」：%2</translation>
    </message>
    <message>
        <source>It played the illegal move &quot;%1&quot;.</source>
        <translation>反則手「%1」を返しました。</translation>
    </message>
    <message>
        <source>It refused, saying &quot;%1&quot;.</source>
        <translation>エラー「%1」を返しました。</translation>
    </message>
</context>
<context>
    <name>EngineTrial</name>
    <message>
        <source>The program answers in no protocol that Sanban speaks. %1</source>
        <translation>このプログラムは、三盤が対応するどのプロトコルにも応答しません。%1</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>「%1」はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>FoundTable</name>
    <message>
        <source>Games found</source>
        <translation>見つかった棋譜</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>棋戦</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>The game is over…</source>
        <translation>終局です…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
</context>
<context>
    <name>Gomocup</name>
    <message>
        <source>Gomocup cannot tell it which colour it has in this renju position.</source>
        <translation>この連珠の局面では、Gomocupで黒か白かを伝えられません。</translation>
    </message>
    <message>
        <source>Gomocup cannot tell it whose turn it is after a pass or a handicap.</source>
        <translation>パスや置き石のある局面では、Gomocupで手番を伝えられません。</translation>
    </message>
    <message>
        <source>It cannot analyse, because it lacks Yixin&apos;s extension of Gomocup.</source>
        <translation>GomocupのYixin拡張に対応していないため、解析できません。</translation>
    </message>
</context>
<context>
    <name>Gomoku</name>
    <message>
        <source>Gomoku</source>
        <translation>五目並べ</translation>
    </message>
    <message>
        <source>Line up five stones. Renju too.</source>
        <translation>石を5つ並べましょう。連珠も打てます。</translation>
    </message>
    <message>
        <source>Free board</source>
        <translation>局面編集</translation>
    </message>
    <message>
        <source>Mark forbidden points</source>
        <translation>禁じ手を表示</translation>
    </message>
    <message>
        <source>Show threes and fours</source>
        <translation>三と四を表示</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>手数を表示</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤の大きさ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>A forbidden move</source>
        <translation>禁じ手を打つと</translation>
    </message>
    <message>
        <source>is refused</source>
        <translation>無効になる</translation>
    </message>
    <message>
        <source>loses the game</source>
        <translation>負けになる</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>開局規定</translation>
    </message>
    <message>
        <source>%1 offers %2</source>
        <translation>%1が%2を提示</translation>
    </message>
    <message>
        <source>%1 calls for offers: %2</source>
        <translation>%1が%2題を指定</translation>
    </message>
    <message>
        <source>%1 adds two stones</source>
        <translation>%1が2子を追加</translation>
    </message>
    <message>
        <source>%1 has a three</source>
        <translation>%1の三です</translation>
    </message>
    <message>
        <source>%1 has a four</source>
        <translation>%1の四です</translation>
    </message>
    <message>
        <source>%1 has a straight four</source>
        <translation>%1の達四です</translation>
    </message>
    <message>
        <source>%1 has a four-three</source>
        <translation>%1の四三です</translation>
    </message>
    <message>
        <source>Careful! They would make five.</source>
        <translation>注意！相手に五を作られます。</translation>
    </message>
    <message>
        <source>1 extra stone</source>
        <translation>置き石1子</translation>
    </message>
    <message>
        <source>%1 extra stones</source>
        <translation>置き石%1子</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰め連珠</translation>
    </message>
    <message>
        <source>A foul loses</source>
        <translation>禁じ手は負け</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五連</translation>
    </message>
    <message>
        <source>Black and White take turns to put a stone on a crossing, Black first. The first to line up five, across, down or slanting, wins.</source>
        <translation>黒（先手）と白（後手）が、線の交点に交互に石を打ちます。縦・横・斜めのどれかに、先に5つ並べたほうの勝ちです。</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>三と四</translation>
    </message>
    <message>
        <source>A four is one stone short of five, so block it at once. A three with room at both ends becomes a straight four, which cannot be stopped, so block that too. A four and a three made together usually win.</source>
        <translation>「四」はあと1つで五になる形なので、すぐに止めます。「三」は、放っておくと止められない「達四」になるので、これも止めます。四と三を同時に作る「四三」ができれば、たいてい勝ちです。</translation>
    </message>
    <message>
        <source>Forbidden moves</source>
        <translation>禁じ手</translation>
    </message>
    <message>
        <source>Under the house rules neither player may make two threes at once, or six in a row. A cross marks each such point. A move that makes exactly five always wins.</source>
        <translation>家庭ルールでは、黒も白も、三を同時に2つ作る「三三」と、6つ以上並べる「長連」は打てません。その場所には×がつきます。ちょうど5つ並ぶ手は、いつでも勝ちです。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
    </message>
    <message>
        <source>In renju only Black has forbidden moves: two threes, two fours, or six or more in a row. White wins with five or more. After the third move a player may pass, and two passes in a row draw.</source>
        <translation>連珠では黒だけに禁じ手があります。三三、四四、長連です。白は5つ以上並べれば勝ちです。4手目からはパスができ、両者が続けてパスすると満局（引き分け）です。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Black starts anywhere.</source>
        <translation>黒はどこからでも打ち始められます。</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>プロ</translation>
    </message>
    <message>
        <source>Black starts in the centre, and next plays outside the central 5×5.</source>
        <translation>黒は天元から始め、3手目は中央5×5の外に打ちます。</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>ロングプロ</translation>
    </message>
    <message>
        <source>Black starts in the centre, and next plays outside the central 7×7.</source>
        <translation>黒は天元から始め、3手目は中央7×7の外に打ちます。</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>スワップ2</translation>
    </message>
    <message>
        <source>One places three stones. The other picks a colour, or adds two and lets the first pick.</source>
        <translation>一方が3子を置きます。相手は色を選ぶか、2子を足して選択を返します。</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>四珠交替打ち（Soosõrv-8）</translation>
    </message>
    <message>
        <source>Swaps after moves 3 and 4. Black then offers up to eight fifth moves.</source>
        <translation>3手目と4手目の後に交替でき、黒が5手目を最大8題まで提示します。</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>五珠交替打ち（Taraguchi-10）</translation>
    </message>
    <message>
        <source>A swap after each of five moves, or Black offers ten fifth moves.</source>
        <translation>5手目まで1手ごとに交替できます。黒は5手目を10題提示することもできます。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>家庭ルール</translation>
    </message>
    <message>
        <source>Exactly five wins. Neither side may make two threes or six in a row.</source>
        <translation>ちょうど5つで勝ちです。三三と長連は両者とも禁じ手です。</translation>
    </message>
    <message>
        <source>Black alone may not make two threes, two fours or six in a row.</source>
        <translation>黒だけ、三三・四四・長連が禁じ手です。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準ルール</translation>
    </message>
    <message>
        <source>Exactly five wins. Nothing is forbidden.</source>
        <translation>ちょうど5つで勝ちです。禁じ手はありません。</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>自由ルール</translation>
    </message>
    <message>
        <source>Five or more wins. Nothing is forbidden.</source>
        <translation>5つ以上で勝ちです。禁じ手はありません。</translation>
    </message>
    <message>
        <source>%1 swaps to %2</source>
        <translation>%1が交替して%2に</translation>
    </message>
    <message>
        <source>%1 stays %2</source>
        <translation>%1は%2のまま</translation>
    </message>
    <message>
        <source>RenjuNet (www.renju.net) offers its database of tournament games as one RIF file, and Gomocup (gomocup.org) publishes the games of its programs.</source>
        <translation>RenjuNet（www.renju.net）は大会の棋譜を1つのRIFファイルで配布しています。Gomocup（gomocup.org）はプログラム同士の棋譜を公開しています。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>維持</translation>
    </message>
</context>
<context>
    <name>GradeStyle</name>
    <message>
        <source>Great find</source>
        <translation>妙手</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>この一手</translation>
    </message>
</context>
<context>
    <name>Gtp</name>
    <message>
        <source>GTP can play only from the usual start.</source>
        <translation>GTPでは通常の初期局面からしか対局できません。</translation>
    </message>
</context>
<context>
    <name>InvitationCard</name>
    <message>
        <source>This link works only on this computer.</source>
        <translation>このリンクは、このパソコンでだけ使えます。</translation>
    </message>
    <message>
        <source>On the same Wi-Fi, point a phone&apos;s camera here, or send the link.</source>
        <translation>同じWi-Fiのスマホのカメラで読み取るか、リンクを送ってください。</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>このパソコンのアドレス</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>LibraryText</name>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Another copy of Sanban is busy with it. Try again later.</source>
        <translation>別の三盤が使用中です。しばらくしてからお試しください。</translation>
    </message>
    <message>
        <source>It cannot be read or written (%1).</source>
        <translation>読み書きできません（%1）。</translation>
    </message>
    <message>
        <source>There are no games to export.</source>
        <translation>書き出す棋譜がありません。</translation>
    </message>
    <message>
        <source>This format holds only one game. Export to a folder instead.</source>
        <translation>この形式には1局しか入りません。フォルダーに書き出してください。</translation>
    </message>
    <message>
        <source>%1: This folder has no game records.</source>
        <translation>%1：このフォルダーには棋譜がありません。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>This game is no longer in the library.</source>
        <translation>この棋譜はもうライブラリにありません。</translation>
    </message>
    <message>
        <source>It is from a newer version of Sanban. Update Sanban to open it.</source>
        <translation>新しいバージョンの三盤で作られています。開くには三盤を更新してください。</translation>
    </message>
    <message>
        <source>The library was damaged, and has been set aside as %1. The files that it was made from are not changed, and can be imported again.</source>
        <translation>ライブラリが壊れていたため、%1に退避しました。元の棋譜ファイルはそのままなので、もう一度取り込めます。</translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation>棋譜集には名前が必要です。</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>「%1」という棋譜集はありません。</translation>
    </message>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>「%1」という棋譜集はすでにあります。</translation>
    </message>
    <message>
        <source>It is a record of another game.</source>
        <translation>別のゲームの棋譜です。</translation>
    </message>
</context>
<context>
    <name>MoveEntry</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is not a move that can be made there.</source>
        <translation>「%1」は、その局面の手として読めません。</translation>
    </message>
    <message>
        <source>The tree has this in another orientation, so the board is turned. Press 0 to put it straight.</source>
        <translation>向きの違う同じ手順があるので、盤を回しました。0キーで元の向きに戻ります。</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
</context>
<context>
    <name>MoveTable</name>
    <message>
        <source>The moves played here</source>
        <translation>この局面で打たれた手</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>%1 – draw – %2</source>
        <translation>%1勝ち・引き分け・%2勝ち</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The host has version %1, and this program has version %2.</source>
        <translation>ホストはバージョン%1、こちらはバージョン%2です。</translation>
    </message>
</context>
<context>
    <name>NotesPane</name>
    <message>
        <source>Comment (C)</source>
        <translation>コメント（C）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
</context>
<context>
    <name>Othello</name>
    <message>
        <source>Othello</source>
        <translation>オセロ</translation>
    </message>
    <message>
        <source>Trap discs and turn them over.</source>
        <translation>石をはさんで、ひっくり返しましょう。</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>欲張り</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>位置重視</translation>
    </message>
    <message>
        <source>Exact: %1 %2 discs</source>
        <translation>読み切り：%1 %2石</translation>
    </message>
    <message>
        <source>Estimate: %1 %2 discs</source>
        <translation>推定：%1 %2石</translation>
    </message>
    <message>
        <source>1 corner</source>
        <translation>隅1つ</translation>
    </message>
    <message>
        <source>%1 corners</source>
        <translation>隅%1つ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>詰めオセロ</translation>
    </message>
    <message>
        <source>Mark legal squares</source>
        <translation>打てる場所を表示</translation>
    </message>
    <message>
        <source>Score every move</source>
        <translation>すべての手の評価値を表示</translation>
    </message>
    <message>
        <source>Trap a disc</source>
        <translation>石をはさむ</translation>
    </message>
    <message>
        <source>Black moves first. Put a disc so that a straight line of your opponent&apos;s discs lies between it and another of yours. Dots show where you can.</source>
        <translation>黒が先手です。相手の石を、自分の石でまっすぐにはさめる場所に打ちます。打てる場所には点がつきます。</translation>
    </message>
    <message>
        <source>Turn them over</source>
        <translation>ひっくり返す</translation>
    </message>
    <message>
        <source>Every trapped disc becomes yours, in all eight directions at once. A player who can trap nothing passes, and that happens by itself.</source>
        <translation>縦・横・斜めにはさんだ石は、すべて自分の色になります。はさめる場所がないときは、自動でパスになります。</translation>
    </message>
    <message>
        <source>Most discs wins</source>
        <translation>多いほうが勝ち</translation>
    </message>
    <message>
        <source>The game ends when neither player can move. Whoever has more discs wins, and gets the empty squares too. A disc in a corner can never be turned over.</source>
        <translation>どちらも打てなくなったら終局です。石の多いほうが勝ちで、空いたマスも勝者のものになります。隅の石は、決して返されません。</translation>
    </message>
    <message>
        <source>The French Othello Federation (www.ffothello.org) publishes WTHOR, with over 130,000 tournament games. Put its .wtb files, WTHOR.JOU and WTHOR.TRN into one folder.</source>
        <translation>フランスオセロ連盟（www.ffothello.org）が、大会の棋譜13万局以上を収めたWTHORを公開しています。.wtbファイルとWTHOR.JOU、WTHOR.TRNを1つのフォルダーに入れてください。</translation>
    </message>
</context>
<context>
    <name>OutsideEngine</name>
    <message>
        <source>No engine named &quot;%1&quot; has been added for this game.</source>
        <translation>このゲームに「%1」というエンジンは登録されていません。</translation>
    </message>
</context>
<context>
    <name>PageView</name>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>投了しますか？</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Say…</source>
        <translation>ひとこと…</translation>
    </message>
    <message>
        <source>Download the game</source>
        <translation>棋譜をダウンロード</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対局に戻る</translation>
    </message>
    <message>
        <source>Tap there again to play.</source>
        <translation>同じ場所をもう一度タップすると打ちます。</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>この画面で続ける</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>%1で対局する</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Take a seat, or just watch.</source>
        <translation>席に着くか、そのまま観戦できます。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番です</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>前の局面</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Player 1</source>
        <translation>プレイヤー1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番です</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1が考えています…</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <translation>今回は%1の勝ちです</translation>
    </message>
    <message>
        <source>You resigned</source>
        <translation>あなたが投了</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1が投了</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>Best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>まずまず</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の番です</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>局面編集</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1はパス</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の勝ち！</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>おまかせ：%1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>forbidden: %1</source>
        <translation>禁じ手：%1</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>提示中</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>着手できます</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>局面編集</translation>
    </message>
    <message>
        <source>Careful! That move loses at once.</source>
        <translation>注意！その手ではすぐに負けます。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>後手</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>友だち</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>To try again</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>自分の対局から</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>すべてのテーマ</translation>
    </message>
    <message>
        <source>From your game</source>
        <translation>自分の対局から</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>難易度 %1</translation>
    </message>
    <message>
        <source>Your puzzle rating: %1</source>
        <translation>あなたの問題レーティング：%1</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2問中%1問正解</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>今すぐ</translation>
    </message>
    <message>
        <source>Later today</source>
        <translation>今日中</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明日</translation>
    </message>
    <message>
        <source>In %1 days</source>
        <translation>%1日後</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>RecordPreview</name>
    <message>
        <source>The move shown in the preview</source>
        <translation>プレビューに表示する手</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>KIF in Shift_JIS</source>
        <translation>KIF形式（Shift_JIS）</translation>
    </message>
    <message>
        <source>KIF in UTF-8</source>
        <translation>KIF形式（UTF-8）</translation>
    </message>
    <message>
        <source>KI2 in Shift_JIS</source>
        <translation>KI2 形式（Shift_JIS）</translation>
    </message>
    <message>
        <source>Dobutsu notation</source>
        <translation>どうぶつしょうぎの棋譜（▲B2ひよこ 形式）</translation>
    </message>
    <message>
        <source>full shogi</source>
        <translation>本将棋</translation>
    </message>
    <message>
        <source>shogi of the kind &quot;%1&quot;</source>
        <translation>手合割「%1」の将棋</translation>
    </message>
    <message>
        <source>The illegal move that lost the game, %1, is not kept.</source>
        <translation>反則負けになった手「%1」は棋譜に残りません。</translation>
    </message>
    <message>
        <source>Two animals can play %1. It was read as %2.</source>
        <translation>「%1」を指せるどうぶつが2つあります。「%2」として読みました。</translation>
    </message>
    <message>
        <source>Another animal stands on that square.</source>
        <translation>そのマスにあるのは別の駒です。</translation>
    </message>
    <message>
        <source>Tanaka&apos;s notation</source>
        <translation>どうぶつしょうぎ 田中形式</translation>
    </message>
    <message>
        <source>Dobutsu USI</source>
        <translation>どうぶつしょうぎUSI</translation>
    </message>
    <message>
        <source>Dobutsu SFEN</source>
        <translation>どうぶつしょうぎSFEN</translation>
    </message>
    <message>
        <source>No such animal can get there.</source>
        <translation>そのマスに行けるそのどうぶつはいません。</translation>
    </message>
    <message>
        <source>A chick becomes a hen when it moves onto the far row, and only then.</source>
        <translation>ひよこがにわとりになるのは、いちばん奥の段に進んだときだけで、そのときは必ず成ります。</translation>
    </message>
    <message>
        <source>a .bdt database</source>
        <translation>.bdt データベース</translation>
    </message>
    <message>
        <source>a .pdb database</source>
        <translation>.pdb データベース</translation>
    </message>
    <message>
        <source>a C5 record</source>
        <translation>C5 形式の棋譜</translation>
    </message>
    <message>
        <source>A %1×%1 board was assumed only because of %2.</source>
        <translation>%2 の一手だけを根拠に、%1×%1 の盤とみなしました。</translation>
    </message>
    <message>
        <source>Gomoku was assumed, but all the moves lie within a1–h8. If this is Othello, its first moves are wrong.</source>
        <translation>五目並べとみなしましたが、すべての手が a1–h8 の範囲にあります。オセロの棋譜であれば、最初の手順が間違っています。</translation>
    </message>
    <message>
        <source>Gomoku move list</source>
        <translation>五目並べの棋譜テキスト</translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation>Piskvork棋譜</translation>
    </message>
    <message>
        <source>This game is of another kind than the first in its file.</source>
        <translation>この対局は、ファイルの最初の対局とは別のゲームです。</translation>
    </message>
    <message>
        <source>Gomoku PGN</source>
        <translation>五目並べ PGN</translation>
    </message>
    <message>
        <source>The rest of the file was not read.</source>
        <translation>ファイルの残りの部分は読み込んでいません。</translation>
    </message>
    <message>
        <source>Renju position</source>
        <translation>連珠の局面ファイル</translation>
    </message>
    <message>
        <source>further details of players and tournaments</source>
        <translation>対局者と棋戦の詳しい情報</translation>
    </message>
    <message>
        <source>Black made a foul that was not claimed, so the game is not read as renju.</source>
        <translation>黒の禁じ手が指摘されないまま進んでいるため、連珠以外のルールで読み込みました。</translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation>RenjuNet データベース</translation>
    </message>
    <message>
        <source>The XML is damaged (%1).</source>
        <translation>XML が壊れています（%1）。</translation>
    </message>
    <message>
        <source>The file ends before some of its variations.</source>
        <translation>一部の変化の前でファイルが終わっています。</translation>
    </message>
    <message>
        <source>RenLib version %1 cannot be read.</source>
        <translation>RenLibのバージョン%1は読み込めません。</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>RenLibライブラリー</translation>
    </message>
    <message>
        <source>gomoku on a %1 board</source>
        <translation>%1の盤の五目並べ</translation>
    </message>
    <message>
        <source>Gomoku SGF</source>
        <translation>五目並べSGF</translation>
    </message>
    <message>
        <source>Yixin game</source>
        <translation>Yixin 棋譜</translation>
    </message>
    <message>
        <source>Othello with komi</source>
        <translation>コミのあるオセロ</translation>
    </message>
    <message>
        <source>Othello SGF</source>
        <translation>オセロSGF</translation>
    </message>
    <message>
        <source>Othello on a %1×%1 board</source>
        <translation>%1×%1の盤のオセロ</translation>
    </message>
    <message>
        <source>Othello transcript</source>
        <translation>オセロの棋譜テキスト（f5d6形式）</translation>
    </message>
    <message>
        <source>octagonal Othello</source>
        <translation>八角形の盤のオセロ（88オセロ）</translation>
    </message>
    <message>
        <source>anti-Othello</source>
        <translation>負けオセロ</translation>
    </message>
    <message>
        <source>Othello GGF</source>
        <translation>オセロGGF</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>チェス</translation>
    </message>
    <message>
        <source>Othello PGN</source>
        <translation>オセロPGN</translation>
    </message>
    <message>
        <source>This WTHOR file holds names or puzzles. The games are in the .wtb files.</source>
        <translation>このWTHORファイルは名簿か問題集です。棋譜は.wtbファイルに入っています。</translation>
    </message>
    <message>
        <source>WTHOR database</source>
        <translation>WTHORデータベース</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>第%1局</translation>
    </message>
    <message>
        <source>One side moves twice in a row, so a pass was put before %1.</source>
        <translation>同じ側の手が続いているため、%1 の前にパスを入れました。</translation>
    </message>
    <message>
        <source>The file states another result than its moves lead to. The moves count.</source>
        <translation>ファイルに書かれた結果が手順の結果と異なります。手順の結果を使います。</translation>
    </message>
    <message>
        <source>move %1, %2</source>
        <translation>%1手目 %2</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>バルト言語</translation>
    </message>
    <message>
        <source>This system cannot convert text from %1 to %2.</source>
        <translation>このシステムでは文字コードを%1から%2に変換できません。</translation>
    </message>
    <message>
        <source>The file does not say how its text is encoded, so %1 was assumed.</source>
        <translation>ファイルに文字コードの指定がないため、%1 として読み込みました。</translation>
    </message>
    <message>
        <source>Some of the text cannot be read as %1.</source>
        <translation>%1 として読めない文字があります。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>読み込めません（%1）。</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>書き込めません（%1）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or has a wrong value.</source>
        <translation>「%1」がないか、値が正しくありません。</translation>
    </message>
    <message>
        <source>This format cannot hold the moves of this game.</source>
        <translation>この形式では、この対局の手順を保存できません。</translation>
    </message>
    <message>
        <source>the moves before the last set-up</source>
        <translation>最後の局面編集より前の手順</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>some variations</source>
        <translation>一部の変化</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>parts of comments</source>
        <translation>コメントの一部</translation>
    </message>
    <message>
        <source>swaps and offers</source>
        <translation>交替と5手目の提示</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>振り返りの結果</translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation>対局時計</translation>
    </message>
    <message>
        <source>player names</source>
        <translation>対局者名</translation>
    </message>
    <message>
        <source>parts of player names</source>
        <translation>対局者名の一部</translation>
    </message>
    <message>
        <source>the computer&apos;s level</source>
        <translation>コンピューターのレベル</translation>
    </message>
    <message>
        <source>details such as the date or event</source>
        <translation>日付・棋戦などの対局情報</translation>
    </message>
    <message>
        <source>the rule settings</source>
        <translation>ルールの設定</translation>
    </message>
    <message>
        <source>how the game ended</source>
        <translation>終局の理由と結果</translation>
    </message>
    <message>
        <source>These moves cannot continue the game before them, so a new game was assumed.</source>
        <translation>これらの手は前の対局の続きにならないため、新しい対局とみなしました。</translation>
    </message>
    <message>
        <source>the choice of colours</source>
        <translation>黒白の選択</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes too late to be a choice of colours, and was read as a pass.</source>
        <translation>「%1」は色を選べる段階より後にあるため、パスとして読み込みました。</translation>
    </message>
    <message>
        <source>The move numbers disagree with the moves at number %1. A move may be missing.</source>
        <translation>番号 %1 のところで、手の番号と手順が合いません。手が抜けている可能性があります。</translation>
    </message>
    <message>
        <source>The Result tag disagrees with the result after the moves.</source>
        <translation>Result タグの結果と、手順の後に書かれた結果が一致しません。</translation>
    </message>
    <message>
        <source>clock times</source>
        <translation>消費時間</translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read.</source>
        <translation>「%1」は読み込んでいません。</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>ほかに%1件の警告があります。</translation>
    </message>
    <message>
        <source>Sanban does not keep these: %1.</source>
        <translation>次の情報は三盤には残りません：%1</translation>
    </message>
    <message>
        <source>The file names the unknown encoding &quot;%1&quot;, and was read as %2.</source>
        <translation>ファイルに指定された文字コード「%1」には対応していないため、%2 として読み込みました。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>It is not a game record in any format that Sanban reads.</source>
        <translation>三盤で読める形式の棋譜ではありません。</translation>
    </message>
    <message>
        <source>If it is text, choose its encoding.</source>
        <translation>テキストファイルの場合は、文字コードを選んでください。</translation>
    </message>
    <message>
        <source>another program&apos;s JSON</source>
        <translation>ほかのプログラムの JSON</translation>
    </message>
    <message>
        <source>another program&apos;s XML or HTML</source>
        <translation>ほかのプログラムの XML または HTML</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>%1バイト目</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be understood here.</source>
        <translation>「%1」を解釈できません。</translation>
    </message>
    <message>
        <source>The record breaks off before its end.</source>
        <translation>棋譜が途中で切れています。</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>相手の手番です。</translation>
    </message>
    <message>
        <source>This is %1, which Sanban does not play.</source>
        <translation>これは%1の棋譜です。三盤は対応していません。</translation>
    </message>
    <message>
        <source>This is %1, a format that Sanban does not read.</source>
        <translation>これは%1です。三盤はこの形式を読み込めません。</translation>
    </message>
    <message>
        <source>The number of moves is given as %1, but is %2.</source>
        <translation>手数は%1手と書かれていますが、実際は%2手です。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>上限の%1MBを超えています。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 games.</source>
        <translation>対局数が上限の%1局を超えています。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 nodes.</source>
        <translation>変化を含めた手数が上限の%1手を超えています。</translation>
    </message>
    <message>
        <source>A line of play is longer than the limit of %1 moves.</source>
        <translation>手順の長さが上限の%1手を超えています。</translation>
    </message>
    <message>
        <source>It would be larger than the %1 MB that Sanban can open again, so it was not written.</source>
        <translation>三盤で開ける上限の %1 MB を超えるため、保存しませんでした。</translation>
    </message>
    <message>
        <source>Sanban does not know the encoding &quot;%1&quot;.</source>
        <translation>文字コード「%1」には対応していません。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>It holds no game.</source>
        <translation>対局が入っていません。</translation>
    </message>
    <message>
        <source>This game can be saved only as %1.</source>
        <translation>このゲームを保存できる形式は%1だけです。</translation>
    </message>
    <message>
        <source>This format cannot hold a set-up position. Save it as .sanban.</source>
        <translation>この形式では、編集した開始局面を保存できません。.sanban形式で保存してください。</translation>
    </message>
    <message>
        <source>This format cannot keep these games apart.</source>
        <translation>この形式では、これらの対局を区切って保存できません。</translation>
    </message>
    <message>
        <source>It is from a newer version of Sanban (format version %1, while this one reads up to %2). Update Sanban to open it.</source>
        <translation>新しいバージョンの三盤で保存された棋譜です（形式バージョン%1、この三盤は%2まで対応）。開くには三盤を更新してください。</translation>
    </message>
    <message>
        <source>The JSON is damaged (%1).</source>
        <translation>JSONが壊れています（%1）。</translation>
    </message>
    <message>
        <source>This is JSON, but not a Sanban record.</source>
        <translation>JSONですが、三盤の棋譜ではありません。</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>ノード%1</translation>
    </message>
    <message>
        <source>Sanban record</source>
        <translation>三盤の棋譜</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read as a part of %2, and not as a move.</source>
        <translation>「%1」は着手ではなく %2 の一部として読み込みました。</translation>
    </message>
    <message>
        <source>a game of Go</source>
        <translation>囲碁</translation>
    </message>
    <message>
        <source>a game of type GM[%1]</source>
        <translation>種別GM[%1]のゲーム</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>フォルダー「%1」を作成できません。</translation>
    </message>
    <message>
        <source>It cannot be moved (%1).</source>
        <translation>移動できません（%1）。</translation>
    </message>
    <message>
        <source>It is open in another window of Sanban.</source>
        <translation>三盤の別のウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>It cannot be deleted (%1).</source>
        <translation>削除できません（%1）。</translation>
    </message>
    <message>
        <source>A saved game is damaged, and was set aside as %1. %2</source>
        <translation>保存された棋譜が壊れていたため、「%1」に移しました。%2</translation>
    </message>
    <message>
        <source>A saved game cannot be opened, and was left as it is. %1</source>
        <translation>保存された棋譜を開けません。ファイルはそのまま残してあります。%1</translation>
    </message>
    <message>
        <source>Your work could not be saved. Sanban keeps trying. %1</source>
        <translation>保存できませんでした。保存できるまで繰り返し試します。%1</translation>
    </message>
    <message>
        <source>RenLib&apos;s start marks</source>
        <translation>RenLibの開始位置の印</translation>
    </message>
    <message>
        <source>RenLib has only the 15×15 board. Save this game as .sgf.</source>
        <translation>RenLib形式は15路盤専用です。この対局は.sgfで保存してください。</translation>
    </message>
    <message>
        <source>It has more than %1 marks on the board.</source>
        <translation>盤上の印が%1個を超えています。</translation>
    </message>
    <message>
        <source>marks on the board</source>
        <translation>盤上の記号</translation>
    </message>
    <message>
        <source>some marks on the board</source>
        <translation>盤上の記号の一部</translation>
    </message>
    <message>
        <source>Another lesson in this folder has the same name.</source>
        <translation>このフォルダーに、同じ名前のレッスンがあります。</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>There were no mistakes in this game.</source>
        <translation>この対局に悪手はありませんでした。</translation>
    </message>
    <message>
        <source>Let&apos;s look at the moves that decided the game.</source>
        <translation>勝負を決めた手を見てみましょう。</translation>
    </message>
    <message>
        <source>You made no mistakes. Well played!</source>
        <translation>悪手は1つもありませんでした。お見事です！</translation>
    </message>
    <message>
        <source>You won! Let&apos;s see how you did it.</source>
        <translation>あなたの勝ちです！勝因を見てみましょう。</translation>
    </message>
    <message>
        <source>Good try! Let&apos;s see where you can do better next time.</source>
        <translation>よく頑張りました！次に生かせるところを見てみましょう。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>It could go on: %1</source>
        <translation>進行の一例：%1</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>%1のほうが良い手でした。</translation>
    </message>
    <message>
        <source>The very best was %1.</source>
        <translation>最善は%1でした。</translation>
    </message>
    <message>
        <source>You had no other move.</source>
        <translation>ほかに手はありませんでした。</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1には、ほかに手がありませんでした。</translation>
    </message>
    <message>
        <source>Well done! You found the one good move.</source>
        <translation>お見事！ただ1つの好手を見つけました。</translation>
    </message>
    <message>
        <source>%1 found the one good move.</source>
        <translation>%1は、ただ1つの好手を見つけました。</translation>
    </message>
    <message>
        <source>You played the best move.</source>
        <translation>最善の手です。</translation>
    </message>
    <message>
        <source>%1 played the best move.</source>
        <translation>%1は最善の手を選びました。</translation>
    </message>
    <message>
        <source>You played a good move.</source>
        <translation>まずまずの手です。</translation>
    </message>
    <message>
        <source>%1 played a good move.</source>
        <translation>%1はまずまずの手を選びました。</translation>
    </message>
    <message>
        <source>about 1 disc</source>
        <translation>約1石</translation>
    </message>
    <message>
        <source>%1 discs</source>
        <translation>%1石</translation>
    </message>
    <message>
        <source>about %1 discs</source>
        <translation>約%1石</translation>
    </message>
    <message>
        <source>It cost you %1.</source>
        <translation>%1の損です。</translation>
    </message>
    <message>
        <source>It cost %1 %2.</source>
        <translation>%1は%2の損です。</translation>
    </message>
    <message>
        <source>Your chances fell from %1% to %2%.</source>
        <translation>勝率が%1%から%2%に下がりました。</translation>
    </message>
    <message>
        <source>%1&apos;s chances fell from %2% to %3%.</source>
        <translation>%1の勝率が%2%から%3%に下がりました。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Let&apos;s look at the key moments so far.</source>
        <translation>ここまでの大事な場面を見てみましょう。</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>Wins in %1</source>
        <translation>%1手で勝ち</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Loses in %1</source>
        <translation>%1手で負け</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 exact</source>
        <translation>%1 確定</translation>
    </message>
    <message>
        <source>W%1</source>
        <translation>勝%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>負%1</translation>
    </message>
</context>
<context>
    <name>SetupText</name>
    <message>
        <source>%1 gets %2</source>
        <translation>%1が%2をもらう</translation>
    </message>
    <message>
        <source>Balanced opening</source>
        <translation>互角の序盤から</translation>
    </message>
    <message>
        <source>%1 min, then %2 s a move</source>
        <translation>持ち時間%1分、秒読み%2秒</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>持ち時間%1分＋%2秒</translation>
    </message>
    <message>
        <source>%1 min each</source>
        <translation>持ち時間%1分</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 対 %2</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>満局を提案</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Ask for hints</source>
        <translation>ヒントの許可</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>%1 would like to take back a move.</source>
        <translation>%1が「待った」をお願いしています。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1が満局を提案しています。</translation>
    </message>
    <message>
        <source>%1 would like a pause.</source>
        <translation>%1が一時停止を希望しています。</translation>
    </message>
    <message>
        <source>%1 would like to go on.</source>
        <translation>%1が再開を希望しています。</translation>
    </message>
    <message>
        <source>%1 would like to allow hints and analysis.</source>
        <translation>%1がヒントと解析の使用を希望しています。</translation>
    </message>
    <message>
        <source>%1 would like to play again, with sides changed.</source>
        <translation>%1が先後を入れ替えてもう一局を希望しています。</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>同意する</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>%1の返事を待っています…</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>「待った」で手を戻しました。</translation>
    </message>
    <message>
        <source>The draw is agreed.</source>
        <translation>合意により引き分けです。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>対局を再開します。</translation>
    </message>
    <message>
        <source>Hints and analysis are now allowed.</source>
        <translation>ヒントと解析が使えるようになりました。</translation>
    </message>
    <message>
        <source>A new game begins.</source>
        <translation>新しい対局を始めます。</translation>
    </message>
    <message>
        <source>The answer is no.</source>
        <translation>提案は断られました。</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1「%2」</translation>
    </message>
    <message>
        <source>%1 is away. Waiting for them to come back…</source>
        <translation>%1の接続が切れました。戻るのを待っています…</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>観戦：%1人</translation>
    </message>
</context>
<context>
    <name>agreement</name>
    <message>
        <source>Agreed</source>
        <translation>合意</translation>
    </message>
</context>
<context>
    <name>aircraft</name>
    <message>
        <source>Aircraft</source>
        <translation>飛行機</translation>
    </message>
</context>
<context>
    <name>allowed-attack</name>
    <message>
        <source>It lets the opponent do most of the attacking, from %1 on.</source>
        <translation>%1から、相手に攻めの主導権を握られます。</translation>
    </message>
</context>
<context>
    <name>allowed-double-threat</name>
    <message>
        <source>It allowed a double threat at %1.</source>
        <translation>%1の両狙いを許しました。</translation>
    </message>
</context>
<context>
    <name>allowed-dual-purpose</name>
    <message>
        <source>It let the opponent block one line and build another at %1.</source>
        <translation>自分の筋を止められ、相手の筋も作られる、攻防の%1を許しました。</translation>
    </message>
</context>
<context>
    <name>allowed-foul-trap</name>
    <message>
        <source>It allowed a trap: a four that can be blocked only on the forbidden point %1.</source>
        <translation>禁点の%1でしか止められない四を作られ、禁じ手にはめられます。</translation>
    </message>
</context>
<context>
    <name>allowed-four-three</name>
    <message>
        <source>It allowed a four-three at %1.</source>
        <translation>%1の四三を許しました。</translation>
    </message>
</context>
<context>
    <name>allowed-fours</name>
    <message>
        <source>It allowed a win by fours, starting at %1.</source>
        <translation>%1からの四追い勝ちを許しました。</translation>
    </message>
</context>
<context>
    <name>allowed-preparation</name>
    <message>
        <source>It allowed %1, which prepares a win by threes and fours.</source>
        <translation>追い勝ちを準備する%1を許しました。</translation>
    </message>
</context>
<context>
    <name>allowed-shape</name>
    <message>
        <source>It let the opponent build two lines at once at %1.</source>
        <translation>%1で、相手に2つの筋を同時に作られます。</translation>
    </message>
</context>
<context>
    <name>allowed-threat</name>
    <message>
        <source>It allowed %1, which threatens a forced win.</source>
        <translation>次に追い勝ちを狙う%1を許しました。</translation>
    </message>
</context>
<context>
    <name>allowed-threes</name>
    <message>
        <source>It allowed a win by threes and fours, starting at %1.</source>
        <translation>%1からの、三と四による追い勝ちを許しました。</translation>
    </message>
</context>
<context>
    <name>allows-drop</name>
    <message>
        <source>It allows a drop that wins the %1.</source>
        <translation>持ち駒を打たれて、%1を取られます。</translation>
    </message>
</context>
<context>
    <name>allows-fork</name>
    <message>
        <source>It allows a fork: two animals are attacked at once, and the %1 is lost.</source>
        <translation>両取りをかけられて、%1を取られます。</translation>
    </message>
</context>
<context>
    <name>allows-promotion</name>
    <message>
        <source>It lets the other side&apos;s chick become a hen.</source>
        <translation>相手のひよこが、にわとりに成ってしまいます。</translation>
    </message>
</context>
<context>
    <name>allows-try</name>
    <message>
        <source>It lets the other lion reach the far row in %1 moves.</source>
        <translation>あと%1手で相手にトライされます。</translation>
    </message>
</context>
<context>
    <name>allows-try-at-once</name>
    <message>
        <source>It lets the other lion reach the far row at once.</source>
        <translation>すぐに相手にトライされます。</translation>
    </message>
</context>
<context>
    <name>allows-wedge</name>
    <message>
        <source>It lets the opponent wedge in at %1.</source>
        <translation>辺の%1に割り込まれます。</translation>
    </message>
</context>
<context>
    <name>already-over</name>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>この局面では、もう勝負がついています。</translation>
    </message>
</context>
<context>
    <name>answer-add</name>
    <message>
        <source>Add two stones</source>
        <translation>2子を追加する</translation>
    </message>
</context>
<context>
    <name>answer-first</name>
    <message>
        <source>The opening rule asks for a choice first.</source>
        <translation>開局規定により、先に選択が必要です。</translation>
    </message>
</context>
<context>
    <name>answer-stay</name>
    <message>
        <source>Keep my colour</source>
        <translation>交替しない</translation>
    </message>
</context>
<context>
    <name>answer-swap</name>
    <message>
        <source>Swap colours</source>
        <translation>交替する</translation>
    </message>
</context>
<context>
    <name>answer-ten</name>
    <message>
        <source>Offer ten fifth moves</source>
        <translation>5手目を10題提示する</translation>
    </message>
</context>
<context>
    <name>aubrey</name>
    <message>
        <source>Aubrey</source>
        <translation>イエス流</translation>
    </message>
</context>
<context>
    <name>bad-arguments</name>
    <message>
        <source>The words after this condition are missing or do not suit it.</source>
        <translation>この条件の後の語が、足りないか合っていません。</translation>
    </message>
</context>
<context>
    <name>bad-board</name>
    <message>
        <source>The board has the wrong size or an unknown letter.</source>
        <translation>盤の大きさが違うか、読めない文字があります。</translation>
    </message>
</context>
<context>
    <name>bad-brackets</name>
    <message>
        <source>The brackets do not match.</source>
        <translation>括弧が対応していません。</translation>
    </message>
</context>
<context>
    <name>bad-cell</name>
    <message>
        <source>This is not a cell of the board.</source>
        <translation>盤上にないマスです。</translation>
    </message>
</context>
<context>
    <name>bad-condition</name>
    <message>
        <source>There is no such condition.</source>
        <translation>そのような条件はありません。</translation>
    </message>
</context>
<context>
    <name>bad-exchange</name>
    <message>
        <source>It leads to a bad exchange: the %1 for only a chick.</source>
        <translation>%1とひよこの交換になり、駒損です。</translation>
    </message>
</context>
<context>
    <name>bad-mark</name>
    <message>
        <source>A mark is an arrow, circle, cross, square, triangle or label, and then its cells.</source>
        <translation>印は、arrow・circle・cross・square・triangle・labelの後にマスを書きます。</translation>
    </message>
</context>
<context>
    <name>bad-message</name>
    <message>
        <source>A message could not be understood.</source>
        <translation>通信の内容を読み取れませんでした。</translation>
    </message>
</context>
<context>
    <name>bad-name</name>
    <message>
        <source>That name is too long, or cannot be shown.</source>
        <translation>その名前は長すぎるか、表示できない文字を含んでいます。</translation>
    </message>
</context>
<context>
    <name>bad-option</name>
    <message>
        <source>This game has no such option or value.</source>
        <translation>このゲームにはない設定です。</translation>
    </message>
</context>
<context>
    <name>bad-puzzle</name>
    <message>
        <source>This is not a puzzle.</source>
        <translation>これは問題のファイルではありません。</translation>
    </message>
</context>
<context>
    <name>bad-side</name>
    <message>
        <source>The side to move is missing or unknown.</source>
        <translation>手番がないか、読めません。</translation>
    </message>
</context>
<context>
    <name>berg-tiger</name>
    <message>
        <source>Berg Tiger</source>
        <translation>Berg Tiger</translation>
    </message>
</context>
<context>
    <name>berner</name>
    <message>
        <source>Berner</source>
        <translation>Berner</translation>
    </message>
</context>
<context>
    <name>bhagat</name>
    <message>
        <source>Bhagat</source>
        <translation>Bhagat</translation>
    </message>
</context>
<context>
    <name>both-have-five</name>
    <message>
        <source>Both sides have five in a row.</source>
        <translation>黒と白の両方に五連があります。</translation>
    </message>
</context>
<context>
    <name>breaks-wall</name>
    <message>
        <source>It breaks through the opponent&apos;s wall, which opens new moves for them.</source>
        <translation>相手の壁を破って、相手に打てる場所を与えてしまいます。</translation>
    </message>
</context>
<context>
    <name>brightstein</name>
    <message>
        <source>Brightstein</source>
        <translation>Brightstein</translation>
    </message>
</context>
<context>
    <name>brightwell</name>
    <message>
        <source>Brightwell</source>
        <translation>ブライトウェル</translation>
    </message>
</context>
<context>
    <name>buffalo</name>
    <message>
        <source>Buffalo</source>
        <translation>バッファロー定石</translation>
    </message>
</context>
<context>
    <name>builds-wall</name>
    <message>
        <source>It turns discs on the outside, and builds a wall.</source>
        <translation>外側の石を返して、自分の壁を作ってしまいます。</translation>
    </message>
</context>
<context>
    <name>c-square</name>
    <message>
        <source>It is a C-square, and puts the corner %1 in danger.</source>
        <translation>C打ちで、隅の%1が危なくなります。</translation>
    </message>
</context>
<context>
    <name>cancelled</name>
    <message>
        <source>It was cancelled.</source>
        <translation>中止しました。</translation>
    </message>
</context>
<context>
    <name>cannot-listen</name>
    <message>
        <source>Sanban cannot host at this address and port.</source>
        <translation>このアドレスとポートでは対局を開けません。</translation>
    </message>
</context>
<context>
    <name>capture</name>
    <message>
        <source>The lion was caught</source>
        <translation>ライオンを取りました</translation>
    </message>
</context>
<context>
    <name>cat</name>
    <message>
        <source>Cat</source>
        <translation>猫定石</translation>
    </message>
</context>
<context>
    <name>cell-taken</name>
    <message>
        <source>There is already a stone there. Erase it first.</source>
        <translation>そこにはもう石があります。先に消してください。</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>The lion is in danger!</source>
        <translation>ライオンが狙われています！</translation>
    </message>
</context>
<context>
    <name>chimney</name>
    <message>
        <source>Chimney</source>
        <translation>白大量取り</translation>
    </message>
</context>
<context>
    <name>choose-side</name>
    <message>
        <source>Choose your colour.</source>
        <translation>交替するか選んでください。</translation>
    </message>
</context>
<context>
    <name>compoth</name>
    <message>
        <source>Comp&apos;Oth</source>
        <translation>コンポス</translation>
    </message>
</context>
<context>
    <name>connecting</name>
    <message>
        <source>Connecting to the host…</source>
        <translation>ホストに接続しています…</translation>
    </message>
</context>
<context>
    <name>cow</name>
    <message>
        <source>Cow</source>
        <translation>牛定石</translation>
    </message>
</context>
<context>
    <name>cow-bat</name>
    <message>
        <source>Cow Bat</source>
        <translation>こうもり定石</translation>
    </message>
</context>
<context>
    <name>crane</name>
    <message>
        <source>Crane</source>
        <translation>鶴定石</translation>
    </message>
</context>
<context>
    <name>crayfish</name>
    <message>
        <source>Crayfish</source>
        <translation>ザリガニ定石</translation>
    </message>
</context>
<context>
    <name>d1</name>
    <message>
        <source>Kansei (D1)</source>
        <translation>寒星（直接1号）</translation>
    </message>
</context>
<context>
    <name>d10</name>
    <message>
        <source>Shingetsu (D10)</source>
        <translation>新月（直接10号）</translation>
    </message>
</context>
<context>
    <name>d11</name>
    <message>
        <source>Zuisei (D11)</source>
        <translation>瑞星（直接11号）</translation>
    </message>
</context>
<context>
    <name>d12</name>
    <message>
        <source>Sangetsu (D12)</source>
        <translation>山月（直接12号）</translation>
    </message>
</context>
<context>
    <name>d13</name>
    <message>
        <source>Yusei (D13)</source>
        <translation>遊星（直接13号）</translation>
    </message>
</context>
<context>
    <name>d2</name>
    <message>
        <source>Keigetsu (D2)</source>
        <translation>渓月（直接2号）</translation>
    </message>
</context>
<context>
    <name>d3</name>
    <message>
        <source>Sosei (D3)</source>
        <translation>疎星（直接3号）</translation>
    </message>
</context>
<context>
    <name>d4</name>
    <message>
        <source>Kagetsu (D4)</source>
        <translation>花月（直接4号）</translation>
    </message>
</context>
<context>
    <name>d5</name>
    <message>
        <source>Zangetsu (D5)</source>
        <translation>残月（直接5号）</translation>
    </message>
</context>
<context>
    <name>d6</name>
    <message>
        <source>Ugetsu (D6)</source>
        <translation>雨月（直接6号）</translation>
    </message>
</context>
<context>
    <name>d7</name>
    <message>
        <source>Kinsei (D7)</source>
        <translation>金星（直接7号）</translation>
    </message>
</context>
<context>
    <name>d8</name>
    <message>
        <source>Shogetsu (D8)</source>
        <translation>松月（直接8号）</translation>
    </message>
</context>
<context>
    <name>d9</name>
    <message>
        <source>Kyugetsu (D9)</source>
        <translation>丘月（直接9号）</translation>
    </message>
</context>
<context>
    <name>damaged-library</name>
    <message>
        <source>The library is damaged.</source>
        <translation>ライブラリが壊れています。</translation>
    </message>
</context>
<context>
    <name>damaged-weights</name>
    <message>
        <source>The Othello engine&apos;s weights are damaged. Install Sanban again.</source>
        <translation>オセロの評価データが壊れています。三盤をインストールし直してください。</translation>
    </message>
</context>
<context>
    <name>dead-chick</name>
    <message>
        <source>It drops the chick on the far row, where it can never move.</source>
        <translation>いちばん奥の段に打ったひよこは、もう動けません。</translation>
    </message>
</context>
<context>
    <name>declare-offers</name>
    <message>
        <source>Say how many fifth moves Black must offer.</source>
        <translation>黒が提示する5手目の題数を指定してください。</translation>
    </message>
</context>
<context>
    <name>diagonal-opening</name>
    <message>
        <source>Diagonal Opening</source>
        <translation>斜め取り</translation>
    </message>
</context>
<context>
    <name>disconnected</name>
    <message>
        <source>You are no longer connected to the host.</source>
        <translation>ホストとの接続が切れています。</translation>
    </message>
</context>
<context>
    <name>discs</name>
    <message>
        <source>Neither side can move</source>
        <translation>どちらも打てません</translation>
    </message>
</context>
<context>
    <name>double-four</name>
    <message>
        <source>Double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Forbidden: two fours at once.</source>
        <translation>四が同時に2つできる「四四」は打てません。</translation>
    </message>
</context>
<context>
    <name>double-three</name>
    <message>
        <source>Double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Forbidden: two threes at once.</source>
        <translation>三が同時に2つできる「三三」は打てません。</translation>
    </message>
</context>
<context>
    <name>draw-to-loss</name>
    <message>
        <source>It turned a sure draw into a loss.</source>
        <translation>引き分けの局面を負けにしました。</translation>
    </message>
</context>
<context>
    <name>drop-on-piece</name>
    <message>
        <source>An animal from the hand needs an empty square.</source>
        <translation>持ち駒は空いているマスに打ってください。</translation>
    </message>
</context>
<context>
    <name>empty-centre</name>
    <message>
        <source>The four centre squares must hold discs.</source>
        <translation>中央の4マスには石が必要です。</translation>
    </message>
</context>
<context>
    <name>even-region</name>
    <message>
        <source>It plays into an even region, so the opponent gets the last move there, at %1.</source>
        <translation>偶数空きに先に打ったため、%1で相手に手止まりを打たれます。</translation>
    </message>
</context>
<context>
    <name>far-away</name>
    <message>
        <source>It is too far from the other stones to build or block anything.</source>
        <translation>ほかの石から離れすぎていて、攻めにも守りにも働きません。</translation>
    </message>
</context>
<context>
    <name>fat-draw</name>
    <message>
        <source>F.A.T. Draw</source>
        <translation>F.A.T. Draw</translation>
    </message>
</context>
<context>
    <name>few-safe-moves</name>
    <message>
        <source>After the reply, only one safe move is left.</source>
        <translation>相手に応じられると、安全な手が1つしか残りません。</translation>
    </message>
</context>
<context>
    <name>fewer-lines</name>
    <message>
        <source>It soon leaves fewer open twos and closed threes than the better move does.</source>
        <translation>より良い手と比べて、自分の連や剣先が少なくなります。</translation>
    </message>
</context>
<context>
    <name>fewer-moves</name>
    <message>
        <source>It leaves fewer safe moves to choose from in the next turns.</source>
        <translation>この先、自分が安全に打てる場所が少なくなります。</translation>
    </message>
</context>
<context>
    <name>five</name>
    <message>
        <source>Five in a row</source>
        <translation>五連</translation>
    </message>
</context>
<context>
    <name>flat</name>
    <message>
        <source>Flat</source>
        <translation>Fローズ</translation>
    </message>
</context>
<context>
    <name>flat-compoth</name>
    <message>
        <source>Flat Comp&apos;Oth</source>
        <translation>フラットコンポス</translation>
    </message>
</context>
<context>
    <name>flips-nothing</name>
    <message>
        <source>A move must turn over at least one disc.</source>
        <translation>相手の石をはさめる場所に打ってください。</translation>
    </message>
</context>
<context>
    <name>forced-pass</name>
    <message>
        <source>It leads to having to pass, so the opponent moves twice in a row.</source>
        <translation>この先パスすることになり、相手に連打されます。</translation>
    </message>
</context>
<context>
    <name>four</name>
    <message>
        <source>Four</source>
        <translation>四ができました</translation>
    </message>
</context>
<context>
    <name>four-three</name>
    <message>
        <source>Four-three</source>
        <translation>四三ができました</translation>
    </message>
</context>
<context>
    <name>frees-lion</name>
    <message>
        <source>It gives the other lion room, when it could be hemmed in.</source>
        <translation>相手のライオンを閉じ込められたのに、逃げ道を与えてしまいます。</translation>
    </message>
</context>
<context>
    <name>frees-opponent</name>
    <message>
        <source>It gives the opponent more safe moves to choose from.</source>
        <translation>相手が安全に打てる場所を増やしてしまいます。</translation>
    </message>
</context>
<context>
    <name>full</name>
    <message>
        <source>The board is full</source>
        <translation>満局</translation>
    </message>
</context>
<context>
    <name>game-over</name>
    <message>
        <source>The game is over.</source>
        <translation>対局は終わっています。</translation>
    </message>
</context>
<context>
    <name>gave-corner</name>
    <message>
        <source>It gave up the corner %1.</source>
        <translation>隅の%1を相手に渡しました。</translation>
    </message>
</context>
<context>
    <name>gave-lines</name>
    <message>
        <source>It soon gives the opponent more open twos and closed threes than the better move does.</source>
        <translation>より良い手と比べて、相手の連や剣先が多くなります。</translation>
    </message>
</context>
<context>
    <name>gives-quiet-move</name>
    <message>
        <source>It gives the opponent a quiet move at %1.</source>
        <translation>相手に、外側の石をほとんど返さない好手、%1を与えます。</translation>
    </message>
</context>
<context>
    <name>gives-stable-discs</name>
    <message>
        <source>It soon gives the opponent %1 more stable discs.</source>
        <translation>まもなく、相手の確定石が%1個多くなります。</translation>
    </message>
</context>
<context>
    <name>graft-other-game</name>
    <message>
        <source>It is a record of another game.</source>
        <translation>別のゲームの棋譜です。</translation>
    </message>
</context>
<context>
    <name>graft-other-start</name>
    <message>
        <source>It starts from another position.</source>
        <translation>開始局面が違います。</translation>
    </message>
</context>
<context>
    <name>greenberg</name>
    <message>
        <source>Greenberg</source>
        <translation>手塚システム</translation>
    </message>
</context>
<context>
    <name>greeting</name>
    <message>
        <source>Let&apos;s have a good game!</source>
        <translation>よろしくおねがいします</translation>
    </message>
</context>
<context>
    <name>hamilton</name>
    <message>
        <source>Hamilton</source>
        <translation>Hamilton</translation>
    </message>
</context>
<context>
    <name>hangs-piece</name>
    <message>
        <source>It puts the %1 where it is caught for nothing.</source>
        <translation>そこでは、%1をただで取られます。</translation>
    </message>
</context>
<context>
    <name>has-move</name>
    <message>
        <source>You can pass only when you have no move.</source>
        <translation>パスできるのは打てる場所がないときだけです。</translation>
    </message>
</context>
<context>
    <name>heath</name>
    <message>
        <source>Heath</source>
        <translation>飛び出し牛</translation>
    </message>
</context>
<context>
    <name>heath-bat</name>
    <message>
        <source>Heath-Bat</source>
        <translation>裏こうもり</translation>
    </message>
</context>
<context>
    <name>heath-chimney</name>
    <message>
        <source>Heath-Chimney</source>
        <translation>白裏大量</translation>
    </message>
</context>
<context>
    <name>helpful-block</name>
    <message>
        <source>It forces a block at %1, which builds the opponent&apos;s own lines.</source>
        <translation>%1に止めさせると、かえって相手の形が良くなります。</translation>
    </message>
</context>
<context>
    <name>hint-attacks</name>
    <message>
        <source>This starts an attack that they must keep answering.</source>
        <translation>相手が受け続けるしかない攻めを始める手です。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-fork</name>
    <message>
        <source>This keeps two of your animals from being attacked at once.</source>
        <translation>両取りを防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-pass</name>
    <message>
        <source>This keeps you from having to pass.</source>
        <translation>パスに追い込まれないようにする手です。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-repeating</name>
    <message>
        <source>This gets away from repeating the same moves.</source>
        <translation>千日手を避ける手です。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-trap</name>
    <message>
        <source>This guards against a trap at %1, where you may not play.</source>
        <translation>禁点の%1にはめられるのを防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-wedge</name>
    <message>
        <source>This keeps them from getting in between your discs on the edge.</source>
        <translation>辺への割り込みを防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-better-block</name>
    <message>
        <source>This is the better place to block the three.</source>
        <translation>三は、こちらで止めるほうが良いです。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-and-builds</name>
    <message>
        <source>This blocks their line and builds yours.</source>
        <translation>相手の筋を止めながら、自分の筋も作る攻防の手です。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-closed-three</name>
    <message>
        <source>This stops them from making a four at %1.</source>
        <translation>剣先を止めて、%1の四を防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-four</name>
    <message>
        <source>This blocks the four.</source>
        <translation>相手の四を止める手です。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-three</name>
    <message>
        <source>This blocks the three.</source>
        <translation>相手の三を止める手です。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-two</name>
    <message>
        <source>This gets in the way of their open two.</source>
        <translation>相手の連を止める手です。</translation>
    </message>
</context>
<context>
    <name>hint-builds-two-lines</name>
    <message>
        <source>This builds two of your lines at once.</source>
        <translation>2つの筋を同時に作る手です。</translation>
    </message>
</context>
<context>
    <name>hint-catches</name>
    <message>
        <source>This catches the %1.</source>
        <translation>%1を取る手です。</translation>
    </message>
</context>
<context>
    <name>hint-denies-quiet-move</name>
    <message>
        <source>This does not hand them a quiet move at %1.</source>
        <translation>相手に%1の好手を与えない手です。</translation>
    </message>
</context>
<context>
    <name>hint-denies-stable-discs</name>
    <message>
        <source>This gives them fewer discs that can never be turned.</source>
        <translation>相手の確定石を少なく抑える手です。</translation>
    </message>
</context>
<context>
    <name>hint-double-threat</name>
    <message>
        <source>This makes two threats at once.</source>
        <translation>2つの狙いを同時に作る手です。</translation>
    </message>
</context>
<context>
    <name>hint-forces-pass</name>
    <message>
        <source>This will make them pass.</source>
        <translation>相手をパスに追い込む手です。</translation>
    </message>
</context>
<context>
    <name>hint-forks</name>
    <message>
        <source>This attacks two animals at once.</source>
        <translation>両取りをかける手です。</translation>
    </message>
</context>
<context>
    <name>hint-four-three</name>
    <message>
        <source>This makes a four and a three at once.</source>
        <translation>四三を作る手です。</translation>
    </message>
</context>
<context>
    <name>hint-fours</name>
    <message>
        <source>This starts an attack with one four after another.</source>
        <translation>四追いを始める手です。</translation>
    </message>
</context>
<context>
    <name>hint-fours-first</name>
    <message>
        <source>This makes a four, which they must block first.</source>
        <translation>四を作る手です。相手は先にこれを止めるしかありません。</translation>
    </message>
</context>
<context>
    <name>hint-gives-room</name>
    <message>
        <source>This leaves your lion room to move.</source>
        <translation>ライオンの逃げ道を残す手です。</translation>
    </message>
</context>
<context>
    <name>hint-guards-lion</name>
    <message>
        <source>This keeps your lion out of a trap.</source>
        <translation>ライオンが追い詰められるのを防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-heads-for-try</name>
    <message>
        <source>This helps your lion toward the far row.</source>
        <translation>トライを目指す手です。</translation>
    </message>
</context>
<context>
    <name>hint-hems-in</name>
    <message>
        <source>This hems the other lion in.</source>
        <translation>相手のライオンを閉じ込める手です。</translation>
    </message>
</context>
<context>
    <name>hint-holds-ground</name>
    <message>
        <source>This keeps the other lion from getting ahead of yours.</source>
        <translation>相手のライオンに先に前へ出られないようにする手です。</translation>
    </message>
</context>
<context>
    <name>hint-holds-out</name>
    <message>
        <source>This keeps your lion safe for longer.</source>
        <translation>ライオンがより長く粘れる手です。</translation>
    </message>
</context>
<context>
    <name>hint-hunts-lion</name>
    <message>
        <source>This closes in on the other lion.</source>
        <translation>相手のライオンを追い詰める手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-chick-alive</name>
    <message>
        <source>This leaves your chick able to move.</source>
        <translation>ひよこを動けなくしない手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-corner</name>
    <message>
        <source>This does not give the corner %1 away.</source>
        <translation>隅の%1を相手に渡さない手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-edge</name>
    <message>
        <source>This does not give the edge %1 away.</source>
        <translation>%1の辺を相手に渡さない手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-hand</name>
    <message>
        <source>This keeps your %1 in hand for later.</source>
        <translation>持ち駒の%1を温存する手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-initiative</name>
    <message>
        <source>This keeps them from taking over the attack.</source>
        <translation>相手に攻めの主導権を渡さない手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-lines</name>
    <message>
        <source>This leaves you more lines to attack with.</source>
        <translation>攻めに使える筋を多く残す手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-moves</name>
    <message>
        <source>This leaves you more safe places to play.</source>
        <translation>自分が安全に打てる場所を多く残す手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-piece</name>
    <message>
        <source>This gives no animal away for nothing.</source>
        <translation>駒をただで取られない手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-safe-moves</name>
    <message>
        <source>This leaves you safe moves to play next.</source>
        <translation>次に指せる安全な手を残す手です。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-wall</name>
    <message>
        <source>This leaves their wall standing in their own way.</source>
        <translation>相手の壁を破らずに残す手です。</translation>
    </message>
</context>
<context>
    <name>hint-last-move</name>
    <message>
        <source>This gets you the last move in the space around %1.</source>
        <translation>%1のあたりの空きで、手止まりを打てる手です。</translation>
    </message>
</context>
<context>
    <name>hint-limits-lines</name>
    <message>
        <source>This gives them fewer lines to attack with.</source>
        <translation>相手が攻めに使える筋を少なくする手です。</translation>
    </message>
</context>
<context>
    <name>hint-limits-moves</name>
    <message>
        <source>This leaves them fewer safe places to play.</source>
        <translation>相手が安全に打てる場所を少なくする手です。</translation>
    </message>
</context>
<context>
    <name>hint-loses-no-time</name>
    <message>
        <source>This loses no time going back and forth.</source>
        <translation>行ったり来たりの手損をしません。</translation>
    </message>
</context>
<context>
    <name>hint-makes-stable-discs</name>
    <message>
        <source>This gets you more discs that can never be turned.</source>
        <translation>確定石を増やす手です。</translation>
    </message>
</context>
<context>
    <name>hint-only-move</name>
    <message>
        <source>This is your only move.</source>
        <translation>ほかに手はありません。</translation>
    </message>
</context>
<context>
    <name>hint-prepares</name>
    <message>
        <source>This gets a strong attack ready.</source>
        <translation>強い攻めを準備する手です。</translation>
    </message>
</context>
<context>
    <name>hint-quiet-move</name>
    <message>
        <source>This is a quiet move: it opens up almost nothing.</source>
        <translation>外側の石をほとんど返さない好手です。</translation>
    </message>
</context>
<context>
    <name>hint-saves-attack</name>
    <message>
        <source>This saves your threes and fours for a better moment.</source>
        <translation>三や四を、良い機会まで取っておく手です。</translation>
    </message>
</context>
<context>
    <name>hint-saves-lion</name>
    <message>
        <source>This saves your lion.</source>
        <translation>ライオンを助ける手です。</translation>
    </message>
</context>
<context>
    <name>hint-saves-piece</name>
    <message>
        <source>This saves your %1.</source>
        <translation>%1を助ける手です。</translation>
    </message>
</context>
<context>
    <name>hint-sets-trap</name>
    <message>
        <source>This aims at %1, where they may not play.</source>
        <translation>相手の禁点、%1を狙う手です。</translation>
    </message>
</context>
<context>
    <name>hint-sound-edge</name>
    <message>
        <source>This keeps a weak shape off your edge.</source>
        <translation>辺に悪形を作らない手です。</translation>
    </message>
</context>
<context>
    <name>hint-squeezes</name>
    <message>
        <source>This runs the other side out of safe moves.</source>
        <translation>相手を手詰まりに追い込む手です。</translation>
    </message>
</context>
<context>
    <name>hint-stays-close</name>
    <message>
        <source>This stays close to the other stones.</source>
        <translation>ほかの石から離れない手です。</translation>
    </message>
</context>
<context>
    <name>hint-stays-inside</name>
    <message>
        <source>This leaves fewer of your discs on the outside.</source>
        <translation>外側の自分の石を少なくして、壁を作らない手です。</translation>
    </message>
</context>
<context>
    <name>hint-stops-attack</name>
    <message>
        <source>This guards against their attack from %1.</source>
        <translation>%1からの相手の攻めに備える手です。</translation>
    </message>
</context>
<context>
    <name>hint-stops-double-threat</name>
    <message>
        <source>This guards against two threats at once at %1.</source>
        <translation>%1の両狙いを防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-stops-four-three</name>
    <message>
        <source>This guards against a four-three at %1.</source>
        <translation>%1の四三を防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-stops-hen</name>
    <message>
        <source>This stops their chick from becoming a hen.</source>
        <translation>相手のひよこが成るのを防ぐ手です。</translation>
    </message>
</context>
<context>
    <name>hint-stops-try</name>
    <message>
        <source>This holds the other lion back from the far row.</source>
        <translation>相手のトライを食い止める手です。</translation>
    </message>
</context>
<context>
    <name>hint-straight-four</name>
    <message>
        <source>This makes a four that cannot be blocked.</source>
        <translation>止められない達四を作る手です。</translation>
    </message>
</context>
<context>
    <name>hint-takes-corner</name>
    <message>
        <source>This takes a corner, which can never be turned over.</source>
        <translation>隅を取る手です。隅の石は返されません。</translation>
    </message>
</context>
<context>
    <name>hint-takes-key-point</name>
    <message>
        <source>This takes a point that they want too.</source>
        <translation>相手も打ちたい急所に先着する手です。</translation>
    </message>
</context>
<context>
    <name>hint-takes-key-square</name>
    <message>
        <source>This takes a square that they want too.</source>
        <translation>相手も打ちたい急所に先着する手です。</translation>
    </message>
</context>
<context>
    <name>hint-turns-few</name>
    <message>
        <source>This turns fewer discs, which is better early on.</source>
        <translation>返す石の少ない手です。早いうちは、少なく返すほうが有利です。</translation>
    </message>
</context>
<context>
    <name>hint-wins</name>
    <message>
        <source>This wins the game!</source>
        <translation>これで勝ちです！</translation>
    </message>
</context>
<context>
    <name>hint-wins-corner</name>
    <message>
        <source>This helps you win the corner %1.</source>
        <translation>隅の%1を取りにいく手です。</translation>
    </message>
</context>
<context>
    <name>hint-wins-edge</name>
    <message>
        <source>This helps you win the edge %1.</source>
        <translation>%1の辺を取りにいく手です。</translation>
    </message>
</context>
<context>
    <name>hint-wins-piece</name>
    <message>
        <source>This lets you catch the %1 soon.</source>
        <translation>数手後に%1を取れる手です。</translation>
    </message>
</context>
<context>
    <name>hokuriku-buffalo</name>
    <message>
        <source>Hokuriku Buffalo</source>
        <translation>北陸バッファロー</translation>
    </message>
</context>
<context>
    <name>horse</name>
    <message>
        <source>Horse</source>
        <translation>馬定石</translation>
    </message>
</context>
<context>
    <name>host-closed</name>
    <message>
        <source>The host has closed this game.</source>
        <translation>ホストがこの対局を閉じました。</translation>
    </message>
</context>
<context>
    <name>host-left</name>
    <message>
        <source>The host has left. Waiting for them to come back…</source>
        <translation>ホストが退室しました。戻るのを待っています…</translation>
    </message>
</context>
<context>
    <name>i1</name>
    <message>
        <source>Chosei (I1)</source>
        <translation>長星（間接1号）</translation>
    </message>
</context>
<context>
    <name>i10</name>
    <message>
        <source>Myojo (I10)</source>
        <translation>明星（間接10号）</translation>
    </message>
</context>
<context>
    <name>i11</name>
    <message>
        <source>Shagetsu (I11)</source>
        <translation>斜月（間接11号）</translation>
    </message>
</context>
<context>
    <name>i12</name>
    <message>
        <source>Meigetsu (I12)</source>
        <translation>名月（間接12号）</translation>
    </message>
</context>
<context>
    <name>i13</name>
    <message>
        <source>Suisei (I13)</source>
        <translation>彗星（間接13号）</translation>
    </message>
</context>
<context>
    <name>i2</name>
    <message>
        <source>Kyogetsu (I2)</source>
        <translation>峡月（間接2号）</translation>
    </message>
</context>
<context>
    <name>i3</name>
    <message>
        <source>Kosei (I3)</source>
        <translation>恒星（間接3号）</translation>
    </message>
</context>
<context>
    <name>i4</name>
    <message>
        <source>Suigetsu (I4)</source>
        <translation>水月（間接4号）</translation>
    </message>
</context>
<context>
    <name>i5</name>
    <message>
        <source>Ryusei (I5)</source>
        <translation>流星（間接5号）</translation>
    </message>
</context>
<context>
    <name>i6</name>
    <message>
        <source>Ungetsu (I6)</source>
        <translation>雲月（間接6号）</translation>
    </message>
</context>
<context>
    <name>i7</name>
    <message>
        <source>Hogetsu (I7)</source>
        <translation>浦月（間接7号）</translation>
    </message>
</context>
<context>
    <name>i8</name>
    <message>
        <source>Rangetsu (I8)</source>
        <translation>嵐月（間接8号）</translation>
    </message>
</context>
<context>
    <name>i9</name>
    <message>
        <source>Gingetsu (I9)</source>
        <translation>銀月（間接9号）</translation>
    </message>
</context>
<context>
    <name>iago</name>
    <message>
        <source>Iago</source>
        <translation>雪うさぎ</translation>
    </message>
</context>
<context>
    <name>inoue</name>
    <message>
        <source>Inoue</source>
        <translation>井上流</translation>
    </message>
</context>
<context>
    <name>ishii</name>
    <message>
        <source>Ishii</source>
        <translation>Ishii</translation>
    </message>
</context>
<context>
    <name>italian</name>
    <message>
        <source>Italian</source>
        <translation>羊定石</translation>
    </message>
</context>
<context>
    <name>iwasaki-variation</name>
    <message>
        <source>Iwasaki Variation</source>
        <translation>岩崎流</translation>
    </message>
</context>
<context>
    <name>keep-fifth</name>
    <message>
        <source>Keep one of the offered fifth moves.</source>
        <translation>提示された5手目から1つ選んでください。</translation>
    </message>
</context>
<context>
    <name>kung</name>
    <message>
        <source>Kung</source>
        <translation>カン</translation>
    </message>
</context>
<context>
    <name>landau</name>
    <message>
        <source>Landau</source>
        <translation>Landau</translation>
    </message>
</context>
<context>
    <name>later-wall</name>
    <message>
        <source>It soon leaves more discs on the outside, where the opponent can turn them.</source>
        <translation>この先、外側の石が増えて、相手に返されやすくなります。</translation>
    </message>
</context>
<context>
    <name>leaders-tiger</name>
    <message>
        <source>Leader&apos;s Tiger</source>
        <translation>リーダーズタイガー</translation>
    </message>
</context>
<context>
    <name>left-closed-three</name>
    <message>
        <source>It left a closed three unblocked, which becomes a four at %1.</source>
        <translation>相手の剣先を止めなかったため、%1で四を作られます。</translation>
    </message>
</context>
<context>
    <name>left-four</name>
    <message>
        <source>It left a four unblocked at %1.</source>
        <translation>相手の四を%1で止めませんでした。</translation>
    </message>
</context>
<context>
    <name>left-lion</name>
    <message>
        <source>It lets the lion be caught at once.</source>
        <translation>すぐにライオンを取られます。</translation>
    </message>
</context>
<context>
    <name>left-three</name>
    <message>
        <source>It left an open three unanswered.</source>
        <translation>相手の三を止めませんでした。</translation>
    </message>
</context>
<context>
    <name>left-two</name>
    <message>
        <source>It left an open two unblocked, which becomes a three at %1.</source>
        <translation>相手の連を止めなかったため、%1で三を作られます。</translation>
    </message>
</context>
<context>
    <name>left-unguarded</name>
    <message>
        <source>It leaves the %1 unguarded, so it is caught for nothing.</source>
        <translation>%1にひもが付いていないため、ただで取られます。</translation>
    </message>
</context>
<context>
    <name>lesson-bad-line</name>
    <message>
        <source>A line must be a [heading], or a key, a colon and a value under a heading.</source>
        <translation>各行には、[見出し]か、見出しの下の「キー: 値」を書きます。</translation>
    </message>
</context>
<context>
    <name>lesson-bad-stage</name>
    <message>
        <source>The stage must be first, next, club or extra.</source>
        <translation>stageには、first・next・club・extraのどれかを書きます。</translation>
    </message>
</context>
<context>
    <name>lesson-misplaced</name>
    <message>
        <source>This heading cannot stand here.</source>
        <translation>この見出しは、ここには書けません。</translation>
    </message>
</context>
<context>
    <name>lesson-no-answer</name>
    <message>
        <source>This task has no answer.</source>
        <translation>この課題には正解がありません。</translation>
    </message>
</context>
<context>
    <name>lesson-no-tasks</name>
    <message>
        <source>A lesson needs at least one task.</source>
        <translation>レッスンには、課題が1つ以上必要です。</translation>
    </message>
</context>
<context>
    <name>lesson-no-words</name>
    <message>
        <source>This needs its words, in at least one language.</source>
        <translation>少なくとも1つの言語で、文が必要です。</translation>
    </message>
</context>
<context>
    <name>lesson-repeated-key</name>
    <message>
        <source>This key stands twice under one heading.</source>
        <translation>1つの見出しの下に、同じキーが2回あります。</translation>
    </message>
</context>
<context>
    <name>lesson-unknown-key</name>
    <message>
        <source>There is no such key under this heading.</source>
        <translation>この見出しに、そのようなキーはありません。</translation>
    </message>
</context>
<context>
    <name>library-set-aside</name>
    <message>
        <source>The damaged library was set aside.</source>
        <translation>壊れたライブラリを退避しました。</translation>
    </message>
</context>
<context>
    <name>lightning-bolt</name>
    <message>
        <source>Lightning Bolt</source>
        <translation>ライトニングボルト</translation>
    </message>
</context>
<context>
    <name>lion-count</name>
    <message>
        <source>Each side needs exactly one lion.</source>
        <translation>ライオンは先手と後手に1枚ずつ置いてください。</translation>
    </message>
</context>
<context>
    <name>lion-hemmed-in</name>
    <message>
        <source>It lets the lion be hemmed in, with nowhere to step.</source>
        <translation>ライオンが閉じ込められて、動ける場所がなくなります。</translation>
    </message>
</context>
<context>
    <name>logistello</name>
    <message>
        <source>Logistello</source>
        <translation>ロジステロ流</translation>
    </message>
</context>
<context>
    <name>lollipop</name>
    <message>
        <source>Lollipop</source>
        <translation>Lollipop</translation>
    </message>
</context>
<context>
    <name>looking-back</name>
    <message>
        <source>This is an earlier position. Go to the end, or play on from here.</source>
        <translation>前の局面を表示しています。最後へ進むか、「ここから対局」を選んでください。</translation>
    </message>
</context>
<context>
    <name>loose-disc</name>
    <message>
        <source>Every disc must be joined to the centre by other discs.</source>
        <translation>どの石も、中央の石とつながっている必要があります。</translation>
    </message>
</context>
<context>
    <name>loses-corner</name>
    <message>
        <source>It loses the corner %1 some moves later.</source>
        <translation>数手後に、隅の%1を取られます。</translation>
    </message>
</context>
<context>
    <name>loses-edge</name>
    <message>
        <source>It lets the opponent take the edge %1 for good.</source>
        <translation>%1の辺を、相手の確定石にされます。</translation>
    </message>
</context>
<context>
    <name>loses-ground</name>
    <message>
        <source>It lets the other lion come forward, while this side&apos;s lion is kept back.</source>
        <translation>相手のライオンに前へ出られ、自分のライオンは押さえ込まれます。</translation>
    </message>
</context>
<context>
    <name>loses-key-square</name>
    <message>
        <source>It lets the opponent play the key square %1 first.</source>
        <translation>急所の%1に、相手に先着されます。</translation>
    </message>
</context>
<context>
    <name>loses-lion</name>
    <message>
        <source>It lets the lion be caught in %1 moves.</source>
        <translation>あと%1手でライオンを取られます。</translation>
    </message>
</context>
<context>
    <name>loses-parity</name>
    <message>
        <source>It gives the opponent the last move of a region, at %1.</source>
        <translation>%1で、相手に手止まりを打たれます。</translation>
    </message>
</context>
<context>
    <name>loses-piece</name>
    <message>
        <source>It leads to losing the %1 for nothing.</source>
        <translation>この先、%1をただで取られます。</translation>
    </message>
</context>
<context>
    <name>lost-initiative</name>
    <message>
        <source>It gave up the initiative, and the opponent starts to attack at %1.</source>
        <translation>先手を手放したため、%1から相手の攻めが始まります。</translation>
    </message>
</context>
<context>
    <name>lost-key-point</name>
    <message>
        <source>It let the opponent take the key point %1 first.</source>
        <translation>急所の%1に、相手に先着されます。</translation>
    </message>
</context>
<context>
    <name>lysons</name>
    <message>
        <source>Lysons</source>
        <translation>コブラ定石</translation>
    </message>
</context>
<context>
    <name>mainline-tiger</name>
    <message>
        <source>Mainline Tiger</source>
        <translation>虎メインライン</translation>
    </message>
</context>
<context>
    <name>maruoka</name>
    <message>
        <source>Maruoka</source>
        <translation>Maruoka</translation>
    </message>
</context>
<context>
    <name>maruoka-buffalo</name>
    <message>
        <source>Maruoka Buffalo</source>
        <translation>丸岡バッファロー</translation>
    </message>
</context>
<context>
    <name>missed-attack</name>
    <message>
        <source>It missed an attack from %1 that keeps the opponent answering.</source>
        <translation>%1から先手で攻め続ける手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-capture</name>
    <message>
        <source>It missed the chance to catch the %1.</source>
        <translation>%1を取る機会を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-corner</name>
    <message>
        <source>It did not take the corner %1.</source>
        <translation>隅の%1を取りませんでした。</translation>
    </message>
</context>
<context>
    <name>missed-corner-later</name>
    <message>
        <source>It missed a way to win the corner %1.</source>
        <translation>隅の%1を取る手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-double-threat</name>
    <message>
        <source>It missed a double threat at %1.</source>
        <translation>%1の両狙いを見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-dual-purpose</name>
    <message>
        <source>It missed %1, which blocks one line and builds another.</source>
        <translation>相手の筋を止めながら自分の筋も作る、攻防の%1を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-edge</name>
    <message>
        <source>It missed a way to take the edge %1 for good.</source>
        <translation>%1の辺を確定石にする手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-five</name>
    <message>
        <source>It missed five in a row at %1.</source>
        <translation>%1で五ができるのを見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-fork</name>
    <message>
        <source>It missed a fork that wins the %1.</source>
        <translation>両取りで%1を取る手を見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-foul-trap</name>
    <message>
        <source>It missed a trap: a four that can be blocked only on the forbidden point %1.</source>
        <translation>禁点の%1でしか止められない四を作り、禁じ手にはめる手順を見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-four-three</name>
    <message>
        <source>It missed a four-three at %1.</source>
        <translation>%1の四三を見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-fours</name>
    <message>
        <source>It missed a win by fours, starting at %1.</source>
        <translation>%1からの四追い勝ちを見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-pass</name>
    <message>
        <source>It missed a way to move twice in a row by making the opponent pass.</source>
        <translation>相手をパスさせて連打する手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-piece</name>
    <message>
        <source>It missed a way to win the %1 a few moves later.</source>
        <translation>数手後に%1を取る手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-preparation</name>
    <message>
        <source>It missed %1, which prepares a win by threes and fours.</source>
        <translation>追い勝ちを準備する%1を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-quiet-move</name>
    <message>
        <source>It missed the quiet move %1, which opens up almost nothing.</source>
        <translation>外側の石をほとんど返さない好手、%1を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-shape</name>
    <message>
        <source>It missed %1, which builds two lines at once.</source>
        <translation>2つの筋を同時に作る%1を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-squeeze</name>
    <message>
        <source>It missed a way to run the opponent out of safe moves.</source>
        <translation>相手を手詰まりに追い込む手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-stable-discs</name>
    <message>
        <source>It missed a way to make %1 more stable discs.</source>
        <translation>確定石を%1個多く作る手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-straight-four</name>
    <message>
        <source>It missed a straight four at %1.</source>
        <translation>%1の達四を見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-threat</name>
    <message>
        <source>It missed %1, which threatens a forced win.</source>
        <translation>次に追い勝ちを狙う%1を逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-threes</name>
    <message>
        <source>It missed a win by threes and fours, starting at %1.</source>
        <translation>%1からの、三と四による追い勝ちを見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-win</name>
    <message>
        <source>It missed a win in %1 moves.</source>
        <translation>%1手で勝てる手順を見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-win-at-once</name>
    <message>
        <source>It missed a move that wins at once.</source>
        <translation>すぐに勝てる手を見逃しました。</translation>
    </message>
</context>
<context>
    <name>missed-zugzwang</name>
    <message>
        <source>It missed a way to leave the other side with no safe move.</source>
        <translation>相手を手詰まりに追い込む手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>missing-weights</name>
    <message>
        <source>The Othello engine&apos;s weights are missing. Install Sanban again.</source>
        <translation>オセロの評価データが見つかりません。三盤をインストールし直してください。</translation>
    </message>
</context>
<context>
    <name>mouse</name>
    <message>
        <source>Mouse</source>
        <translation>鼠定石</translation>
    </message>
</context>
<context>
    <name>murakami-variation</name>
    <message>
        <source>Murakami Variation</source>
        <translation>村上流</translation>
    </message>
</context>
<context>
    <name>needs-engine</name>
    <message>
        <source>This condition asks the engine, so the task must list its answers.</source>
        <translation>この条件はエンジンを使うため、正解をanswerに書く必要があります。</translation>
    </message>
</context>
<context>
    <name>new-invitation</name>
    <message>
        <source>The game has a new address, so your friend needs the new invitation.</source>
        <translation>対局のアドレスが変わりました。新しい招待を送ってください。</translation>
    </message>
</context>
<context>
    <name>newer-version</name>
    <message>
        <source>It is from a newer version of Sanban.</source>
        <translation>新しいバージョンの三盤で保存されたものです。</translation>
    </message>
</context>
<context>
    <name>no-cat</name>
    <message>
        <source>No-Cat</source>
        <translation>No Cat</translation>
    </message>
</context>
<context>
    <name>no-kung</name>
    <message>
        <source>No-Kung</source>
        <translation>ノーカン</translation>
    </message>
</context>
<context>
    <name>no-move</name>
    <message>
        <source>No move was left</source>
        <translation>指せる手がありません</translation>
    </message>
</context>
<context>
    <name>no-moves-word</name>
    <message>
        <source>The word &quot;moves&quot; must come before the moves.</source>
        <translation>手順の前に「moves」が必要です。</translation>
    </message>
</context>
<context>
    <name>no-pass</name>
    <message>
        <source>There is no passing in this game.</source>
        <translation>このゲームではパスできません。</translation>
    </message>
    <message>
        <source>Passing is allowed only in renju, after the third move.</source>
        <translation>パスできるのは連珠の4手目からです。</translation>
    </message>
</context>
<context>
    <name>no-piece</name>
    <message>
        <source>First choose one of your animals.</source>
        <translation>まず自分の駒を選んでください。</translation>
    </message>
</context>
<context>
    <name>no-result</name>
    <message>
        <source>A game needs a result to join the history.</source>
        <translation>対局履歴に加えるには、勝敗が必要です。</translation>
    </message>
</context>
<context>
    <name>no-safe-move</name>
    <message>
        <source>It leads to a position with no safe move left.</source>
        <translation>この先、安全な手がなくなり、手詰まりになります。</translation>
    </message>
</context>
<context>
    <name>not-a-move</name>
    <message>
        <source>That is not a move of this game.</source>
        <translation>このゲームの手として読めません。</translation>
    </message>
</context>
<context>
    <name>not-admitted</name>
    <message>
        <source>The host did not let you in.</source>
        <translation>ホストに許可されませんでした。</translation>
    </message>
</context>
<context>
    <name>not-an-invitation</name>
    <message>
        <source>That is not an invitation. It begins with http:// and ends in a long code.</source>
        <translation>招待のリンクではありません。招待はhttp://で始まり、長い英数字で終わります。</translation>
    </message>
</context>
<context>
    <name>not-asked</name>
    <message>
        <source>The opening rule does not offer that choice now.</source>
        <translation>開局規定により、今はその選択はできません。</translation>
    </message>
</context>
<context>
    <name>not-in-centre</name>
    <message>
        <source>The first stone goes in the centre.</source>
        <translation>1手目は天元に打ちます。</translation>
    </message>
</context>
<context>
    <name>not-in-hand</name>
    <message>
        <source>You have no such animal in hand.</source>
        <translation>その駒は持ち駒にありません。</translation>
    </message>
</context>
<context>
    <name>not-invited</name>
    <message>
        <source>This invitation is not valid. Ask the host for a new one.</source>
        <translation>この招待は使えません。ホストから新しい招待をもらってください。</translation>
    </message>
</context>
<context>
    <name>not-now</name>
    <message>
        <source>That cannot be asked now.</source>
        <translation>今はお願いできません。</translation>
    </message>
</context>
<context>
    <name>not-offered</name>
    <message>
        <source>Choose one of the offered points.</source>
        <translation>提示された点から選んでください。</translation>
    </message>
</context>
<context>
    <name>not-your-turn</name>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>コンピューターの番です。</translation>
    </message>
</context>
<context>
    <name>not-yours</name>
    <message>
        <source>That animal is your opponent&apos;s.</source>
        <translation>それは相手の駒です。</translation>
    </message>
</context>
<context>
    <name>occupied</name>
    <message>
        <source>There is already a stone there.</source>
        <translation>そこにはもう石があります。</translation>
    </message>
    <message>
        <source>There is already a disc there.</source>
        <translation>そこにはもう石があります。</translation>
    </message>
</context>
<context>
    <name>off-board</name>
    <message>
        <source>That is off the board.</source>
        <translation>そこは盤の外です。</translation>
    </message>
</context>
<context>
    <name>offer-fifth</name>
    <message>
        <source>Offer fifth moves: %1 to go.</source>
        <translation>5手目を提示してください（あと%1題）。</translation>
    </message>
</context>
<context>
    <name>offered-already</name>
    <message>
        <source>That point is offered already.</source>
        <translation>その点はすでに提示されています。</translation>
    </message>
</context>
<context>
    <name>only-watching</name>
    <message>
        <source>You are watching this game.</source>
        <translation>観戦中は操作できません。</translation>
    </message>
</context>
<context>
    <name>oops</name>
    <message>
        <source>Oops!</source>
        <translation>しまった！</translation>
    </message>
</context>
<context>
    <name>open-elsewhere</name>
    <message>
        <source>This game is open in another window of Sanban.</source>
        <translation>この対局は三盤の別のウィンドウで開かれています。</translation>
    </message>
</context>
<context>
    <name>other-version</name>
    <message>
        <source>The two programs speak different versions of the protocol. Update the older one.</source>
        <translation>通信方式のバージョンが違います。古いほうの三盤を更新してください。</translation>
    </message>
</context>
<context>
    <name>others-turn</name>
    <message>
        <source>It is not your turn.</source>
        <translation>あなたの番ではありません。</translation>
    </message>
</context>
<context>
    <name>out-of-reach</name>
    <message>
        <source>An animal moves one square, toward one of its dots.</source>
        <translation>そこへは動かせません。動けるのは点のある向きに1マスだけです。</translation>
    </message>
</context>
<context>
    <name>outside-area</name>
    <message>
        <source>The opening rule allows this stone only in the shaded area.</source>
        <translation>開局規定により、色のついた範囲にしか打てません。</translation>
    </message>
</context>
<context>
    <name>overline</name>
    <message>
        <source>Overline</source>
        <translation>長連</translation>
    </message>
    <message>
        <source>Forbidden: six or more in a row.</source>
        <translation>6つ以上並ぶ「長連」は打てません。</translation>
    </message>
</context>
<context>
    <name>own-piece</name>
    <message>
        <source>One of your own animals is there.</source>
        <translation>そこには自分の駒があります。</translation>
    </message>
</context>
<context>
    <name>parallel-opening</name>
    <message>
        <source>Parallel Opening</source>
        <translation>並び取り</translation>
    </message>
</context>
<context>
    <name>passes</name>
    <message>
        <source>Both players passed</source>
        <translation>両者パス</translation>
    </message>
</context>
<context>
    <name>paused</name>
    <message>
        <source>The game is paused.</source>
        <translation>一時停止中です。</translation>
    </message>
</context>
<context>
    <name>perpendicular-opening</name>
    <message>
        <source>Perpendicular Opening</source>
        <translation>縦取り</translation>
    </message>
</context>
<context>
    <name>place-anywhere</name>
    <message>
        <source>Place stone %1 anywhere.</source>
        <translation>%1手目を好きな場所に打ってください。</translation>
    </message>
</context>
<context>
    <name>place-centre</name>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>1手目を天元に打ってください。</translation>
    </message>
</context>
<context>
    <name>place-inside</name>
    <message>
        <source>Place a stone inside the central %1×%1.</source>
        <translation>中央%1×%1の中に打ってください。</translation>
    </message>
</context>
<context>
    <name>place-outside</name>
    <message>
        <source>Place a stone outside the central %1×%1.</source>
        <translation>中央%1×%1の外に打ってください。</translation>
    </message>
</context>
<context>
    <name>played-foul</name>
    <message>
        <source>It was a forbidden move.</source>
        <translation>禁じ手でした。</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Nice move!</source>
        <translation>いい手ですね</translation>
    </message>
</context>
<context>
    <name>puzzle-attack-ends</name>
    <message>
        <source>They can defend against that, and your attack runs out.</source>
        <translation>その手は受けられて、攻めが続きません。</translation>
    </message>
</context>
<context>
    <name>puzzle-catches-nothing</name>
    <message>
        <source>That is a good move too, but the task is to win an animal.</source>
        <translation>それも良い手ですが、駒を取る手を探しましょう。</translation>
    </message>
</context>
<context>
    <name>puzzle-corner-denied</name>
    <message>
        <source>They have an answer that keeps you out of the corners.</source>
        <translation>相手に、隅を取らせない応手があります。</translation>
    </message>
</context>
<context>
    <name>puzzle-ends-drawn</name>
    <message>
        <source>With best play from there, it is only a draw.</source>
        <translation>その後お互いに最善を尽くすと、引き分けにしかなりません。</translation>
    </message>
</context>
<context>
    <name>puzzle-ends-lost</name>
    <message>
        <source>With best play from there, you lose by %1.</source>
        <translation>その後お互いに最善を尽くすと、%1石差で負けます。</translation>
    </message>
</context>
<context>
    <name>puzzle-ends-worse</name>
    <message>
        <source>That finishes %1 discs worse than the best move.</source>
        <translation>最善手より%1石損になります。</translation>
    </message>
</context>
<context>
    <name>puzzle-five-is-there</name>
    <message>
        <source>Look again: you can make five right now.</source>
        <translation>よく見てください。今すぐ五を作れます。</translation>
    </message>
</context>
<context>
    <name>puzzle-gives-corner</name>
    <message>
        <source>That lets them take a corner.</source>
        <translation>その手では、相手に隅を取られます。</translation>
    </message>
</context>
<context>
    <name>puzzle-loses-at-once</name>
    <message>
        <source>That lets them win at once.</source>
        <translation>その手では、すぐに相手に勝たれてしまいます。</translation>
    </message>
</context>
<context>
    <name>puzzle-loses-soon</name>
    <message>
        <source>After that they can force a win.</source>
        <translation>その手では、相手に勝ちがあります。</translation>
    </message>
</context>
<context>
    <name>puzzle-no-corner</name>
    <message>
        <source>That is a good move too, but the task is to get a corner.</source>
        <translation>それも良い手ですが、隅を取る手を探しましょう。</translation>
    </message>
</context>
<context>
    <name>puzzle-no-threat</name>
    <message>
        <source>That is not a three or a four, so they have time to defend.</source>
        <translation>三でも四でもないので、相手に受ける余裕ができます。</translation>
    </message>
</context>
<context>
    <name>puzzle-not-a-corner</name>
    <message>
        <source>That does not take a corner.</source>
        <translation>その手では隅を取れていません。</translation>
    </message>
</context>
<context>
    <name>puzzle-not-a-four</name>
    <message>
        <source>That is not a four, so they have time to defend.</source>
        <translation>四ではないので、相手に受ける余裕ができます。</translation>
    </message>
</context>
<context>
    <name>puzzle-not-five</name>
    <message>
        <source>That is not five in a row, and now they can block.</source>
        <translation>それでは五にならず、相手に止められます。</translation>
    </message>
</context>
<context>
    <name>puzzle-still-loses</name>
    <message>
        <source>Their attack still gets through.</source>
        <translation>それでは相手の攻めが止まりません。</translation>
    </message>
</context>
<context>
    <name>puzzle-unclear</name>
    <message>
        <source>That may work, but it is hard to be sure. There is a clearer move.</source>
        <translation>それでも良いかもしれませんが、もっとはっきりした手があります。</translation>
    </message>
</context>
<context>
    <name>puzzle-wins-by-threes</name>
    <message>
        <source>That wins too, but there is a way that uses only fours.</source>
        <translation>それでも勝てますが、四だけで勝つ手順があります。</translation>
    </message>
</context>
<context>
    <name>puzzle-wins-slowly</name>
    <message>
        <source>That wins too, but there is a faster way.</source>
        <translation>それでも勝てますが、もっと早い勝ち方があります。</translation>
    </message>
</context>
<context>
    <name>pyramid</name>
    <message>
        <source>Pyramid</source>
        <translation>バシリスク定石</translation>
    </message>
</context>
<context>
    <name>rabbit</name>
    <message>
        <source>Rabbit</source>
        <translation>兎定石</translation>
    </message>
</context>
<context>
    <name>raccoon-dog</name>
    <message>
        <source>Raccoon Dog</source>
        <translation>狸定石</translation>
    </message>
</context>
<context>
    <name>ralle</name>
    <message>
        <source>Ralle</source>
        <translation>Ralle定石</translation>
    </message>
</context>
<context>
    <name>recorded</name>
    <message>
        <source>As recorded</source>
        <translation>棋譜の記載による</translation>
    </message>
</context>
<context>
    <name>renju-size</name>
    <message>
        <source>Renju is played on a 15×15 board.</source>
        <translation>連珠は15路盤で打ちます。</translation>
    </message>
</context>
<context>
    <name>repeats</name>
    <message>
        <source>It lets the same position come three times, which is a draw.</source>
        <translation>同じ局面が3回現れ、千日手で引き分けになります。</translation>
    </message>
</context>
<context>
    <name>repetition</name>
    <message>
        <source>The same position came three times</source>
        <translation>千日手（同じ局面が3回）</translation>
    </message>
</context>
<context>
    <name>replaced</name>
    <message>
        <source>You have opened this game somewhere else.</source>
        <translation>この対局は別の画面で開かれました。</translation>
    </message>
</context>
<context>
    <name>resignation</name>
    <message>
        <source>Resignation</source>
        <translation>投了で終局</translation>
    </message>
</context>
<context>
    <name>rocket</name>
    <message>
        <source>Rocket</source>
        <translation>ロケット定石</translation>
    </message>
</context>
<context>
    <name>rooster-hook</name>
    <message>
        <source>Rooster Hook</source>
        <translation>酉フック</translation>
    </message>
</context>
<context>
    <name>rooster-straight</name>
    <message>
        <source>Rooster Straight</source>
        <translation>酉ストレート</translation>
    </message>
</context>
<context>
    <name>rooster-uppercut</name>
    <message>
        <source>Rooster Uppercut</source>
        <translation>酉アッパー</translation>
    </message>
</context>
<context>
    <name>rose</name>
    <message>
        <source>Rose</source>
        <translation>ローズ</translation>
    </message>
</context>
<context>
    <name>rose-bill</name>
    <message>
        <source>Rose-Bill</source>
        <translation>ローズビル</translation>
    </message>
</context>
<context>
    <name>rose-birdie</name>
    <message>
        <source>Rose-Birdie</source>
        <translation>為則ローズ</translation>
    </message>
</context>
<context>
    <name>rose-birth</name>
    <message>
        <source>Rose-Birth</source>
        <translation>Sローズ・基本形</translation>
    </message>
</context>
<context>
    <name>rose-v-toth</name>
    <message>
        <source>Rose-v-Toth</source>
        <translation>Rose-v-Toth</translation>
    </message>
</context>
<context>
    <name>rotating-flat</name>
    <message>
        <source>Rotating Flat</source>
        <translation>Fローズ・ローテーション型</translation>
    </message>
</context>
<context>
    <name>runs-out-of-moves</name>
    <message>
        <source>It soon leaves hardly any safe moves to play.</source>
        <translation>まもなく、安全に打てる場所がほとんどなくなります。</translation>
    </message>
</context>
<context>
    <name>sailboat</name>
    <message>
        <source>Sailboat</source>
        <translation>ヨット定石</translation>
    </message>
</context>
<context>
    <name>sakaguchi</name>
    <message>
        <source>Sakaguchi</source>
        <translation>猫定石・坂口流</translation>
    </message>
</context>
<context>
    <name>sanban::EnginePlayer</name>
    <message>
        <source>The computer chose an illegal move.</source>
        <translation>コンピューターが反則の手を選びました。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::AboutDialog</name>
    <message>
        <source>About Sanban</source>
        <translation>三盤について</translation>
    </message>
    <message>
        <source>“Othello” and “オセロ” are registered trademarks of MegaHouse.</source>
        <translation>「Othello」「オセロ」は株式会社メガハウスの登録商標です。</translation>
    </message>
    <message>
        <source>Dobutsu shogi is by Madoka Kitao. Its official art, by Maiko Fujita, is not free and is not used here: these animals and boards are Sanban&apos;s own.</source>
        <translation>どうぶつしょうぎは北尾まどかさんが考案しました。藤田麻衣子さんによる公式の絵は自由に使えるものではなく、ここでは使っていません。動物と盤の絵は三盤独自のものです。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Sanban is free software under the MIT licence. It uses Qt %1 (LGPL 3), spdlog and fmt (MIT), Boost.Beast (Boost Software License) and libqrencode (LGPL 2.1).</source>
        <translation>三盤はMITライセンスの自由ソフトウェアです。Qt %1（LGPL 3）、spdlogとfmt（MIT）、Boost.Beast（Boost Software License）、libqrencode（LGPL 2.1）を使っています。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::AnalysisOptions</name>
    <message>
        <source>Time for each position</source>
        <translation>1局面の時間</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド数</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sanban::ui::AnalysisPanel</name>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深さ%1</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1局面</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>毎秒%1</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>すべての手</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>候補%1手</translation>
    </message>
    <message>
        <source>Number of lines</source>
        <translation>候補手の数</translation>
    </message>
    <message>
        <source>The engine&apos;s lines</source>
        <translation>エンジンの読み筋</translation>
    </message>
    <message>
        <source>Time, threads and memory</source>
        <translation>時間・スレッド数・メモリ</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1から見た評価</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>%1 (claimed)</source>
        <translation>%1（未証明）</translation>
    </message>
    <message>
        <source>For the player who chooses</source>
        <translation>選ぶ側から見た評価</translation>
    </message>
</context>
<context>
    <name>sanban::ui::BoardPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>%1の盤</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell, and Enter plays there.</source>
        <translation>矢印キーで場所を選び、Enterキーで着手します。</translation>
    </message>
    <message>
        <source>See the rule</source>
        <translation>ルールを見る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::BoardView</name>
    <message>
        <source>That piece has nowhere to go.</source>
        <translation>その駒は動かせる場所がありません。</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>選択：%1</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ClaimCard</name>
    <message>
        <source>How did the game end?</source>
        <translation>結果はどうでしたか？</translation>
    </message>
    <message>
        <source>Which side did you play?</source>
        <translation>あなたはどちら側でしたか？</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>It was a draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>The game joins your history and your progress, and your blunders become puzzles. Your rating and your stars stay as they are.</source>
        <translation>この対局が対局履歴と上達の記録に加わり、あなたの大悪手は問題になります。レーティングと星は変わりません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ClubOptions</name>
    <message>
        <source>Start from a random balanced opening</source>
        <translation>互角の序盤からランダムに始める</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>対局時計</translation>
    </message>
</context>
<context>
    <name>sanban::ui::CourseMap</name>
    <message>
        <source>First steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Good moves</source>
        <translation>上達のコツ</translation>
    </message>
    <message>
        <source>Toward the club</source>
        <translation>有段者への道</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>追加のレッスン</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%2個中%1個</translation>
    </message>
    <message>
        <source>A game with %1</source>
        <translation>%1と対局</translation>
    </message>
</context>
<context>
    <name>sanban::ui::CoursePage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Learn %1</source>
        <translation>%1のレッスン</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%2個中%1個</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DiagramDialog</name>
    <message>
        <source>Diagram</source>
        <translation>図の作成</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>「%1」を保存しています…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>「%1」を保存しました。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
    </message>
    <message>
        <source>Copied. Paste it into another program.</source>
        <translation>コピーしました。ほかのアプリに貼り付けられます。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>印刷しています…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>プリンターに送りました。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DiagramForm</name>
    <message>
        <source>The whole game, with comments</source>
        <translation>棋譜全体（コメント付き）</translation>
    </message>
    <message>
        <source>One diagram</source>
        <translation>図を1つ</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>図の説明</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Paper: %1</source>
        <translation>用紙：%1</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Number the moves</source>
        <translation>手数を表示</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Marks on the board</source>
        <translation>盤上の印</translation>
    </message>
    <message>
        <source>Names and result</source>
        <translation>対局者名と結果</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>最初の手</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>最後の手</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DiagramPreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DrillPage</name>
    <message>
        <source>Lines due: %1. Not tried yet: %2.</source>
        <translation>復習する手順：%1&#x3000;未練習：%2</translation>
    </message>
    <message>
        <source>No line is due just now, so this is extra practice.</source>
        <translation>いま復習する手順はありません。これは追加の練習です。</translation>
    </message>
    <message>
        <source>Play the moves that you prepared for %1.</source>
        <translation>%1番です。用意した手順どおりに進めましょう。</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line has another move.</source>
        <translation>それもレパートリーの手ですが、この手順では別の手です。</translation>
    </message>
    <message>
        <source>You prepared %1 here. Play it to go on.</source>
        <translation>ここで用意した手は%1です。その手で続けましょう。</translation>
    </message>
    <message>
        <source>You knew the whole line.</source>
        <translation>最後まで正しく覚えていました。</translation>
    </message>
    <message>
        <source>That is the end of the line. It will come back soon.</source>
        <translation>この手順はここまでです。少しあとでもう一度出題します。</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>次の手順</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>レパートリー</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EditorPage</name>
    <message>
        <source>Left click puts the chosen piece, right click the other side&apos;s. Middle click clears the board.</source>
        <translation>左クリック：選んだ石や駒を置く／右クリック：相手の石や駒を置く／ホイールクリック：全部消す</translation>
    </message>
    <message>
        <source>Click a hand to add to it.</source>
        <translation>持ち駒はクリックで増えます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>全部消す</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Erase at the cursor</source>
        <translation>カーソルの位置を消す</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>Study from here</source>
        <translation>ここから検討</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Put %1 at the cursor</source>
        <translation>カーソルの位置に%1を置く</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EndingPanel</name>
    <message>
        <source>Next opponent</source>
        <translation>次の相手</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一局</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>先後を交替</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返る</translation>
    </message>
    <message>
        <source>Win without help, and Auto moves up.</source>
        <translation>ヒントや待ったなしで勝つと、おまかせのレベルが上がります。</translation>
    </message>
    <message>
        <source>Auto moves up to level %1: %2.</source>
        <translation>おまかせがレベル%1の%2に上がります。</translation>
    </message>
    <message>
        <source>Auto moves down to level %1: %2.</source>
        <translation>おまかせがレベル%1の%2に下がります。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EngineOptionsTable</name>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EnginePane</name>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Find a win</source>
        <translation>勝ちを探す</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>防ぎを探す</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EnginesDialog</name>
    <message>
        <source>Other engines</source>
        <translation>外部エンジン</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>プロトコル</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>New engine</source>
        <translation>新しいエンジン</translation>
    </message>
    <message>
        <source>Each engine needs a name of its own.</source>
        <translation>エンジンごとに別々の名前を付けてください。</translation>
    </message>
    <message>
        <source>There is no program at &quot;%1&quot;.</source>
        <translation>「%1」にプログラムがありません。</translation>
    </message>
    <message>
        <source>An engine that you add can be chosen as a player. Most can also analyse.</source>
        <translation>登録したエンジンは対局者として選べます。多くは解析にも使えます。</translation>
    </message>
    <message>
        <source> s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>1手の時間</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>テスト中…</translation>
    </message>
    <message>
        <source>%1 speaks %2. It can play and analyse.</source>
        <translation>%1は%2に対応しています。対局と解析に使えます。</translation>
    </message>
    <message>
        <source>%1 speaks %2. It can play, but not analyse.</source>
        <translation>%1は%2に対応しています。対局に使えますが、解析はできません。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Test starts the program and finds its protocol and options.</source>
        <translation>「テスト」でプログラムを起動し、プロトコルとオプションを調べます。</translation>
    </message>
    <message>
        <source>Each option needs a name.</source>
        <translation>オプションには名前が必要です。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ExercisePage</name>
    <message>
        <source>Hint: %1</source>
        <translation>ヒント：%1</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>残念！もう一度考えてみましょう。</translation>
    </message>
    <message>
        <source>%1 %2 – %3 %4</source>
        <translation>%1 %2 – %3 %4</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>はじめから</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ExplorerPane</name>
    <message>
        <source>Explorer</source>
        <translation>局面検索</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>List all of these games in the library</source>
        <translation>この局面の棋譜をすべてライブラリで表示</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>レパートリー</translation>
    </message>
    <message>
        <source>Keep as a repertoire…</source>
        <translation>レパートリーとして保存…</translation>
    </message>
    <message>
        <source>Show where this game left my repertoire</source>
        <translation>レパートリーを外れた場所を表示</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>%1局</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>この局面の棋譜はありません。</translation>
    </message>
    <message>
        <source>The library has no games yet.</source>
        <translation>ライブラリにはまだ棋譜がありません。</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>絞り込み中</translation>
    </message>
    <message>
        <source>Filtered: %1</source>
        <translation>絞り込み中：%1</translation>
    </message>
</context>
<context>
    <name>sanban::ui::FilterBar</name>
    <message>
        <source>Any result</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>その対局者の勝ち</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>その対局者の負け</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>どちらの手番も</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>%1番</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>すべての棋譜集</translation>
    </message>
    <message>
        <source>My own games</source>
        <translation>自分の対局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>対局者</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>棋戦</translation>
    </message>
    <message>
        <source>Years, as 2015-2020</source>
        <translation>年（例：2015-2020）</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Write a year or a range, such as 1995, 1990-2000 or 2015-.</source>
        <translation>1995、1990-2000、2015- のように、年か範囲を入力してください。</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>棋譜集</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>対局者の手番</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>sanban::ui::FriendPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>友だちと対局</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Games are not encrypted. Across the internet, they need a VPN or a forwarded port.</source>
        <translation>通信は暗号化されません。インターネット越しの対局には、VPNかポート転送が必要です。</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>友だちを招待する</translation>
    </message>
    <message>
        <source>Your friend needs only a phone, a tablet or a computer with a browser.</source>
        <translation>相手は、スマホやタブレット、パソコンのブラウザーだけで参加できます。</translation>
    </message>
    <message>
        <source>Who can come</source>
        <translation>参加できる人</translation>
    </message>
    <message>
        <source>Show the game on this network</source>
        <translation>同じネットワークの一覧に出す</translation>
    </message>
    <message>
        <source>Only with the invitation</source>
        <translation>招待した人だけ</translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation>このパソコンの中だけ</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>友だちの対局に参加する</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>招待のリンクを貼り付けてください</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>対局を探しています…</translation>
    </message>
    <message>
        <source>Look for games nearby</source>
        <translation>近くの対局を探す</translation>
    </message>
    <message>
        <source>A game that this Sanban lacks</source>
        <translation>この三盤にはないゲーム</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1: %2 vs %3 · %4</source>
        <translation>%1：%2 対 %3（%4）</translation>
    </message>
    <message>
        <source>Over, but your friend may not have the result</source>
        <translation>終局。相手に結果が届いていないかもしれません</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>%1手</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GameCard</name>
    <message>
        <source>Face to face</source>
        <translation>向かい合って座る</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>対局設定</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GamePage</name>
    <message>
        <source>Time is running out!</source>
        <translation>残り時間がわずかです！</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規対局</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返る</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対局に戻る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GamePicker</name>
    <message>
        <source>Choose one of %1 games</source>
        <translation>%1局から選ぶ</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>後手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>棋戦</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読めません</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>途中まで</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GameStarter</name>
    <message>
        <source>There is an unfinished game. Throw it away and start a new one?</source>
        <translation>途中の対局があります。やめて新しく始めますか？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新規対局</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GamesTab</name>
    <message>
        <source>The library has no games of %1 yet, because Sanban ships nobody&apos;s games.</source>
        <translation>ライブラリにはまだ%1の棋譜がありません。三盤には他の人の棋譜は付属していません。</translation>
    </message>
    <message>
        <source>Choose Import to add any record files, or a folder of them. Your own games are already here, under “My own games”.</source>
        <translation>「取り込む」から、棋譜のファイルやフォルダーを追加できます。あなたの棋譜は「自分の対局」にあります。</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>%1局</translation>
    </message>
    <message>
        <source>From one position</source>
        <translation>局面で絞り込み中</translation>
    </message>
    <message>
        <source>Only the games that reached the explorer&apos;s position are listed.</source>
        <translation>局面検索の局面を通った棋譜だけを表示しています。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Export these games…</source>
        <translation>この棋譜を書き出す…</translation>
    </message>
    <message>
        <source>Rename the collection…</source>
        <translation>棋譜集の名前を変更…</translation>
    </message>
    <message>
        <source>Remove the collection…</source>
        <translation>棋譜集を削除…</translation>
    </message>
    <message>
        <source>Play against these</source>
        <translation>この棋譜と対局</translation>
    </message>
    <message>
        <source>The computer plays as these games did, for as long as it can.</source>
        <translation>コンピューターは、前例があるかぎりこれらの棋譜どおりに進めます。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>局面検索</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>My own games</source>
        <translation>自分の対局</translation>
    </message>
</context>
<context>
    <name>sanban::ui::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>With the keyboard: arrow keys choose a cell, Enter or Space plays there, H gives a hint, and Page Up and Page Down step through the game.</source>
        <translation>キーボードでは、矢印キーで場所を選び、EnterかSpaceで着手します。Hでヒントを表示し、Page UpとPage Downで手順を行き来します。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::HistoryPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>対局履歴</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Your wins–losses–draws against the computer</source>
        <translation>コンピューターとの対戦成績（勝ち–負け–引き分け）</translation>
    </message>
    <message>
        <source>Games appear here when they are finished.</source>
        <translation>終わった対局がここに並びます。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>%1手</translation>
    </message>
    <message>
        <source>%1: %2–%3–%4</source>
        <translation>%1：%2勝%3敗%4分</translation>
    </message>
    <message>
        <source>Delete this game from the history?</source>
        <translation>この対局を履歴から削除しますか？</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Played elsewhere</source>
        <translation>ほかの場所での対局</translation>
    </message>
</context>
<context>
    <name>sanban::ui::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LadderPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>★ Beaten. ☆ Beaten with help or a handicap. Choose a face to play.</source>
        <translation>★は勝った相手、☆はヒントやハンデを使って勝った相手です。顔を選ぶと対局できます。</translation>
    </message>
    <message>
        <source>Sanban&apos;s own scale, measured between its levels. It is no federation&apos;s rating.</source>
        <translation>レベル同士の対局で測った三盤独自の数値です。連盟のレーティングとは異なります。</translation>
    </message>
    <message>
        <source>Sanban rating: %1</source>
        <translation>三盤レーティング：%1</translation>
    </message>
    <message>
        <source>No Sanban rating yet</source>
        <translation>レーティングはまだありません</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Launcher</name>
    <message>
        <source>Sanban</source>
        <translation>三盤</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>どのゲームで遊びますか？</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Switch or add players</source>
        <translation>プレイヤーの切り替えと追加</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonButton</name>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonGuide</name>
    <message>
        <source>There are no lessons for this game yet.</source>
        <translation>このゲームのレッスンは、まだありません。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonLibrary</name>
    <message>
        <source>Lesson files that could not be read: %1</source>
        <translation>読み込めなかったレッスンのファイル：%1件</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonOffer</name>
    <message>
        <source>New to %1? Learn it by playing!</source>
        <translation>%1は初めてですか？遊びながら覚えましょう。</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>レッスンを始める</translation>
    </message>
    <message>
        <source>No, just play</source>
        <translation>このまま遊ぶ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonPage</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Play a real game with %1</source>
        <translation>%1と対局する</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>レッスン一覧へ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LibraryGuide</name>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>次の棋譜</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LibraryJobs</name>
    <message>
        <source>Import into the library</source>
        <translation>ライブラリに取り込む</translation>
    </message>
    <message>
        <source>“%1”: %2 added, %3 already in the library, %4 unreadable.</source>
        <translation>「%1」：追加%2局、登録済み%3局、読めなかったもの%4件。</translation>
    </message>
    <message>
        <source>Files that are not game records, and were passed over: %1</source>
        <translation>棋譜ではないため飛ばしたファイル：%1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1を取り込み中…</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>棋譜を書き出す</translation>
    </message>
    <message>
        <source>Export the games into a folder</source>
        <translation>棋譜をフォルダーに書き出す</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>Games exported to %1: %2.</source>
        <translation>%2局を%1に書き出しました。</translation>
    </message>
    <message>
        <source>This format does not keep: %1.</source>
        <translation>この形式には次のものは残りません：%1。</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>棋譜集の名前を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Renaming…</source>
        <translation>名前を変更中…</translation>
    </message>
    <message>
        <source>Remove “%1” from the library, for every player? Its games stay if another collection has them, and the files that they came from are not touched.</source>
        <translation>「%1」をライブラリから削除しますか？すべてのプレイヤーのライブラリから消えます。他の棋譜集にもある棋譜と、元のファイルは残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>削除中…</translation>
    </message>
    <message>
        <source>The library is busy. Wait for it, or cancel what it is doing.</source>
        <translation>ライブラリは処理中です。終わるのを待つか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>The import was stopped. The games that were read by then stay, and importing again adds the rest.</source>
        <translation>取り込みを中止しました。それまでに読んだ棋譜は残っています。もう一度取り込むと残りが追加されます。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>中止しました。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LibraryPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>レパートリー</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>フォルダー…</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LineBar</name>
    <message>
        <source>One move back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>対局の手順に戻る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LinePreview</name>
    <message>
        <source>Add to the tree</source>
        <translation>変化に追加</translation>
    </message>
    <message>
        <source>Back to the record</source>
        <translation>棋譜に戻る</translation>
    </message>
    <message>
        <source>Move %1 of the line</source>
        <translation>読み筋の%1手目</translation>
    </message>
    <message>
        <source>Moves added to the tree: %1</source>
        <translation>%1手を追加しました。</translation>
    </message>
    <message>
        <source>The tree has all of that already.</source>
        <translation>その手順はすでに入っています。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::MainWindow</name>
    <message>
        <source>This game was changed in another window. Both sets of changes are kept.</source>
        <translation>この対局は別のウィンドウでも変更されました。両方の変更を残しています。</translation>
    </message>
    <message>
        <source>Sanban was closed with work that had not been saved.</source>
        <translation>前回、保存していない内容を残したまま三盤が終了しました。</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Sanban</source>
        <translation>三盤</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost. To keep it, cancel and use Save as.</source>
        <translation>保存できなかった対局があり、終了すると失われます。残すには、キャンセルして「名前を付けて保存」を使ってください。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>保存せずに終了</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>sanban::ui::MarkTools</name>
    <message>
        <source>Make moves</source>
        <translation>着手する</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>バツ</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Remove all marks</source>
        <translation>印をすべて消す</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>印</translation>
    </message>
    <message>
        <source>The next label</source>
        <translation>次に置く文字</translation>
    </message>
    <message>
        <source>Type the label&apos;s text first.</source>
        <translation>先に文字を入力してください。</translation>
    </message>
    <message>
        <source>Mark removed from %1</source>
        <translation>%1の印を消しました</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>%1に印を付けました</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>対局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>文字コードを指定して開き直す</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language (言語)</source>
        <translation>言語（Language）</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>対局相手</translation>
    </message>
    <message>
        <source>History</source>
        <translation>対局履歴</translation>
    </message>
    <message>
        <source>Open a record…</source>
        <translation>棋譜を開く…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export the board as PNG…</source>
        <translation>盤面をPNGで書き出す…</translation>
    </message>
    <message>
        <source>Other engines…</source>
        <translation>外部エンジン…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Copy the moves</source>
        <translation>棋譜をコピー</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>局面をコピー</translation>
    </message>
    <message>
        <source>Paste a record or position</source>
        <translation>棋譜・局面を貼り付け</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>About Sanban</source>
        <translation>三盤について</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Make a diagram…</source>
        <translation>図を作成…</translation>
    </message>
    <message>
        <source>Print the game…</source>
        <translation>棋譜を印刷…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>友だちと対局</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
</context>
<context>
    <name>sanban::ui::MoveView</name>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>Previous key moment</source>
        <translation>前の勝負どころ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <translation>次の勝負どころ</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>その後の進行</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>より良い手</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>より良い手順</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>もう一度考える</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次の悪手</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Narrator</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Looking ahead, this comes out best.</source>
        <translation>先を読むと、これが最善です。</translation>
    </message>
    <message>
        <source>%1 Try %2.</source>
        <translation>%1おすすめは%2です。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Navigator</name>
    <message>
        <source>The position that you set up will be lost. To keep it, cancel and choose Study from here.</source>
        <translation>並べた局面は失われます。残すには、キャンセルして「ここから検討」を選んでください。</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>保存せずに移動</translation>
    </message>
    <message>
        <source>Save the changes to this record?</source>
        <translation>この棋譜の変更を保存しますか？</translation>
    </message>
    <message>
        <source>The game is now in your history.</source>
        <translation>対局履歴に加えました。</translation>
    </message>
    <message>
        <source>This game is already in your history.</source>
        <translation>この対局は、すでに対局履歴にあります。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退室する</translation>
    </message>
</context>
<context>
    <name>sanban::ui::NetworkGuide</name>
    <message>
        <source>A game with a friend is unfinished.</source>
        <translation>友だちとの対局が途中です。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Throw this game away? It cannot be continued afterwards.</source>
        <translation>この対局を削除しますか？続きは打てなくなります。</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>ホストの許可を待っています…</translation>
    </message>
    <message>
        <source>Leave this game? Your friend will have to wait until you continue it.</source>
        <translation>対局から退室しますか？続きを始めるまで、相手を待たせることになります。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::OpeningsTab</name>
    <message>
        <source>Opening</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>局面検索</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PlayActions</name>
    <message>
        <source>The draw is declined.</source>
        <translation>満局の提案は断られました。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>投了</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>満局を提案</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>待った</translation>
    </message>
    <message>
        <source>Undo the edit</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Redo the edit</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>投了しますか？</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>%1, do you accept a draw?</source>
        <translation>%1は満局（引き分け）の提案を受け入れますか？</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>受け入れる</translation>
    </message>
    <message>
        <source>Ask for hints</source>
        <translation>ヒントの許可</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PlayerCards</name>
    <message>
        <source>%1 · Wins: %2</source>
        <translation>%1・%2勝</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>向かい合って座る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PracticeGuide</name>
    <message>
        <source>“%1” is now among your repertoires.</source>
        <translation>「%1」をレパートリーに保存しました。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>一覧を見る</translation>
    </message>
    <message>
        <source>None of your repertoires covers this game.</source>
        <translation>この対局に当てはまるレパートリーはありません。</translation>
    </message>
    <message>
        <source>The game followed “%1” as far as it could, up to move %2.</source>
        <translation>%2手目まで、「%1」どおりに進みました。</translation>
    </message>
    <message>
        <source>You left “%1” at move %2, with %3. You had prepared %4.</source>
        <translation>あなたは%2手目の%3で「%1」を外れました。用意していた手は%4です。</translation>
    </message>
    <message>
        <source>Your opponent left “%1” at move %2, with %3. You had expected %4.</source>
        <translation>相手が%2手目の%3で「%1」を外れました。想定していた手は%4です。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>その局面を見る</translation>
    </message>
    <message>
        <source>Delete the repertoire “%1”? This cannot be undone.</source>
        <translation>レパートリー「%1」を削除しますか？元には戻せません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The computer is out of its book, and now thinks for itself.</source>
        <translation>前例がなくなりました。ここからはコンピューターが自分で考えます。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProfileEditor</name>
    <message>
        <source>New player</source>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>Change the player</source>
        <translation>プレイヤーの変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>名前を入力してください。</translation>
    </message>
    <message>
        <source>Somebody else has that name.</source>
        <translation>その名前はすでに使われています。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProfilesDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>プレイヤーを選ぶ</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Remove %1? Their games are kept, and they can be brought back here.</source>
        <translation>%1を一覧から外しますか？対局は残り、この画面で元に戻せます。</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>%1を元に戻す</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProgressPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>○ Won. × Lost. △ Drawn. The line is the mean of %1 games. Choose a mark to see that game.</source>
        <translation>○は勝ち、×は負け、△は引き分けです。線は%1局の平均です。印を選ぶと、その対局を開きます。</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>序盤・中盤・終盤</translation>
    </message>
    <message>
        <source>Your commonest mistakes</source>
        <translation>よくある悪手</translation>
    </message>
    <message>
        <source>Your progress will appear here</source>
        <translation>ここに上達の記録が表示されます</translation>
    </message>
    <message>
        <source>Finish a game and choose Review. This page then shows how well you play, and what to practise.</source>
        <translation>対局を終えて「振り返る」を選びましょう。手の正確さと、練習するとよいことがここに表示されます。</translation>
    </message>
    <message>
        <source>A game that you played elsewhere counts too. Open or paste it, review it, and choose “This is my game”.</source>
        <translation>ほかの場所での対局も記録できます。棋譜を開くか貼り付けて振り返り、「自分の対局にする」を選んでください。</translation>
    </message>
    <message>
        <source>Review your last game</source>
        <translation>前回の対局を振り返る</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>対局する</translation>
    </message>
    <message>
        <source>Games that have no review yet: %1</source>
        <translation>まだ振り返っていない対局：%1局</translation>
    </message>
    <message>
        <source>Review the newest</source>
        <translation>最新の対局を振り返る</translation>
    </message>
    <message>
        <source>Accuracy: %1%</source>
        <translation>正確さ：%1%</translation>
    </message>
    <message>
        <source>Review a few more games to see how it changes.</source>
        <translation>あと数局振り返ると、変化がわかります。</translation>
    </message>
    <message>
        <source>▲ In your last %1 games. That is up from %2%!</source>
        <translation>▲ 最近%1局の平均です。%2%から上がりました！</translation>
    </message>
    <message>
        <source>▼ In your last %1 games. Before that it was %2%.</source>
        <translation>▼ 最近%1局の平均です。その前は%2%でした。</translation>
    </message>
    <message>
        <source>In your last %1 games. Before that it was %2% too.</source>
        <translation>最近%1局の平均です。その前も%2%でした。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>序盤</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>中盤</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>終盤</translation>
    </message>
    <message>
        <source>Most room to grow: %1</source>
        <translation>いちばんの伸びしろ：%1</translation>
    </message>
    <message>
        <source>The coach has found no mistake of yours that it can name.</source>
        <translation>理由を説明できる悪手は、見つかっていません。</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1回</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1回</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>局面を見る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProofPanel</name>
    <message>
        <source>Stop looking</source>
        <translation>探索を止める</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>負け筋なし（未確定）</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>%1 has a forced win.</source>
        <translation>%1に必勝手順があります。</translation>
    </message>
    <message>
        <source>%1 loses against best play.</source>
        <translation>最善を尽くされると%1の負けです。</translation>
    </message>
    <message>
        <source>%1 can only draw against best play.</source>
        <translation>最善を尽くされると、%1は引き分け止まりです。</translation>
    </message>
    <message>
        <source>Looking for a forced win for %1…</source>
        <translation>%1の必勝手順を探しています…</translation>
    </message>
    <message>
        <source>No forced win was found for %1.</source>
        <translation>%1の必勝手順は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Looking for the defences of %1…</source>
        <translation>%1の防ぎを探しています…</translation>
    </message>
    <message>
        <source>The search was stopped before every move was tried.</source>
        <translation>すべての手を調べる前に止めました。</translation>
    </message>
    <message>
        <source>Every move of %1 loses.</source>
        <translation>%1はどの手でも負けです。</translation>
    </message>
    <message>
        <source>No move of %1 loses.</source>
        <translation>%1はどの手でも負けません。</translation>
    </message>
    <message>
        <source>No move of %1 is proved to lose so far.</source>
        <translation>今のところ、%1に負けと決まる手はありません。</translation>
    </message>
    <message>
        <source>%1 has %2 moves that hold, and %3 that lose.</source>
        <translation>%1には、しのげる手が%2手、負ける手が%3手あります。</translation>
    </message>
    <message>
        <source>%1 can defend only with %2.</source>
        <translation>%1の防ぎは%2だけです。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 may not block at %2 (%3).</source>
        <translation>%1は%2が禁手（%3）のため止められません。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzleGallery</name>
    <message>
        <source>Solved</source>
        <translation>正解済み</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzleGuide</name>
    <message>
        <source>There are no puzzles for this game yet. Review a game, and your blunders become puzzles.</source>
        <translation>このゲームの問題はまだありません。対局を振り返ると、自分の大悪手が問題になります。</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>問題に戻る</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzleListPage</name>
    <message>
        <source>Games</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Due now: %1</source>
        <translation>今復習する問題：%1</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here.</source>
        <translation>間違えた問題は、ここに戻ってきます。</translation>
    </message>
    <message>
        <source>Review a game, and your blunders become puzzles.</source>
        <translation>対局を振り返ると、自分の大悪手が問題になります。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzlePage</name>
    <message>
        <source>Find a better move than %1.</source>
        <translation>%1より良い手を見つけましょう。</translation>
    </message>
    <message>
        <source>The move is on one of the marked places.</source>
        <translation>印のどれかが正解です。</translation>
    </message>
    <message>
        <source>Look at the marked place.</source>
        <translation>印の場所に注目しましょう。</translation>
    </message>
    <message>
        <source>Here is the move. Can you see why it works?</source>
        <translation>これが正解です。理由も考えてみましょう。</translation>
    </message>
    <message>
        <source>That is right. Keep going!</source>
        <translation>その通りです。続けましょう。</translation>
    </message>
    <message>
        <source>There is a better move. See how they answer this one.</source>
        <translation>もっと良い手があります。この手への相手の応手を見てみましょう。</translation>
    </message>
    <message>
        <source>Solved! It will come back, so that you can do it all by yourself.</source>
        <translation>正解！自力で解けるように、後でもう一度出題します。</translation>
    </message>
    <message>
        <source>Solved! It will come back another day, to see if you still know it.</source>
        <translation>正解！覚えているかどうか、別の日にもう一度出題します。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>問題を選ぶ</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>検討</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>別の問題</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>To try again: %1</source>
        <translation>復習：%1問</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RecordOpener</name>
    <message>
        <source>Reading the pasted text…</source>
        <translation>貼り付けたテキストを読み込んでいます…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>「%1」を開いています…</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>棋譜を開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
        <source>Open the moves before it</source>
        <translation>その手前まで開く</translation>
    </message>
    <message>
        <source>The record stops here. %1</source>
        <translation>棋譜はここまでしか読み込めません。%1</translation>
    </message>
    <message>
        <source>Choose another encoding</source>
        <translation>別の文字コードを選ぶ</translation>
    </message>
    <message>
        <source>That cannot go into this tree. %1</source>
        <translation>この棋譜には追加できません。%1</translation>
    </message>
    <message>
        <source>Moves added to the tree: %1</source>
        <translation>%1手を追加しました。</translation>
    </message>
    <message>
        <source>The tree has all of that already.</source>
        <translation>その手順はすでに入っています。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RecordSaver</name>
    <message>
        <source>Saving %1…</source>
        <translation>「%1」を保存しています…</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>棋譜を保存</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>盤面を書き出す</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG画像</translation>
    </message>
    <message>
        <source>%1 had been changed elsewhere. Both sets of changes are kept.</source>
        <translation>「%1」は別の場所でも変更されていました。両方の変更を残しました。</translation>
    </message>
    <message>
        <source>%1 now holds something else, so this record was saved as %2.</source>
        <translation>「%1」の内容が別のものに変わっていたため、この棋譜は「%2」に保存しました。</translation>
    </message>
    <message>
        <source>This format cannot hold everything. It would leave out:</source>
        <translation>この形式では、次のものは保存されません。</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>このまま保存</translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation>図を保存</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RepertoireDialog</name>
    <message>
        <source>New repertoire</source>
        <translation>新しいレパートリー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The side that you play</source>
        <translation>自分の手番</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RepertoiresTab</name>
    <message>
        <source>A repertoire is a tree of the moves that you have prepared for one side. Build one on the study board, or open any record there, and choose “Keep as a repertoire” in the explorer.</source>
        <translation>レパートリーは、片方の手番のために用意した手順の集まりです。検討盤で手順を並べるか棋譜を開き、局面検索で「レパートリーとして保存」を選んでください。</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>レパートリー</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>対局する</translation>
    </message>
    <message>
        <source>The computer follows the repertoire for as long as it can.</source>
        <translation>コンピューターは、手順があるかぎりレパートリーどおりに進めます。</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>手順の数</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>復習</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未練習</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Retry</name>
    <message>
        <source>Find a better move than %1.</source>
        <translation>%1より良い手を見つけましょう。</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>もう一度考えてみましょう</translation>
    </message>
    <message>
        <source>Let&apos;s see…</source>
        <translation>確かめています…</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>残念！</translation>
    </message>
    <message>
        <source>That&apos;s right!</source>
        <translation>正解です！</translation>
    </message>
    <message>
        <source>You found the best move.</source>
        <translation>最善の手を見つけました。</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <translation>それも良い手です。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>%1のほうが良い手でした。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ReviewGraph</name>
    <message>
        <source>Review this game</source>
        <translation>この対局を振り返る</translation>
    </message>
    <message>
        <source>Graph of who was ahead</source>
        <translation>形勢グラフ</translation>
    </message>
    <message>
        <source>You lead</source>
        <translation>あなたが優勢</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1が優勢</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ReviewPanel</name>
    <message>
        <source>Reviewing…</source>
        <translation>振り返り中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Review the remaining moves</source>
        <translation>残りの手を振り返る</translation>
    </message>
    <message>
        <source>This move has no grade.</source>
        <translation>この手には評価がありません。</translation>
    </message>
    <message>
        <source>%1: the turning point</source>
        <translation>%1：勝負の分かれ目</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SafetyNet</name>
    <message>
        <source>Ask before a move that loses at once</source>
        <translation>すぐに負ける手の前に確認</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>このまま打つ</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>考え直す</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Settings</name>
    <message>
        <source>The settings cannot be saved in %1. They last until you quit.</source>
        <translation>設定を「%1」に保存できません。変更は終了するまで有効です。</translation>
    </message>
    <message>
        <source>The settings were damaged, so the defaults apply. The damaged file is kept as %1.</source>
        <translation>設定ファイルが壊れていたため、初期設定に戻しました。壊れたファイルは「%1」に残してあります。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SetupDialog</name>
    <message>
        <source>New game</source>
        <translation>新規対局</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから対局</translation>
    </message>
    <message>
        <source>Rules and clock</source>
        <translation>ルールと時計</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>対局開始</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>コンピューターと対局</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>2人で対局</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Who is playing with you?</source>
        <translation>対局相手</translation>
    </message>
    <message>
        <source>The guest&apos;s name</source>
        <translation>ゲストの名前</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>向かい合って座る</translation>
    </message>
    <message>
        <source>%1 (first)</source>
        <translation>%1（先）</translation>
    </message>
    <message>
        <source>%1 (second)</source>
        <translation>%1（後）</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>あなたの手番</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>ハンデをもらう側</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>友だちと対局</translation>
    </message>
    <message>
        <source>I play a friend</source>
        <translation>自分が対局する</translation>
    </message>
    <message>
        <source>Two friends play, and I watch</source>
        <translation>友だち2人の対局を映す</translation>
    </message>
    <message>
        <source>%1 (me)</source>
        <translation>%1（自分）</translation>
    </message>
    <message>
        <source>%1 (my friend)</source>
        <translation>%1（友だち）</translation>
    </message>
</context>
<context>
    <name>sanban::ui::StarRow</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%2個中%1個</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SteppingBar</name>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Stop replaying</source>
        <translation>自動再生を止める</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Type moves (M)</source>
        <translation>手を入力（M）</translation>
    </message>
    <message>
        <source>Type moves</source>
        <translation>手を入力</translation>
    </message>
</context>
<context>
    <name>sanban::ui::StudyBoard</name>
    <message>
        <source>This is the engine&apos;s line. Add it to the tree to play on from here.</source>
        <translation>エンジンの読み筋を表示中です。ここから進めるには、変化に追加してください。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SummaryCard</name>
    <message>
        <source>Accuracy</source>
        <translation>正確さ</translation>
    </message>
    <message>
        <source>Discs lost</source>
        <translation>石損</translation>
    </message>
    <message>
        <source>In the endgame</source>
        <translation>うち終盤</translation>
    </message>
    <message>
        <source>In the endgame (estimated)</source>
        <translation>うち終盤（推定）</translation>
    </message>
    <message>
        <source>Show these moves one by one</source>
        <translation>これらの手を順に表示</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SummaryView</name>
    <message>
        <source>See the key moments (%1)</source>
        <translation>勝負どころを見る（%1）</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>勝負の分かれ目：%1手目</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>自分の悪手を考え直す</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>悪手を考え直す</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>さらに深く読む</translation>
    </message>
    <message>
        <source>Grades the game again with a longer search.</source>
        <translation>時間をかけて読み、評価し直します。</translation>
    </message>
    <message>
        <source>This is my game</source>
        <translation>自分の対局にする</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TablePanel</name>
    <message>
        <source>Invitation</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Say…</source>
        <translation>ひとこと…</translation>
    </message>
    <message>
        <source>Let someone else take the seat</source>
        <translation>席をほかの人に譲る</translation>
    </message>
    <message>
        <source>%1 (%2) asks to play.</source>
        <translation>%1（%2）が対局を希望しています。</translation>
    </message>
    <message>
        <source>%1 (%2) asks to watch.</source>
        <translation>%1（%2）が観戦を希望しています。</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>許可する</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1は退室しました。</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>対局はあなたの番です。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TaskDots</name>
    <message>
        <source>Task %1 of %2</source>
        <translation>%2問中%1問目</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TreePane</name>
    <message>
        <source>Mirror left and right</source>
        <translation>左右を反転</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>上下を反転</translation>
    </message>
    <message>
        <source>Turn half round</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>Mirror in the diagonal ╲</source>
        <translation>対角線（╲）で反転</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>左に90度回転</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>右に90度回転</translation>
    </message>
    <message>
        <source>Mirror in the diagonal ╱</source>
        <translation>対角線（╱）で反転</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Turn the whole record</source>
        <translation>棋譜全体の向きを変える</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>この手から先を削除</translation>
    </message>
    <message>
        <source>Delete variation</source>
        <translation>変化を削除</translation>
    </message>
    <message>
        <source>Fold or unfold here</source>
        <translation>ここで折りたたむ・開く</translation>
    </message>
    <message>
        <source>Fold the other lines</source>
        <translation>ほかの変化を折りたたむ</translation>
    </message>
    <message>
        <source>Unfold more</source>
        <translation>さらに開く</translation>
    </message>
    <message>
        <source>Paste into this tree</source>
        <translation>この棋譜に貼り付けて追加</translation>
    </message>
    <message>
        <source>Game details…</source>
        <translation>対局情報…</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>盤を回す</translation>
    </message>
    <message>
        <source>Mirror the board</source>
        <translation>盤を左右反転</translation>
    </message>
    <message>
        <source>Put the board straight</source>
        <translation>盤を元の向きに戻す</translation>
    </message>
    <message>
        <source>Show the next moves</source>
        <translation>次の手を表示</translation>
    </message>
    <message>
        <source>Put first</source>
        <translation>先頭にする</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>本譜にする</translation>
    </message>
    <message>
        <source>The record is turned, and its review is removed. Undo brings both back.</source>
        <translation>棋譜の向きを変え、振り返りの結果を消しました。どちらも元に戻せます。</translation>
    </message>
    <message>
        <source>The record is turned. Comments still name the old points.</source>
        <translation>棋譜の向きを変えました。コメント中の座標は元のままです。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TreeView</name>
    <message>
        <source>Variation tree</source>
        <translation>変化ツリー</translation>
    </message>
    <message>
        <source>Left and Right step through the moves. Up and Down change the variation.</source>
        <translation>左右キーで手を進めたり戻したりし、上下キーで変化を切り替えます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>対局開始</translation>
    </message>
</context>
<context>
    <name>sand-snake</name>
    <message>
        <source>Sand Snake</source>
        <translation>砂蛇</translation>
    </message>
</context>
<context>
    <name>sea-otter</name>
    <message>
        <source>Sea Otter</source>
        <translation>ラッコ定石</translation>
    </message>
</context>
<context>
    <name>seat-open</name>
    <message>
        <source>Waiting for a friend to join…</source>
        <translation>友だちの参加を待っています…</translation>
    </message>
</context>
<context>
    <name>seat-taken</name>
    <message>
        <source>There is no free seat. You can still watch.</source>
        <translation>空席がありません。観戦はできます。</translation>
    </message>
</context>
<context>
    <name>semi-wing-variation</name>
    <message>
        <source>Semi-Wing Variation</source>
        <translation>Semi-Wing Variation</translation>
    </message>
</context>
<context>
    <name>shaman</name>
    <message>
        <source>Shaman</source>
        <translation>シャーマン定石</translation>
    </message>
</context>
<context>
    <name>sharp-compoth</name>
    <message>
        <source>Sharp Comp&apos;Oth</source>
        <translation>シャープコンポス</translation>
    </message>
</context>
<context>
    <name>shrimp</name>
    <message>
        <source>Shrimp</source>
        <translation>海老定石</translation>
    </message>
</context>
<context>
    <name>side-rabbit</name>
    <message>
        <source>Side Rabbit</source>
        <translation>横うさぎ</translation>
    </message>
</context>
<context>
    <name>silent</name>
    <message>
        <source>Nothing was heard for too long.</source>
        <translation>長い間、応答がありませんでした。</translation>
    </message>
</context>
<context>
    <name>snake</name>
    <message>
        <source>Snake</source>
        <translation>蛇定石</translation>
    </message>
</context>
<context>
    <name>stale-position</name>
    <message>
        <source>The position has changed.</source>
        <translation>局面が変わっています。</translation>
    </message>
</context>
<context>
    <name>stephenson</name>
    <message>
        <source>Stephenson</source>
        <translation>Stephenson</translation>
    </message>
</context>
<context>
    <name>straight-four</name>
    <message>
        <source>Straight four</source>
        <translation>達四ができました</translation>
    </message>
</context>
<context>
    <name>subject</name>
    <message>
        <source>chick</source>
        <translation>ひよこ</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>ぞう</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>きりん</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>にわとり</translation>
    </message>
</context>
<context>
    <name>swallow</name>
    <message>
        <source>Swallow</source>
        <translation>燕定石</translation>
    </message>
</context>
<context>
    <name>symmetric-offer</name>
    <message>
        <source>That is symmetric to a point that is offered already.</source>
        <translation>すでに提示した点と対称なので、提示できません。</translation>
    </message>
</context>
<context>
    <name>table-full</name>
    <message>
        <source>Too many people are here already.</source>
        <translation>人数がいっぱいです。</translation>
    </message>
</context>
<context>
    <name>table-no-memory</name>
    <message>
        <source>There is not enough memory to make the table for perfect play.</source>
        <translation>メモリが足りないため、完全解析のデータを作成できません。</translation>
    </message>
</context>
<context>
    <name>table-unsaved</name>
    <message>
        <source>The table for perfect play could not be saved. Is the disk full or read-only?</source>
        <translation>完全解析のデータを保存できませんでした。ディスクがいっぱいか、書き込み禁止になっていないか確認してください。</translation>
    </message>
</context>
<context>
    <name>tama-plaza</name>
    <message>
        <source>Tama Plaza</source>
        <translation>たまプラーザ</translation>
    </message>
</context>
<context>
    <name>tamenori</name>
    <message>
        <source>Tamenori</source>
        <translation>金魚定石</translation>
    </message>
</context>
<context>
    <name>tanida</name>
    <message>
        <source>Tanida</source>
        <translation>Tanida</translation>
    </message>
</context>
<context>
    <name>tanida-buffalo</name>
    <message>
        <source>Tanida Buffalo</source>
        <translation>谷田バッファロー</translation>
    </message>
</context>
<context>
    <name>task-best-ending</name>
    <message>
        <source>%1 to play. Finish with as many discs as you can.</source>
        <translation>%1番です。できるだけ多くの石を残しましょう。</translation>
    </message>
</context>
<context>
    <name>task-block</name>
    <message>
        <source>%1 to play. Stop them from making five.</source>
        <translation>%1番です。相手の五を防ぎましょう。</translation>
    </message>
</context>
<context>
    <name>task-defence</name>
    <message>
        <source>%1 to play. Only one move stops their attack.</source>
        <translation>%1番です。相手の攻めを止める唯一の手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-five</name>
    <message>
        <source>%1 to play. Make five in a row.</source>
        <translation>%1番です。五を作りましょう。</translation>
    </message>
</context>
<context>
    <name>task-foul-trap</name>
    <message>
        <source>%1 to play. Win with a four that they are not allowed to block.</source>
        <translation>%1番です。禁じ手で止められない四を作って勝ちましょう。</translation>
    </message>
</context>
<context>
    <name>task-four-three</name>
    <message>
        <source>%1 to play. Win with a four and a three at once.</source>
        <translation>%1番です。四三を作って勝ちましょう。</translation>
    </message>
</context>
<context>
    <name>task-fours</name>
    <message>
        <source>%1 to play. Win by making a four with every move.</source>
        <translation>%1番です。四を打ち続けて勝ちましょう。</translation>
    </message>
</context>
<context>
    <name>task-keep-corner</name>
    <message>
        <source>%1 to play. Only one move keeps them out of the corners.</source>
        <translation>%1番です。相手に隅を取らせない唯一の手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-mate</name>
    <message>
        <source>%1 to play. Catch the lion as fast as you can.</source>
        <translation>%1番です。最短の手順でライオンを捕まえましょう。</translation>
    </message>
</context>
<context>
    <name>task-open-four</name>
    <message>
        <source>%1 to play. Threaten five in two places at once.</source>
        <translation>%1番です。五になる場所を一度に2つ作りましょう。</translation>
    </message>
</context>
<context>
    <name>task-quiet-move</name>
    <message>
        <source>%1 to play. Find the quiet move that leaves them little to do.</source>
        <translation>%1番です。相手の打てる場所を増やさない手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-save-draw</name>
    <message>
        <source>%1 to play. Every move loses but one.</source>
        <translation>%1番です。負けない唯一の手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-save-lion</name>
    <message>
        <source>%1 to play. Only one move keeps your lion safe.</source>
        <translation>%1番です。ライオンを守る唯一の手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-stop-try</name>
    <message>
        <source>%1 to play. Keep their lion from the far row.</source>
        <translation>%1番です。相手のトライを防ぎましょう。</translation>
    </message>
</context>
<context>
    <name>task-take-corner</name>
    <message>
        <source>%1 to play. Find the disc that can never be turned over.</source>
        <translation>%1番です。二度と返されない場所に打ちましょう。</translation>
    </message>
</context>
<context>
    <name>task-threes</name>
    <message>
        <source>%1 to play. Win by making a three or a four with every move.</source>
        <translation>%1番です。三と四を打ち続けて勝ちましょう。</translation>
    </message>
</context>
<context>
    <name>task-try</name>
    <message>
        <source>%1 to play. Get your lion safely to the far row.</source>
        <translation>%1番です。ライオンをいちばん奥の段まで進めて、トライを決めましょう。</translation>
    </message>
</context>
<context>
    <name>task-wedge</name>
    <message>
        <source>%1 to play. Find the strong move on an edge.</source>
        <translation>%1番です。辺の好手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-win</name>
    <message>
        <source>%1 to play and win.</source>
        <translation>%1番です。勝てる手を見つけましょう。</translation>
    </message>
</context>
<context>
    <name>task-win-corner</name>
    <message>
        <source>%1 to play. Get a corner in two moves, whatever they do.</source>
        <translation>%1番です。相手がどう打っても、2手で隅を取りましょう。</translation>
    </message>
</context>
<context>
    <name>task-win-ending</name>
    <message>
        <source>%1 to play. Finish with more discs than they have.</source>
        <translation>%1番です。最後まで打って勝ちましょう。</translation>
    </message>
</context>
<context>
    <name>task-win-piece</name>
    <message>
        <source>%1 to play. Win one of their animals.</source>
        <translation>%1番です。駒得をしましょう。</translation>
    </message>
</context>
<context>
    <name>thanks</name>
    <message>
        <source>Thank you for the game!</source>
        <translation>ありがとうございました</translation>
    </message>
</context>
<context>
    <name>theme-best-ending</name>
    <message>
        <source>Best ending</source>
        <translation>最善の終盤</translation>
    </message>
</context>
<context>
    <name>theme-block</name>
    <message>
        <source>Block the four</source>
        <translation>四を止める</translation>
    </message>
</context>
<context>
    <name>theme-corner-sacrifice</name>
    <message>
        <source>Give up a corner</source>
        <translation>隅を捨てる</translation>
    </message>
</context>
<context>
    <name>theme-defence</name>
    <message>
        <source>Only defence</source>
        <translation>唯一の防ぎ</translation>
    </message>
</context>
<context>
    <name>theme-drop</name>
    <message>
        <source>Use your hand</source>
        <translation>持ち駒を打つ</translation>
    </message>
</context>
<context>
    <name>theme-five</name>
    <message>
        <source>Make five</source>
        <translation>五を作る</translation>
    </message>
</context>
<context>
    <name>theme-foul-trap</name>
    <message>
        <source>Foul trap</source>
        <translation>禁じ手にはめる</translation>
    </message>
</context>
<context>
    <name>theme-four-three</name>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
</context>
<context>
    <name>theme-fours</name>
    <message>
        <source>Win by fours</source>
        <translation>四追い</translation>
    </message>
</context>
<context>
    <name>theme-keep-corner</name>
    <message>
        <source>Guard the corners</source>
        <translation>隅を守る</translation>
    </message>
</context>
<context>
    <name>theme-mate</name>
    <message>
        <source>Catch the lion</source>
        <translation>詰み</translation>
    </message>
</context>
<context>
    <name>theme-open-four</name>
    <message>
        <source>Unstoppable four</source>
        <translation>止められない四</translation>
    </message>
</context>
<context>
    <name>theme-pass</name>
    <message>
        <source>Make them pass</source>
        <translation>パスさせる</translation>
    </message>
</context>
<context>
    <name>theme-quiet-move</name>
    <message>
        <source>Quiet move</source>
        <translation>中割り</translation>
    </message>
</context>
<context>
    <name>theme-sacrifice</name>
    <message>
        <source>Give an animal away</source>
        <translation>捨て駒</translation>
    </message>
</context>
<context>
    <name>theme-save-draw</name>
    <message>
        <source>Save the draw</source>
        <translation>引き分けに持ち込む</translation>
    </message>
</context>
<context>
    <name>theme-save-lion</name>
    <message>
        <source>Save your lion</source>
        <translation>ライオンを守る</translation>
    </message>
</context>
<context>
    <name>theme-stop-try</name>
    <message>
        <source>Stop their lion</source>
        <translation>トライを防ぐ</translation>
    </message>
</context>
<context>
    <name>theme-take-corner</name>
    <message>
        <source>Take the corner</source>
        <translation>隅を取る</translation>
    </message>
</context>
<context>
    <name>theme-threes</name>
    <message>
        <source>Win by threes</source>
        <translation>追い勝ち</translation>
    </message>
</context>
<context>
    <name>theme-try</name>
    <message>
        <source>Reach the far row</source>
        <translation>トライ</translation>
    </message>
</context>
<context>
    <name>theme-wedge</name>
    <message>
        <source>Wedge</source>
        <translation>割り込み</translation>
    </message>
</context>
<context>
    <name>theme-win</name>
    <message>
        <source>Play and win</source>
        <translation>勝ちを探す</translation>
    </message>
</context>
<context>
    <name>theme-win-corner</name>
    <message>
        <source>Win a corner</source>
        <translation>隅を狙う</translation>
    </message>
</context>
<context>
    <name>theme-win-ending</name>
    <message>
        <source>Win the ending</source>
        <translation>終盤で勝つ</translation>
    </message>
</context>
<context>
    <name>theme-win-piece</name>
    <message>
        <source>Win an animal</source>
        <translation>駒得</translation>
    </message>
</context>
<context>
    <name>thinking</name>
    <message>
        <source>Let me think…</source>
        <translation>少し考えさせてください</translation>
    </message>
</context>
<context>
    <name>three</name>
    <message>
        <source>Three</source>
        <translation>三ができました</translation>
    </message>
</context>
<context>
    <name>tiger</name>
    <message>
        <source>Tiger</source>
        <translation>虎定石</translation>
    </message>
</context>
<context>
    <name>time</name>
    <message>
        <source>Time ran out</source>
        <translation>時間切れ</translation>
    </message>
</context>
<context>
    <name>tip-best-ending</name>
    <message>
        <source>Count the discs that will stay yours, not the ones that you turn now.</source>
        <translation>今返す石ではなく、最後まで残る石を数えましょう。</translation>
    </message>
</context>
<context>
    <name>tip-block</name>
    <message>
        <source>Look for four of their stones in one line. There may be a gap between them.</source>
        <translation>相手の石が4つある列を探しましょう。間があいていることもあります。</translation>
    </message>
</context>
<context>
    <name>tip-defence</name>
    <message>
        <source>First find how they would win if it were their turn.</source>
        <translation>相手の番ならどう勝つかを、先に考えましょう。</translation>
    </message>
</context>
<context>
    <name>tip-five</name>
    <message>
        <source>Look for four of your stones in one line. There may be a gap between them.</source>
        <translation>自分の石が4つある列を探しましょう。間があいていることもあります。</translation>
    </message>
</context>
<context>
    <name>tip-foul-trap</name>
    <message>
        <source>Look for a point that is forbidden to Black, or that their blocks will make so.</source>
        <translation>黒の禁点や、黒が止めた石で禁点になる場所を探しましょう。</translation>
    </message>
</context>
<context>
    <name>tip-four-three</name>
    <message>
        <source>Look for a point where two of your lines cross.</source>
        <translation>自分の2本の列が交わる点を探しましょう。</translation>
    </message>
</context>
<context>
    <name>tip-fours</name>
    <message>
        <source>Each four forces their answer. Start with the one that builds another line.</source>
        <translation>四には相手の応手が1つしかありません。別の列にもつながる四から始めましょう。</translation>
    </message>
</context>
<context>
    <name>tip-keep-corner</name>
    <message>
        <source>After each move, check whether they could reach a corner.</source>
        <translation>打った後に相手が隅に打てるかどうか、1手ずつ確かめましょう。</translation>
    </message>
</context>
<context>
    <name>tip-mate</name>
    <message>
        <source>See where their lion can run to, and which of your animals can reach it.</source>
        <translation>相手のライオンの逃げ場所と、そこに利く自分の駒を確かめましょう。</translation>
    </message>
</context>
<context>
    <name>tip-open-four</name>
    <message>
        <source>They can block only one place. Which four leaves you two?</source>
        <translation>相手が止められるのは1か所だけです。五になる場所が2つ残る四はどれでしょう。</translation>
    </message>
</context>
<context>
    <name>tip-quiet-move</name>
    <message>
        <source>Turn only discs on the inside, which have no empty squares beside them.</source>
        <translation>空きマスに接していない、内側の石だけを返しましょう。</translation>
    </message>
</context>
<context>
    <name>tip-save-draw</name>
    <message>
        <source>You cannot win this one. For each move, look for their strongest answer.</source>
        <translation>この局面に勝ちはありません。それぞれの手に対する、相手の一番強い応手を考えましょう。</translation>
    </message>
</context>
<context>
    <name>tip-save-lion</name>
    <message>
        <source>First see how they want to catch your lion.</source>
        <translation>相手がどうやってライオンを捕まえようとしているか、先に考えましょう。</translation>
    </message>
</context>
<context>
    <name>tip-stop-try</name>
    <message>
        <source>Their lion cannot go to a square that one of your animals can reach.</source>
        <translation>自分の駒が利いているマスには、相手のライオンは入れません。</translation>
    </message>
</context>
<context>
    <name>tip-take-corner</name>
    <message>
        <source>Look at the four corners. Can you reach one?</source>
        <translation>4つの隅を見ましょう。打てる隅はありませんか？</translation>
    </message>
</context>
<context>
    <name>tip-threes</name>
    <message>
        <source>Fours alone are not enough. Look for a threat that also builds another line.</source>
        <translation>四だけでは勝てません。別の列にもつながる追い手を探しましょう。</translation>
    </message>
</context>
<context>
    <name>tip-try</name>
    <message>
        <source>Look for a square on the far row that they cannot keep guarding.</source>
        <translation>一番奥の段で、相手が守りきれないマスを探しましょう。</translation>
    </message>
</context>
<context>
    <name>tip-wedge</name>
    <message>
        <source>A disc between two of theirs on an edge cannot be turned back.</source>
        <translation>辺で相手の石の間に入った石は、返されません。</translation>
    </message>
</context>
<context>
    <name>tip-win</name>
    <message>
        <source>For each move, think of their best answer.</source>
        <translation>それぞれの手に対する、相手の一番良い応手を考えましょう。</translation>
    </message>
</context>
<context>
    <name>tip-win-corner</name>
    <message>
        <source>Find their disc next to a corner. You need one of yours on the same line.</source>
        <translation>隅の隣にある相手の石を探しましょう。同じ列に自分の石が必要です。</translation>
    </message>
</context>
<context>
    <name>tip-win-ending</name>
    <message>
        <source>Count to the end. Try to get the last move in each empty space.</source>
        <translation>最後まで数えましょう。それぞれの空きで、最後の1手を打てるようにします。</translation>
    </message>
</context>
<context>
    <name>tip-win-piece</name>
    <message>
        <source>Look for an animal with no friend to guard it, or attack two at once.</source>
        <translation>守られていない駒や、両取りを探しましょう。</translation>
    </message>
</context>
<context>
    <name>too-fast</name>
    <message>
        <source>Too many messages came at once.</source>
        <translation>一度に届いた通信が多すぎます。</translation>
    </message>
</context>
<context>
    <name>too-many</name>
    <message>
        <source>There are only two of each animal, and a hen counts as a chick.</source>
        <translation>駒は各2枚までです。にわとりはひよことして数えます。</translation>
    </message>
</context>
<context>
    <name>too-many-discs</name>
    <message>
        <source>It turns %1 discs, which is too many this early.</source>
        <translation>まだ早いうちに%1石も返すのは、取りすぎです。</translation>
    </message>
</context>
<context>
    <name>try</name>
    <message>
        <source>The lion reached the far row</source>
        <translation>トライ成功</translation>
    </message>
</context>
<context>
    <name>tsuchinoko</name>
    <message>
        <source>Tsuchinoko</source>
        <translation>つちのこ</translation>
    </message>
</context>
<context>
    <name>unbalanced-edge</name>
    <message>
        <source>It makes an unbalanced edge on %1, which is open to attack.</source>
        <translation>%1の辺がウイングになり、攻められやすくなります。</translation>
    </message>
</context>
<context>
    <name>unknown-decision</name>
    <message>
        <source>There is no such way to end a game.</source>
        <translation>そのような終局のしかたはありません。</translation>
    </message>
</context>
<context>
    <name>unknown-game</name>
    <message>
        <source>There is no such game.</source>
        <translation>そのゲームはありません。</translation>
    </message>
</context>
<context>
    <name>unknown-player</name>
    <message>
        <source>There is no such player.</source>
        <translation>その対局者はいません。</translation>
    </message>
</context>
<context>
    <name>unreachable</name>
    <message>
        <source>The host cannot be reached. Check that the game is still open, and on the same network.</source>
        <translation>ホストに接続できません。対局が開かれているか、同じネットワークかを確かめてください。</translation>
    </message>
</context>
<context>
    <name>viper</name>
    <message>
        <source>Viper</source>
        <translation>マムシ定石</translation>
    </message>
</context>
<context>
    <name>wasted-drop</name>
    <message>
        <source>It uses up the %1 in hand, and gains nothing by it.</source>
        <translation>持ち駒の%1を使っても、得るものがありません。</translation>
    </message>
</context>
<context>
    <name>wasted-four</name>
    <message>
        <source>It wasted a four: after the block at %1, the attack soon runs out.</source>
        <translation>無駄な四です。%1に止められると、まもなく攻めが切れます。</translation>
    </message>
</context>
<context>
    <name>wasted-move</name>
    <message>
        <source>It loses time: the %1 soon goes back to where it was.</source>
        <translation>%1がすぐに元の場所へ戻ることになり、手損です。</translation>
    </message>
</context>
<context>
    <name>wasted-three</name>
    <message>
        <source>It wasted a three: after the block at %1, the attack soon runs out.</source>
        <translation>無駄な三です。%1に止められると、まもなく攻めが切れます。</translation>
    </message>
</context>
<context>
    <name>wild-strawberry</name>
    <message>
        <source>Wild Strawberry</source>
        <translation>野いちご</translation>
    </message>
</context>
<context>
    <name>win-to-draw</name>
    <message>
        <source>It turned a sure win into a draw.</source>
        <translation>勝ちの局面を引き分けにしました。</translation>
    </message>
</context>
<context>
    <name>win-to-loss</name>
    <message>
        <source>It turned a sure win into a loss.</source>
        <translation>勝ちの局面を負けにしました。</translation>
    </message>
</context>
<context>
    <name>wing-variation</name>
    <message>
        <source>Wing Variation</source>
        <translation>Wing Variation</translation>
    </message>
</context>
<context>
    <name>winning-shape</name>
    <message>
        <source>A winning shape!</source>
        <translation>勝ちの形です！</translation>
    </message>
</context>
<context>
    <name>wrong-block</name>
    <message>
        <source>It blocked the three in the wrong place. The right block was %1.</source>
        <translation>三を止める場所が違います。正しい止めは%1でした。</translation>
    </message>
</context>
<context>
    <name>wrong-end</name>
    <message>
        <source>It blocked the three at the wrong end. The right end was %1.</source>
        <translation>三を止める側が逆です。正しい止めは%1でした。</translation>
    </message>
</context>
<context>
    <name>x-square</name>
    <message>
        <source>It is an X-square, and puts the corner %1 in danger.</source>
        <translation>X打ちで、隅の%1が危なくなります。</translation>
    </message>
</context>
<context>
    <name>x-square-opening</name>
    <message>
        <source>X-square Opening</source>
        <translation>暴走牛</translation>
    </message>
</context>
</TS>
