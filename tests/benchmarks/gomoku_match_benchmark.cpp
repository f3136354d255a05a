// Usage: benchmarks-gomoku-match-benchmark RULE SIZE GAMES MILLISECONDS [OPENINGS]
//        benchmarks-gomoku-match-benchmark RULE SIZE COUNT --list-openings
//
// Plays the full engine against the same engine with only the small network, at equal processor time.
// OPENINGS is a file in Gomocup's form, with x,y offsets from the centre. Without it they are random and
// even. `--list-openings` prints the random ones in that form, for matches against other engines.

#include "core/game/pairs.h"
#include "core/gomoku/engine/large_weights.h"
#include "core/gomoku/symmetry.h"
#include "core/gomoku/training/self_play.h"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

using namespace sanban;
using gomoku::Position;

namespace {

constexpr int movesToADraw = 120;

/// Searches for as many nodes as it has so far managed in a move's time, so other programs do not slow it.
class Contestant {
public:
    Contestant(const gomoku::large::Weights* weights, double secondsPerMove)
        : m_engine(gomoku::Weights::shipped(), gomoku::Engine::usualTableBytes, weights),
          m_secondsPerMove(secondsPerMove) {}

    double seconds() const { return m_seconds; }
    double nodesPerSecond() const { return m_nodes == 0 ? 1e6 : m_nodes / m_seconds; }

    Move choose(const Position& position, Random& random) {
        // Making the tables is not part of its speed.
        if (m_nodes == 0)
            m_engine.search(position, {.limits = {.depth = 1}});
        const auto nodes = 1 + static_cast<std::uint64_t>(m_secondsPerMove * nodesPerSecond());
        const std::clock_t start = std::clock();
        const Report report = m_engine.search(
            position, {.goal = Goal::Play, .limits = {.nodes = nodes}, .seed = random.next()});
        m_seconds += static_cast<double>(std::clock() - start + 1) / CLOCKS_PER_SEC;
        m_nodes += static_cast<double>(report.nodes);
        return report.moves.front().move;
    }

private:
    gomoku::Engine m_engine;
    double m_secondsPerMove;
    double m_seconds = 0;
    double m_nodes = 0;
};

/// The file's openings, and then all of them again in each other orientation.
std::vector<Position> openingsIn(const char* name, const gomoku::Rules& rules) {
    std::vector<Position> openings;
    for (int symmetry = 0; symmetry < gomoku::symmetryCount; ++symmetry) {
        std::ifstream file(name);
        for (std::string line; std::getline(file, line);) {
            std::ranges::replace(line, ',', ' ');
            std::istringstream numbers(line);
            Position& position = openings.emplace_back(rules);
            for (gomoku::Place place; numbers >> place[0] >> place[1];) {
                const auto [x, y] = gomoku::transformed(place, symmetry);
                const Move move = Move::at((rules.size / 2 + y) * rules.size + rules.size / 2 + x);
                if (std::max(std::abs(x), std::abs(y)) > (rules.size - 1) / 2 || position.refusal(move))
                    throw std::runtime_error("An opening cannot be played: " + line);
                position.play(move);
            }
        }
    }
    if (openings.empty())
        throw std::runtime_error(std::string("There are no openings in ") + name);
    return openings;
}

/// The small network judges them, from a seed that training does not use.
std::vector<Position> randomOpenings(int count, const gomoku::Rules& rules) {
    constexpr int margin = 100;
    gomoku::Engine judge(gomoku::Weights::shipped(), 1 << 20);
    Random random(42);
    std::vector<Position> openings;
    while (std::ssize(openings) < count) {
        Position position = gomoku::evenRandomOpening(rules, judge, random);
        if (std::abs(judge.search(position, {.limits = {.nodes = 10'000}}).moves.front().score.value) <=
            margin)
            openings.push_back(std::move(position));
    }
    return openings;
}

void list(const std::vector<Position>& openings, int size) {
    for (const Position& opening : openings) {
        const char* separator = "";
        for (const auto& turn : gomoku::turnsLeadingTo(opening)) {
            std::cout << std::exchange(separator, ", ") << turn.played % size - size / 2 << ','
                      << turn.played / size - size / 2;
        }
        std::cout << '\n';
    }
}

void play(const gomoku::Rules& rules, int games, double secondsPerMove, const char* file) {
    const auto openings = file != nullptr ? openingsIn(file, rules) : randomOpenings((games + 1) / 2, rules);
    Contestant full(&gomoku::large::Weights::shipped(), secondsPerMove);
    Contestant rival(nullptr, secondsPerMove);
    Random random(1);
    Tally tally;
    Pairs pairs;
    for (int game = 0; game < games; ++game) {
        const Side side = bothSides[game % 2];
        Position position = openings[game / 2 % openings.size()];
        for (int moves = 0; moves < movesToADraw && !position.outcome().isOver(); ++moves)
            position.play((position.sideToMove() == side ? full : rival).choose(position, random));
        const auto winner = position.outcome().winner();
        ++(!winner ? tally.draws : winner == side ? tally.wins : tally.losses);
        pairs.update(tally);
        const auto [low, high] = pairs.interval();
        std::cout << '+' << tally.wins << " =" << tally.draws << " -" << tally.losses << ": "
                  << 100 * tally.score() << "% (" << 100 * low << " to " << 100 * high << "), "
                  << full.seconds() << " s and " << rival.seconds() << " s, " << full.nodesPerSecond()
                  << " and " << rival.nodesPerSecond() << " nodes a second\n"
                  << std::flush;
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 5 || argc > 6) {
        std::cerr
            << "Arguments: RULE SIZE GAMES MILLISECONDS [OPENINGS], or RULE SIZE COUNT --list-openings\n";
        return 2;
    }
    try {
        const int size = std::stoi(argv[2]);
        const std::string rule = argv[1];
        const std::array<std::string, 4> names{"freestyle", "standard", "renju", "house"};
        if (std::ranges::count(names, rule) == 0 || size < gomoku::minSize || size > gomoku::maxSize)
            throw std::runtime_error("There is no such rule or size.");
        const auto rules = gomoku::Rules::from({{"rule", rule}, {"size", argv[2]}});
        const int count = std::stoi(argv[3]);
        if (argv[4] == std::string_view("--list-openings"))
            list(randomOpenings(count, rules), rules.size);
        else
            play(rules, count, std::stod(argv[4]) / 1000, argc > 5 ? argv[5] : nullptr);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
