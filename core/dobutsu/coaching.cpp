#include "core/dobutsu/coaching.h"

#include "core/dobutsu/course.h"
#include "core/dobutsu/findings.h"
#include "core/dobutsu/tactics.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

/// What happens in one line must stay absent from the other for this many plies longer. Otherwise the
/// other line might only put it off.
constexpr int pliesOfMargin = 2;
/// Promotions and the lions' advance are blamed on a move for only this long.
constexpr int pliesOfTactics = 6;

Finding about(Reason reason, Kind kind, std::vector<int> cells) {
    return {reason, finding::animals[kind].words(), std::move(cells)};
}

/// The plies in which a line is proved to end with that verdict, if that is in sight.
std::optional<int> pliesTo(Verdict verdict, const RankedMove& ranked) {
    // A loss takes one ply more than the win that answers it.
    const int sight = pliesInSight + (verdict == Verdict::Loss ? 1 : 0);
    const auto plies = ranked.score.plies;
    return ranked.score.verdict == verdict && plies <= sight ? plies : std::nullopt;
}

/// The forking animal's square and then its targets, if the capture was prepared by a fork.
std::vector<int> forkBefore(const Course& course, int capture) {
    if (capture < 2 || course.move(capture - 2).to != course.move(capture).from)
        return {};
    const int square = course.move(capture).from;
    std::vector<int> cells = targetsOf(course.after(capture - 2), square);
    if (cells.size() < 2 || std::ranges::count(cells, course.move(capture).to) == 0)
        return {};
    cells.insert(cells.begin(), square);
    return cells;
}

/// Whether a line is drawn by repetition within the reply and the next move of each side.
bool repeatsSoon(Position position, const RankedMove& ranked) {
    constexpr std::size_t plies = 4;
    for (std::size_t ply = 0; ply < std::min(plies, ranked.line.size()); ++ply)
        position.play(ranked.line[ply]);
    return position.outcome().reason == reason::repetition;
}

bool isDrop(Move move) {
    return move.from >= squareCount;
}

/// Whether the capturing side's move before was a drop that attacked the caught animal or the lion.
bool isPreparedByDrop(const Course& course, int capture) {
    if (capture < 2 || !isDrop(course.move(capture - 2)))
        return false;
    const Board& board = course.after(capture - 2);
    return std::ranges::any_of(targetsOf(board, course.move(capture - 2).to), [&](int target) {
        return target == course.move(capture).to || board.squares[target]->kind == Lion;
    });
}

/// Whether the animal that makes the first move steps straight back within its side's next two turns, and
/// catches nothing by that.
bool goesBack(const Course& course) {
    constexpr int latestPly = 4;
    const Move first = course.move(0);
    for (int ply = 1; ply <= latestPly && ply < course.length(); ++ply) {
        const Move move = course.move(ply);
        if (move.from == first.to || move.to == first.to)
            return move.to == first.from && !course.before(ply).squares[move.to];
    }
    return false;
}

/// Compares the played line with the better one.
class Explainer {
public:
    Explainer(const Board& board, const RankedMove& best, const RankedMove& played)
        : m_side(board.toMove), m_rival(opponent(m_side)), m_bestMove(best), m_playedMove(played),
          m_best(board, best), m_played(board, played) {}

    std::optional<Finding> run() const {
        const Explainer exchanged(m_best.before(0), m_playedMove, m_bestMove);
        for (const auto look : {&Explainer::ending, &Explainer::material, &Explainer::zugzwang,
                                &Explainer::promotion, &Explainer::wastedDrop, &Explainer::lionsRoom,
                                &Explainer::fewSafeMoves, &Explainer::ground, &Explainer::wastedMove}) {
            if (auto found = (this->*look)())
                return found;
            // A lesser fault is no reason while a greater one speaks against the other move.
            if ((exchanged.*look)())
                break;
        }
        return std::nullopt;
    }

private:
    std::optional<Finding> ending() const {
        const auto isSooner = [](Verdict verdict, const RankedMove& one, const RankedMove& other) {
            const auto plies = pliesTo(verdict, one);
            return plies && *plies < pliesTo(verdict, other).value_or(*plies + 1) ? *plies : 0;
        };
        const int win = isSooner(Verdict::Win, m_bestMove, m_playedMove);
        const int loss = isSooner(Verdict::Loss, m_playedMove, m_bestMove);
        if (win == 1)
            return Finding{finding::missedWinAtOnce, {}, {m_best.move(0).to}};
        const Reason how = m_played.ending().reason;
        if (loss > 1 && m_played.length() == loss && (how == reason::capture || how == reason::lionTry)) {
            const bool isCaught = how == reason::capture;
            const Move last = m_played.move(loss - 1);
            if (loss == 2)
                return Finding{
                    isCaught ? finding::leftLion : finding::allowsTryAtOnce, {}, {last.from, last.to}};
            // A try may be completed by the loser's own move, or by catching the animal that checks the lion.
            const int square = isCaught ? last.to : m_played.after(loss - 1).lionOf(m_rival).value();
            return Finding{
                isCaught ? finding::losesLion : finding::allowsTry, std::to_string(loss - 1), {square}};
        }
        if (win > 1)
            return Finding{finding::missedWin, std::to_string(win), {m_best.move(0).to}};
        return std::nullopt;
    }

    /// The side's loss in one line, unless it loses as much in the other.
    static std::optional<Course::Loss> lossOnlyIn(const Course& course, const Course& other, Side side) {
        const auto loss = course.lossOf(side, pliesInSight + 1);
        if (!loss)
            return std::nullopt;
        const auto anyway = other.lossOf(side, std::max(loss->ply + 1, pliesOfTactics) + pliesOfMargin);
        const bool isAlike = anyway && anyway->kind == loss->kind && anyway->isExchange == loss->isExchange;
        return isAlike || (anyway && anyway->size >= loss->size) ? std::nullopt : loss;
    }

    std::optional<Finding> material() const {
        const auto loss = lossOnlyIn(m_played, m_best, m_side);
        auto gain = lossOnlyIn(m_best, m_played, m_rival);
        // The played move did not miss an animal that it caught too.
        if (gain && m_played.move(0).to == m_best.move(gain->ply).to && m_played.isCapture(0))
            gain.reset();
        // What happens sooner is easier to see, but a larger animal matters more than a chick.
        const auto rank = [](const Course::Loss& any) { return any.ply - 2 * any.size; };
        if (gain && (!loss || rank(*gain) < rank(*loss)))
            return missedGain(*gain);
        return loss ? std::optional(causeOf(*loss)) : std::nullopt;
    }

    Finding causeOf(const Course::Loss& loss) const {
        const Move capture = m_played.move(loss.ply);
        if (const auto stuck = zugzwangOnlyIn(m_played, m_best, m_side); stuck == loss.ply - 1)
            return {finding::noSafeMove, {}, animalsOf(m_played.before(*stuck), m_side)};
        if (auto cells = forkBefore(m_played, loss.ply); !cells.empty())
            return about(finding::allowsFork, loss.kind, std::move(cells));
        if (loss.isExchange)
            return about(finding::badExchange, loss.kind, {capture.to});
        if (loss.ply == 1 && capture.to == m_played.move(0).to && !m_played.before(0).squares[capture.to])
            return about(finding::hangsPiece, loss.kind, {capture.to, capture.from});
        if (loss.ply == 1 && isLoose(m_played.after(0), capture.to) && !isLoose(m_best.after(0), capture.to))
            return about(finding::leftUnguarded, loss.kind, {capture.to, capture.from});
        if (isPreparedByDrop(m_played, loss.ply))
            return about(finding::allowsDrop, loss.kind, {m_played.move(loss.ply - 2).to, capture.to});
        return about(finding::losesPiece, loss.kind, {capture.to});
    }

    Finding missedGain(const Course::Loss& gain) const {
        const int square = m_best.move(gain.ply).to;
        if (gain.ply == 0)
            return about(finding::missedCapture, gain.kind, {square});
        if (const auto stuck = zugzwangOnlyIn(m_best, m_played, m_rival); stuck == gain.ply - 1)
            return {finding::missedZugzwang, {}, animalsOf(m_best.before(*stuck), m_rival)};
        if (auto cells = forkBefore(m_best, gain.ply); !cells.empty())
            return about(finding::missedFork, gain.kind, std::move(cells));
        return about(finding::missedPiece, gain.kind, {square});
    }

    static std::optional<int> zugzwangOnlyIn(const Course& course, const Course& other, Side side) {
        const auto ply = course.zugzwangOf(side, pliesInSight + 1);
        return ply && !other.zugzwangOf(side, *ply + 1 + pliesOfMargin) ? ply : std::nullopt;
    }

    std::optional<Finding> zugzwang() const {
        if (const auto ply = zugzwangOnlyIn(m_played, m_best, m_side))
            return Finding{finding::noSafeMove, {}, animalsOf(m_played.before(*ply), m_side)};
        if (const auto ply = zugzwangOnlyIn(m_best, m_played, m_rival))
            return Finding{finding::missedZugzwang, {}, animalsOf(m_best.before(*ply), m_rival)};
        return std::nullopt;
    }

    std::optional<Finding> promotion() const {
        const auto ply = m_played.promotionOf(m_rival, pliesOfTactics);
        // A hen that is caught at once does no harm.
        if (!ply || m_played.move(*ply + 1).to == m_played.move(*ply).to ||
            m_best.promotionOf(m_rival, pliesOfTactics + pliesOfMargin))
            return std::nullopt;
        return Finding{finding::allowsPromotion, {}, {m_played.move(*ply).to}};
    }

    /// An animal in hand can go anywhere, so a drop must earn its place.
    std::optional<Finding> wastedDrop() const {
        const Move drop = m_played.move(0);
        if (!isDrop(drop))
            return std::nullopt;
        const Kind kind = m_played.after(0).squares[drop.to]->kind;
        const auto isDead = [&](const Course& course) {
            return course.move(0).from == handCell(m_side, Chick) && isFarRow(course.move(0).to, m_side);
        };
        if (isDead(m_played) && !isDead(m_best))
            return Finding{finding::deadChick, {}, {drop.to}};
        if (isDrop(m_best.move(0)) || isInCheck(m_played.before(0), m_side) ||
            m_played.lossOf(m_rival, pliesInSight) || m_played.promotionOf(m_side, pliesInSight))
            return std::nullopt;
        return about(finding::wastedDrop, kind, {drop.to});
    }

    std::optional<Finding> lionsRoom() const {
        const auto hemmedIn = [](const Course& course, const Course& other, Side side) -> std::optional<int> {
            for (int ply = 1; ply + 2 < std::min({course.length(), other.length(), pliesInSight}); ++ply) {
                const auto room = [&](const Course& any) {
                    return std::pair(lionRoom(any.after(ply), side).size(),
                                     lionRoom(any.after(ply + 2), side).size());
                };
                const auto [now, later] = room(course);
                const auto [otherNow, otherLater] = room(other);
                if (now + later == 0 && otherNow > 0 && otherLater > 0 && otherNow + otherLater > 2)
                    return course.after(ply).lionOf(side);
            }
            return std::nullopt;
        };
        if (const auto lion = hemmedIn(m_played, m_best, m_side))
            return Finding{finding::lionHemmedIn, {}, {*lion}};
        if (const auto lion = hemmedIn(m_best, m_played, m_rival))
            return Finding{finding::freesLion, {}, {*lion}};
        return std::nullopt;
    }

    std::optional<Finding> fewSafeMoves() const {
        constexpr std::size_t enough = 3;
        if (m_played.length() < 3 || m_best.length() < 3 || isInCheck(m_played.after(1), m_side))
            return std::nullopt;
        const std::vector<Move> left = safeMoves(m_played.after(1));
        if (left.size() != 1 || safeMoves(m_best.after(1)).size() < enough)
            return std::nullopt;
        return Finding{finding::fewSafeMoves, {}, {left.front().to}};
    }

    /// The lions fight for the middle rows, from which a try is near.
    std::optional<Finding> ground() const {
        constexpr int ply = pliesOfTactics + 1;
        if (m_played.length() <= ply || m_best.length() <= ply)
            return std::nullopt;
        const auto lead = [&](const Board& board) {
            return lionAdvance(board, m_rival) - lionAdvance(board, m_side);
        };
        const Board& end = m_played.after(ply);
        if (lead(end) <= 0 || lionAdvance(end, m_rival) <= lionAdvance(m_played.before(0), m_rival) ||
            lead(m_best.after(ply)) > 0)
            return std::nullopt;
        return Finding{finding::losesGround, {}, {end.lionOf(m_rival).value_or(0)}};
    }

    std::optional<Finding> wastedMove() const {
        if (!goesBack(m_played) || goesBack(m_best))
            return std::nullopt;
        const Move move = m_played.move(0);
        return about(finding::wastedMove, m_played.after(0).squares[move.to]->kind, {move.from, move.to});
    }

    Side m_side;
    Side m_rival;
    const RankedMove& m_bestMove;
    const RankedMove& m_playedMove;
    Course m_best;
    Course m_played;
};

} // namespace

std::optional<Finding> explain(const Position& position, const RankedMove& best, const RankedMove& played) {
    if (position.refusal(best.move) || position.refusal(played.move))
        return std::nullopt;
    auto found = Explainer(position.board(), best, played).run();
    // A draw is a fault only where there was a win.
    if (best.score.verdict == Verdict::Win && repeatsSoon(position, played) &&
        !(found && found->reason == finding::missedWinAtOnce))
        return Finding{finding::repeats, {}, {played.move.to}};
    return found;
}

std::vector<std::string> handicaps(Side weaker) {
    std::vector<std::string> boards;
    for (const Kind kind : {Chick, Elephant, Giraffe}) {
        Board board = Board::start();
        std::ranges::find(board.squares, std::optional(Animal{kind, opponent(weaker)}))->reset();
        ++board.hands[indexOf(weaker)][kind];
        boards.push_back(Position(board).text());
    }
    return boards;
}

} // namespace sanban::dobutsu
