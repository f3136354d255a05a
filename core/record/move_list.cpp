#include "core/record/move_list.h"

#include "core/game/replay.h"
#include "core/record/game_title.h"
#include "core/record/list_lines.h"
#include "core/record/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace sanban::moveList {
namespace {

using Kind = Token::Kind;

/// The moves of a line. Where it names a colour, dashes may be a turn with no move, and are left out.
std::vector<std::string> movesOf(const Line& line) {
    const bool namesColour = std::ranges::count(line.tokens, Kind::Colour, &Token::kind) > 0;
    std::vector<std::string> moves;
    for (const Token& token : line.tokens) {
        if (token.isMove() && (!namesColour || token.kind != Kind::Dashes))
            moves.push_back(token.move);
    }
    return moves;
}

/// Plays as many of the moves as are legal, and returns how many that was.
std::size_t playFrom(State& state, const std::vector<std::string>& moves) {
    std::size_t count = 0;
    try {
        for (; count < moves.size(); ++count) {
            if (moves[count] != "pass" || !state.outcome().isOver())
                playRecorded(state, moves[count]);
        }
    } catch (const Error&) {
        return count;
    }
    return count;
}

/// Within a game, such a line is taken for moves with a slip among them, and not for a title.
bool looksLikeMoves(const Line& line) {
    const auto words = std::ranges::count(line.tokens, Kind::Word, &Token::kind);
    return words == 1 && (line.points > 0 || looksLikeSlip(line.firstWord()));
}

std::ptrdiff_t numbersIn(const Line& line) {
    return std::ranges::count_if(line.tokens, [](const Token& token) { return token.number > 0; });
}

/// A line of moves in brackets is an aside if it follows moves that have none.
class Asides {
public:
    Asides() = default;
    explicit Asides(const Line& first) : m_hasPlainMoves(hasPlainMoves(first)) {}

    /// Takes each line of a game in order.
    bool includes(const Line& line) {
        m_hasPlainMoves = m_hasPlainMoves || hasPlainMoves(line);
        return m_hasPlainMoves && line.isBracketed && line.isPlay() && line.board.empty();
    }

private:
    static bool hasPlainMoves(const Line& line) {
        return line.isPlay() && line.points > 0 && !line.isBracketed;
    }

    bool m_hasPlainMoves = false;
};

/// Follows the lines of play, to tell which of them start a game.
class Splitter {
public:
    Splitter(const State& start, int shortest) : m_start(start), m_shortest(shortest) {}

    bool isOver() const { return m_state && m_state->outcome().isOver(); }

    /// Whether nothing but a move that could not be played speaks for the last start.
    bool hasGuessed() const { return m_hasGuessed; }

    bool startsGame(const Line& line, bool followsTitle) {
        m_hasGuessed = false;
        const bool starts = follow(line, followsTitle);
        if (starts) {
            const std::vector<std::string> moves = movesOf(line);
            m_firstMove = moves.empty() ? std::string() : moves.front();
            m_firstNumber = line.firstNumber;
        }
        m_numbers = (starts ? 0 : m_numbers) + numbersIn(line);
        return starts;
    }

private:
    /// One number on each line may count the games instead.
    bool continuesCount(const Line& line) const {
        const auto number = static_cast<std::size_t>(line.firstNumber);
        const bool isNext = m_firstNumber <= 1 && (number == m_moves + 1 || 2 * number == m_moves + 2);
        return number > 1 && (isNext || m_numbers > 1 || numbersIn(line) > 1);
    }

    /// Games in one file often share their first move. Where few first moves are legal, a few legal moves
    /// are no accident either.
    bool opensPlainly(const std::vector<std::string>& moves, std::size_t legal) const {
        constexpr std::size_t fewMoves = 4;
        return (legal >= 2 && moves.front() == m_firstMove) ||
               (legal >= 3 && m_start.legalMoves().size() <= fewMoves);
    }

    bool follow(const Line& line, bool followsTitle) {
        const bool isFirst = std::exchange(m_isFirst, false);
        if (!line.board.empty() || m_followsBoard) {
            m_followsBoard = true;
            return !line.board.empty();
        }
        const std::vector<std::string> moves = movesOf(line);
        const bool wasOver = isOver();
        const bool isAnnounced = followsTitle && line.firstNumber <= 1;
        const bool isCounted = continuesCount(line);
        if ((m_moves += moves.size()) > limit::lineSteps)
            m_state.reset();
        const std::size_t continued = m_state ? playFrom(*m_state, moves) : 0;
        const bool continues = m_state && continued == moves.size();
        if (!isFirst && !isAnnounced && (continues || isCounted || line.points < m_shortest)) {
            m_state = continues ? std::move(m_state) : nullptr;
            return false;
        }
        auto fresh = m_start.clone();
        const std::size_t begun = playFrom(*fresh, moves);
        const bool isWhole = begun == moves.size();
        if (continues && !isWhole)
            return false;
        // The rest of a bad game may begin like a new one, but seldom for more than a move.
        const bool doesBetter = isWhole ? isAnnounced || m_state || line.points > 1 : begun > continued + 1;
        const bool starts = isFirst || wasOver || doesBetter;
        const bool hasGamesNumber =
            line.firstNumber == 1 || (line.firstNumber == m_firstNumber + 1 && begun > 2);
        m_hasGuessed =
            starts && !isFirst && !wasOver && !followsTitle && !hasGamesNumber && !opensPlainly(moves, begun);
        m_moves = starts ? moves.size() : m_moves;
        m_state = starts && isWhole ? std::move(fresh) : nullptr;
        return starts;
    }

    const State& m_start;
    int m_shortest;
    std::unique_ptr<State> m_state; ///< Null once the game has gone wrong.
    std::size_t m_moves = 0;
    std::string m_firstMove;
    int m_firstNumber = 0;
    std::ptrdiff_t m_numbers = 0; ///< How many move numbers the game has had.
    bool m_hasGuessed = false;
    bool m_isFirst = true;
    bool m_followsBoard = false; ///< In a file of position lines, only a board starts a game.
};

bool endsGame(const Line& line) {
    return !line.tokens.empty() &&
           (line.tokens.back().kind == Kind::Summary || line.tokens.back().kind == Kind::Result);
}

/// More digits than a move number has, as in a date.
bool hasFigures(QStringView text) {
    return std::count_if(text.begin(), text.end(), [](QChar letter) { return letter.isDigit(); }) > 3;
}

std::string inGamesLetters(std::string board, char empty) {
    std::ranges::replace(board, empty == '.' ? '-' : '.', empty);
    return board;
}

} // namespace

Opening::Opening(QStringView text) {
    constexpr std::size_t enough = 400;
    constexpr int mostLines = 1000;
    bool hasColour = false;
    ListLines lines(text);
    for (int count = 0; count < mostLines && points.size() < enough && lines.next(); ++count) {
        const Line line(lines.text());
        if (!line.isPlay() && points.empty() && board.empty())
            title += narrowed(lines.text().left(enough)).toLower() + u'\n';
        if (line.isTitle())
            continue;
        if (!line.board.empty() && (!board.empty() || !points.empty()))
            return;
        board += line.board;
        for (const Token& token : line.tokens) {
            if (token.kind == Kind::Point)
                points.push_back(token.move);
            else if (token.kind == Kind::Word && points.empty())
                title += narrowed(token.text.left(enough)).toLower() + u'\n';
            else if (token.kind == Kind::Colour && !std::exchange(hasColour, true))
                pointsBeforeColour = points.size();
        }
    }
}

Games split(const Source& source, const State& start, int shortest, SpanReader readGame) {
    const QStringView text = source.text;
    std::set<std::pair<qsizetype, qsizetype>> guesses; // A game's first line, and a guessed start beside it.
    Asides asides;
    std::vector<Span> spans;
    Splitter splitter(start, shortest);
    Span next; // A game begins at its title.
    bool hasTitle = false;
    bool followsEnd = false;
    for (ListLines lines(text); lines.next();) {
        source.monitor.report(static_cast<double>(lines.begin()) / static_cast<double>(text.size()));
        const Line line(lines.text());
        if (!hasTitle && asides.includes(line))
            continue;
        if (!hasTitle)
            next = {lines.begin(), text.size(), lines.number()};
        if (line.isPlay() && splitter.startsGame(line, hasTitle || followsEnd)) {
            if (splitter.hasGuessed())
                guesses.insert({{spans.back().line, next.line}, {next.line, next.line}});
            startGame(spans, next);
            asides = Asides(line);
        }
        const bool isTitle = line.isTitle() && (spans.empty() || splitter.isOver() || !looksLikeMoves(line));
        hasTitle = !line.isPlay() && (hasTitle || isTitle);
        followsEnd = endsGame(line) || (followsEnd && !line.isPlay());
    }
    return gamesIn(
        source.text, std::move(spans),
        [guesses = std::move(guesses), readGame = std::move(readGame)](QStringView game, qsizetype line,
                                                                       Reading& reading) {
            for (auto guess = guesses.lower_bound({line, 0}); guess != guesses.end() && guess->first == line;
                 ++guess)
                reading.warn(
                    RecordText::tr(
                        "These moves cannot continue the game before them, so a new game was assumed."),
                    guess->second);
            readGame(game, line, reading);
        });
}

void read(QStringView text, qsizetype firstLine, const Game& game, const Style& style, Reading& reading) {
    Cursor cursor(game, reading);
    Player player(cursor, reading, style.dashesPass);
    Asides asides;
    for (ListLines lines(text, firstLine); lines.next();) {
        const Line line(lines.text());
        if (asides.includes(line)) {
            reading.leaveUnread(lines.text(), lines.number());
            continue;
        }
        const bool hasBegun = cursor.node() != GameTree::root;
        if (line.isTitle() && (!hasBegun || !looksLikeMoves(line) || cursor.state().outcome().isOver())) {
            const bool isUnderstood = !hasBegun && style.understandsTitle &&
                                      style.understandsTitle(narrowed(lines.text()).toLower());
            if (!hasBegun && onlyNumbersAGame(lines.text()))
                keepAsRound(lines.text(), lines.number(), reading);
            else if (!isUnderstood)
                reading.leaveUnread(lines.text(), lines.number());
            continue;
        }
        if (line.tokens.empty() && line.board.empty() && hasFigures(lines.text()))
            reading.leaveUnread(lines.text(), lines.number());
        onLine(lines.number(), [&] {
            if (!line.board.empty())
                cursor.startFrom(inGamesLetters(line.board, style.empty));
            player.play(line, lines.number());
        });
    }
    cursor.decide(player.result());
    // Figures beside an unfinished game may be only its score so far, so they do not end it.
    if (!player.score().isEmpty() && !cursor.state().outcome().isOver())
        reading.leaveUnread(player.score());
}

} // namespace sanban::moveList
