#include "core/puzzle/difficulty.h"

#include "core/coach/rating.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace sanban {
namespace {

/// The higher levels are slow, and have little or no noise for a second seed to change.
constexpr std::array triesByLevel{8, 8, 8, 6, 4, 3, 2, 1, 1};
/// A level that finds this many of the solver's moves has seen the idea.
constexpr int movesAsked = 4;
constexpr int lowestRating = 200;
constexpr int ratingStep = 10;

int inRangeOfBatch(const PuzzleRules& rules, int rating, std::string_view theme, int length) {
    for (const PuzzleBatch& batch : rules.batches()) {
        if (batch.ratings && batch.holds(theme, length)) {
            const auto [least, most] = *batch.ratings;
            const int scale = ratingOfLevel(rules.game().coaching(), topLevel) - lowestRating;
            return least + (rating - lowestRating) * (most - least) / scale / ratingStep * ratingStep;
        }
    }
    return rating;
}

class Examiner {
public:
    Examiner(const PuzzleRules& rules, Engine& engine, const State& state, const Solution& solution)
        : m_rules(rules), m_engine(engine), m_state(state), m_solution(solution) {}

    bool isSolvedBy(int level) {
        const auto walk = m_state.clone();
        int step = 0;
        for (const Move right : m_solution.line) {
            if (walk->sideToMove() == m_state.sideToMove() && !right.isPass()) {
                const Move move = m_engine.choose(*walk, levelId(level), {.seed = m_seeds.next()});
                if (move != right)
                    return isAccepted(*walk, move, step);
                if (++step == movesAsked)
                    break;
            }
            walk->play(right);
        }
        return true;
    }

    std::optional<Move> tempting() const {
        const auto timesPlayed = [this](Move move) { return std::ranges::count(m_wrongFirstMoves, move); };
        const auto most = std::ranges::max_element(m_wrongFirstMoves, {}, timesPlayed);
        return most != m_wrongFirstMoves.end() && timesPlayed(*most) > 1 ? std::optional(*most)
                                                                         : std::nullopt;
    }

private:
    bool isAccepted(const State& state, Move move, int step) {
        const auto [known, isNew] = m_accepted.try_emplace({step, move.from, move.to});
        if (isNew)
            known->second = m_rules.rule(m_solution.themes.front(), {m_engine, state, move, step}).kind !=
                            Ruling::Kind::Wrong;
        if (!known->second && step == 0)
            m_wrongFirstMoves.push_back(move);
        return known->second;
    }

    const PuzzleRules& m_rules;
    Engine& m_engine;
    const State& m_state;
    const Solution& m_solution;
    Random m_seeds{1};
    std::map<std::array<int, 3>, bool> m_accepted; ///< By the step and the move's cells.
    std::vector<Move> m_wrongFirstMoves;
};

} // namespace

int ratingFrom(const Coaching& coaching, const LevelScores& scores) {
    const int highest = ratingOfLevel(coaching, topLevel);
    const auto expectedAgainst = [&](int rating) {
        double sum = 0;
        for (int level = 1; level < topLevel; ++level)
            sum += 1 / (1 + std::pow(10, (rating - ratingOfLevel(coaching, level)) / 400.0));
        return sum;
    };
    const double scored = std::accumulate(scores.begin(), scores.end(), 0.0);
    int rating = lowestRating;
    while (rating < highest && expectedAgainst(rating) > scored)
        rating += ratingStep;
    return rating;
}

std::optional<Move> oversightIn(Engine& engine, const State& state) {
    Request glance{Goal::Repeat, {.depth = 1}, allMoves};
    const std::vector<RankedMove> weighed = engine.search(state, glance).moves;
    if (weighed.size() > 1)
        return std::nullopt;
    glance.rootMoves = state.legalMoves();
    std::erase(glance.rootMoves, weighed.front().move);
    if (glance.rootMoves.empty())
        return std::nullopt;
    return engine.search(state, glance).moves.front().move;
}

Difficulty measureDifficulty(const PuzzleRules& rules, Engine& engine, const State& state,
                             const Solution& solution) {
    Examiner examiner(rules, engine, state, solution);
    LevelScores scores;
    scores.fill(1);
    for (int index = 0; index < std::ssize(scores); ++index) {
        int solved = 0;
        for (int tried = 0; tried < triesByLevel[index]; ++tried)
            solved += examiner.isSolvedBy(index + 1) ? 1 : 0;
        scores[index] = static_cast<double>(solved) / triesByLevel[index];
        // After two levels that never fail, those above are taken to solve it too.
        if (index > 0 && scores[index] == 1 && scores[index - 1] == 1)
            break;
    }
    const auto tempting = examiner.tempting();
    return {inRangeOfBatch(rules, ratingFrom(rules.game().coaching(), scores), solution.themes.front(),
                           lengthOf(state, solution.line)),
            tempting ? tempting : oversightIn(engine, state)};
}

} // namespace sanban
