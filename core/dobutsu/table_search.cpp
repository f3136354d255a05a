#include "core/dobutsu/table_search.h"

#include "core/dobutsu/repetition_search.h"
#include "core/search/budget.h"
#include "core/search/random.h"
#include "core/search/score.h"

#include <algorithm>

namespace sanban::dobutsu {
namespace {

/// The score of a move that leaves the opponent this value.
Score scoreBefore(Value value) {
    return value == drawn ? provenScore(Verdict::Draw, 0)
                          : provenScore(isLoss(value) ? Verdict::Win : Verdict::Loss, value + 1);
}

class TableSearch {
public:
    TableSearch(Prober& prober, const Position& position, const Request& request)
        : m_prober(prober), m_request(request), m_budget(request),
          m_repetition(prober,
                       request.goal == Goal::Solve ? std::vector<std::uint64_t>() : position.history(),
                       [this] { return m_budget.spend() && m_budget.nodes() < mostProbes; }) {
        for (const Move move : request.rootMoves.empty() ? position.legalMoves() : request.rootMoves) {
            Candidate candidate{move, position.board()};
            candidate.next.play(move);
            const auto winner = candidate.next.lionOutcome().winner();
            candidate.isProved = winner.has_value();
            candidate.score =
                winner ? provenScore(winner == position.sideToMove() ? Verdict::Win : Verdict::Loss, 1)
                       : scoreBefore(m_repetition.value(candidate.next));
            m_candidates.push_back(candidate);
        }
    }

    Report run() {
        if (m_request.goal == Goal::Play)
            Random(m_request.seed).shuffle(m_candidates);
        sort();
        prove();
        if (m_request.goal == Goal::Play)
            preferTrickyDraws();
        Report report{.nodes = m_budget.nodes()};
        for (const Candidate& candidate : m_candidates) {
            const bool isTie =
                m_request.goal == Goal::Solve && candidate.score.value == m_candidates[0].score.value;
            if (report.moves.size() > lastLine() && !isTie)
                break;
            report.moves.push_back({candidate.move,
                                    candidate.isProved ? candidate.score : Score{candidate.score.value},
                                    lineOf(candidate)});
            report.depth = std::max(report.depth, static_cast<int>(report.moves.back().line.size()));
        }
        if (m_request.progress)
            m_request.progress(report);
        return report;
    }

private:
    /// This many probes take less than a second.
    static constexpr std::uint64_t mostProbes = 400'000;

    struct Candidate {
        Move move;
        Board next;
        Score score;
        bool isProved = false;
        int losingReplies = 0; ///< How many of the opponent's replies lose.
    };

    std::size_t lastLine() const { return std::max(m_request.lines, 1) - 1; }

    void sort() {
        std::ranges::stable_sort(m_candidates, std::greater(), [](const Candidate& candidate) {
            return std::tuple(candidate.score.value, candidate.isProved, candidate.losingReplies);
        });
    }

    /// Repetition makes a win no better, and a loss no better than a draw.
    bool needsProof(const Candidate& candidate) const {
        const int lastWanted = m_candidates[std::min(lastLine(), m_candidates.size() - 1)].score.value;
        return !candidate.isProved && std::max(candidate.score.value, 0) >= lastWanted;
    }

    /// Repetitions are usually only a few plies away, so every move is searched to a short horizon before any
    /// is searched to a long one.
    void prove() {
        const auto isOpen = [this](const Candidate& candidate) { return needsProof(candidate); };
        for (int horizon = 2; std::ranges::any_of(m_candidates, isOpen);
             horizon = std::min<int>(2 * horizon, drawn)) {
            const bool isLastLook = m_repetition.isSpent();
            std::vector<Candidate> revised = m_candidates;
            for (Candidate& candidate : revised) {
                if (needsProof(candidate)) {
                    candidate.isProved = m_repetition.prove(candidate.next, horizon);
                    candidate.score = scoreBefore(m_repetition.value(candidate.next));
                }
            }
            m_candidates = std::move(revised);
            sort();
            if (isLastLook)
                break;
        }
    }

    /// In a drawn position, puts first the moves that give the opponent most ways to go wrong.
    void preferTrickyDraws() {
        if (m_candidates.empty() || m_candidates[0].score.verdict != Verdict::Draw)
            return;
        for (Candidate& candidate : m_candidates) {
            if (candidate.score.verdict != Verdict::Draw || m_repetition.isTrap(candidate.next))
                continue;
            for (const Move reply : candidate.next.moves()) {
                Board board = candidate.next;
                board.play(reply);
                const auto winner = board.lionOutcome().winner();
                candidate.losingReplies +=
                    (winner ? winner == board.toMove : isWin(m_repetition.value(board))) ? 1 : 0;
            }
        }
        sort();
    }

    /// The table's line, unless repetition has changed it. A drawn one stops before it repeats itself.
    std::vector<Move> lineOf(const Candidate& candidate) {
        constexpr int drawnPlies = 12;
        std::vector<Move> line{candidate.move};
        Board board = candidate.next;
        if (candidate.score.plies == 1 || scoreBefore(m_prober.value(board)).value != candidate.score.value)
            return line;
        std::vector<std::uint64_t> seen;
        const bool isDrawn = candidate.score.verdict == Verdict::Draw;
        while (line.size() < (isDrawn ? drawnPlies : candidate.score.plies)) {
            if (m_repetition.isTrap(board) || std::ranges::find(seen, board.key()) != seen.end())
                return isDrawn ? line : std::vector{candidate.move};
            if (isDrawn)
                seen.push_back(board.key());
            line.push_back(m_prober.bestMove(board));
            board.play(line.back());
        }
        return line;
    }

    Prober& m_prober;
    const Request& m_request;
    Budget m_budget;
    RepetitionSearch m_repetition;
    std::vector<Candidate> m_candidates;
};

} // namespace

Report searchTable(Prober& prober, const Position& position, const Request& request) {
    return TableSearch(prober, position, request).run();
}

} // namespace sanban::dobutsu
