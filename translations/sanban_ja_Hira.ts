<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Koro</source>
        <translation>ころ</translation>
    </message>
    <message>
        <source>Has only just learned the rules.</source>
        <translation>あそびかたを おぼえた ばかりだよ</translation>
    </message>
    <message>
        <source>Nazuna</source>
        <translation>なずな</translation>
    </message>
    <message>
        <source>Hops in without thinking ahead.</source>
        <translation>さきの ことは かんがえずに とびこむよ</translation>
    </message>
    <message>
        <source>Shizuku</source>
        <translation>しずく</translation>
    </message>
    <message>
        <source>Tries hard, but often slips.</source>
        <translation>がんばりやだけど よく うっかり するよ</translation>
    </message>
    <message>
        <source>Kinako</source>
        <translation>きなこ</translation>
    </message>
    <message>
        <source>Plays sensibly, but makes no long plans.</source>
        <translation>すなおな てを えらぶよ。 ずっと さきは かんがえないよ</translation>
    </message>
    <message>
        <source>Suzu</source>
        <translation>すず</translation>
    </message>
    <message>
        <source>Thinks about your reply before moving.</source>
        <translation>きみの つぎの てまで かんがえるよ</translation>
    </message>
    <message>
        <source>Fubuki</source>
        <translation>ふぶき</translation>
    </message>
    <message>
        <source>Looks a few moves ahead.</source>
        <translation>すこし さきまで かんがえるよ</translation>
    </message>
    <message>
        <source>Akane</source>
        <translation>あかね</translation>
    </message>
    <message>
        <source>Sees far enough to set traps.</source>
        <translation>さきを よんで わなを しかけるよ</translation>
    </message>
    <message>
        <source>Shiori</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Reads deeply, and punishes careless moves.</source>
        <translation>じっくり かんがえて うっかりを みのがさないよ</translation>
    </message>
    <message>
        <source>Hayate</source>
        <translation>はやて</translation>
    </message>
    <message>
        <source>Always plays the best move in sight.</source>
        <translation>いつも みつけた なかで いちばん いい てを えらぶよ</translation>
    </message>
    <message>
        <source>Unkai</source>
        <translation>うんかい</translation>
    </message>
    <message>
        <source>The master, who holds nothing back.</source>
        <translation>てかげんを しない めいじんだよ</translation>
    </message>
    <message>
        <source>Yellow cap</source>
        <translation>きいろい ぼうし</translation>
    </message>
    <message>
        <source>Pigtails</source>
        <translation>ふたつむすび</translation>
    </message>
    <message>
        <source>Curly hair</source>
        <translation>くるくるの かみ</translation>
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
        <translation>ながい かみ</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>おひげ</translation>
    </message>
    <message>
        <source>Silver bun</source>
        <translation>しろい おだんご</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>ぱんだ</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>くま</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>ぶた</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>こあら</translation>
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
        <translation>なくなったら まけ</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>1てごとに ふえる</translation>
    </message>
    <message>
        <source>Byoyomi</source>
        <translation>びょうよみ</translation>
    </message>
    <message>
        <source> min</source>
        <translation>ふん</translation>
    </message>
    <message>
        <source>Main time</source>
        <translation>もちじかん</translation>
    </message>
    <message>
        <source> s</source>
        <translation>びょう</translation>
    </message>
    <message>
        <source>Time for each move</source>
        <translation>1てごとの じかん</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Round %1</source>
        <translation>%1かいせん</translation>
    </message>
    <message>
        <source>Game details</source>
        <translation>たいきょくの こと</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>たいかい</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>なんかいせん</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>ひにち</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>ばしょ</translation>
    </message>
    <message>
        <source>Write the date as year-month-day, such as 2025-03-31, or give only the year.</source>
        <translation>ひづけは 2025-03-31 のように かいてね。</translation>
    </message>
</context>
<context>
    <name>DiagramText</name>
    <message>
        <source>The game</source>
        <translation>ぜんぶの て</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>ず%1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>[Var. %1]</source>
        <translation>［べつの みち%1］</translation>
    </message>
    <message>
        <source>Variation %1</source>
        <translation>べつの みち%1</translation>
    </message>
    <message>
        <source>Variation %1, from %2</source>
        <translation>べつの みち%1 （%2から）</translation>
    </message>
    <message>
        <source>This record would fill more than %1 pages. Leave out its variations, or print one diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1てめの あと：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>This can be saved only as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was printed: the last page is page %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of Sanban that prints and writes SVG could not be loaded. Install Sanban again, or save a PDF file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move %1: the game ends at move %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagram can list at most %1 moves. Choose fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1かいせん</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の かち</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 （%2）</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>%1〜%2てめ</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1てめ</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>さいしょの かたち</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>%1てめまで</translation>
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
        <translation>ライオンを つかまえよう。</translation>
    </message>
    <message>
        <source>Sente</source>
        <translation>せんて</translation>
    </message>
    <message>
        <source>Gote</source>
        <translation>ごて</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1の %2</translation>
    </message>
    <message>
        <source>Careful! Their lion would reach the far row.</source>
        <translation>あぶない！ あいての ライオンが おくまで くるよ。</translation>
    </message>
    <message>
        <source>Careful! Your lion would be caught.</source>
        <translation>あぶない！ ライオンが つかまっちゃうよ。</translation>
    </message>
    <message>
        <source>Their lion reached the far row</source>
        <translation>あいての ライオンが おくまで きちゃった</translation>
    </message>
    <message>
        <source>Your lion was caught</source>
        <translation>ライオンが つかまっちゃった</translation>
    </message>
    <message>
        <source>the other&apos;s %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1（もちごま）</translation>
    </message>
    <message>
        <source>%1 %2 drop</source>
        <translation>%1%2 おく</translation>
    </message>
    <message>
        <source>%1 %2 promotes</source>
        <translation>%1%2 なる</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Estimate: %1 %2</source>
        <translation>よそう：%1 %2</translation>
    </message>
    <message>
        <source>Best play draws</source>
        <translation>まちがえなければ ひきわけ</translation>
    </message>
    <message>
        <source>%1 wins in %2</source>
        <translation>%1は あと%2てで かち</translation>
    </message>
    <message>
        <source>%1 loses in %2</source>
        <translation>%1は あと%2てで まけ</translation>
    </message>
    <message>
        <source>Warn when the lion is attacked</source>
        <translation>ライオンが あぶない とき おしえる</translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation>むきを さかさまに する</translation>
    </message>
    <message>
        <source>Show who wins after each move</source>
        <translation>かち・まけを みせる</translation>
    </message>
    <message>
        <source>Follow the dots</source>
        <translation>てんの ほうへ すすむ</translation>
    </message>
    <message>
        <source>Sente, in red, moves first. Choose an animal, and move it one square toward any of its dots. You can also drag it.</source>
        <translation>あかい ふちの せんてから はじめるよ。 どうぶつを えらんで、 てんの ほうへ 1ます すすめよう。 つかんで うごかしても いいよ。</translation>
    </message>
    <message>
        <source>The chick grows up</source>
        <translation>ひよこは にわとりに</translation>
    </message>
    <message>
        <source>A chick that moves onto the far row becomes a hen. A hen that is caught is a chick again.</source>
        <translation>ひよこが いちばん おくまで すすむと、 にわとりに なるよ。 にわとりは、 つかまると ひよこに もどるよ。</translation>
    </message>
    <message>
        <source>%1 forward</source>
        <translation>%1 あがる</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 ひく</translation>
    </message>
    <message>
        <source>%1 sideways</source>
        <translation>%1 よる</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 みぎ</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 ひだり</translation>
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
        <translation>ライオンを つかまえたら かち</translation>
    </message>
    <message>
        <source>Move one of your animals onto the other lion, and you win. Keep your own lion safe, or you lose.</source>
        <translation>あいての ライオンの ますに すすんだら、 きみの かち！ じぶんの ライオンは つかまらない ように まもろうね。</translation>
    </message>
    <message>
        <source>Or walk your lion across</source>
        <translation>おくまで いっても かち</translation>
    </message>
    <message>
        <source>You also win if your lion reaches the far row, where nothing can catch it: that is a try. If the same position comes three times, the game is a draw.</source>
        <translation>ライオンが いちばん おくまで いって、 つかまらなければ かちだよ。 おなじ かたちに 3かい なったら ひきわけ。</translation>
    </message>
    <message>
        <source>Catch an animal</source>
        <translation>つかまえる</translation>
    </message>
    <message>
        <source>Move onto your opponent&apos;s animal to catch it. It joins your hand, beside the board.</source>
        <translation>あいての いる ますに すすむと、 つかまえられるよ。 つかまえた どうぶつは、 きみの なかまに なるよ。</translation>
    </message>
    <message>
        <source>Drop it again</source>
        <translation>なかまを おく</translation>
    </message>
    <message>
        <source>Instead of moving, you may drop an animal from your hand on any empty square.</source>
        <translation>うごかす かわりに、 よこに いる なかまを あいている ますに おいても いいよ。</translation>
    </message>
    <message>
        <source>Many shogi sites and apps can save your games as KIF files.</source>
        <translation>しょうぎの さいとや あぷりで、てじゅんを KIFの ふぁいるに できるよ。</translation>
    </message>
</context>
<context>
    <name>DobutsuScene</name>
    <message>
        <source>Win %1</source>
        <translation>かち %1</translation>
    </message>
    <message>
        <source>Loss %1</source>
        <translation>まけ %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ひきわけ</translation>
    </message>
</context>
<context>
    <name>EngineProcess</name>
    <message>
        <source>Its program, %1, cannot be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wrote far more than any answer needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended unasked, with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It played the illegal move &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused, saying &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EngineTrial</name>
    <message>
        <source>The program answers in no protocol that Sanban speaks. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FoundTable</name>
    <message>
        <source>Games found</source>
        <translation>みつかった きろく</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>けっか</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>たいかい</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>ひにち</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>じょうせき</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>てかず</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>The game is over…</source>
        <translation>おしまい…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ひとやすみちゅう</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1てめ</translation>
    </message>
</context>
<context>
    <name>Gomocup</name>
    <message>
        <source>Gomocup cannot tell it which colour it has in this renju position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomocup cannot tell it whose turn it is after a pass or a handicap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot analyse, because it lacks Yixin&apos;s extension of Gomocup.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Gomoku</name>
    <message>
        <source>Gomoku</source>
        <translation>ごもくならべ</translation>
    </message>
    <message>
        <source>Line up five stones. Renju too.</source>
        <translation>いしを 5つ ならべよう。</translation>
    </message>
    <message>
        <source>Free board</source>
        <translation>ならべる</translation>
    </message>
    <message>
        <source>Mark forbidden points</source>
        <translation>おけない ところを みせる</translation>
    </message>
    <message>
        <source>Show threes and fours</source>
        <translation>「さん」と 「よん」を みせる</translation>
    </message>
    <message>
        <source>Move numbers</source>
        <translation>おいた じゅんばんを みせる</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ひろさ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>きまり</translation>
    </message>
    <message>
        <source>A forbidden move</source>
        <translation>はんそくを したら</translation>
    </message>
    <message>
        <source>is refused</source>
        <translation>おきなおす</translation>
    </message>
    <message>
        <source>loses the game</source>
        <translation>まけに なる</translation>
    </message>
    <message>
        <source>Opening rule</source>
        <translation>はじめかた</translation>
    </message>
    <message>
        <source>%1 offers %2</source>
        <translation>%1が %2を こうほに する</translation>
    </message>
    <message>
        <source>%1 calls for offers: %2</source>
        <translation>%1が こうほを %2こに する</translation>
    </message>
    <message>
        <source>%1 adds two stones</source>
        <translation>%1が いしを 2こ たす</translation>
    </message>
    <message>
        <source>%1 has a three</source>
        <translation>%1の 「さん」だよ</translation>
    </message>
    <message>
        <source>%1 has a four</source>
        <translation>%1の 「よん」だよ</translation>
    </message>
    <message>
        <source>%1 has a straight four</source>
        <translation>%1の とめられない 「よん」だよ</translation>
    </message>
    <message>
        <source>%1 has a four-three</source>
        <translation>%1の 「よん」と 「さん」だよ</translation>
    </message>
    <message>
        <source>Careful! They would make five.</source>
        <translation>あぶない！ あいてが 5つ ならべちゃうよ。</translation>
    </message>
    <message>
        <source>1 extra stone</source>
        <translation>いし 1こ</translation>
    </message>
    <message>
        <source>%1 extra stones</source>
        <translation>いし %1こ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>A foul loses</source>
        <translation>はんそくは まけ</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>5つ ならべよう</translation>
    </message>
    <message>
        <source>Black and White take turns to put a stone on a crossing, Black first. The first to line up five, across, down or slanting, wins.</source>
        <translation>くろと しろが かわりばんこに、 せんが まじわる ところに いしを おくよ。 くろから はじめるよ。 たて・よこ・ななめの どれかに、 さきに 5つ ならべたら かち。</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>「さん」と 「よん」</translation>
    </message>
    <message>
        <source>A four is one stone short of five, so block it at once. A three with room at both ends becomes a straight four, which cannot be stopped, so block that too. A four and a three made together usually win.</source>
        <translation>「よん」は あと 1つで 5つ ならぶ かたち。 すぐに とめよう。 「さん」も、 ほうっておくと とめられなく なるから とめよう。 「よん」と 「さん」を いっぺんに つくれたら、 たいてい かてるよ。</translation>
    </message>
    <message>
        <source>Forbidden moves</source>
        <translation>おけない ところ</translation>
    </message>
    <message>
        <source>Under the house rules neither player may make two threes at once, or six in a row. A cross marks each such point. A move that makes exactly five always wins.</source>
        <translation>おうちの きまりでは、 「さん」が いっぺんに 2つ できる ところと、 6つ いじょう ならぶ ところには おけないよ。 くろも しろも おなじだよ。 おけない ところには ×が つくよ。 ちょうど 5つ ならぶ ときは、 いつでも かちだよ。</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>れんじゅ</translation>
    </message>
    <message>
        <source>In renju only Black has forbidden moves: two threes, two fours, or six or more in a row. White wins with five or more. After the third move a player may pass, and two passes in a row draw.</source>
        <translation>れんじゅでは、 くろだけ おけない ところが あるよ。 「さん」が 2つ、 「よん」が 2つ できる ところと、 6つ いじょう ならぶ ところだよ。 しろは 5つ いじょう ならべたら かち。 4てめからは ぱすも できるよ。 ふたりが つづけて ぱすしたら ひきわけだよ。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>じゆう</translation>
    </message>
    <message>
        <source>Black starts anywhere.</source>
        <translation>くろは どこから はじめても いいよ。</translation>
    </message>
    <message>
        <source>Pro</source>
        <translation>ぷろ</translation>
    </message>
    <message>
        <source>Black starts in the centre, and next plays outside the central 5×5.</source>
        <translation>くろは まんなかから はじめるよ。 3てめは まんなかの 5×5の そとに おくよ。</translation>
    </message>
    <message>
        <source>Long Pro</source>
        <translation>ろんぐぷろ</translation>
    </message>
    <message>
        <source>Black starts in the centre, and next plays outside the central 7×7.</source>
        <translation>くろは まんなかから はじめるよ。 3てめは まんなかの 7×7の そとに おくよ。</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>すわっぷ2</translation>
    </message>
    <message>
        <source>One places three stones. The other picks a colour, or adds two and lets the first pick.</source>
        <translation>ひとりが いしを 3こ おくよ。 あいては いろを えらぶか、 2こ たして いろを えらんで もらうよ。</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>4て こうたい（Soosõrv-8）</translation>
    </message>
    <message>
        <source>Swaps after moves 3 and 4. Black then offers up to eight fifth moves.</source>
        <translation>3てめと 4てめの あとに いろを こうたい できるよ。 くろは 5てめの こうほを 8こまで だすよ。</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>5て こうたい（Taraguchi-10）</translation>
    </message>
    <message>
        <source>A swap after each of five moves, or Black offers ten fifth moves.</source>
        <translation>5てめまで、 1てごとに いろを こうたい できるよ。 くろは 5てめの こうほを 10こ だしても いいよ。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>おうちの きまり</translation>
    </message>
    <message>
        <source>Exactly five wins. Neither side may make two threes or six in a row.</source>
        <translation>ちょうど 5つで かち。 「さん」を 2つ いっぺんに つくるのと、 6つ ならべるのは だめだよ。</translation>
    </message>
    <message>
        <source>Black alone may not make two threes, two fours or six in a row.</source>
        <translation>くろだけ、 「さん」2つ、 「よん」2つ、 6つ ならべるのが だめだよ。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>ふつうの きまり</translation>
    </message>
    <message>
        <source>Exactly five wins. Nothing is forbidden.</source>
        <translation>ちょうど 5つで かち。 どこに おいても いいよ。</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>じゆうな きまり</translation>
    </message>
    <message>
        <source>Five or more wins. Nothing is forbidden.</source>
        <translation>5つ いじょうで かち。 どこに おいても いいよ。</translation>
    </message>
    <message>
        <source>%1 swaps to %2</source>
        <translation>%1が %2に こうたい</translation>
    </message>
    <message>
        <source>%1 stays %2</source>
        <translation>%1は %2の まま</translation>
    </message>
    <message>
        <source>RenjuNet (www.renju.net) offers its database of tournament games as one RIF file, and Gomocup (gomocup.org) publishes the games of its programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>かわる</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>いじ</translation>
    </message>
</context>
<context>
    <name>GradeStyle</name>
    <message>
        <source>Great find</source>
        <translation>すごい て</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>これしか ない</translation>
    </message>
</context>
<context>
    <name>Gtp</name>
    <message>
        <source>GTP can play only from the usual start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InvitationCard</name>
    <message>
        <source>This link works only on this computer.</source>
        <translation>この ぱそこんでだけ つかえるよ。</translation>
    </message>
    <message>
        <source>On the same Wi-Fi, point a phone&apos;s camera here, or send the link.</source>
        <translation>おなじ Wi-Fiの すまほの かめらで うつしてね。</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>しょうたい</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>この ぱそこんの あどれす</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>りんくを うつす</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
</context>
<context>
    <name>LibraryText</name>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another copy of Sanban is busy with it. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read or written (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no games to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds only one game. Export to a folder instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This folder has no game records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>This game is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is from a newer version of Sanban. Update Sanban to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library was damaged, and has been set aside as %1. The files that it was made from are not changed, and can be imported again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a record of another game.</source>
        <translation type="unfinished"></translation>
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
        <translation>「%1」は できない てだよ。</translation>
    </message>
    <message>
        <source>The tree has this in another orientation, so the board is turned. Press 0 to put it straight.</source>
        <translation>おなじ てが あるから、ばんを まわしたよ。0を おすと もどるよ。</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>てじゅん</translation>
    </message>
</context>
<context>
    <name>MoveTable</name>
    <message>
        <source>The moves played here</source>
        <translation>ここで うたれた て</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>つぎの て</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>かず</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>かった わりあい</translation>
    </message>
    <message>
        <source>%1 – draw – %2</source>
        <translation>%1・ひきわけ・%2</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The host has version %1, and this program has version %2.</source>
        <translation>むこうは %1ばん、こちらは %2ばんだよ。</translation>
    </message>
</context>
<context>
    <name>NotesPane</name>
    <message>
        <source>Comment (C)</source>
        <translation>めも（C）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>めも</translation>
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
        <translation>はさんで ひっくりかえそう。</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>よくばり</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>ばしょで えらぶ</translation>
    </message>
    <message>
        <source>Exact: %1 %2 discs</source>
        <translation>さいごまで よむと：%1 %2こ</translation>
    </message>
    <message>
        <source>Estimate: %1 %2 discs</source>
        <translation>よそう：%1 %2こ</translation>
    </message>
    <message>
        <source>1 corner</source>
        <translation>かど 1つ</translation>
    </message>
    <message>
        <source>%1 corners</source>
        <translation>かど %1つ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>Mark legal squares</source>
        <translation>おける ところを みせる</translation>
    </message>
    <message>
        <source>Score every move</source>
        <translation>ての てんすうを みせる</translation>
    </message>
    <message>
        <source>Trap a disc</source>
        <translation>いしを はさむ</translation>
    </message>
    <message>
        <source>Black moves first. Put a disc so that a straight line of your opponent&apos;s discs lies between it and another of yours. Dots show where you can.</source>
        <translation>くろから はじめるよ。 あいての いしを、 じぶんの いしで まっすぐ はさめる ところに おこう。 おける ところには てんが つくよ。</translation>
    </message>
    <message>
        <source>Turn them over</source>
        <translation>ひっくりかえす</translation>
    </message>
    <message>
        <source>Every trapped disc becomes yours, in all eight directions at once. A player who can trap nothing passes, and that happens by itself.</source>
        <translation>たて・よこ・ななめに はさんだ いしは、 ぜんぶ じぶんの いろに なるよ。 はさめる ところが ない ときは、 ぱすに なるよ。</translation>
    </message>
    <message>
        <source>Most discs wins</source>
        <translation>おおい ほうが かち</translation>
    </message>
    <message>
        <source>The game ends when neither player can move. Whoever has more discs wins, and gets the empty squares too. A disc in a corner can never be turned over.</source>
        <translation>ふたりとも おけなく なったら おしまい。 いしが おおい ほうの かちで、 あいている ますも もらえるよ。 かどの いしは、 ぜったいに とられないよ。</translation>
    </message>
    <message>
        <source>The French Othello Federation (www.ffothello.org) publishes WTHOR, with over 130,000 tournament games. Put its .wtb files, WTHOR.JOU and WTHOR.TRN into one folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutsideEngine</name>
    <message>
        <source>No engine named &quot;%1&quot; has been added for this game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PageView</name>
    <message>
        <source>Your name</source>
        <translation>きみの なまえ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ことば</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>まいった</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>「まいった」に する？</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Say…</source>
        <translation>ひとこと…</translation>
    </message>
    <message>
        <source>Download the game</source>
        <translation>きろくを もらう</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>まえの て</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>つぎの て</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>げーむに もどる</translation>
    </message>
    <message>
        <source>Tap there again to play.</source>
        <translation>もういちど おすと おけるよ。</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>ここで つづける</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>あいている</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>あいている せき</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>ぱす</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>%1で あそぶ</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>きみの かち！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 （%2）</translation>
    </message>
    <message>
        <source>Take a seat, or just watch.</source>
        <translation>あそぶ？ みるだけでも いいよ。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>きみの ばんだよ</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の ばんだよ</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1てめ：%2</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>まえの ばめん</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Player 1</source>
        <translation>ひとりめ</translation>
    </message>
    <message>
        <source>You</source>
        <translation>きみ</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>おきゃくさん</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 （%2）</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>きみの ばんだよ</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の ばんだよ</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1が かんがえているよ…</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>きみの かち！</translation>
    </message>
    <message>
        <source>%1 wins this time. Good game!</source>
        <translation>こんどは %1の かち。 がんばったね！</translation>
    </message>
    <message>
        <source>You resigned</source>
        <translation>きみが 「まいった」</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1が 「まいった」</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>%1 s</source>
        <translation>%1びょう</translation>
    </message>
</context>
<context>
    <name>Presentation</name>
    <message>
        <source>Best</source>
        <translation>いちばん いい て</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>いい て</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>おしい</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>しっぱい</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>だいしっぱい</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1の ばんだよ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>くろ</translation>
    </message>
    <message>
        <source>White</source>
        <translation>しろ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>あそぶ ひと</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>れべる%1</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>でたらめ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>さいしょ</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>ならべた かたち</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1は ぱす</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>Auto: %1</source>
        <translation>おまかせ：%1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>あいている</translation>
    </message>
    <message>
        <source>forbidden: %1</source>
        <translation>おけない：%1</translation>
    </message>
    <message>
        <source>offered</source>
        <translation>こうほ</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>おけるよ</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>さっきの て</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>ならべる</translation>
    </message>
    <message>
        <source>Careful! That move loses at once.</source>
        <translation>あぶない！ すぐに まけちゃうよ。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>もんだい</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>せんて</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>ごて</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>ともだち</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>To try again</source>
        <translation>おさらい</translation>
    </message>
    <message>
        <source>From your games</source>
        <translation>きみの しょうぶから</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>ぜんぶ</translation>
    </message>
    <message>
        <source>From your game</source>
        <translation>きみの しょうぶから</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>むずかしさ %1</translation>
    </message>
    <message>
        <source>Your puzzle rating: %1</source>
        <translation>きみの ちから：%1</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2もんの うち %1もん できた</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>いま やろう</translation>
    </message>
    <message>
        <source>Later today</source>
        <translation>きょう あとで</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>あした</translation>
    </message>
    <message>
        <source>In %1 days</source>
        <translation>あと %1にち</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>これで いい</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>のこす</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>のこさない</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ひらく</translation>
    </message>
</context>
<context>
    <name>RecordPreview</name>
    <message>
        <source>The move shown in the preview</source>
        <translation>みほんに だす て</translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message>
        <source>KIF in Shift_JIS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KIF in UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KI2 in Shift_JIS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dobutsu notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full shogi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shogi of the kind &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The illegal move that lost the game, %1, is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two animals can play %1. It was read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another animal stands on that square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanaka&apos;s notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dobutsu USI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dobutsu SFEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such animal can get there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chick becomes a hen when it moves onto the far row, and only then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .bdt database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .pdb database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a C5 record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1×%1 board was assumed only because of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku was assumed, but all the moves lie within a1–h8. If this is Othello, its first moves are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku move list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piskvork game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is of another kind than the first in its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku PGN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the file was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renju position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>further details of players and tournaments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black made a foul that was not claimed, so the game is not read as renju.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenjuNet database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends before some of its variations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenLib version %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gomoku on a %1 board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku SGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yixin game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello with komi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello SGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello on a %1×%1 board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>octagonal Othello</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anti-Othello</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello GGF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello PGN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This WTHOR file holds names or puzzles. The games are in the .wtb files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WTHOR database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side moves twice in a row, so a pass was put before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file states another result than its moves lead to. The moves count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system cannot convert text from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say how its text is encoded, so %1 was assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the text cannot be read as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or has a wrong value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold the moves of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves before the last set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parts of comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swaps and offers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>player names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parts of player names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the computer&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>details such as the date or event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how the game ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These moves cannot continue the game before them, so a new game was assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the choice of colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes too late to be a choice of colours, and was read as a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move numbers disagree with the moves at number %1. A move may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Result tag disagrees with the result after the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clock times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>evaluations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanban does not keep these: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names the unknown encoding &quot;%1&quot;, and was read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a game record in any format that Sanban reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is text, choose its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program&apos;s JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program&apos;s XML or HTML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be understood here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record breaks off before its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1, which Sanban does not play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1, a format that Sanban does not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of moves is given as %1, but is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line of play is longer than the limit of %1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would be larger than the %1 MB that Sanban can open again, so it was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanban does not know the encoding &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game can be saved only as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold a set-up position. Save it as .sanban.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot keep these games apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is from a newer version of Sanban (format version %1, while this one reads up to %2). Update Sanban to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is damaged (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is JSON, but not a Sanban record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanban record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read as a part of %2, and not as a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game of Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game of type GM[%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be moved (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is open in another window of Sanban.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be deleted (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game is damaged, and was set aside as %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game cannot be opened, and was left as it is. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work could not be saved. Sanban keeps trying. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RenLib&apos;s start marks</source>
        <translation>はじめの ばしょの しるし</translation>
    </message>
    <message>
        <source>RenLib has only the 15×15 board. Save this game as .sgf.</source>
        <translation>この ひろさでは RenLibに できないよ。 .sgfで ほぞん してね。</translation>
    </message>
    <message>
        <source>It has more than %1 marks on the board.</source>
        <translation>しるしが %1こより おおいよ。</translation>
    </message>
    <message>
        <source>marks on the board</source>
        <translation>ばんの しるし</translation>
    </message>
    <message>
        <source>some marks on the board</source>
        <translation>いくつかの しるし</translation>
    </message>
    <message>
        <source>Another lesson in this folder has the same name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>There were no mistakes in this game.</source>
        <translation>この げーむに しっぱいは なかったよ。</translation>
    </message>
    <message>
        <source>Let&apos;s look at the moves that decided the game.</source>
        <translation>しょうぶを きめた てを みてみよう。</translation>
    </message>
    <message>
        <source>You made no mistakes. Well played!</source>
        <translation>しっぱいは なかったよ。 すごいね！</translation>
    </message>
    <message>
        <source>You won! Let&apos;s see how you did it.</source>
        <translation>きみの かち！ どうやって かったか みてみよう。</translation>
    </message>
    <message>
        <source>Good try! Let&apos;s see where you can do better next time.</source>
        <translation>がんばったね！ もっと じょうずに なれる ところを みてみよう。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1てめ：%2</translation>
    </message>
    <message>
        <source>It could go on: %1</source>
        <translation>たとえば こう すすむよ：%1</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>%1の ほうが よかったよ。</translation>
    </message>
    <message>
        <source>The very best was %1.</source>
        <translation>いちばん いい ては %1だったよ。</translation>
    </message>
    <message>
        <source>You had no other move.</source>
        <translation>これしか なかったよ。</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1は これしか なかったよ。</translation>
    </message>
    <message>
        <source>Well done! You found the one good move.</source>
        <translation>すごい！ たった ひとつの いい てを みつけたね。</translation>
    </message>
    <message>
        <source>%1 found the one good move.</source>
        <translation>%1は たった ひとつの いい てを みつけたよ。</translation>
    </message>
    <message>
        <source>You played the best move.</source>
        <translation>いちばん いい てだよ。</translation>
    </message>
    <message>
        <source>%1 played the best move.</source>
        <translation>%1は いちばん いい てを えらんだよ。</translation>
    </message>
    <message>
        <source>You played a good move.</source>
        <translation>いい てだよ。</translation>
    </message>
    <message>
        <source>%1 played a good move.</source>
        <translation>%1は いい てを えらんだよ。</translation>
    </message>
    <message>
        <source>about 1 disc</source>
        <translation>だいたい 1こ</translation>
    </message>
    <message>
        <source>%1 discs</source>
        <translation>%1こ</translation>
    </message>
    <message>
        <source>about %1 discs</source>
        <translation>だいたい %1こ</translation>
    </message>
    <message>
        <source>It cost you %1.</source>
        <translation>%1 そんしたよ。</translation>
    </message>
    <message>
        <source>It cost %1 %2.</source>
        <translation>%1は %2 そんしたよ。</translation>
    </message>
    <message>
        <source>Your chances fell from %1% to %2%.</source>
        <translation>かてる みこみが %1%から %2%に へったよ。</translation>
    </message>
    <message>
        <source>%1&apos;s chances fell from %2% to %3%.</source>
        <translation>%1の かてる みこみが %2%から %3%に へったよ。</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>ぱす</translation>
    </message>
    <message>
        <source>Let&apos;s look at the key moments so far.</source>
        <translation>ここまでの だいじな ところを みてみよう。</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>Wins in %1</source>
        <translation>%1てで かち</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>かち</translation>
    </message>
    <message>
        <source>Loses in %1</source>
        <translation>%1てで まけ</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>まけ</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>%1 exact</source>
        <translation>%1 きまり</translation>
    </message>
    <message>
        <source>W%1</source>
        <translation>○%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>×%1</translation>
    </message>
</context>
<context>
    <name>SetupText</name>
    <message>
        <source>%1 gets %2</source>
        <translation>%1が %2を もらう</translation>
    </message>
    <message>
        <source>Balanced opening</source>
        <translation>とちゅうから はじめる</translation>
    </message>
    <message>
        <source>%1 min, then %2 s a move</source>
        <translation>%1ふんの あと 1て %2びょう</translation>
    </message>
    <message>
        <source>%1 min + %2 s</source>
        <translation>%1ふん ＋ %2びょう</translation>
    </message>
    <message>
        <source>%1 min each</source>
        <translation>ひとり %1ふん</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 たい %2</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Friend</source>
        <translation>ともだち</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>まった</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>ひきわけに しよう</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ひとやすみ</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Ask for hints</source>
        <translation>ひんとの おねがい</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>%1 would like to take back a move.</source>
        <translation>%1が 「まった」を したいって。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1が ひきわけに したいって。</translation>
    </message>
    <message>
        <source>%1 would like a pause.</source>
        <translation>%1が ひとやすみ したいって。</translation>
    </message>
    <message>
        <source>%1 would like to go on.</source>
        <translation>%1が つづけたいって。</translation>
    </message>
    <message>
        <source>%1 would like to allow hints and analysis.</source>
        <translation>%1が ひんとを つかいたいって。</translation>
    </message>
    <message>
        <source>%1 would like to play again, with sides changed.</source>
        <translation>%1が こうたいして もういちど あそびたいって。</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>いいよ</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>やめておく</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>%1の へんじを まってるよ…</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>「まった」で もどしたよ。</translation>
    </message>
    <message>
        <source>The draw is agreed.</source>
        <translation>ひきわけに したよ。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ひとやすみ ちゅうだよ。</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>つづけるよ。</translation>
    </message>
    <message>
        <source>Hints and analysis are now allowed.</source>
        <translation>ひんとが つかえるよ。</translation>
    </message>
    <message>
        <source>A new game begins.</source>
        <translation>あたらしい げーむが はじまるよ。</translation>
    </message>
    <message>
        <source>The answer is no.</source>
        <translation>「やめておく」だって。</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1 「%2」</translation>
    </message>
    <message>
        <source>%1 is away. Waiting for them to come back…</source>
        <translation>%1が いないよ。もどるのを まってるよ…</translation>
    </message>
    <message>
        <source>Watching: %1</source>
        <translation>みている ひと：%1</translation>
    </message>
</context>
<context>
    <name>agreement</name>
    <message>
        <source>Agreed</source>
        <translation>ふたりで きめたよ</translation>
    </message>
</context>
<context>
    <name>aircraft</name>
    <message>
        <source>Aircraft</source>
        <translation>ひこうき</translation>
    </message>
</context>
<context>
    <name>allowed-attack</name>
    <message>
        <source>It lets the opponent do most of the attacking, from %1 on.</source>
        <translation>%1から、 あいてに どんどん せめられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-double-threat</name>
    <message>
        <source>It allowed a double threat at %1.</source>
        <translation>%1で、 2つ いっぺんに ねらわれちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-dual-purpose</name>
    <message>
        <source>It let the opponent block one line and build another at %1.</source>
        <translation>%1で れつを とめられて、 あいての れつも できちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-foul-trap</name>
    <message>
        <source>It allowed a trap: a four that can be blocked only on the forbidden point %1.</source>
        <translation>あいての 「よん」を とめたくても、 %1には おけなく なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-four-three</name>
    <message>
        <source>It allowed a four-three at %1.</source>
        <translation>%1で 「よん」と 「さん」を いっぺんに つくられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-fours</name>
    <message>
        <source>It allowed a win by fours, starting at %1.</source>
        <translation>%1から 「よん」を つづけられると、 まけちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-preparation</name>
    <message>
        <source>It allowed %1, which prepares a win by threes and fours.</source>
        <translation>%1で、 あいてに かつ じゅんびを されちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-shape</name>
    <message>
        <source>It let the opponent build two lines at once at %1.</source>
        <translation>%1で、 あいての れつが 2つ いっぺんに できちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-threat</name>
    <message>
        <source>It allowed %1, which threatens a forced win.</source>
        <translation>%1に おかれると、 つぎに かちを ねらわれちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allowed-threes</name>
    <message>
        <source>It allowed a win by threes and fours, starting at %1.</source>
        <translation>%1から 「さん」と 「よん」を つづけられると、 まけちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allows-drop</name>
    <message>
        <source>It allows a drop that wins the %1.</source>
        <translation>もちごまを おかれて、 %1が つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allows-fork</name>
    <message>
        <source>It allows a fork: two animals are attacked at once, and the %1 is lost.</source>
        <translation>2とう いっぺんに ねらわれて、 %1が つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allows-promotion</name>
    <message>
        <source>It lets the other side&apos;s chick become a hen.</source>
        <translation>あいての ひよこが にわとりに なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allows-try</name>
    <message>
        <source>It lets the other lion reach the far row in %1 moves.</source>
        <translation>あと%1てで あいてに とらい されちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allows-try-at-once</name>
    <message>
        <source>It lets the other lion reach the far row at once.</source>
        <translation>すぐに あいてに とらい されちゃうよ。</translation>
    </message>
</context>
<context>
    <name>allows-wedge</name>
    <message>
        <source>It lets the opponent wedge in at %1.</source>
        <translation>はしの %1に わりこまれちゃうよ。</translation>
    </message>
</context>
<context>
    <name>already-over</name>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>この かたちだと、 もう しょうぶが ついているよ。</translation>
    </message>
</context>
<context>
    <name>answer-add</name>
    <message>
        <source>Add two stones</source>
        <translation>2こ たす</translation>
    </message>
</context>
<context>
    <name>answer-first</name>
    <message>
        <source>The opening rule asks for a choice first.</source>
        <translation>さきに どうするか えらんでね。</translation>
    </message>
</context>
<context>
    <name>answer-stay</name>
    <message>
        <source>Keep my colour</source>
        <translation>この いろの まま</translation>
    </message>
</context>
<context>
    <name>answer-swap</name>
    <message>
        <source>Swap colours</source>
        <translation>いろを こうたい</translation>
    </message>
</context>
<context>
    <name>answer-ten</name>
    <message>
        <source>Offer ten fifth moves</source>
        <translation>こうほを 10こ だす</translation>
    </message>
</context>
<context>
    <name>aubrey</name>
    <message>
        <source>Aubrey</source>
        <translation>いえすりゅう</translation>
    </message>
</context>
<context>
    <name>bad-arguments</name>
    <message>
        <source>The words after this condition are missing or do not suit it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bad-board</name>
    <message>
        <source>The board has the wrong size or an unknown letter.</source>
        <translation>ひろさが ちがうか、 よめない もじが あるよ。</translation>
    </message>
</context>
<context>
    <name>bad-brackets</name>
    <message>
        <source>The brackets do not match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bad-cell</name>
    <message>
        <source>This is not a cell of the board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bad-condition</name>
    <message>
        <source>There is no such condition.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bad-exchange</name>
    <message>
        <source>It leads to a bad exchange: the %1 for only a chick.</source>
        <translation>%1と ひよこの とりかえっこに なって、 そんだよ。</translation>
    </message>
</context>
<context>
    <name>bad-mark</name>
    <message>
        <source>A mark is an arrow, circle, cross, square, triangle or label, and then its cells.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bad-message</name>
    <message>
        <source>A message could not be understood.</source>
        <translation>うまく つながらなかったよ。</translation>
    </message>
</context>
<context>
    <name>bad-name</name>
    <message>
        <source>That name is too long, or cannot be shown.</source>
        <translation>その なまえは つかえないよ。</translation>
    </message>
</context>
<context>
    <name>bad-option</name>
    <message>
        <source>This game has no such option or value.</source>
        <translation>この げーむに その せっていは ないよ。</translation>
    </message>
</context>
<context>
    <name>bad-puzzle</name>
    <message>
        <source>This is not a puzzle.</source>
        <translation>これは もんだいじゃ ないよ。</translation>
    </message>
</context>
<context>
    <name>bad-side</name>
    <message>
        <source>The side to move is missing or unknown.</source>
        <translation>どっちの ばんか わからないよ。</translation>
    </message>
</context>
<context>
    <name>berg-tiger</name>
    <message>
        <source>Berg Tiger</source>
        <translation>ばーぐ たいがー</translation>
    </message>
</context>
<context>
    <name>berner</name>
    <message>
        <source>Berner</source>
        <translation>ばーなー</translation>
    </message>
</context>
<context>
    <name>bhagat</name>
    <message>
        <source>Bhagat</source>
        <translation>ばがっと</translation>
    </message>
</context>
<context>
    <name>both-have-five</name>
    <message>
        <source>Both sides have five in a row.</source>
        <translation>くろも しろも 5つ ならんでいるよ。</translation>
    </message>
</context>
<context>
    <name>breaks-wall</name>
    <message>
        <source>It breaks through the opponent&apos;s wall, which opens new moves for them.</source>
        <translation>あいての かべを やぶると、あいての おける ところが ふえるよ。</translation>
    </message>
</context>
<context>
    <name>brightstein</name>
    <message>
        <source>Brightstein</source>
        <translation>ぶらいとすたいん</translation>
    </message>
</context>
<context>
    <name>brightwell</name>
    <message>
        <source>Brightwell</source>
        <translation>ぶらいとうぇる</translation>
    </message>
</context>
<context>
    <name>buffalo</name>
    <message>
        <source>Buffalo</source>
        <translation>ばっふぁろー じょうせき</translation>
    </message>
</context>
<context>
    <name>builds-wall</name>
    <message>
        <source>It turns discs on the outside, and builds a wall.</source>
        <translation>そとがわの いしを かえして、じぶんの かべが できちゃうよ。</translation>
    </message>
</context>
<context>
    <name>c-square</name>
    <message>
        <source>It is a C-square, and puts the corner %1 in danger.</source>
        <translation>かどの すぐ よこに おくと、%1の かどが あぶないよ。</translation>
    </message>
</context>
<context>
    <name>cancelled</name>
    <message>
        <source>It was cancelled.</source>
        <translation>やめたよ。</translation>
    </message>
</context>
<context>
    <name>cannot-listen</name>
    <message>
        <source>Sanban cannot host at this address and port.</source>
        <translation>ここでは げーむを ひらけないよ。</translation>
    </message>
</context>
<context>
    <name>capture</name>
    <message>
        <source>The lion was caught</source>
        <translation>ライオンを つかまえた</translation>
    </message>
</context>
<context>
    <name>cat</name>
    <message>
        <source>Cat</source>
        <translation>ねこ じょうせき</translation>
    </message>
</context>
<context>
    <name>cell-taken</name>
    <message>
        <source>There is already a stone there. Erase it first.</source>
        <translation>そこには もう いしが あるよ。 さきに けしてね。</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>The lion is in danger!</source>
        <translation>ライオンが あぶない！</translation>
    </message>
</context>
<context>
    <name>chimney</name>
    <message>
        <source>Chimney</source>
        <translation>しろ たいりょうどり</translation>
    </message>
</context>
<context>
    <name>choose-side</name>
    <message>
        <source>Choose your colour.</source>
        <translation>いれかわるか えらんでね。</translation>
    </message>
</context>
<context>
    <name>compoth</name>
    <message>
        <source>Comp&apos;Oth</source>
        <translation>こんぽす</translation>
    </message>
</context>
<context>
    <name>connecting</name>
    <message>
        <source>Connecting to the host…</source>
        <translation>つないで いるよ…</translation>
    </message>
</context>
<context>
    <name>cow</name>
    <message>
        <source>Cow</source>
        <translation>うし じょうせき</translation>
    </message>
</context>
<context>
    <name>cow-bat</name>
    <message>
        <source>Cow Bat</source>
        <translation>こうもり じょうせき</translation>
    </message>
</context>
<context>
    <name>crane</name>
    <message>
        <source>Crane</source>
        <translation>つる じょうせき</translation>
    </message>
</context>
<context>
    <name>crayfish</name>
    <message>
        <source>Crayfish</source>
        <translation>ざりがに じょうせき</translation>
    </message>
</context>
<context>
    <name>d1</name>
    <message>
        <source>Kansei (D1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d10</name>
    <message>
        <source>Shingetsu (D10)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d11</name>
    <message>
        <source>Zuisei (D11)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d12</name>
    <message>
        <source>Sangetsu (D12)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d13</name>
    <message>
        <source>Yusei (D13)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d2</name>
    <message>
        <source>Keigetsu (D2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d3</name>
    <message>
        <source>Sosei (D3)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d4</name>
    <message>
        <source>Kagetsu (D4)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d5</name>
    <message>
        <source>Zangetsu (D5)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d6</name>
    <message>
        <source>Ugetsu (D6)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d7</name>
    <message>
        <source>Kinsei (D7)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d8</name>
    <message>
        <source>Shogetsu (D8)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>d9</name>
    <message>
        <source>Kyugetsu (D9)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>damaged-library</name>
    <message>
        <source>The library is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>damaged-weights</name>
    <message>
        <source>The Othello engine&apos;s weights are damaged. Install Sanban again.</source>
        <translation>オセロの でーたが こわれているよ。 おとなの ひとに、 さんばんを いれなおして もらってね。</translation>
    </message>
</context>
<context>
    <name>dead-chick</name>
    <message>
        <source>It drops the chick on the far row, where it can never move.</source>
        <translation>いちばん おくに おいた ひよこは、 もう うごけないよ。</translation>
    </message>
</context>
<context>
    <name>declare-offers</name>
    <message>
        <source>Say how many fifth moves Black must offer.</source>
        <translation>くろが 5てめを いくつ みせるか きめてね。</translation>
    </message>
</context>
<context>
    <name>diagonal-opening</name>
    <message>
        <source>Diagonal Opening</source>
        <translation>ななめどり</translation>
    </message>
</context>
<context>
    <name>disconnected</name>
    <message>
        <source>You are no longer connected to the host.</source>
        <translation>もう つながって いないよ。</translation>
    </message>
</context>
<context>
    <name>discs</name>
    <message>
        <source>Neither side can move</source>
        <translation>ふたりとも おく ところが ないよ</translation>
    </message>
</context>
<context>
    <name>double-four</name>
    <message>
        <source>Double four</source>
        <translation>「よん」が 2つ</translation>
    </message>
    <message>
        <source>Forbidden: two fours at once.</source>
        <translation>「よん」が いっぺんに 2つ できる ところには おけないよ。</translation>
    </message>
</context>
<context>
    <name>double-three</name>
    <message>
        <source>Double three</source>
        <translation>「さん」が 2つ</translation>
    </message>
    <message>
        <source>Forbidden: two threes at once.</source>
        <translation>「さん」が いっぺんに 2つ できる ところには おけないよ。</translation>
    </message>
</context>
<context>
    <name>draw-to-loss</name>
    <message>
        <source>It turned a sure draw into a loss.</source>
        <translation>ひきわけに できたのに、 まけに なる てだよ。</translation>
    </message>
</context>
<context>
    <name>drop-on-piece</name>
    <message>
        <source>An animal from the hand needs an empty square.</source>
        <translation>もちごまは あいている ますに おいてね。</translation>
    </message>
</context>
<context>
    <name>empty-centre</name>
    <message>
        <source>The four centre squares must hold discs.</source>
        <translation>まんなかの 4ますには いしを おいてね。</translation>
    </message>
</context>
<context>
    <name>even-region</name>
    <message>
        <source>It plays into an even region, so the opponent gets the last move there, at %1.</source>
        <translation>ここに さきに おくと、さいごの %1は あいてが おくよ。</translation>
    </message>
</context>
<context>
    <name>far-away</name>
    <message>
        <source>It is too far from the other stones to build or block anything.</source>
        <translation>ほかの いしから とおすぎて、 せめる ことも まもる ことも できないよ。</translation>
    </message>
</context>
<context>
    <name>fat-draw</name>
    <message>
        <source>F.A.T. Draw</source>
        <translation>ふぁっと どろー</translation>
    </message>
</context>
<context>
    <name>few-safe-moves</name>
    <message>
        <source>After the reply, only one safe move is left.</source>
        <translation>あいてが うごいた あと、 あんぜんな てが 1つしか のこらないよ。</translation>
    </message>
</context>
<context>
    <name>fewer-lines</name>
    <message>
        <source>It soon leaves fewer open twos and closed threes than the better move does.</source>
        <translation>「さん」や 「よん」に できる じぶんの れつが、 すくなく なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>fewer-moves</name>
    <message>
        <source>It leaves fewer safe moves to choose from in the next turns.</source>
        <translation>このさき、じぶんの おける ところが へっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>five</name>
    <message>
        <source>Five in a row</source>
        <translation>5つ ならんだよ</translation>
    </message>
</context>
<context>
    <name>flat</name>
    <message>
        <source>Flat</source>
        <translation>ふらっと ろーず</translation>
    </message>
</context>
<context>
    <name>flat-compoth</name>
    <message>
        <source>Flat Comp&apos;Oth</source>
        <translation>ふらっと こんぽす</translation>
    </message>
</context>
<context>
    <name>flips-nothing</name>
    <message>
        <source>A move must turn over at least one disc.</source>
        <translation>あいての いしを はさめる ところに おいてね。</translation>
    </message>
</context>
<context>
    <name>forced-pass</name>
    <message>
        <source>It leads to having to pass, so the opponent moves twice in a row.</source>
        <translation>あとで ぱすに なって、 あいてが 2かい つづけて おけちゃうよ。</translation>
    </message>
</context>
<context>
    <name>four</name>
    <message>
        <source>Four</source>
        <translation>「よん」が できたよ</translation>
    </message>
</context>
<context>
    <name>four-three</name>
    <message>
        <source>Four-three</source>
        <translation>「よん」と 「さん」が できたよ</translation>
    </message>
</context>
<context>
    <name>frees-lion</name>
    <message>
        <source>It gives the other lion room, when it could be hemmed in.</source>
        <translation>あいての ライオンを とじこめられたのに、 にげみちが できちゃうよ。</translation>
    </message>
</context>
<context>
    <name>frees-opponent</name>
    <message>
        <source>It gives the opponent more safe moves to choose from.</source>
        <translation>あいての おける ところが ふえちゃうよ。</translation>
    </message>
</context>
<context>
    <name>full</name>
    <message>
        <source>The board is full</source>
        <translation>もう おく ところが ないよ</translation>
    </message>
</context>
<context>
    <name>game-over</name>
    <message>
        <source>The game is over.</source>
        <translation>げーむは おわったよ。</translation>
    </message>
</context>
<context>
    <name>gave-corner</name>
    <message>
        <source>It gave up the corner %1.</source>
        <translation>%1の かどを あいてに あげちゃったよ。</translation>
    </message>
</context>
<context>
    <name>gave-lines</name>
    <message>
        <source>It soon gives the opponent more open twos and closed threes than the better move does.</source>
        <translation>「さん」や 「よん」に できる あいての れつが、 おおく なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>gives-quiet-move</name>
    <message>
        <source>It gives the opponent a quiet move at %1.</source>
        <translation>あいてが %1で、うちがわの いしを そっと かえせるよ。</translation>
    </message>
</context>
<context>
    <name>gives-stable-discs</name>
    <message>
        <source>It soon gives the opponent %1 more stable discs.</source>
        <translation>もう かえせない あいての いしが、%1こ おおく なるよ。</translation>
    </message>
</context>
<context>
    <name>graft-other-game</name>
    <message>
        <source>It is a record of another game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>graft-other-start</name>
    <message>
        <source>It starts from another position.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>greenberg</name>
    <message>
        <source>Greenberg</source>
        <translation>てづか しすてむ</translation>
    </message>
</context>
<context>
    <name>greeting</name>
    <message>
        <source>Let&apos;s have a good game!</source>
        <translation>よろしく おねがいします</translation>
    </message>
</context>
<context>
    <name>hamilton</name>
    <message>
        <source>Hamilton</source>
        <translation>はみるとん</translation>
    </message>
</context>
<context>
    <name>hangs-piece</name>
    <message>
        <source>It puts the %1 where it is caught for nothing.</source>
        <translation>そこだと、 %1が ただで つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>has-move</name>
    <message>
        <source>You can pass only when you have no move.</source>
        <translation>ぱす できるのは、 おく ところが ない ときだけだよ。</translation>
    </message>
</context>
<context>
    <name>heath</name>
    <message>
        <source>Heath</source>
        <translation>とびだし うし</translation>
    </message>
</context>
<context>
    <name>heath-bat</name>
    <message>
        <source>Heath-Bat</source>
        <translation>うら こうもり</translation>
    </message>
</context>
<context>
    <name>heath-chimney</name>
    <message>
        <source>Heath-Chimney</source>
        <translation>しろ うら たいりょう</translation>
    </message>
</context>
<context>
    <name>helpful-block</name>
    <message>
        <source>It forces a block at %1, which builds the opponent&apos;s own lines.</source>
        <translation>%1で とめられると、 あいての れつが のびちゃうよ。</translation>
    </message>
</context>
<context>
    <name>hint-attacks</name>
    <message>
        <source>This starts an attack that they must keep answering.</source>
        <translation>あいてが とめつづける しか ない せめが はじまるよ。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-fork</name>
    <message>
        <source>This keeps two of your animals from being attacked at once.</source>
        <translation>2とう いっぺんに ねらわれないように する てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-pass</name>
    <message>
        <source>This keeps you from having to pass.</source>
        <translation>ぱすに ならないように する てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-repeating</name>
    <message>
        <source>This gets away from repeating the same moves.</source>
        <translation>おなじ ての くりかえしから ぬけだせるよ。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-trap</name>
    <message>
        <source>This guards against a trap at %1, where you may not play.</source>
        <translation>おけない %1を ねらう わなを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-avoids-wedge</name>
    <message>
        <source>This keeps them from getting in between your discs on the edge.</source>
        <translation>はしの いしの あいだに わりこまれないように する てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-better-block</name>
    <message>
        <source>This is the better place to block the three.</source>
        <translation>「さん」は こっちで とめる ほうが いいよ。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-and-builds</name>
    <message>
        <source>This blocks their line and builds yours.</source>
        <translation>あいての れつを とめながら、 じぶんの れつも つくれるよ。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-closed-three</name>
    <message>
        <source>This stops them from making a four at %1.</source>
        <translation>あいてが %1で 「よん」を つくるのを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-four</name>
    <message>
        <source>This blocks the four.</source>
        <translation>あいての 「よん」を とめる てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-three</name>
    <message>
        <source>This blocks the three.</source>
        <translation>あいての 「さん」を とめる てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-blocks-two</name>
    <message>
        <source>This gets in the way of their open two.</source>
        <translation>2つ ならんだ あいての いしを じゃまする てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-builds-two-lines</name>
    <message>
        <source>This builds two of your lines at once.</source>
        <translation>じぶんの れつが 2つ いっぺんに できるよ。</translation>
    </message>
</context>
<context>
    <name>hint-catches</name>
    <message>
        <source>This catches the %1.</source>
        <translation>%1を つかまえられるよ。</translation>
    </message>
</context>
<context>
    <name>hint-denies-quiet-move</name>
    <message>
        <source>This does not hand them a quiet move at %1.</source>
        <translation>あいてが %1で そっと かえすのを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-denies-stable-discs</name>
    <message>
        <source>This gives them fewer discs that can never be turned.</source>
        <translation>もう かえせない あいての いしが、 すくなくて すむよ。</translation>
    </message>
</context>
<context>
    <name>hint-double-threat</name>
    <message>
        <source>This makes two threats at once.</source>
        <translation>2つ いっぺんに ねらえるよ。</translation>
    </message>
</context>
<context>
    <name>hint-forces-pass</name>
    <message>
        <source>This will make them pass.</source>
        <translation>あとで あいてが ぱすに なるよ。</translation>
    </message>
</context>
<context>
    <name>hint-forks</name>
    <message>
        <source>This attacks two animals at once.</source>
        <translation>2とう いっぺんに ねらえるよ。</translation>
    </message>
</context>
<context>
    <name>hint-four-three</name>
    <message>
        <source>This makes a four and a three at once.</source>
        <translation>「よん」と 「さん」が いっぺんに できるよ。</translation>
    </message>
</context>
<context>
    <name>hint-fours</name>
    <message>
        <source>This starts an attack with one four after another.</source>
        <translation>ここから 「よん」を つづけて せめられるよ。</translation>
    </message>
</context>
<context>
    <name>hint-fours-first</name>
    <message>
        <source>This makes a four, which they must block first.</source>
        <translation>「よん」が できるから、 あいては さきに とめないと いけないよ。</translation>
    </message>
</context>
<context>
    <name>hint-gives-room</name>
    <message>
        <source>This leaves your lion room to move.</source>
        <translation>ライオンの にげみちが のこるよ。</translation>
    </message>
</context>
<context>
    <name>hint-guards-lion</name>
    <message>
        <source>This keeps your lion out of a trap.</source>
        <translation>ライオンが おいつめられないように する てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-heads-for-try</name>
    <message>
        <source>This helps your lion toward the far row.</source>
        <translation>ライオンが いちばん おくへ いきやすく なるよ。</translation>
    </message>
</context>
<context>
    <name>hint-hems-in</name>
    <message>
        <source>This hems the other lion in.</source>
        <translation>あいての ライオンを とじこめる てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-holds-ground</name>
    <message>
        <source>This keeps the other lion from getting ahead of yours.</source>
        <translation>あいての ライオンが さきに まえへ でるのを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-holds-out</name>
    <message>
        <source>This keeps your lion safe for longer.</source>
        <translation>ライオンが もっと ながく にげられるよ。</translation>
    </message>
</context>
<context>
    <name>hint-hunts-lion</name>
    <message>
        <source>This closes in on the other lion.</source>
        <translation>あいての ライオンを おいつめる てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-chick-alive</name>
    <message>
        <source>This leaves your chick able to move.</source>
        <translation>ひよこが うごけなく ならない てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-corner</name>
    <message>
        <source>This does not give the corner %1 away.</source>
        <translation>%1の かどを あいてに あげない てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-edge</name>
    <message>
        <source>This does not give the edge %1 away.</source>
        <translation>%1の はしを あいてに あげない てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-hand</name>
    <message>
        <source>This keeps your %1 in hand for later.</source>
        <translation>もちごまの %1を あとに とっておけるよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-initiative</name>
    <message>
        <source>This keeps them from taking over the attack.</source>
        <translation>あいてに せめる ばんを わたさない てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-lines</name>
    <message>
        <source>This leaves you more lines to attack with.</source>
        <translation>せめに つかえる れつが おおく のこるよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-moves</name>
    <message>
        <source>This leaves you more safe places to play.</source>
        <translation>あんしんして おける ところが おおく のこるよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-piece</name>
    <message>
        <source>This gives no animal away for nothing.</source>
        <translation>どうぶつを ただで あげない てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-safe-moves</name>
    <message>
        <source>This leaves you safe moves to play next.</source>
        <translation>つぎも あんぜんな てが のこるよ。</translation>
    </message>
</context>
<context>
    <name>hint-keeps-wall</name>
    <message>
        <source>This leaves their wall standing in their own way.</source>
        <translation>あいての かべを やぶらずに のこす てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-last-move</name>
    <message>
        <source>This gets you the last move in the space around %1.</source>
        <translation>%1の あたりの あきで、 さいごに おけるよ。</translation>
    </message>
</context>
<context>
    <name>hint-limits-lines</name>
    <message>
        <source>This gives them fewer lines to attack with.</source>
        <translation>あいてが せめに つかえる れつが すくなく なるよ。</translation>
    </message>
</context>
<context>
    <name>hint-limits-moves</name>
    <message>
        <source>This leaves them fewer safe places to play.</source>
        <translation>あいての おける ところが すくなく なるよ。</translation>
    </message>
</context>
<context>
    <name>hint-loses-no-time</name>
    <message>
        <source>This loses no time going back and forth.</source>
        <translation>いったり きたり しないで すむよ。</translation>
    </message>
</context>
<context>
    <name>hint-makes-stable-discs</name>
    <message>
        <source>This gets you more discs that can never be turned.</source>
        <translation>もう かえされない いしが ふえるよ。</translation>
    </message>
</context>
<context>
    <name>hint-only-move</name>
    <message>
        <source>This is your only move.</source>
        <translation>できる ては これだけだよ。</translation>
    </message>
</context>
<context>
    <name>hint-prepares</name>
    <message>
        <source>This gets a strong attack ready.</source>
        <translation>つよい せめの じゅんびが できるよ。</translation>
    </message>
</context>
<context>
    <name>hint-quiet-move</name>
    <message>
        <source>This is a quiet move: it opens up almost nothing.</source>
        <translation>うちがわの いしを そっと かえす てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-saves-attack</name>
    <message>
        <source>This saves your threes and fours for a better moment.</source>
        <translation>「さん」や 「よん」を あとに とっておく てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-saves-lion</name>
    <message>
        <source>This saves your lion.</source>
        <translation>ライオンを たすける てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-saves-piece</name>
    <message>
        <source>This saves your %1.</source>
        <translation>%1を たすける てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-sets-trap</name>
    <message>
        <source>This aims at %1, where they may not play.</source>
        <translation>あいてが おけない %1を ねらう てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-sound-edge</name>
    <message>
        <source>This keeps a weak shape off your edge.</source>
        <translation>はしが よわい かたちに ならない てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-squeezes</name>
    <message>
        <source>This runs the other side out of safe moves.</source>
        <translation>あいての あんぜんな てが なくなるよ。</translation>
    </message>
</context>
<context>
    <name>hint-stays-close</name>
    <message>
        <source>This stays close to the other stones.</source>
        <translation>ほかの いしの ちかくに おく てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-stays-inside</name>
    <message>
        <source>This leaves fewer of your discs on the outside.</source>
        <translation>そとがわの じぶんの いしが すくなくて すむよ。</translation>
    </message>
</context>
<context>
    <name>hint-stops-attack</name>
    <message>
        <source>This guards against their attack from %1.</source>
        <translation>%1からの あいての せめを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-stops-double-threat</name>
    <message>
        <source>This guards against two threats at once at %1.</source>
        <translation>%1で 2つ いっぺんに ねらわれるのを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-stops-four-three</name>
    <message>
        <source>This guards against a four-three at %1.</source>
        <translation>%1で 「よん」と 「さん」を つくられるのを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-stops-hen</name>
    <message>
        <source>This stops their chick from becoming a hen.</source>
        <translation>あいての ひよこが にわとりに なるのを ふせぐよ。</translation>
    </message>
</context>
<context>
    <name>hint-stops-try</name>
    <message>
        <source>This holds the other lion back from the far row.</source>
        <translation>あいての ライオンが いちばん おくへ くるのを じゃまするよ。</translation>
    </message>
</context>
<context>
    <name>hint-straight-four</name>
    <message>
        <source>This makes a four that cannot be blocked.</source>
        <translation>とめられない 「よん」が できるよ。</translation>
    </message>
</context>
<context>
    <name>hint-takes-corner</name>
    <message>
        <source>This takes a corner, which can never be turned over.</source>
        <translation>かどが とれるよ。 かどの いしは もう かえされないよ。</translation>
    </message>
</context>
<context>
    <name>hint-takes-key-point</name>
    <message>
        <source>This takes a point that they want too.</source>
        <translation>あいても おきたい だいじな ところだよ。</translation>
    </message>
</context>
<context>
    <name>hint-takes-key-square</name>
    <message>
        <source>This takes a square that they want too.</source>
        <translation>あいても おきたい だいじな ところだよ。</translation>
    </message>
</context>
<context>
    <name>hint-turns-few</name>
    <message>
        <source>This turns fewer discs, which is better early on.</source>
        <translation>かえす いしが すくない てだよ。 はじめの うちは その ほうが いいよ。</translation>
    </message>
</context>
<context>
    <name>hint-wins</name>
    <message>
        <source>This wins the game!</source>
        <translation>これで かちだよ！</translation>
    </message>
</context>
<context>
    <name>hint-wins-corner</name>
    <message>
        <source>This helps you win the corner %1.</source>
        <translation>%1の かどを とりに いく てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-wins-edge</name>
    <message>
        <source>This helps you win the edge %1.</source>
        <translation>%1の はしを とりに いく てだよ。</translation>
    </message>
</context>
<context>
    <name>hint-wins-piece</name>
    <message>
        <source>This lets you catch the %1 soon.</source>
        <translation>もうすぐ %1を つかまえられるよ。</translation>
    </message>
</context>
<context>
    <name>hokuriku-buffalo</name>
    <message>
        <source>Hokuriku Buffalo</source>
        <translation>ほくりく ばっふぁろー</translation>
    </message>
</context>
<context>
    <name>horse</name>
    <message>
        <source>Horse</source>
        <translation>うま じょうせき</translation>
    </message>
</context>
<context>
    <name>host-closed</name>
    <message>
        <source>The host has closed this game.</source>
        <translation>この げーむは おしまいだよ。</translation>
    </message>
</context>
<context>
    <name>host-left</name>
    <message>
        <source>The host has left. Waiting for them to come back…</source>
        <translation>よんだ ひとが いないよ。もどるのを まってるよ…</translation>
    </message>
</context>
<context>
    <name>i1</name>
    <message>
        <source>Chosei (I1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i10</name>
    <message>
        <source>Myojo (I10)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i11</name>
    <message>
        <source>Shagetsu (I11)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i12</name>
    <message>
        <source>Meigetsu (I12)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i13</name>
    <message>
        <source>Suisei (I13)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i2</name>
    <message>
        <source>Kyogetsu (I2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i3</name>
    <message>
        <source>Kosei (I3)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i4</name>
    <message>
        <source>Suigetsu (I4)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i5</name>
    <message>
        <source>Ryusei (I5)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i6</name>
    <message>
        <source>Ungetsu (I6)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i7</name>
    <message>
        <source>Hogetsu (I7)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i8</name>
    <message>
        <source>Rangetsu (I8)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>i9</name>
    <message>
        <source>Gingetsu (I9)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>iago</name>
    <message>
        <source>Iago</source>
        <translation>ゆきうさぎ</translation>
    </message>
</context>
<context>
    <name>inoue</name>
    <message>
        <source>Inoue</source>
        <translation>いのうえりゅう</translation>
    </message>
</context>
<context>
    <name>ishii</name>
    <message>
        <source>Ishii</source>
        <translation>いしい</translation>
    </message>
</context>
<context>
    <name>italian</name>
    <message>
        <source>Italian</source>
        <translation>ひつじ じょうせき</translation>
    </message>
</context>
<context>
    <name>iwasaki-variation</name>
    <message>
        <source>Iwasaki Variation</source>
        <translation>いわさきりゅう</translation>
    </message>
</context>
<context>
    <name>keep-fifth</name>
    <message>
        <source>Keep one of the offered fifth moves.</source>
        <translation>5てめを ひとつ えらんでね。</translation>
    </message>
</context>
<context>
    <name>kung</name>
    <message>
        <source>Kung</source>
        <translation>かん</translation>
    </message>
</context>
<context>
    <name>landau</name>
    <message>
        <source>Landau</source>
        <translation>らんどー</translation>
    </message>
</context>
<context>
    <name>later-wall</name>
    <message>
        <source>It soon leaves more discs on the outside, where the opponent can turn them.</source>
        <translation>このさき、そとがわの いしが ふえて、かえされやすく なるよ。</translation>
    </message>
</context>
<context>
    <name>leaders-tiger</name>
    <message>
        <source>Leader&apos;s Tiger</source>
        <translation>りーだーず たいがー</translation>
    </message>
</context>
<context>
    <name>left-closed-three</name>
    <message>
        <source>It left a closed three unblocked, which becomes a four at %1.</source>
        <translation>3つ ならんだ いしを とめなかったから、 %1で 「よん」に されちゃうよ。</translation>
    </message>
</context>
<context>
    <name>left-four</name>
    <message>
        <source>It left a four unblocked at %1.</source>
        <translation>あいての 「よん」を %1で とめなかったよ。</translation>
    </message>
</context>
<context>
    <name>left-lion</name>
    <message>
        <source>It lets the lion be caught at once.</source>
        <translation>すぐに ライオンが つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>left-three</name>
    <message>
        <source>It left an open three unanswered.</source>
        <translation>あいての 「さん」を とめなかったよ。</translation>
    </message>
</context>
<context>
    <name>left-two</name>
    <message>
        <source>It left an open two unblocked, which becomes a three at %1.</source>
        <translation>2つ ならんだ いしを とめなかったから、 %1で 「さん」に されちゃうよ。</translation>
    </message>
</context>
<context>
    <name>left-unguarded</name>
    <message>
        <source>It leaves the %1 unguarded, so it is caught for nothing.</source>
        <translation>%1を まもる なかまが いないから、 ただで つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>lesson-bad-line</name>
    <message>
        <source>A line must be a [heading], or a key, a colon and a value under a heading.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-bad-stage</name>
    <message>
        <source>The stage must be first, next, club or extra.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-misplaced</name>
    <message>
        <source>This heading cannot stand here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-no-answer</name>
    <message>
        <source>This task has no answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-no-tasks</name>
    <message>
        <source>A lesson needs at least one task.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-no-words</name>
    <message>
        <source>This needs its words, in at least one language.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-repeated-key</name>
    <message>
        <source>This key stands twice under one heading.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lesson-unknown-key</name>
    <message>
        <source>There is no such key under this heading.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>library-set-aside</name>
    <message>
        <source>The damaged library was set aside.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lightning-bolt</name>
    <message>
        <source>Lightning Bolt</source>
        <translation>らいとにんぐ ぼると</translation>
    </message>
</context>
<context>
    <name>lion-count</name>
    <message>
        <source>Each side needs exactly one lion.</source>
        <translation>ライオンは せんてと ごてに 1とうずつ おいてね。</translation>
    </message>
</context>
<context>
    <name>lion-hemmed-in</name>
    <message>
        <source>It lets the lion be hemmed in, with nowhere to step.</source>
        <translation>ライオンが とじこめられて、 うごけなく なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>logistello</name>
    <message>
        <source>Logistello</source>
        <translation>ろじすてろりゅう</translation>
    </message>
</context>
<context>
    <name>lollipop</name>
    <message>
        <source>Lollipop</source>
        <translation>ろりぽっぷ</translation>
    </message>
</context>
<context>
    <name>looking-back</name>
    <message>
        <source>This is an earlier position. Go to the end, or play on from here.</source>
        <translation>これは まえの ばめんだよ。 さいごまで すすむか、 「ここから あそぶ」を おしてね。</translation>
    </message>
</context>
<context>
    <name>loose-disc</name>
    <message>
        <source>Every disc must be joined to the centre by other discs.</source>
        <translation>いしは ぜんぶ、 まんなかの いしと つなげてね。</translation>
    </message>
</context>
<context>
    <name>loses-corner</name>
    <message>
        <source>It loses the corner %1 some moves later.</source>
        <translation>あとで %1の かどを とられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>loses-edge</name>
    <message>
        <source>It lets the opponent take the edge %1 for good.</source>
        <translation>%1の はしを あいてに とられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>loses-ground</name>
    <message>
        <source>It lets the other lion come forward, while this side&apos;s lion is kept back.</source>
        <translation>あいての ライオンが まえに でてきて、 じぶんの ライオンは でられないよ。</translation>
    </message>
</context>
<context>
    <name>loses-key-square</name>
    <message>
        <source>It lets the opponent play the key square %1 first.</source>
        <translation>だいじな %1に、あいてが さきに おいちゃうよ。</translation>
    </message>
</context>
<context>
    <name>loses-lion</name>
    <message>
        <source>It lets the lion be caught in %1 moves.</source>
        <translation>あと%1てで ライオンが つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>loses-parity</name>
    <message>
        <source>It gives the opponent the last move of a region, at %1.</source>
        <translation>この あきの さいごの %1を、あいてに おかれちゃうよ。</translation>
    </message>
</context>
<context>
    <name>loses-piece</name>
    <message>
        <source>It leads to losing the %1 for nothing.</source>
        <translation>あとで %1が ただで つかまっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>lost-initiative</name>
    <message>
        <source>It gave up the initiative, and the opponent starts to attack at %1.</source>
        <translation>せめるのを やめたから、 %1から あいてに せめられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>lost-key-point</name>
    <message>
        <source>It let the opponent take the key point %1 first.</source>
        <translation>だいじな %1に、 あいてが さきに おいちゃうよ。</translation>
    </message>
</context>
<context>
    <name>lysons</name>
    <message>
        <source>Lysons</source>
        <translation>こぶら じょうせき</translation>
    </message>
</context>
<context>
    <name>mainline-tiger</name>
    <message>
        <source>Mainline Tiger</source>
        <translation>とら めいんらいん</translation>
    </message>
</context>
<context>
    <name>maruoka</name>
    <message>
        <source>Maruoka</source>
        <translation>まるおか</translation>
    </message>
</context>
<context>
    <name>maruoka-buffalo</name>
    <message>
        <source>Maruoka Buffalo</source>
        <translation>まるおか ばっふぁろー</translation>
    </message>
</context>
<context>
    <name>missed-attack</name>
    <message>
        <source>It missed an attack from %1 that keeps the opponent answering.</source>
        <translation>%1から どんどん せめる ことが できたよ。</translation>
    </message>
</context>
<context>
    <name>missed-capture</name>
    <message>
        <source>It missed the chance to catch the %1.</source>
        <translation>%1を つかまえられたのに、 つかまえなかったよ。</translation>
    </message>
</context>
<context>
    <name>missed-corner</name>
    <message>
        <source>It did not take the corner %1.</source>
        <translation>%1の かどを とれたのに、 とらなかったよ。</translation>
    </message>
</context>
<context>
    <name>missed-corner-later</name>
    <message>
        <source>It missed a way to win the corner %1.</source>
        <translation>%1の かどを とる みちが あったよ。</translation>
    </message>
</context>
<context>
    <name>missed-double-threat</name>
    <message>
        <source>It missed a double threat at %1.</source>
        <translation>%1なら、 2つ いっぺんに ねらえたよ。</translation>
    </message>
</context>
<context>
    <name>missed-dual-purpose</name>
    <message>
        <source>It missed %1, which blocks one line and builds another.</source>
        <translation>%1なら、 あいての れつを とめながら じぶんの れつも つくれたよ。</translation>
    </message>
</context>
<context>
    <name>missed-edge</name>
    <message>
        <source>It missed a way to take the edge %1 for good.</source>
        <translation>%1の はしを じぶんの ものに できたよ。</translation>
    </message>
</context>
<context>
    <name>missed-five</name>
    <message>
        <source>It missed five in a row at %1.</source>
        <translation>%1に おけば 5つ ならんだよ。</translation>
    </message>
</context>
<context>
    <name>missed-fork</name>
    <message>
        <source>It missed a fork that wins the %1.</source>
        <translation>2とう いっぺんに ねらえば、 %1を つかまえられたよ。</translation>
    </message>
</context>
<context>
    <name>missed-foul-trap</name>
    <message>
        <source>It missed a trap: a four that can be blocked only on the forbidden point %1.</source>
        <translation>あいてが おけない %1でしか とめられない 「よん」を つくれたよ。</translation>
    </message>
</context>
<context>
    <name>missed-four-three</name>
    <message>
        <source>It missed a four-three at %1.</source>
        <translation>%1なら、 「よん」と 「さん」が いっぺんに できたよ。</translation>
    </message>
</context>
<context>
    <name>missed-fours</name>
    <message>
        <source>It missed a win by fours, starting at %1.</source>
        <translation>%1から 「よん」を つづければ かてたよ。</translation>
    </message>
</context>
<context>
    <name>missed-pass</name>
    <message>
        <source>It missed a way to move twice in a row by making the opponent pass.</source>
        <translation>あいてを ぱすさせて、 2かい つづけて おく みちが あったよ。</translation>
    </message>
</context>
<context>
    <name>missed-piece</name>
    <message>
        <source>It missed a way to win the %1 a few moves later.</source>
        <translation>あとで %1を つかまえる みちが あったよ。</translation>
    </message>
</context>
<context>
    <name>missed-preparation</name>
    <message>
        <source>It missed %1, which prepares a win by threes and fours.</source>
        <translation>%1なら、 かつ じゅんびが できたよ。</translation>
    </message>
</context>
<context>
    <name>missed-quiet-move</name>
    <message>
        <source>It missed the quiet move %1, which opens up almost nothing.</source>
        <translation>%1なら、うちがわの いしを そっと かえせたよ。</translation>
    </message>
</context>
<context>
    <name>missed-shape</name>
    <message>
        <source>It missed %1, which builds two lines at once.</source>
        <translation>%1なら、 れつが 2つ いっぺんに できたよ。</translation>
    </message>
</context>
<context>
    <name>missed-squeeze</name>
    <message>
        <source>It missed a way to run the opponent out of safe moves.</source>
        <translation>あいての おける ところを へらす てが あったよ。</translation>
    </message>
</context>
<context>
    <name>missed-stable-discs</name>
    <message>
        <source>It missed a way to make %1 more stable discs.</source>
        <translation>もう かえされない いしを、%1こ おおく つくれたよ。</translation>
    </message>
</context>
<context>
    <name>missed-straight-four</name>
    <message>
        <source>It missed a straight four at %1.</source>
        <translation>%1なら、 とめられない 「よん」が できたよ。</translation>
    </message>
</context>
<context>
    <name>missed-threat</name>
    <message>
        <source>It missed %1, which threatens a forced win.</source>
        <translation>%1なら、 つぎに かちを ねらえたよ。</translation>
    </message>
</context>
<context>
    <name>missed-threes</name>
    <message>
        <source>It missed a win by threes and fours, starting at %1.</source>
        <translation>%1から 「さん」と 「よん」を つづければ かてたよ。</translation>
    </message>
</context>
<context>
    <name>missed-win</name>
    <message>
        <source>It missed a win in %1 moves.</source>
        <translation>あと%1てで かてる てが あったよ。</translation>
    </message>
</context>
<context>
    <name>missed-win-at-once</name>
    <message>
        <source>It missed a move that wins at once.</source>
        <translation>すぐに かてる てが あったよ。</translation>
    </message>
</context>
<context>
    <name>missed-zugzwang</name>
    <message>
        <source>It missed a way to leave the other side with no safe move.</source>
        <translation>あいての あんぜんな てを なくす みちが あったよ。</translation>
    </message>
</context>
<context>
    <name>missing-weights</name>
    <message>
        <source>The Othello engine&apos;s weights are missing. Install Sanban again.</source>
        <translation>オセロの でーたが みつからないよ。 おとなの ひとに、 さんばんを いれなおして もらってね。</translation>
    </message>
</context>
<context>
    <name>mouse</name>
    <message>
        <source>Mouse</source>
        <translation>ねずみ じょうせき</translation>
    </message>
</context>
<context>
    <name>murakami-variation</name>
    <message>
        <source>Murakami Variation</source>
        <translation>むらかみりゅう</translation>
    </message>
</context>
<context>
    <name>needs-engine</name>
    <message>
        <source>This condition asks the engine, so the task must list its answers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>new-invitation</name>
    <message>
        <source>The game has a new address, so your friend needs the new invitation.</source>
        <translation>あたらしい しょうたいを ともだちに みせてね。</translation>
    </message>
</context>
<context>
    <name>newer-version</name>
    <message>
        <source>It is from a newer version of Sanban.</source>
        <translation>もっと あたらしい さんばんで つくった ものだよ。</translation>
    </message>
</context>
<context>
    <name>no-cat</name>
    <message>
        <source>No-Cat</source>
        <translation>のー きゃっと</translation>
    </message>
</context>
<context>
    <name>no-kung</name>
    <message>
        <source>No-Kung</source>
        <translation>のーかん</translation>
    </message>
</context>
<context>
    <name>no-move</name>
    <message>
        <source>No move was left</source>
        <translation>うごかせる どうぶつが いないよ</translation>
    </message>
</context>
<context>
    <name>no-moves-word</name>
    <message>
        <source>The word &quot;moves&quot; must come before the moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>no-pass</name>
    <message>
        <source>There is no passing in this game.</source>
        <translation>ぱすは できないよ。</translation>
    </message>
    <message>
        <source>Passing is allowed only in renju, after the third move.</source>
        <translation>ぱす できるのは、 れんじゅの 4てめからだよ。</translation>
    </message>
</context>
<context>
    <name>no-piece</name>
    <message>
        <source>First choose one of your animals.</source>
        <translation>まず じぶんの どうぶつを えらんでね。</translation>
    </message>
</context>
<context>
    <name>no-result</name>
    <message>
        <source>A game needs a result to join the history.</source>
        <translation>かちまけが きまって いないと、 きろくに いれられないよ。</translation>
    </message>
</context>
<context>
    <name>no-safe-move</name>
    <message>
        <source>It leads to a position with no safe move left.</source>
        <translation>あとで あんぜんな てが なくなっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>not-a-move</name>
    <message>
        <source>That is not a move of this game.</source>
        <translation>この げーむに その ては ないよ。</translation>
    </message>
</context>
<context>
    <name>not-admitted</name>
    <message>
        <source>The host did not let you in.</source>
        <translation>いれて もらえなかったよ。</translation>
    </message>
</context>
<context>
    <name>not-an-invitation</name>
    <message>
        <source>That is not an invitation. It begins with http:// and ends in a long code.</source>
        <translation>それは しょうたいじゃ ないよ。ぜんぶ はってね。</translation>
    </message>
</context>
<context>
    <name>not-asked</name>
    <message>
        <source>The opening rule does not offer that choice now.</source>
        <translation>いまは それを えらべないよ。</translation>
    </message>
</context>
<context>
    <name>not-in-centre</name>
    <message>
        <source>The first stone goes in the centre.</source>
        <translation>さいしょの いしは まんなかに おいてね。</translation>
    </message>
</context>
<context>
    <name>not-in-hand</name>
    <message>
        <source>You have no such animal in hand.</source>
        <translation>その どうぶつは もって いないよ。</translation>
    </message>
</context>
<context>
    <name>not-invited</name>
    <message>
        <source>This invitation is not valid. Ask the host for a new one.</source>
        <translation>この しょうたいは つかえないよ。あたらしいのを もらってね。</translation>
    </message>
</context>
<context>
    <name>not-now</name>
    <message>
        <source>That cannot be asked now.</source>
        <translation>いまは おねがい できないよ。</translation>
    </message>
</context>
<context>
    <name>not-offered</name>
    <message>
        <source>Choose one of the offered points.</source>
        <translation>こうほの なかから えらんでね。</translation>
    </message>
</context>
<context>
    <name>not-your-turn</name>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>いまは あいての ばんだよ。</translation>
    </message>
</context>
<context>
    <name>not-yours</name>
    <message>
        <source>That animal is your opponent&apos;s.</source>
        <translation>それは あいての どうぶつだよ。</translation>
    </message>
</context>
<context>
    <name>occupied</name>
    <message>
        <source>There is already a stone there.</source>
        <translation>そこには もう いしが あるよ。</translation>
    </message>
    <message>
        <source>There is already a disc there.</source>
        <translation>そこには もう いしが あるよ。</translation>
    </message>
</context>
<context>
    <name>off-board</name>
    <message>
        <source>That is off the board.</source>
        <translation>そこには おけないよ。</translation>
    </message>
</context>
<context>
    <name>offer-fifth</name>
    <message>
        <source>Offer fifth moves: %1 to go.</source>
        <translation>5てめを あと %1こ みせてね。</translation>
    </message>
</context>
<context>
    <name>offered-already</name>
    <message>
        <source>That point is offered already.</source>
        <translation>そこは もう こうほに なっているよ。</translation>
    </message>
</context>
<context>
    <name>only-watching</name>
    <message>
        <source>You are watching this game.</source>
        <translation>いまは みるだけだよ。</translation>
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
        <translation>この げーむは べつの まどで ひらいて いるよ。</translation>
    </message>
</context>
<context>
    <name>other-version</name>
    <message>
        <source>The two programs speak different versions of the protocol. Update the older one.</source>
        <translation>ふるい ほうの さんばんを あたらしく してね。</translation>
    </message>
</context>
<context>
    <name>others-turn</name>
    <message>
        <source>It is not your turn.</source>
        <translation>いまは きみの ばんじゃ ないよ。</translation>
    </message>
</context>
<context>
    <name>out-of-reach</name>
    <message>
        <source>An animal moves one square, toward one of its dots.</source>
        <translation>そこには いけないよ。 てんの ほうへ 1ます だけだよ。</translation>
    </message>
</context>
<context>
    <name>outside-area</name>
    <message>
        <source>The opening rule allows this stone only in the shaded area.</source>
        <translation>いろの ついた ところに おいてね。</translation>
    </message>
</context>
<context>
    <name>overline</name>
    <message>
        <source>Overline</source>
        <translation>6つ いじょう ならぶ</translation>
    </message>
    <message>
        <source>Forbidden: six or more in a row.</source>
        <translation>6つ いじょう ならぶ ところには おけないよ。</translation>
    </message>
</context>
<context>
    <name>own-piece</name>
    <message>
        <source>One of your own animals is there.</source>
        <translation>そこには じぶんの どうぶつが いるよ。</translation>
    </message>
</context>
<context>
    <name>parallel-opening</name>
    <message>
        <source>Parallel Opening</source>
        <translation>ならびどり</translation>
    </message>
</context>
<context>
    <name>passes</name>
    <message>
        <source>Both players passed</source>
        <translation>ふたりとも ぱすしたよ</translation>
    </message>
</context>
<context>
    <name>paused</name>
    <message>
        <source>The game is paused.</source>
        <translation>ひとやすみ ちゅうだよ。</translation>
    </message>
</context>
<context>
    <name>perpendicular-opening</name>
    <message>
        <source>Perpendicular Opening</source>
        <translation>たてどり</translation>
    </message>
</context>
<context>
    <name>place-anywhere</name>
    <message>
        <source>Place stone %1 anywhere.</source>
        <translation>%1てめを すきな ところに おいてね。</translation>
    </message>
</context>
<context>
    <name>place-centre</name>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>さいしょの いしは まんなかに おいてね。</translation>
    </message>
</context>
<context>
    <name>place-inside</name>
    <message>
        <source>Place a stone inside the central %1×%1.</source>
        <translation>まんなかの %1×%1の なかに おいてね。</translation>
    </message>
</context>
<context>
    <name>place-outside</name>
    <message>
        <source>Place a stone outside the central %1×%1.</source>
        <translation>まんなかの %1×%1の そとに おいてね。</translation>
    </message>
</context>
<context>
    <name>played-foul</name>
    <message>
        <source>It was a forbidden move.</source>
        <translation>はんそくの てだったよ。</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Nice move!</source>
        <translation>いい てだね！</translation>
    </message>
</context>
<context>
    <name>puzzle-attack-ends</name>
    <message>
        <source>They can defend against that, and your attack runs out.</source>
        <translation>それは とめられて、 せめが つづかないよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-catches-nothing</name>
    <message>
        <source>That is a good move too, but the task is to win an animal.</source>
        <translation>それも いい てだよ。 でも、 どうぶつを つかまえる てを さがそう。</translation>
    </message>
</context>
<context>
    <name>puzzle-corner-denied</name>
    <message>
        <source>They have an answer that keeps you out of the corners.</source>
        <translation>あいてに こう おかれると、 かどが とれないよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-ends-drawn</name>
    <message>
        <source>With best play from there, it is only a draw.</source>
        <translation>それだと ひきわけに なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-ends-lost</name>
    <message>
        <source>With best play from there, you lose by %1.</source>
        <translation>それだと %1こ まけちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-ends-worse</name>
    <message>
        <source>That finishes %1 discs worse than the best move.</source>
        <translation>それだと %1こ そんしちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-five-is-there</name>
    <message>
        <source>Look again: you can make five right now.</source>
        <translation>よく みて！ いま すぐ 5つ ならべられるよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-gives-corner</name>
    <message>
        <source>That lets them take a corner.</source>
        <translation>それだと、 あいてに かどを とられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-loses-at-once</name>
    <message>
        <source>That lets them win at once.</source>
        <translation>それだと、 すぐに あいてが かっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-loses-soon</name>
    <message>
        <source>After that they can force a win.</source>
        <translation>それだと、 あいてが かっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-no-corner</name>
    <message>
        <source>That is a good move too, but the task is to get a corner.</source>
        <translation>それも いい てだよ。 でも、 かどを とる てを さがそう。</translation>
    </message>
</context>
<context>
    <name>puzzle-no-threat</name>
    <message>
        <source>That is not a three or a four, so they have time to defend.</source>
        <translation>「さん」でも 「よん」でも ないから、 あいてに まもられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-not-a-corner</name>
    <message>
        <source>That does not take a corner.</source>
        <translation>そこは かどじゃ ないよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-not-a-four</name>
    <message>
        <source>That is not a four, so they have time to defend.</source>
        <translation>「よん」じゃ ないから、 あいてに まもられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-not-five</name>
    <message>
        <source>That is not five in a row, and now they can block.</source>
        <translation>それだと 5つ ならばないよ。 とめられちゃうよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-still-loses</name>
    <message>
        <source>Their attack still gets through.</source>
        <translation>それだと あいての せめが とまらないよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-unclear</name>
    <message>
        <source>That may work, but it is hard to be sure. There is a clearer move.</source>
        <translation>それでも いいかも。 でも、 もっと わかりやすい てが あるよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-wins-by-threes</name>
    <message>
        <source>That wins too, but there is a way that uses only fours.</source>
        <translation>それでも かてるよ。 でも、 「よん」だけで かつ みちが あるよ。</translation>
    </message>
</context>
<context>
    <name>puzzle-wins-slowly</name>
    <message>
        <source>That wins too, but there is a faster way.</source>
        <translation>それでも かてるよ。 でも、 もっと はやく かてるよ。</translation>
    </message>
</context>
<context>
    <name>pyramid</name>
    <message>
        <source>Pyramid</source>
        <translation>ばしりすく じょうせき</translation>
    </message>
</context>
<context>
    <name>rabbit</name>
    <message>
        <source>Rabbit</source>
        <translation>うさぎ じょうせき</translation>
    </message>
</context>
<context>
    <name>raccoon-dog</name>
    <message>
        <source>Raccoon Dog</source>
        <translation>たぬき じょうせき</translation>
    </message>
</context>
<context>
    <name>ralle</name>
    <message>
        <source>Ralle</source>
        <translation>らる じょうせき</translation>
    </message>
</context>
<context>
    <name>recorded</name>
    <message>
        <source>As recorded</source>
        <translation>きろくの とおり</translation>
    </message>
</context>
<context>
    <name>renju-size</name>
    <message>
        <source>Renju is played on a 15×15 board.</source>
        <translation>れんじゅは 15×15の ひろさで あそぶよ。</translation>
    </message>
</context>
<context>
    <name>repeats</name>
    <message>
        <source>It lets the same position come three times, which is a draw.</source>
        <translation>おなじ かたちが 3かい でて、 ひきわけに なっちゃうよ。</translation>
    </message>
</context>
<context>
    <name>repetition</name>
    <message>
        <source>The same position came three times</source>
        <translation>おなじ かたちが 3かい でたよ</translation>
    </message>
</context>
<context>
    <name>replaced</name>
    <message>
        <source>You have opened this game somewhere else.</source>
        <translation>この げーむは べつの がめんで ひらいたよ。</translation>
    </message>
</context>
<context>
    <name>resignation</name>
    <message>
        <source>Resignation</source>
        <translation>「まいった」で おしまい</translation>
    </message>
</context>
<context>
    <name>rocket</name>
    <message>
        <source>Rocket</source>
        <translation>ろけっと じょうせき</translation>
    </message>
</context>
<context>
    <name>rooster-hook</name>
    <message>
        <source>Rooster Hook</source>
        <translation>とり ふっく</translation>
    </message>
</context>
<context>
    <name>rooster-straight</name>
    <message>
        <source>Rooster Straight</source>
        <translation>とり すとれーと</translation>
    </message>
</context>
<context>
    <name>rooster-uppercut</name>
    <message>
        <source>Rooster Uppercut</source>
        <translation>とり あっぱー</translation>
    </message>
</context>
<context>
    <name>rose</name>
    <message>
        <source>Rose</source>
        <translation>ろーず</translation>
    </message>
</context>
<context>
    <name>rose-bill</name>
    <message>
        <source>Rose-Bill</source>
        <translation>ろーずびる</translation>
    </message>
</context>
<context>
    <name>rose-birdie</name>
    <message>
        <source>Rose-Birdie</source>
        <translation>ためのり ろーず</translation>
    </message>
</context>
<context>
    <name>rose-birth</name>
    <message>
        <source>Rose-Birth</source>
        <translation>しゃーぷ ろーず きほんけい</translation>
    </message>
</context>
<context>
    <name>rose-v-toth</name>
    <message>
        <source>Rose-v-Toth</source>
        <translation>ろーず たい とす</translation>
    </message>
</context>
<context>
    <name>rotating-flat</name>
    <message>
        <source>Rotating Flat</source>
        <translation>ふらっと ろーず ろーてーしょんがた</translation>
    </message>
</context>
<context>
    <name>runs-out-of-moves</name>
    <message>
        <source>It soon leaves hardly any safe moves to play.</source>
        <translation>もうすぐ、 あんしんして おける ところが ほとんど なくなるよ。</translation>
    </message>
</context>
<context>
    <name>sailboat</name>
    <message>
        <source>Sailboat</source>
        <translation>よっと じょうせき</translation>
    </message>
</context>
<context>
    <name>sakaguchi</name>
    <message>
        <source>Sakaguchi</source>
        <translation>ねこ じょうせき さかぐちりゅう</translation>
    </message>
</context>
<context>
    <name>sanban::EnginePlayer</name>
    <message>
        <source>The computer chose an illegal move.</source>
        <translation>こんぴゅーたーが はんそくの てを えらんじゃったよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::AboutDialog</name>
    <message>
        <source>About Sanban</source>
        <translation>さんばんに ついて</translation>
    </message>
    <message>
        <source>“Othello” and “オセロ” are registered trademarks of MegaHouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dobutsu shogi is by Madoka Kitao. Its official art, by Maiko Fujita, is not free and is not used here: these animals and boards are Sanban&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sanban is free software under the MIT licence. It uses Qt %1 (LGPL 3), spdlog and fmt (MIT), Boost.Beast (Boost Software License) and libqrencode (LGPL 2.1).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sanban::ui::AnalysisOptions</name>
    <message>
        <source>Time for each position</source>
        <translation>かんがえる じかん</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>ずっと</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1びょう</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>いちどに かんがえる かず</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>めもり</translation>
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
        <translation>えんじん</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>%1て さき</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1とおり</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>まいびょう %1</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>ぜんぶの て</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>てを %1こ</translation>
    </message>
    <message>
        <source>Number of lines</source>
        <translation>ての かず</translation>
    </message>
    <message>
        <source>The engine&apos;s lines</source>
        <translation>この さきの て</translation>
    </message>
    <message>
        <source>Time, threads and memory</source>
        <translation>かんがえかたを かえる</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>%1から みると</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>まってね</translation>
    </message>
    <message>
        <source>%1 (claimed)</source>
        <translation>%1（たぶん）</translation>
    </message>
    <message>
        <source>For the player who chooses</source>
        <translation>えらぶ ひとから みた てんすう</translation>
    </message>
</context>
<context>
    <name>sanban::ui::BoardPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>%1の ばんめん</translation>
    </message>
    <message>
        <source>Arrow keys choose a cell, and Enter plays there.</source>
        <translation>やじるしで ばしょを えらんで、 Enterで きめるよ。</translation>
    </message>
    <message>
        <source>See the rule</source>
        <translation>きまりを みる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::BoardView</name>
    <message>
        <source>That piece has nowhere to go.</source>
        <translation>その こは いま うごけないよ。</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>えらんだよ：%1</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ClaimCard</name>
    <message>
        <source>How did the game end?</source>
        <translation>しょうぶは どう なった？</translation>
    </message>
    <message>
        <source>Which side did you play?</source>
        <translation>きみは どっちだった？</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>かった</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>まけた</translation>
    </message>
    <message>
        <source>It was a draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>The game joins your history and your progress, and your blunders become puzzles. Your rating and your stars stay as they are.</source>
        <translation>この げーむが きろくに はいって、 だいしっぱいは もんだいに なるよ。 つよさの てんすうと ほしは かわらないよ。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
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
        <translation>おまかせの かたちから はじめる</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>とけい</translation>
    </message>
</context>
<context>
    <name>sanban::ui::CourseMap</name>
    <message>
        <source>First steps</source>
        <translation>はじめの いっぽ</translation>
    </message>
    <message>
        <source>Good moves</source>
        <translation>じょうずに なる</translation>
    </message>
    <message>
        <source>Toward the club</source>
        <translation>めいじんへの みち</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>もっと れんしゅう</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>ほしは %2この うち %1こ</translation>
    </message>
    <message>
        <source>A game with %1</source>
        <translation>%1と しょうぶ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::CoursePage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Learn %1</source>
        <translation>%1の れんしゅう</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>ほしは %2この うち %1こ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DiagramDialog</name>
    <message>
        <source>Diagram</source>
        <translation>ずを つくる</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>こぴー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>ほぞん…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>いんさつ…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1を ほぞん してるよ…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を ほぞん したよ。</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>こぴー してるよ…</translation>
    </message>
    <message>
        <source>Copied. Paste it into another program.</source>
        <translation>こぴー したよ。 ほかの あぷりに はりつけてね。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>いんさつ してるよ…</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>ぷりんたーに おくったよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DiagramForm</name>
    <message>
        <source>The whole game, with comments</source>
        <translation>げーむ ぜんぶと めも</translation>
    </message>
    <message>
        <source>One diagram</source>
        <translation>ずを 1つ</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>ずの せつめい</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>かみ</translation>
    </message>
    <message>
        <source>Paper: %1</source>
        <translation>かみ：%1</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>れたー</translation>
    </message>
    <message>
        <source>Number the moves</source>
        <translation>じゅんばんを かく</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>べつの みち</translation>
    </message>
    <message>
        <source>Marks on the board</source>
        <translation>しるし</translation>
    </message>
    <message>
        <source>Names and result</source>
        <translation>なまえと けっか</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>いろを つける</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>この てから</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>この てまで</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DiagramPreview</name>
    <message>
        <source>Preview</source>
        <translation>できあがり</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>まえの ぺーじ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>つぎの ぺーじ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::DrillPage</name>
    <message>
        <source>Lines due: %1. Not tried yet: %2.</source>
        <translation>おさらい：%1　まだ：%2</translation>
    </message>
    <message>
        <source>No line is due just now, so this is extra practice.</source>
        <translation>いまは おさらいが ないよ。 これは おまけの れんしゅうだよ。</translation>
    </message>
    <message>
        <source>Play the moves that you prepared for %1.</source>
        <translation>きみは %1。 さくせんの とおりに すすめよう。</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line has another move.</source>
        <translation>それも さくせんの てだけど、 ここでは べつの てだよ。</translation>
    </message>
    <message>
        <source>You prepared %1 here. Play it to go on.</source>
        <translation>さくせんの ては %1だよ。 そこから つづけよう。</translation>
    </message>
    <message>
        <source>You knew the whole line.</source>
        <translation>さいごまで おぼえて いたね。</translation>
    </message>
    <message>
        <source>That is the end of the line. It will come back soon.</source>
        <translation>ここまでだよ。 すこし あとで もういちど やろうね。</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>つぎの てじゅん</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>さくせん</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EditorPage</name>
    <message>
        <source>Left click puts the chosen piece, right click the other side&apos;s. Middle click clears the board.</source>
        <translation>ひだりの ぼたん：えらんだ ものを おく／ みぎの ぼたん：あいての ものを おく／ まんなかの ぼたん：ぜんぶ けす</translation>
    </message>
    <message>
        <source>Click a hand to add to it.</source>
        <translation>もちごまは おすと ふえるよ。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>ぜんぶ けす</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>さいしょの かたち</translation>
    </message>
    <message>
        <source>Erase at the cursor</source>
        <translation>えらんだ ところを けす</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから あそぶ</translation>
    </message>
    <message>
        <source>Study from here</source>
        <translation>ここから しらべる</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>どっちの ばん？</translation>
    </message>
    <message>
        <source>Put %1 at the cursor</source>
        <translation>えらんだ ところに %1を おく</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>けしごむ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EndingPanel</name>
    <message>
        <source>Next opponent</source>
        <translation>つぎの あいて</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Change sides</source>
        <translation>こうたい</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふりかえる</translation>
    </message>
    <message>
        <source>Win without help, and Auto moves up.</source>
        <translation>ひとりで かてたら、 れべるが あがるよ。</translation>
    </message>
    <message>
        <source>Auto moves up to level %1: %2.</source>
        <translation>れべるが あがったよ！ つぎは れべる%1の %2だよ。</translation>
    </message>
    <message>
        <source>Auto moves down to level %1: %2.</source>
        <translation>つぎは れべる%1の %2と あそぼう。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EngineOptionsTable</name>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sanban::ui::EnginePane</name>
    <message>
        <source>Analysis</source>
        <translation>どっちが かってる？</translation>
    </message>
    <message>
        <source>Find a win</source>
        <translation>かちを さがす</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>まもりを さがす</translation>
    </message>
</context>
<context>
    <name>sanban::ui::EnginesDialog</name>
    <message>
        <source>Other engines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each engine needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program at &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An engine that you add can be chosen as a player. Most can also analyse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation>びょう</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 speaks %2. It can play and analyse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 speaks %2. It can play, but not analyse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test starts the program and finds its protocol and options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each option needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sanban::ui::ExercisePage</name>
    <message>
        <source>Hint: %1</source>
        <translation>ひんと：%1</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>ざんねん！ もういちど かんがえて みよう。</translation>
    </message>
    <message>
        <source>%1 %2 – %3 %4</source>
        <translation>%1 %2 – %3 %4</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ひんと</translation>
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
        <translation>ほかの ひとの て</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>しぼる</translation>
    </message>
    <message>
        <source>List all of these games in the library</source>
        <translation>この きろくを ぜんぶ みる</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>さくせん</translation>
    </message>
    <message>
        <source>Keep as a repertoire…</source>
        <translation>さくせんに して のこす…</translation>
    </message>
    <message>
        <source>Show where this game left my repertoire</source>
        <translation>さくせんと ちがった ところを みる</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>%1こ</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>おなじ かたちの きろくは ないよ。</translation>
    </message>
    <message>
        <source>The library has no games yet.</source>
        <translation>まだ きろくが ないよ。</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>しぼって いるよ</translation>
    </message>
    <message>
        <source>Filtered: %1</source>
        <translation>しぼって いるよ：%1</translation>
    </message>
</context>
<context>
    <name>sanban::ui::FilterBar</name>
    <message>
        <source>Any result</source>
        <translation>どの けっかも</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の かち</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>その ひとの かち</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>その ひとの まけ</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>どちらの ばんも</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>All collections</source>
        <translation>ぜんぶの きろく</translation>
    </message>
    <message>
        <source>My own games</source>
        <translation>じぶんの しょうぶ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>あそぶ ひと</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>たいかい</translation>
    </message>
    <message>
        <source>Years, as 2015-2020</source>
        <translation>とし（2015-2020 など）</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>じょうせき</translation>
    </message>
    <message>
        <source>Write a year or a range, such as 1995, 1990-2000 or 2015-.</source>
        <translation>1995、 1990-2000、 2015- の ように かいてね。</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>きろくの はこ</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>その ひとの ばん</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>けっか</translation>
    </message>
</context>
<context>
    <name>sanban::ui::FriendPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>ともだちと</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>きみの なまえ</translation>
    </message>
    <message>
        <source>Games are not encrypted. Across the internet, they need a VPN or a forwarded port.</source>
        <translation>ないしょの つうしんでは ないよ。とおくの ひとと あそぶときは おとなに きいてね。</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>ともだちを よぶ</translation>
    </message>
    <message>
        <source>Your friend needs only a phone, a tablet or a computer with a browser.</source>
        <translation>ともだちは すまほや たぶれっとで あそべるよ。</translation>
    </message>
    <message>
        <source>Who can come</source>
        <translation>はいれる ひと</translation>
    </message>
    <message>
        <source>Show the game on this network</source>
        <translation>ちかくの ひとに みせる</translation>
    </message>
    <message>
        <source>Only with the invitation</source>
        <translation>しょうたいした ひとだけ</translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation>この ぱそこんの なかだけ</translation>
    </message>
    <message>
        <source>Join a friend&apos;s game</source>
        <translation>ともだちの げーむに はいる</translation>
    </message>
    <message>
        <source>Paste the invitation here</source>
        <translation>しょうたいを ここに はってね</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>はいる</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>みるだけ</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>さがして いるよ…</translation>
    </message>
    <message>
        <source>Look for games nearby</source>
        <translation>ちかくの げーむを さがす</translation>
    </message>
    <message>
        <source>A game that this Sanban lacks</source>
        <translation>ここには ない げーむ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>すてる</translation>
    </message>
    <message>
        <source>%1: %2 vs %3 · %4</source>
        <translation>%1：%2 たい %3 （%4）</translation>
    </message>
    <message>
        <source>Over, but your friend may not have the result</source>
        <translation>おわったよ。ともだちは まだ しらないかも</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>%1て</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GameCard</name>
    <message>
        <source>Face to face</source>
        <translation>むかいあって あそぶ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>あいてを えらぶ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>れんしゅう</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GamePage</name>
    <message>
        <source>Time is running out!</source>
        <translation>じかんが なくなるよ！</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>しらべる</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>てじゅん</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから あそぶ</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>じゅんびちゅう…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふりかえる</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>げーむに もどる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GamePicker</name>
    <message>
        <source>Choose one of %1 games</source>
        <translation>%1この なかから えらぶ</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>ばんごう</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>せんて</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>ごて</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>けっか</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>ひにち</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>たいかい</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>よめないよ</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>とちゅうまで</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GameStarter</name>
    <message>
        <source>There is an unfinished game. Throw it away and start a new one?</source>
        <translation>とちゅうの げーむを やめて、 はじめから あそぶ？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>はじめから</translation>
    </message>
</context>
<context>
    <name>sanban::ui::GamesTab</name>
    <message>
        <source>The library has no games of %1 yet, because Sanban ships nobody&apos;s games.</source>
        <translation>ほかの ひとの %1の きろくは、 まだ ないよ。</translation>
    </message>
    <message>
        <source>Choose Import to add any record files, or a folder of them. Your own games are already here, under “My own games”.</source>
        <translation>きろくは 「とりこむ」で ふやせるよ。 きみの きろくは 「じぶんの しょうぶ」に あるよ。</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>%1こ</translation>
    </message>
    <message>
        <source>From one position</source>
        <translation>かたちで しぼって いるよ</translation>
    </message>
    <message>
        <source>Only the games that reached the explorer&apos;s position are listed.</source>
        <translation>その かたちに なった きろくだけを だして いるよ。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>そのほか</translation>
    </message>
    <message>
        <source>Export these games…</source>
        <translation>この きろくを かきだす…</translation>
    </message>
    <message>
        <source>Rename the collection…</source>
        <translation>はこの なまえを かえる…</translation>
    </message>
    <message>
        <source>Remove the collection…</source>
        <translation>はこを けす…</translation>
    </message>
    <message>
        <source>Play against these</source>
        <translation>この きろくと しょうぶ</translation>
    </message>
    <message>
        <source>The computer plays as these games did, for as long as it can.</source>
        <translation>あいては、 できるだけ この きろくの とおりに すすめるよ。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>ほかの ひとの て</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ひらく</translation>
    </message>
    <message>
        <source>My own games</source>
        <translation>じぶんの しょうぶ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>With the keyboard: arrow keys choose a cell, Enter or Space plays there, H gives a hint, and Page Up and Page Down step through the game.</source>
        <translation>きーぼーどでも あそべるよ。 やじるしで ばしょを えらんで、 Enterか Spaceで きめるよ。 Hは ひんと。 Page Upで もどって、 Page Downで すすむよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::HistoryPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>みる</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>ぜんぶの げーむ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>げーむ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>けっか</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>あいて</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>ひにち</translation>
    </message>
    <message>
        <source>Your wins–losses–draws against the computer</source>
        <translation>こんぴゅーたーとの しょうぶ （かち–まけ–ひきわけ）</translation>
    </message>
    <message>
        <source>Games appear here when they are finished.</source>
        <translation>おわった げーむが ここに ならぶよ。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>かち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>まけ</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>%1て</translation>
    </message>
    <message>
        <source>%1: %2–%3–%4</source>
        <translation>%1：%2–%3–%4</translation>
    </message>
    <message>
        <source>Delete this game from the history?</source>
        <translation>この げーむを きろくから けしても いい？</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>せいちょう</translation>
    </message>
    <message>
        <source>Played elsewhere</source>
        <translation>よそで あそんだ げーむ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LadderPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>★ Beaten. ☆ Beaten with help or a handicap. Choose a face to play.</source>
        <translation>★は かった あいて。 ☆は てつだって もらって かった あいて。 かおを おすと あそべるよ。</translation>
    </message>
    <message>
        <source>Sanban&apos;s own scale, measured between its levels. It is no federation&apos;s rating.</source>
        <translation>さんばんだけの てんすうだよ。 かつと ふえるよ。</translation>
    </message>
    <message>
        <source>Sanban rating: %1</source>
        <translation>つよさの てんすう：%1</translation>
    </message>
    <message>
        <source>No Sanban rating yet</source>
        <translation>てんすうは まだ ないよ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Launcher</name>
    <message>
        <source>Sanban</source>
        <translation>さんばん</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>どの げーむで あそぶ？</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>あそぶ ひと</translation>
    </message>
    <message>
        <source>Switch or add players</source>
        <translation>あそぶ ひとを かえる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonButton</name>
    <message>
        <source>Lesson: %1</source>
        <translation>れんしゅう：%1</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonGuide</name>
    <message>
        <source>There are no lessons for this game yet.</source>
        <translation>この げーむの れんしゅうは まだ ないよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonLibrary</name>
    <message>
        <source>Lesson files that could not be read: %1</source>
        <translation>よめなかった れんしゅうが %1こ あるよ。 おとなの ひとに みせてね。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonOffer</name>
    <message>
        <source>New to %1? Learn it by playing!</source>
        <translation>%1は はじめて？ あそびながら おぼえよう！</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>おしえて！</translation>
    </message>
    <message>
        <source>No, just play</source>
        <translation>このまま あそぶ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LessonPage</name>
    <message>
        <source>Lessons</source>
        <translation>ちずを みる</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Play a real game with %1</source>
        <translation>%1と しょうぶ する</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>つぎの れんしゅう</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>ちずに もどる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LibraryGuide</name>
    <message>
        <source>Library</source>
        <translation>ほんだな</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>つぎの きろく</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LibraryJobs</name>
    <message>
        <source>Import into the library</source>
        <translation>きろくを とりこむ</translation>
    </message>
    <message>
        <source>“%1”: %2 added, %3 already in the library, %4 unreadable.</source>
        <translation>「%1」：%2こ ふえたよ。 まえから あったのは %3こ、 よめなかったのは %4こ。</translation>
    </message>
    <message>
        <source>Files that are not game records, and were passed over: %1</source>
        <translation>きろくでは ない ふぁいる：%1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>くわしく</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1を とりこんで いるよ…</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>きろくを かきだす</translation>
    </message>
    <message>
        <source>Export the games into a folder</source>
        <translation>きろくを ふぉるだーに かきだす</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>かきだして いるよ…</translation>
    </message>
    <message>
        <source>Games exported to %1: %2.</source>
        <translation>%2この きろくを %1に かきだしたよ。</translation>
    </message>
    <message>
        <source>This format does not keep: %1.</source>
        <translation>これは のこらないよ：%1。</translation>
    </message>
    <message>
        <source>Rename the collection</source>
        <translation>はこの なまえを かえる</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>Renaming…</source>
        <translation>なまえを かえて いるよ…</translation>
    </message>
    <message>
        <source>Remove “%1” from the library, for every player? Its games stay if another collection has them, and the files that they came from are not touched.</source>
        <translation>「%1」を けす？ みんなの ところから きえるよ。 ほかの はこにも ある きろくと、 もとの ふぁいるは のこるよ。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>けして いるよ…</translation>
    </message>
    <message>
        <source>The library is busy. Wait for it, or cancel what it is doing.</source>
        <translation>いま ほかの しごとを して いるよ。 おわるまで まってね。</translation>
    </message>
    <message>
        <source>The import was stopped. The games that were read by then stay, and importing again adds the rest.</source>
        <translation>とちゅうで やめたよ。 もういちど とりこむと、 のこりも はいるよ。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>やめたよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LibraryPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>げーむ</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ほんだな</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>じょうせき</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>さくせん</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>とりこむ</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>ふぁいる…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>ふぉるだー…</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LineBar</name>
    <message>
        <source>One move back</source>
        <translation>1て もどる</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1て すすむ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>げーむに もどる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::LinePreview</name>
    <message>
        <source>Add to the tree</source>
        <translation>のこす</translation>
    </message>
    <message>
        <source>Back to the record</source>
        <translation>もとに もどる</translation>
    </message>
    <message>
        <source>Move %1 of the line</source>
        <translation>%1てめ</translation>
    </message>
    <message>
        <source>Moves added to the tree: %1</source>
        <translation>%1て ふえたよ。</translation>
    </message>
    <message>
        <source>The tree has all of that already.</source>
        <translation>それは もう はいっているよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::MainWindow</name>
    <message>
        <source>This game was changed in another window. Both sets of changes are kept.</source>
        <translation>この しょうぶは べつの がめんでも かわって いたよ。 どちらも のこして あるよ。</translation>
    </message>
    <message>
        <source>Sanban was closed with work that had not been saved.</source>
        <translation>ほぞん していない ものが のこっているよ。</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>もとに もどす</translation>
    </message>
    <message>
        <source>Sanban</source>
        <translation>さんばん</translation>
    </message>
    <message>
        <source>A game could not be saved, and will be lost. To keep it, cancel and use Save as.</source>
        <translation>ほぞん できなかった げーむが あるよ。 おわると きえちゃうよ。 のこすなら、 おわらずに 「なまえを つけて ほぞん」を えらんでね。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>ほぞん しないで おわる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>つかいかた</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>もくじ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::MarkTools</name>
    <message>
        <source>Make moves</source>
        <translation>てを すすめる</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>もじ</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>さんかく</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>しかく</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>まる</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>ばつ</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>やじるし</translation>
    </message>
    <message>
        <source>Remove all marks</source>
        <translation>しるしを ぜんぶ けす</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>しるし</translation>
    </message>
    <message>
        <source>The next label</source>
        <translation>つぎに おく もじ</translation>
    </message>
    <message>
        <source>Type the label&apos;s text first.</source>
        <translation>さきに もじを かいてね。</translation>
    </message>
    <message>
        <source>Mark removed from %1</source>
        <translation>%1の しるしを けしたよ</translation>
    </message>
    <message>
        <source>Marked %1</source>
        <translation>%1に しるしを つけたよ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ふぁいる(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>へんしゅう(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>げーむ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>みため(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>おたすけ(&amp;H)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>さいきんの ふぁいる</translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation>もじこーどを かえて ひらく</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>がめんの いろ</translation>
    </message>
    <message>
        <source>Language (言語)</source>
        <translation>ことば（Language）</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>あいてたち</translation>
    </message>
    <message>
        <source>History</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Open a record…</source>
        <translation>てじゅんを ひらく…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ほぞん</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>なまえを つけて ほぞん…</translation>
    </message>
    <message>
        <source>Export the board as PNG…</source>
        <translation>え（PNG）に して ほぞん…</translation>
    </message>
    <message>
        <source>Other engines…</source>
        <translation>ほかの えんじん…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>おわる</translation>
    </message>
    <message>
        <source>Copy the moves</source>
        <translation>てじゅんを こぴー</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>ばめんを こぴー</translation>
    </message>
    <message>
        <source>Paste a record or position</source>
        <translation>てじゅんや ばめんを はりつける</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>About Sanban</source>
        <translation>さんばんに ついて</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>せいちょう</translation>
    </message>
    <message>
        <source>Make a diagram…</source>
        <translation>ずを つくる…</translation>
    </message>
    <message>
        <source>Print the game…</source>
        <translation>げーむを いんさつ…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ほんだな</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>ともだちと</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>つかいかた</translation>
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
        <translation>まえの だいじな ところ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Next key moment</source>
        <translation>つぎの だいじな ところ</translation>
    </message>
    <message>
        <source>What follows</source>
        <translation>この あと</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>もっと いい て</translation>
    </message>
    <message>
        <source>Better line</source>
        <translation>いい ての つづき</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>やりなおす</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>こたえを みる</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>つぎの しっぱい</translation>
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
        <translation>%1 （%2）</translation>
    </message>
    <message>
        <source>Looking ahead, this comes out best.</source>
        <translation>さきまで かんがえると、 これが いちばん いいよ。</translation>
    </message>
    <message>
        <source>%1 Try %2.</source>
        <translation>%1 おすすめは %2だよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Navigator</name>
    <message>
        <source>The position that you set up will be lost. To keep it, cancel and choose Study from here.</source>
        <translation>ならべた かたちが きえちゃうよ。 のこすなら、 もどって 「ここから しらべる」を えらんでね。</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>のこさなくて いい</translation>
    </message>
    <message>
        <source>Save the changes to this record?</source>
        <translation>かえた ところを ほぞん する？</translation>
    </message>
    <message>
        <source>The game is now in your history.</source>
        <translation>きろくに いれたよ。</translation>
    </message>
    <message>
        <source>This game is already in your history.</source>
        <translation>この げーむは もう きろくに あるよ。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>でる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::NetworkGuide</name>
    <message>
        <source>A game with a friend is unfinished.</source>
        <translation>ともだちとの げーむが とちゅうだよ。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Throw this game away? It cannot be continued afterwards.</source>
        <translation>この げーむを すてる？ もう つづきは できないよ。</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>すてる</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>いれて もらえるのを まってるよ…</translation>
    </message>
    <message>
        <source>Leave this game? Your friend will have to wait until you continue it.</source>
        <translation>げーむから でる？ もどるまで ともだちが まつよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::OpeningsTab</name>
    <message>
        <source>Opening</source>
        <translation>じょうせき</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>じょうせき</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>ほかの ひとの て</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここから あそぶ</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>てじゅん</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PlayActions</name>
    <message>
        <source>The draw is declined.</source>
        <translation>ひきわけは ことわられたよ。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ひんと</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>ぱす</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>まいった</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>ひきわけに しよう</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ひとやすみ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>まった</translation>
    </message>
    <message>
        <source>Undo the edit</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすむ</translation>
    </message>
    <message>
        <source>Redo the edit</source>
        <translation>やりなおす</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>「まいった」に する？</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>%1, do you accept a draw?</source>
        <translation>%1は ひきわけに しても いい？</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>いいよ</translation>
    </message>
    <message>
        <source>Ask for hints</source>
        <translation>ひんとの おねがい</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PlayerCards</name>
    <message>
        <source>%1 · Wins: %2</source>
        <translation>%1・ %2かい かった</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>むかいあって あそぶ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PracticeGuide</name>
    <message>
        <source>“%1” is now among your repertoires.</source>
        <translation>「%1」を さくせんに したよ。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>みて みる</translation>
    </message>
    <message>
        <source>None of your repertoires covers this game.</source>
        <translation>この しょうぶに あう さくせんは ないよ。</translation>
    </message>
    <message>
        <source>The game followed “%1” as far as it could, up to move %2.</source>
        <translation>%2てめまで、 「%1」の とおりに すすんだよ。</translation>
    </message>
    <message>
        <source>You left “%1” at move %2, with %3. You had prepared %4.</source>
        <translation>きみの %2てめの %3は、 「%1」と ちがったよ。 さくせんの ては %4だよ。</translation>
    </message>
    <message>
        <source>Your opponent left “%1” at move %2, with %3. You had expected %4.</source>
        <translation>あいての %2てめの %3は、 「%1」と ちがったよ。 よそうは %4だったよ。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>そこを みる</translation>
    </message>
    <message>
        <source>Delete the repertoire “%1”? This cannot be undone.</source>
        <translation>さくせん 「%1」を けす？ もとには もどせないよ。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>The computer is out of its book, and now thinks for itself.</source>
        <translation>ここからは、 あいてが じぶんで かんがえるよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>ぱそこんに あわせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>あかるい</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>くらい</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>うごき</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>おと</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProfileEditor</name>
    <message>
        <source>New player</source>
        <translation>あたらしい ひと</translation>
    </message>
    <message>
        <source>Change the player</source>
        <translation>なまえと かおを かえる</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>なまえを いれてね。</translation>
    </message>
    <message>
        <source>Somebody else has that name.</source>
        <translation>おなじ なまえの ひとが いるよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProfilesDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>だれが あそぶ？</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>ふやす</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>かえる</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>はずす</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Remove %1? Their games are kept, and they can be brought back here.</source>
        <translation>%1を はずす？ きろくは のこるから、 あとで もどせるよ。</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>%1を もどす</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProgressPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>せいちょう</translation>
    </message>
    <message>
        <source>○ Won. × Lost. △ Drawn. The line is the mean of %1 games. Choose a mark to see that game.</source>
        <translation>○は かち、 ×は まけ、 △は ひきわけ。 せんは %1かいの へいきんだよ。 しるしを えらぶと、 その げーむが みられるよ。</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>はじめ・なか・おわり</translation>
    </message>
    <message>
        <source>Your commonest mistakes</source>
        <translation>よく ある しっぱい</translation>
    </message>
    <message>
        <source>Your progress will appear here</source>
        <translation>ここに きみの せいちょうが でるよ</translation>
    </message>
    <message>
        <source>Finish a game and choose Review. This page then shows how well you play, and what to practise.</source>
        <translation>げーむが おわったら 「ふりかえる」を おしてね。 じょうずさと、 れんしゅうすると いい ことが わかるよ。</translation>
    </message>
    <message>
        <source>A game that you played elsewhere counts too. Open or paste it, review it, and choose “This is my game”.</source>
        <translation>よそで あそんだ げーむも いれられるよ。 ひらいて ふりかえってから、 「じぶんの げーむに する」を おしてね。</translation>
    </message>
    <message>
        <source>Review your last game</source>
        <translation>さっきの げーむを ふりかえる</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Games that have no review yet: %1</source>
        <translation>まだ ふりかえって いない げーむ：%1</translation>
    </message>
    <message>
        <source>Review the newest</source>
        <translation>あたらしい げーむを ふりかえる</translation>
    </message>
    <message>
        <source>Accuracy: %1%</source>
        <translation>じょうずさ：%1%</translation>
    </message>
    <message>
        <source>Review a few more games to see how it changes.</source>
        <translation>もう すこし ふりかえると、 かわりかたが わかるよ。</translation>
    </message>
    <message>
        <source>▲ In your last %1 games. That is up from %2%!</source>
        <translation>▲ さいきんの %1かいだよ。 %2%から あがったね！</translation>
    </message>
    <message>
        <source>▼ In your last %1 games. Before that it was %2%.</source>
        <translation>▼ さいきんの %1かいだよ。 まえは %2%だったよ。</translation>
    </message>
    <message>
        <source>In your last %1 games. Before that it was %2% too.</source>
        <translation>さいきんの %1かいだよ。 まえも %2%だったよ。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>はじめ</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>なか</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Most room to grow: %1</source>
        <translation>もっと じょうずに なれる ところ：%1</translation>
    </message>
    <message>
        <source>The coach has found no mistake of yours that it can name.</source>
        <translation>わけを せつめい できる しっぱいは、 みつかって いないよ。</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1かい</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1かい</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>みせて</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ProofPanel</name>
    <message>
        <source>Stop looking</source>
        <translation>さがすのを やめる</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>まだ だいじょうぶ</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>%1てめ：%2</translation>
    </message>
    <message>
        <source>%1 has a forced win.</source>
        <translation>%1が かならず かてる てが あるよ。</translation>
    </message>
    <message>
        <source>%1 loses against best play.</source>
        <translation>あいてが まちがえないと、%1は かてないよ。</translation>
    </message>
    <message>
        <source>%1 can only draw against best play.</source>
        <translation>あいてが まちがえないと、%1は ひきわけだよ。</translation>
    </message>
    <message>
        <source>Looking for a forced win for %1…</source>
        <translation>%1が かてる てを さがしているよ…</translation>
    </message>
    <message>
        <source>No forced win was found for %1.</source>
        <translation>%1が かならず かてる ては みつからなかったよ。</translation>
    </message>
    <message>
        <source>Looking for the defences of %1…</source>
        <translation>%1の まもりかたを さがしているよ…</translation>
    </message>
    <message>
        <source>The search was stopped before every move was tried.</source>
        <translation>とちゅうで やめたよ。</translation>
    </message>
    <message>
        <source>Every move of %1 loses.</source>
        <translation>%1は どの てでも まけちゃうよ。</translation>
    </message>
    <message>
        <source>No move of %1 loses.</source>
        <translation>%1は どの てでも まけないよ。</translation>
    </message>
    <message>
        <source>No move of %1 is proved to lose so far.</source>
        <translation>いまの ところ、%1は どの てでも だいじょうぶ。</translation>
    </message>
    <message>
        <source>%1 has %2 moves that hold, and %3 that lose.</source>
        <translation>%1は、まもれる てが %2こ、まける てが %3こ あるよ。</translation>
    </message>
    <message>
        <source>%1 can defend only with %2.</source>
        <translation>%1が まもれるのは %2 だけだよ。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 may not block at %2 (%3).</source>
        <translation>%1は %2に おけないよ（%3）。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzleGallery</name>
    <message>
        <source>Solved</source>
        <translation>できた</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzleGuide</name>
    <message>
        <source>There are no puzzles for this game yet. Review a game, and your blunders become puzzles.</source>
        <translation>この げーむの もんだいは まだ ないよ。 しょうぶを ふりかえると、 しっぱいした ところが もんだいに なるよ。</translation>
    </message>
    <message>
        <source>Back to the puzzle</source>
        <translation>もんだいに もどる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzleListPage</name>
    <message>
        <source>Games</source>
        <translation>げーむを えらぶ</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>つぎの もんだい</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>もんだいの しゅるい</translation>
    </message>
    <message>
        <source>Due now: %1</source>
        <translation>いま おさらい する もんだい：%1</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here.</source>
        <translation>まちがえた もんだいは、 ここに もどって くるよ。</translation>
    </message>
    <message>
        <source>Review a game, and your blunders become puzzles.</source>
        <translation>しょうぶを ふりかえると、 しっぱいした ところが もんだいに なるよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::PuzzlePage</name>
    <message>
        <source>Find a better move than %1.</source>
        <translation>%1より いい てを みつけよう。</translation>
    </message>
    <message>
        <source>The move is on one of the marked places.</source>
        <translation>しるしの どれかが こたえだよ。</translation>
    </message>
    <message>
        <source>Look at the marked place.</source>
        <translation>しるしの ところを みて みよう。</translation>
    </message>
    <message>
        <source>Here is the move. Can you see why it works?</source>
        <translation>これが こたえだよ。 どうしてか わかるかな？</translation>
    </message>
    <message>
        <source>That is right. Keep going!</source>
        <translation>そう、 その ちょうし！ つぎは どこかな？</translation>
    </message>
    <message>
        <source>There is a better move. See how they answer this one.</source>
        <translation>もっと いい てが あるよ。 あいてが どう するか みて みよう。</translation>
    </message>
    <message>
        <source>Solved! It will come back, so that you can do it all by yourself.</source>
        <translation>できた！ あとで また でるよ。 こんどは ひとりで やって みよう。</translation>
    </message>
    <message>
        <source>Solved! It will come back another day, to see if you still know it.</source>
        <translation>できた！ おぼえて いるか、 べつの ひに また きくね。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>できた！</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>もんだいを えらぶ</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>しらべる</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>べつの もんだい</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>じゅんびちゅう…</translation>
    </message>
    <message>
        <source>To try again: %1</source>
        <translation>おさらい：%1もん</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>つぎの もんだい</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RecordOpener</name>
    <message>
        <source>Reading the pasted text…</source>
        <translation>はりつけた もじを よんで いるよ…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>「%1」を ひらいて いるよ…</translation>
    </message>
    <message>
        <source>Game records</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Open a record</source>
        <translation>きろくを ひらく</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>ぜんぶの ふぁいる (*)</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>はりつける もじが ないよ。</translation>
    </message>
    <message>
        <source>Open the moves before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record stops here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot go into this tree. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves added to the tree: %1</source>
        <translation>%1て ふえたよ。</translation>
    </message>
    <message>
        <source>The tree has all of that already.</source>
        <translation>それは もう はいっているよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RecordSaver</name>
    <message>
        <source>Saving %1…</source>
        <translation>%1を ほぞん してるよ…</translation>
    </message>
    <message>
        <source>Save the record</source>
        <translation>きろくを のこす</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>こぴー してるよ…</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>ばんを かきだす</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>%1 had been changed elsewhere. Both sets of changes are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now holds something else, so this record was saved as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold everything. It would leave out:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation>ずを ほぞん</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RepertoireDialog</name>
    <message>
        <source>New repertoire</source>
        <translation>あたらしい さくせん</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>The side that you play</source>
        <translation>じぶんの ばん</translation>
    </message>
</context>
<context>
    <name>sanban::ui::RepertoiresTab</name>
    <message>
        <source>A repertoire is a tree of the moves that you have prepared for one side. Build one on the study board, or open any record there, and choose “Keep as a repertoire” in the explorer.</source>
        <translation>さくせんは、 まえもって きめて おく てじゅんだよ。 「しらべる」で てを ならべて、 「ほかの ひとの て」の 「さくせんに して のこす」を えらんでね。</translation>
    </message>
    <message>
        <source>Repertoires</source>
        <translation>さくせん</translation>
    </message>
    <message>
        <source>New</source>
        <translation>あたらしく</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>なおす</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>The computer follows the repertoire for as long as it can.</source>
        <translation>あいては、 できるだけ さくせんの とおりに すすめるよ。</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>れんしゅうする</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>ばん</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>てじゅんの かず</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>おさらい</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>まだ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Retry</name>
    <message>
        <source>Find a better move than %1.</source>
        <translation>%1より いい てを みつけよう。</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>もういちど やってみよう</translation>
    </message>
    <message>
        <source>Let&apos;s see…</source>
        <translation>どうかな…</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>ざんねん！</translation>
    </message>
    <message>
        <source>That&apos;s right!</source>
        <translation>せいかい！</translation>
    </message>
    <message>
        <source>You found the best move.</source>
        <translation>いちばん いい てを みつけたね。</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <translation>それも いい てだよ。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>こたえ</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>%1の ほうが よかったよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::ReviewGraph</name>
    <message>
        <source>Review this game</source>
        <translation>この げーむを ふりかえる</translation>
    </message>
    <message>
        <source>Graph of who was ahead</source>
        <translation>どっちが かってたかの ぐらふ</translation>
    </message>
    <message>
        <source>You lead</source>
        <translation>きみが かってる</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1が かってる</translation>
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
        <translation>ふりかえって いるよ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Review the remaining moves</source>
        <translation>のこりの てを ふりかえる</translation>
    </message>
    <message>
        <source>This move has no grade.</source>
        <translation>この てには せいせきが ないよ。</translation>
    </message>
    <message>
        <source>%1: the turning point</source>
        <translation>%1：しょうぶの わかれめ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SafetyNet</name>
    <message>
        <source>Ask before a move that loses at once</source>
        <translation>あぶない ての まえに おしえる</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>このまま</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>やりなおす</translation>
    </message>
</context>
<context>
    <name>sanban::ui::Settings</name>
    <message>
        <source>The settings cannot be saved in %1. They last until you quit.</source>
        <translation>せっていを %1 に ほぞん できないよ。 さんばんを おわると もとに もどるよ。</translation>
    </message>
    <message>
        <source>The settings were damaged, so the defaults apply. The damaged file is kept as %1.</source>
        <translation>せっていが こわれていたから、 さいしょの せっていに もどしたよ。 こわれた ものは %1 に あるよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SetupDialog</name>
    <message>
        <source>New game</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>ここから あそぶ</translation>
    </message>
    <message>
        <source>Rules and clock</source>
        <translation>きまりと とけい</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>こんぴゅーたーと</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>ふたりで</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>みるだけ</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>おきゃくさん</translation>
    </message>
    <message>
        <source>Who is playing with you?</source>
        <translation>だれと あそぶ？</translation>
    </message>
    <message>
        <source>The guest&apos;s name</source>
        <translation>おきゃくさんの なまえ</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>むかいあって あそぶ</translation>
    </message>
    <message>
        <source>%1 (first)</source>
        <translation>%1 （さき）</translation>
    </message>
    <message>
        <source>%1 (second)</source>
        <translation>%1 （あと）</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>きみは どっち？</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>はんで</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>もらうのは どっち？</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Play with a friend</source>
        <translation>ともだちと</translation>
    </message>
    <message>
        <source>I play a friend</source>
        <translation>じぶんが あそぶ</translation>
    </message>
    <message>
        <source>Two friends play, and I watch</source>
        <translation>ともだち ふたりが あそぶ</translation>
    </message>
    <message>
        <source>%1 (me)</source>
        <translation>%1 （じぶん）</translation>
    </message>
    <message>
        <source>%1 (my friend)</source>
        <translation>%1 （ともだち）</translation>
    </message>
</context>
<context>
    <name>sanban::ui::StarRow</name>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>ほしは %2この うち %1こ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SteppingBar</name>
    <message>
        <source>To the start</source>
        <translation>さいしょへ</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>1て もどる</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>1て すすむ</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>さいごへ</translation>
    </message>
    <message>
        <source>Stop replaying</source>
        <translation>とめる</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>みる</translation>
    </message>
    <message>
        <source>Type moves (M)</source>
        <translation>てを かく（M）</translation>
    </message>
    <message>
        <source>Type moves</source>
        <translation>てを かく</translation>
    </message>
</context>
<context>
    <name>sanban::ui::StudyBoard</name>
    <message>
        <source>This is the engine&apos;s line. Add it to the tree to play on from here.</source>
        <translation>いまは みているだけだよ。つづけるなら「のこす」を おしてね。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SummaryCard</name>
    <message>
        <source>Accuracy</source>
        <translation>じょうずさ</translation>
    </message>
    <message>
        <source>Discs lost</source>
        <translation>そんした いし</translation>
    </message>
    <message>
        <source>In the endgame</source>
        <translation>おわりの ほう</translation>
    </message>
    <message>
        <source>In the endgame (estimated)</source>
        <translation>おわりの ほう （よそう）</translation>
    </message>
    <message>
        <source>Show these moves one by one</source>
        <translation>1つずつ みる</translation>
    </message>
</context>
<context>
    <name>sanban::ui::SummaryView</name>
    <message>
        <source>See the key moments (%1)</source>
        <translation>だいじな ところを みる （%1）</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>しょうぶの わかれめ：%1てめ</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>じぶんの しっぱいを やりなおす</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>しっぱいを やりなおす</translation>
    </message>
    <message>
        <source>Look deeper</source>
        <translation>もっと よく しらべる</translation>
    </message>
    <message>
        <source>Grades the game again with a longer search.</source>
        <translation>じかんを かけて、 もういちど しらべるよ。</translation>
    </message>
    <message>
        <source>This is my game</source>
        <translation>じぶんの げーむに する</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>せいちょう</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TablePanel</name>
    <message>
        <source>Invitation</source>
        <translation>しょうたい</translation>
    </message>
    <message>
        <source>Say…</source>
        <translation>ひとこと…</translation>
    </message>
    <message>
        <source>Let someone else take the seat</source>
        <translation>せきを ほかの ひとに ゆずる</translation>
    </message>
    <message>
        <source>%1 (%2) asks to play.</source>
        <translation>%1 （%2）が あそびたいって。</translation>
    </message>
    <message>
        <source>%1 (%2) asks to watch.</source>
        <translation>%1 （%2）が みたいって。</translation>
    </message>
    <message>
        <source>Let them in</source>
        <translation>いれてあげる</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1は かえったよ。</translation>
    </message>
    <message>
        <source>It is your turn in the game.</source>
        <translation>げーむは きみの ばんだよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TaskDots</name>
    <message>
        <source>Task %1 of %2</source>
        <translation>%2もんの うち %1もんめ</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TreePane</name>
    <message>
        <source>Mirror left and right</source>
        <translation>みぎと ひだりを いれかえる</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>うえと したを いれかえる</translation>
    </message>
    <message>
        <source>Turn half round</source>
        <translation>さかさまに する</translation>
    </message>
    <message>
        <source>Mirror in the diagonal ╲</source>
        <translation>ななめ（╲）に うらがえす</translation>
    </message>
    <message>
        <source>Turn anticlockwise</source>
        <translation>ひだりに まわす</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>みぎに まわす</translation>
    </message>
    <message>
        <source>Mirror in the diagonal ╱</source>
        <translation>ななめ（╱）に うらがえす</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>べつの みち</translation>
    </message>
    <message>
        <source>Turn the whole record</source>
        <translation>ぜんぶの ての むきを かえる</translation>
    </message>
    <message>
        <source>Delete from this move</source>
        <translation>この てから さきを けす</translation>
    </message>
    <message>
        <source>Delete variation</source>
        <translation>べつの みちを けす</translation>
    </message>
    <message>
        <source>Fold or unfold here</source>
        <translation>ここを たたむ・ひらく</translation>
    </message>
    <message>
        <source>Fold the other lines</source>
        <translation>ほかの みちを たたむ</translation>
    </message>
    <message>
        <source>Unfold more</source>
        <translation>もっと ひらく</translation>
    </message>
    <message>
        <source>Paste into this tree</source>
        <translation>ここに はりつける</translation>
    </message>
    <message>
        <source>Game details…</source>
        <translation>たいきょくの こと…</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>ばんを まわす</translation>
    </message>
    <message>
        <source>Mirror the board</source>
        <translation>ばんを うらがえす</translation>
    </message>
    <message>
        <source>Put the board straight</source>
        <translation>ばんの むきを もどす</translation>
    </message>
    <message>
        <source>Show the next moves</source>
        <translation>つぎの てを みせる</translation>
    </message>
    <message>
        <source>Put first</source>
        <translation>さきに する</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>おもな みちに する</translation>
    </message>
    <message>
        <source>The record is turned, and its review is removed. Undo brings both back.</source>
        <translation>むきを かえて、ふりかえりを けしたよ。もとに もどせるよ。</translation>
    </message>
    <message>
        <source>The record is turned. Comments still name the old points.</source>
        <translation>むきを かえたよ。めもは そのままだよ。</translation>
    </message>
</context>
<context>
    <name>sanban::ui::TreeView</name>
    <message>
        <source>Variation tree</source>
        <translation>ての わかれみち</translation>
    </message>
    <message>
        <source>Left and Right step through the moves. Up and Down change the variation.</source>
        <translation>みぎと ひだりで てを すすめたり もどしたり するよ。うえと したで みちを かえるよ。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
</context>
<context>
    <name>sand-snake</name>
    <message>
        <source>Sand Snake</source>
        <translation>すなへび</translation>
    </message>
</context>
<context>
    <name>sea-otter</name>
    <message>
        <source>Sea Otter</source>
        <translation>らっこ じょうせき</translation>
    </message>
</context>
<context>
    <name>seat-open</name>
    <message>
        <source>Waiting for a friend to join…</source>
        <translation>ともだちを まってるよ…</translation>
    </message>
</context>
<context>
    <name>seat-taken</name>
    <message>
        <source>There is no free seat. You can still watch.</source>
        <translation>せきが いっぱいだよ。みることは できるよ。</translation>
    </message>
</context>
<context>
    <name>semi-wing-variation</name>
    <message>
        <source>Semi-Wing Variation</source>
        <translation>せみういんぐ ばりえーしょん</translation>
    </message>
</context>
<context>
    <name>shaman</name>
    <message>
        <source>Shaman</source>
        <translation>しゃーまん じょうせき</translation>
    </message>
</context>
<context>
    <name>sharp-compoth</name>
    <message>
        <source>Sharp Comp&apos;Oth</source>
        <translation>しゃーぷ こんぽす</translation>
    </message>
</context>
<context>
    <name>shrimp</name>
    <message>
        <source>Shrimp</source>
        <translation>えび じょうせき</translation>
    </message>
</context>
<context>
    <name>side-rabbit</name>
    <message>
        <source>Side Rabbit</source>
        <translation>よこうさぎ</translation>
    </message>
</context>
<context>
    <name>silent</name>
    <message>
        <source>Nothing was heard for too long.</source>
        <translation>ずっと へんじが なかったよ。</translation>
    </message>
</context>
<context>
    <name>snake</name>
    <message>
        <source>Snake</source>
        <translation>へび じょうせき</translation>
    </message>
</context>
<context>
    <name>stale-position</name>
    <message>
        <source>The position has changed.</source>
        <translation>もう つぎに すすんで いるよ。</translation>
    </message>
</context>
<context>
    <name>stephenson</name>
    <message>
        <source>Stephenson</source>
        <translation>すてぃーぶんそん</translation>
    </message>
</context>
<context>
    <name>straight-four</name>
    <message>
        <source>Straight four</source>
        <translation>とめられない 「よん」が できたよ</translation>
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
        <translation>つばめ じょうせき</translation>
    </message>
</context>
<context>
    <name>symmetric-offer</name>
    <message>
        <source>That is symmetric to a point that is offered already.</source>
        <translation>もう だした こうほと おなじ かたちに なるよ。</translation>
    </message>
</context>
<context>
    <name>table-full</name>
    <message>
        <source>Too many people are here already.</source>
        <translation>もう ひとが いっぱいだよ。</translation>
    </message>
</context>
<context>
    <name>table-no-memory</name>
    <message>
        <source>There is not enough memory to make the table for perfect play.</source>
        <translation>めもりが たりなくて、 いちばん いい ての ひょうを つくれないよ。 おとなの ひとに みせてね。</translation>
    </message>
</context>
<context>
    <name>table-unsaved</name>
    <message>
        <source>The table for perfect play could not be saved. Is the disk full or read-only?</source>
        <translation>いちばん いい ての ひょうを ほぞん できなかったよ。 でぃすくが いっぱいか、 かきこめないのかも。 おとなの ひとに みせてね。</translation>
    </message>
</context>
<context>
    <name>tama-plaza</name>
    <message>
        <source>Tama Plaza</source>
        <translation>たまぷらーざ</translation>
    </message>
</context>
<context>
    <name>tamenori</name>
    <message>
        <source>Tamenori</source>
        <translation>きんぎょ じょうせき</translation>
    </message>
</context>
<context>
    <name>tanida</name>
    <message>
        <source>Tanida</source>
        <translation>たにだ</translation>
    </message>
</context>
<context>
    <name>tanida-buffalo</name>
    <message>
        <source>Tanida Buffalo</source>
        <translation>たにだ ばっふぁろー</translation>
    </message>
</context>
<context>
    <name>task-best-ending</name>
    <message>
        <source>%1 to play. Finish with as many discs as you can.</source>
        <translation>きみは %1。 いしを できるだけ たくさん のこそう。</translation>
    </message>
</context>
<context>
    <name>task-block</name>
    <message>
        <source>%1 to play. Stop them from making five.</source>
        <translation>きみは %1。 5つ ならべられない ように とめよう。</translation>
    </message>
</context>
<context>
    <name>task-defence</name>
    <message>
        <source>%1 to play. Only one move stops their attack.</source>
        <translation>きみは %1。 あいての せめを とめよう。 とめる ては 1つだけ！</translation>
    </message>
</context>
<context>
    <name>task-five</name>
    <message>
        <source>%1 to play. Make five in a row.</source>
        <translation>きみは %1。 5つ ならべよう。</translation>
    </message>
</context>
<context>
    <name>task-foul-trap</name>
    <message>
        <source>%1 to play. Win with a four that they are not allowed to block.</source>
        <translation>きみは %1。 くろが おけない ところを ねらって、 「よん」で かとう。</translation>
    </message>
</context>
<context>
    <name>task-four-three</name>
    <message>
        <source>%1 to play. Win with a four and a three at once.</source>
        <translation>きみは %1。 「よん」と 「さん」を いっぺんに つくって かとう。</translation>
    </message>
</context>
<context>
    <name>task-fours</name>
    <message>
        <source>%1 to play. Win by making a four with every move.</source>
        <translation>きみは %1。 「よん」を つづけて つくって かとう。</translation>
    </message>
</context>
<context>
    <name>task-keep-corner</name>
    <message>
        <source>%1 to play. Only one move keeps them out of the corners.</source>
        <translation>きみは %1。 かどを とられない てを さがそう。</translation>
    </message>
</context>
<context>
    <name>task-mate</name>
    <message>
        <source>%1 to play. Catch the lion as fast as you can.</source>
        <translation>きみは %1。 できるだけ はやく ライオンを つかまえよう。</translation>
    </message>
</context>
<context>
    <name>task-open-four</name>
    <message>
        <source>%1 to play. Threaten five in two places at once.</source>
        <translation>きみは %1。 とめられない 「よん」を つくって かとう。</translation>
    </message>
</context>
<context>
    <name>task-quiet-move</name>
    <message>
        <source>%1 to play. Find the quiet move that leaves them little to do.</source>
        <translation>きみは %1。 あいての おける ところを ふやさない てを さがそう。</translation>
    </message>
</context>
<context>
    <name>task-save-draw</name>
    <message>
        <source>%1 to play. Every move loses but one.</source>
        <translation>きみは %1。 まけない ては 1つだけだよ。</translation>
    </message>
</context>
<context>
    <name>task-save-lion</name>
    <message>
        <source>%1 to play. Only one move keeps your lion safe.</source>
        <translation>きみは %1。 ライオンを まもる ては 1つだけだよ。</translation>
    </message>
</context>
<context>
    <name>task-stop-try</name>
    <message>
        <source>%1 to play. Keep their lion from the far row.</source>
        <translation>きみは %1。 あいての ライオンが おくまで こない ように しよう。</translation>
    </message>
</context>
<context>
    <name>task-take-corner</name>
    <message>
        <source>%1 to play. Find the disc that can never be turned over.</source>
        <translation>きみは %1。 ぜったいに ひっくりかえされない ところに おこう。</translation>
    </message>
</context>
<context>
    <name>task-threes</name>
    <message>
        <source>%1 to play. Win by making a three or a four with every move.</source>
        <translation>きみは %1。 「さん」と 「よん」を つづけて つくって かとう。</translation>
    </message>
</context>
<context>
    <name>task-try</name>
    <message>
        <source>%1 to play. Get your lion safely to the far row.</source>
        <translation>きみは %1。 ライオンを いちばん おくまで すすめよう。</translation>
    </message>
</context>
<context>
    <name>task-wedge</name>
    <message>
        <source>%1 to play. Find the strong move on an edge.</source>
        <translation>きみは %1。 はしの いい てを さがそう。</translation>
    </message>
</context>
<context>
    <name>task-win</name>
    <message>
        <source>%1 to play and win.</source>
        <translation>きみは %1。 かてる てを さがそう。</translation>
    </message>
</context>
<context>
    <name>task-win-corner</name>
    <message>
        <source>%1 to play. Get a corner in two moves, whatever they do.</source>
        <translation>きみは %1。 2かい おいて、 かどを とろう。</translation>
    </message>
</context>
<context>
    <name>task-win-ending</name>
    <message>
        <source>%1 to play. Finish with more discs than they have.</source>
        <translation>きみは %1。 さいごまで おいて かとう。</translation>
    </message>
</context>
<context>
    <name>task-win-piece</name>
    <message>
        <source>%1 to play. Win one of their animals.</source>
        <translation>きみは %1。 あいての どうぶつを つかまえよう。</translation>
    </message>
</context>
<context>
    <name>thanks</name>
    <message>
        <source>Thank you for the game!</source>
        <translation>ありがとう ございました</translation>
    </message>
</context>
<context>
    <name>theme-best-ending</name>
    <message>
        <source>Best ending</source>
        <translation>たくさん のこそう</translation>
    </message>
</context>
<context>
    <name>theme-block</name>
    <message>
        <source>Block the four</source>
        <translation>「よん」を とめよう</translation>
    </message>
</context>
<context>
    <name>theme-corner-sacrifice</name>
    <message>
        <source>Give up a corner</source>
        <translation>かどを あげちゃう</translation>
    </message>
</context>
<context>
    <name>theme-defence</name>
    <message>
        <source>Only defence</source>
        <translation>せめを とめよう</translation>
    </message>
</context>
<context>
    <name>theme-drop</name>
    <message>
        <source>Use your hand</source>
        <translation>もちごまを つかおう</translation>
    </message>
</context>
<context>
    <name>theme-five</name>
    <message>
        <source>Make five</source>
        <translation>5つ ならべよう</translation>
    </message>
</context>
<context>
    <name>theme-foul-trap</name>
    <message>
        <source>Foul trap</source>
        <translation>おけない わな</translation>
    </message>
</context>
<context>
    <name>theme-four-three</name>
    <message>
        <source>Four-three</source>
        <translation>「よん」と 「さん」</translation>
    </message>
</context>
<context>
    <name>theme-fours</name>
    <message>
        <source>Win by fours</source>
        <translation>「よん」で かとう</translation>
    </message>
</context>
<context>
    <name>theme-keep-corner</name>
    <message>
        <source>Guard the corners</source>
        <translation>かどを まもろう</translation>
    </message>
</context>
<context>
    <name>theme-mate</name>
    <message>
        <source>Catch the lion</source>
        <translation>ライオンを とろう</translation>
    </message>
</context>
<context>
    <name>theme-open-four</name>
    <message>
        <source>Unstoppable four</source>
        <translation>とまらない 「よん」</translation>
    </message>
</context>
<context>
    <name>theme-pass</name>
    <message>
        <source>Make them pass</source>
        <translation>ぱすを させよう</translation>
    </message>
</context>
<context>
    <name>theme-quiet-move</name>
    <message>
        <source>Quiet move</source>
        <translation>なかを かえそう</translation>
    </message>
</context>
<context>
    <name>theme-sacrifice</name>
    <message>
        <source>Give an animal away</source>
        <translation>わざと あげちゃう</translation>
    </message>
</context>
<context>
    <name>theme-save-draw</name>
    <message>
        <source>Save the draw</source>
        <translation>ひきわけに しよう</translation>
    </message>
</context>
<context>
    <name>theme-save-lion</name>
    <message>
        <source>Save your lion</source>
        <translation>ライオンを まもろう</translation>
    </message>
</context>
<context>
    <name>theme-stop-try</name>
    <message>
        <source>Stop their lion</source>
        <translation>ライオンを とめよう</translation>
    </message>
</context>
<context>
    <name>theme-take-corner</name>
    <message>
        <source>Take the corner</source>
        <translation>かどを とろう</translation>
    </message>
</context>
<context>
    <name>theme-threes</name>
    <message>
        <source>Win by threes</source>
        <translation>「さん」で かとう</translation>
    </message>
</context>
<context>
    <name>theme-try</name>
    <message>
        <source>Reach the far row</source>
        <translation>おくまで いこう</translation>
    </message>
</context>
<context>
    <name>theme-wedge</name>
    <message>
        <source>Wedge</source>
        <translation>わりこもう</translation>
    </message>
</context>
<context>
    <name>theme-win</name>
    <message>
        <source>Play and win</source>
        <translation>かちを さがそう</translation>
    </message>
</context>
<context>
    <name>theme-win-corner</name>
    <message>
        <source>Win a corner</source>
        <translation>かどを ねらおう</translation>
    </message>
</context>
<context>
    <name>theme-win-ending</name>
    <message>
        <source>Win the ending</source>
        <translation>さいごに かとう</translation>
    </message>
</context>
<context>
    <name>theme-win-piece</name>
    <message>
        <source>Win an animal</source>
        <translation>どうぶつを とろう</translation>
    </message>
</context>
<context>
    <name>thinking</name>
    <message>
        <source>Let me think…</source>
        <translation>ちょっと かんがえるね</translation>
    </message>
</context>
<context>
    <name>three</name>
    <message>
        <source>Three</source>
        <translation>「さん」が できたよ</translation>
    </message>
</context>
<context>
    <name>tiger</name>
    <message>
        <source>Tiger</source>
        <translation>とら じょうせき</translation>
    </message>
</context>
<context>
    <name>time</name>
    <message>
        <source>Time ran out</source>
        <translation>じかんぎれ</translation>
    </message>
</context>
<context>
    <name>tip-best-ending</name>
    <message>
        <source>Count the discs that will stay yours, not the ones that you turn now.</source>
        <translation>いま かえす かずより、 さいごまで のこる かずが だいじだよ。</translation>
    </message>
</context>
<context>
    <name>tip-block</name>
    <message>
        <source>Look for four of their stones in one line. There may be a gap between them.</source>
        <translation>あいての いしが 4つ ある れつは どこかな？ あいだが あいて いるかも。</translation>
    </message>
</context>
<context>
    <name>tip-defence</name>
    <message>
        <source>First find how they would win if it were their turn.</source>
        <translation>あいてが つぎに どこに おきたいか、 かんがえて みよう。</translation>
    </message>
</context>
<context>
    <name>tip-five</name>
    <message>
        <source>Look for four of your stones in one line. There may be a gap between them.</source>
        <translation>きみの いしが 4つ ある れつは どこかな？ あいだが あいて いるかも。</translation>
    </message>
</context>
<context>
    <name>tip-foul-trap</name>
    <message>
        <source>Look for a point that is forbidden to Black, or that their blocks will make so.</source>
        <translation>くろが おけない ところは どこかな？ とめさせると ふえる ことも あるよ。</translation>
    </message>
</context>
<context>
    <name>tip-four-three</name>
    <message>
        <source>Look for a point where two of your lines cross.</source>
        <translation>きみの れつが 2つ ぶつかる ところを さがそう。</translation>
    </message>
</context>
<context>
    <name>tip-fours</name>
    <message>
        <source>Each four forces their answer. Start with the one that builds another line.</source>
        <translation>ほかの れつにも つながる 「よん」から はじめよう。</translation>
    </message>
</context>
<context>
    <name>tip-keep-corner</name>
    <message>
        <source>After each move, check whether they could reach a corner.</source>
        <translation>おいた あと、 あいてが かどに おけるか たしかめよう。</translation>
    </message>
</context>
<context>
    <name>tip-mate</name>
    <message>
        <source>See where their lion can run to, and which of your animals can reach it.</source>
        <translation>あいての ライオンは どこへ にげられるかな？ とどく どうぶつは だれかな？</translation>
    </message>
</context>
<context>
    <name>tip-open-four</name>
    <message>
        <source>They can block only one place. Which four leaves you two?</source>
        <translation>あいては 1つしか とめられないよ。 5つに なる ところを 2つ つくろう。</translation>
    </message>
</context>
<context>
    <name>tip-quiet-move</name>
    <message>
        <source>Turn only discs on the inside, which have no empty squares beside them.</source>
        <translation>まわりが うまって いる、 うちがわの いしだけを かえそう。</translation>
    </message>
</context>
<context>
    <name>tip-save-draw</name>
    <message>
        <source>You cannot win this one. For each move, look for their strongest answer.</source>
        <translation>ここは かてないよ。 うごかした あと、 あいてが どう するか かんがえよう。</translation>
    </message>
</context>
<context>
    <name>tip-save-lion</name>
    <message>
        <source>First see how they want to catch your lion.</source>
        <translation>あいては どうやって ライオンを つかまえに くるかな？</translation>
    </message>
</context>
<context>
    <name>tip-stop-try</name>
    <message>
        <source>Their lion cannot go to a square that one of your animals can reach.</source>
        <translation>きみの どうぶつが とどく ますには、 ライオンは はいれないよ。</translation>
    </message>
</context>
<context>
    <name>tip-take-corner</name>
    <message>
        <source>Look at the four corners. Can you reach one?</source>
        <translation>4つの かどを みて みよう。 おける ところは あるかな？</translation>
    </message>
</context>
<context>
    <name>tip-threes</name>
    <message>
        <source>Fours alone are not enough. Look for a threat that also builds another line.</source>
        <translation>「よん」だけでは かてないよ。 ほかの れつにも つながる てを さがそう。</translation>
    </message>
</context>
<context>
    <name>tip-try</name>
    <message>
        <source>Look for a square on the far row that they cannot keep guarding.</source>
        <translation>いちばん おくで、 あいてが まもれない ますは どこかな？</translation>
    </message>
</context>
<context>
    <name>tip-wedge</name>
    <message>
        <source>A disc between two of theirs on an edge cannot be turned back.</source>
        <translation>はしで あいての いしの あいだに はいると、 かえされないよ。</translation>
    </message>
</context>
<context>
    <name>tip-win</name>
    <message>
        <source>For each move, think of their best answer.</source>
        <translation>おいた あと、 あいてが どう するか かんがえよう。</translation>
    </message>
</context>
<context>
    <name>tip-win-corner</name>
    <message>
        <source>Find their disc next to a corner. You need one of yours on the same line.</source>
        <translation>かどの となりの あいての いしを さがそう。 おなじ れつに きみの いしを つくろう。</translation>
    </message>
</context>
<context>
    <name>tip-win-ending</name>
    <message>
        <source>Count to the end. Try to get the last move in each empty space.</source>
        <translation>さいごまで かぞえて みよう。 あいた ところの さいごに おけると いいよ。</translation>
    </message>
</context>
<context>
    <name>tip-win-piece</name>
    <message>
        <source>Look for an animal with no friend to guard it, or attack two at once.</source>
        <translation>まもられて いない どうぶつは いるかな？ 2ひき いっぺんに ねらうのも いいよ。</translation>
    </message>
</context>
<context>
    <name>too-fast</name>
    <message>
        <source>Too many messages came at once.</source>
        <translation>いちどに たくさん おくりすぎたよ。</translation>
    </message>
</context>
<context>
    <name>too-many</name>
    <message>
        <source>There are only two of each animal, and a hen counts as a chick.</source>
        <translation>おなじ どうぶつは 2ひきまでだよ。 にわとりは ひよこの なかまに かぞえてね。</translation>
    </message>
</context>
<context>
    <name>too-many-discs</name>
    <message>
        <source>It turns %1 discs, which is too many this early.</source>
        <translation>いまは %1こも かえさないで、すこしだけ かえそう。</translation>
    </message>
</context>
<context>
    <name>try</name>
    <message>
        <source>The lion reached the far row</source>
        <translation>ライオンが おくまで いったよ</translation>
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
        <translation>%1の はしが かたよって、ねらわれやすく なるよ。</translation>
    </message>
</context>
<context>
    <name>unknown-decision</name>
    <message>
        <source>There is no such way to end a game.</source>
        <translation>そういう おわりかたは ないよ。</translation>
    </message>
</context>
<context>
    <name>unknown-game</name>
    <message>
        <source>There is no such game.</source>
        <translation>その げーむは ないよ。</translation>
    </message>
</context>
<context>
    <name>unknown-player</name>
    <message>
        <source>There is no such player.</source>
        <translation>その あいては いないよ。</translation>
    </message>
</context>
<context>
    <name>unreachable</name>
    <message>
        <source>The host cannot be reached. Check that the game is still open, and on the same network.</source>
        <translation>つながらないよ。ともだちの げーむが ひらいて いるか みてね。</translation>
    </message>
</context>
<context>
    <name>viper</name>
    <message>
        <source>Viper</source>
        <translation>まむし じょうせき</translation>
    </message>
</context>
<context>
    <name>wasted-drop</name>
    <message>
        <source>It uses up the %1 in hand, and gains nothing by it.</source>
        <translation>もちごまの %1を つかっても、 いい ことが ないよ。</translation>
    </message>
</context>
<context>
    <name>wasted-four</name>
    <message>
        <source>It wasted a four: after the block at %1, the attack soon runs out.</source>
        <translation>もったいない 「よん」だよ。 %1で とめられると、 せめが つづかないよ。</translation>
    </message>
</context>
<context>
    <name>wasted-move</name>
    <message>
        <source>It loses time: the %1 soon goes back to where it was.</source>
        <translation>%1が すぐ もとの ところに もどるから、 もったいないよ。</translation>
    </message>
</context>
<context>
    <name>wasted-three</name>
    <message>
        <source>It wasted a three: after the block at %1, the attack soon runs out.</source>
        <translation>もったいない 「さん」だよ。 %1で とめられると、 せめが つづかないよ。</translation>
    </message>
</context>
<context>
    <name>wild-strawberry</name>
    <message>
        <source>Wild Strawberry</source>
        <translation>のいちご</translation>
    </message>
</context>
<context>
    <name>win-to-draw</name>
    <message>
        <source>It turned a sure win into a draw.</source>
        <translation>かてたのに、 ひきわけに なる てだよ。</translation>
    </message>
</context>
<context>
    <name>win-to-loss</name>
    <message>
        <source>It turned a sure win into a loss.</source>
        <translation>かてたのに、 まけに なる てだよ。</translation>
    </message>
</context>
<context>
    <name>wing-variation</name>
    <message>
        <source>Wing Variation</source>
        <translation>ういんぐ ばりえーしょん</translation>
    </message>
</context>
<context>
    <name>winning-shape</name>
    <message>
        <source>A winning shape!</source>
        <translation>かちの かたちだよ！</translation>
    </message>
</context>
<context>
    <name>wrong-block</name>
    <message>
        <source>It blocked the three in the wrong place. The right block was %1.</source>
        <translation>「さん」を とめる ところが ちがうよ。 %1で とめると よかったよ。</translation>
    </message>
</context>
<context>
    <name>wrong-end</name>
    <message>
        <source>It blocked the three at the wrong end. The right end was %1.</source>
        <translation>「さん」を とめる むきが はんたいだよ。 %1で とめると よかったよ。</translation>
    </message>
</context>
<context>
    <name>x-square</name>
    <message>
        <source>It is an X-square, and puts the corner %1 in danger.</source>
        <translation>かどの ななめ となりに おくと、%1の かどが あぶないよ。</translation>
    </message>
</context>
<context>
    <name>x-square-opening</name>
    <message>
        <source>X-square Opening</source>
        <translation>ぼうそう うし</translation>
    </message>
</context>
</TS>
