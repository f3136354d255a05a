#include "core/dobutsu/formats/kif_lines.h"
#include "core/dobutsu/position.h"
#include "core/record/cursor.h"

#include <QRegularExpression>

#include <algorithm>

namespace sanban::dobutsu::kif {
namespace {

std::optional<Step> summarised(const QString& text) {
    if (text.contains(u"千日手") || text.contains(u"持将棋") || text.contains(u"引き分け"))
        return decisionFor(0);
    const bool first = text.contains(u"先手の勝ち") || text.contains(u"下手の勝ち");
    if (!first && !text.contains(u"後手の勝ち") && !text.contains(u"上手の勝ち"))
        return std::nullopt;
    return decisionFor(first ? 1 : -1, text.contains(u"時間切れ") ? decision::timeUp
                                       : text.contains(u"投了")   ? decision::resign
                                                                  : decision::loss);
}

/// An ending speaks of the side to move, unless it has the mark of the other.
void end(Cursor& cursor, const QString& text) {
    const Ending& ending = *endingOf(text);
    const Side mover = sideOfMark(text.front()).value_or(cursor.state().sideToMove());
    if (ending.decision == decision::draw)
        cursor.decide(decisionFor(0));
    else if (!ending.decision.empty())
        cursor.decide(Step::decide(ending.decision, ending.moverLoses ? mover : opponent(mover)));
}

Board boardOf(const State& state) {
    return parseSfen(state.text()).first;
}

/// The legal meanings of a move's text. There are none if it is faulty.
std::vector<Move> legalMeanings(const QString& text, const Board& board, int previous) {
    const auto written = WrittenMove::parse(text);
    if (!written || board.lionOutcome().isOver() || written->side == opponent(board.toMove))
        return {};
    try {
        std::vector<Move> moves = written->meanings(board, previous);
        std::erase_if(moves,
                      [legal = board.moves()](Move move) { return std::ranges::count(legal, move) == 0; });
        return moves;
    } catch (const std::runtime_error&) {
        return {};
    }
}

class GameReader {
public:
    GameReader(QStringView text, qsizetype firstLine, Reading& reading)
        : m_reading(reading), m_outline(text, firstLine, reading),
          m_destinations(m_outline.nodes().size(), noCell) {}

    void replay(const Game& game) {
        Cursor(game, m_reading).walk(m_outline.parents(), [this](Cursor& cursor, int index) {
            const Node& node = m_outline.nodes()[index];
            onLine(node.line, [&] {
                if (node.kind == Node::Kind::Move)
                    play(cursor, index);
                else if (node.kind == Node::Kind::Summary)
                    summarise(cursor, index);
                else if (node.kind == Node::Kind::Ending && m_outline.parents()[index] != m_losingMove)
                    end(cursor, node.text);
            });
            cursor.comment(QStringView(node.comment).chopped(node.comment.isEmpty() ? 0 : 1));
        });
    }

private:
    void summarise(Cursor& cursor, int index) {
        static const QRegularExpression count(R"(^まで\s*(\d{1,9})\s*手)");
        const Node& node = m_outline.nodes()[index];
        if (const auto match = count.match(node.text); match.hasMatch()) {
            const int stated = match.captured(1).toInt();
            const int played = cursor.moveCount();
            const int lastNumber = played + m_outline.firstNumber() - 1;
            // An illegal move that lost the game may or may not be counted.
            const bool countsFoul =
                stated == lastNumber + 1 &&
                (node.text + m_outline.nodes()[m_outline.parents()[index]].text).contains(u"反則");
            if (stated != played && stated != lastNumber && !countsFoul)
                m_reading.warn(otherMoveCount(stated, lastNumber), node.line);
        }
        cursor.decide(summarised(node.text));
    }

    void play(Cursor& cursor, int index) {
        const Node& node = m_outline.nodes()[index];
        const Board board = boardOf(cursor.state());
        const int previous = m_destinations[m_outline.parents()[index]];
        const Node* next = m_outline.next(index);
        const bool endsInFoul =
            next != nullptr && next->kind != Node::Kind::Move && next->text.contains(u"反則");
        if (endsInFoul && !cursor.state().outcome().isOver() &&
            legalMeanings(node.text, board, previous).empty()) {
            m_reading.warn(RecordText::tr("The illegal move that lost the game, %1, is not kept.")
                               .arg(excerpt(node.text)),
                           node.line);
            m_losingMove = index;
            return cursor.decide(Step::decide(decision::loss, board.toMove));
        }
        const auto written = WrittenMove::parse(node.text);
        if (!written)
            cursor.refuse(causeFor(node.text, Error(sanban::reason::notAMove)), node.text);
        if (cursor.state().outcome().isOver())
            cursor.refuse(sanban::reason::gameOver, node.text);
        if (written->side == opponent(board.toMove))
            cursor.refuse(outOfTurn(), node.text);
        std::vector<Move> moves;
        try {
            moves = written->meanings(board, previous);
        } catch (const RecordError& error) {
            cursor.refuse(error, node.text);
        } catch (const Error& error) {
            cursor.refuse(causeFor(node.text, error), node.text);
        }
        const Move move = moves.size() == 1 ? moves.front() : settle({moves[0], moves[1]}, board, index);
        cursor.play(usiOf(board, move), {}, node.text);
        m_destinations[index] = move.to;
    }

    /// Where nothing shows that the game is dobutsu, a square or a piece that it lacks is one of shogi.
    RecordError causeFor(const QString& text, const Error& error) const {
        static const QRegularExpression shogi(
            R"(^\W?(?:\d[\d一二三四五六七八九]|同)\s*[歩香桂銀金角飛玉王と成馬龍竜])");
        return !m_outline.namesGame() && text.contains(shogi) ? fullShogi() : RecordError(error);
    }

    /// Chooses between two animals that could have made a move, by which of them lets the game go on longer.
    Move settle(const std::array<Move, 2>& moves, const Board& board, int index) {
        constexpr int furthestLook = 200;
        std::array<std::vector<Board>, 2> futures;
        for (std::size_t choice = 0; choice < moves.size(); ++choice)
            futures[choice].emplace_back(board).play(moves[choice]);
        int previous = moves[0].to;
        for (int at = index; at < index + furthestLook && !futures[0].empty() && !futures[1].empty(); ++at) {
            const Node* next = m_outline.next(at);
            const auto written = next != nullptr ? WrittenMove::parse(next->text) : std::nullopt;
            if (!written || futures[0] == futures[1])
                break;
            for (std::vector<Board>& boards : futures)
                boards = after(boards, next->text, previous);
            previous = written->to && written->to->isOnBoard() ? written->to->index() : previous;
        }
        if (futures[0].empty() != futures[1].empty())
            return futures[0].empty() ? moves[1] : moves[0];
        const Node& node = m_outline.nodes()[index];
        m_reading.warn(RecordText::tr("Two animals can play %1. It was read as %2.")
                           .arg(excerpt(node.text), writtenText(board, moves[0], noCell, Notation::Own)),
                       node.line);
        return moves[0];
    }

    static std::vector<Board> after(const std::vector<Board>& boards, const QString& text, int previous) {
        std::vector<Board> reached;
        for (const Board& board : boards) {
            for (const Move move : legalMeanings(text, board, previous)) {
                Board next = board;
                next.play(move);
                if (std::ranges::count(reached, next) == 0)
                    reached.push_back(next);
            }
        }
        return reached;
    }

    Reading& m_reading;
    Outline m_outline;
    std::vector<int> m_destinations; ///< By node, for 同.
    int m_losingMove = -1;           ///< The last node that was an illegal move and so lost its game.
};

} // namespace

QString declaredEncoding(const QString& head) {
    static const QRegularExpression declaration(R"(^"?#KI[F2][^\r\n]{0,40}encoding=\s*([-\w]+))",
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::MultilineOption);
    return declaration.match(head).captured(1);
}

Games read(const Source& source, const Catalog& catalog) {
    return gamesIn(source.text, split(source.text, source.monitor),
                   [&game = catalog.game(gameId)](QStringView text, qsizetype line, Reading& reading) {
                       GameReader(text, line, reading).replay(game);
                   });
}

} // namespace sanban::dobutsu::kif
