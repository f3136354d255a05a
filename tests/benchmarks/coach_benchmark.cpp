// Measures the coach on any game: how many mistakes get a reason, how often a reason is found when the two
// moves are exchanged, how many flagged moves a far deeper search clears, and the time. See
// docs/benchmarks.md.

#include "app/games.h"
#include "core/coach/judge.h"
#include "core/coach/parallel_review.h"
#include "core/coach/review.h"
#include "core/game/replay.h"
#include "core/record/record_io.h"
#include "core/support/folders.h"
#include "core/support/words.h"
#include "tests/benchmarks/comparison_cache.h"
#include "tests/support/level_games.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

#include <algorithm>
#include <iostream>
#include <numeric>

namespace sanban::benchmark {
namespace {

constexpr int deepEffort = 20;

struct Share {
    int part = 0;
    int whole = 0;

    void add(bool counts) {
        part += counts ? 1 : 0;
        ++whole;
    }
    void print(const char* what) const {
        if (whole > 0)
            std::printf("%s: %d of %d, %.1f%%\n", what, part, whole, 100.0 * part / whole);
    }
};

/// A game between two of the levels 4 to 6.
Record playedGame(const Game& game, std::uint64_t seed) {
    constexpr int mostMoves = 120;
    Random random(seed);
    const std::array levels{4 + random.below(3), 4 + random.below(3)};
    return gameBetweenLevels(game, levels, random, mostMoves);
}

/// Takes the files in turn, and games that lie evenly apart in each.
Record gameFromFiles(const RecordIo& io, const QStringList& files, int number, int count, int seed) {
    const auto games = io.readFile(files[number % files.size()]);
    return games->load(
        static_cast<int>((std::int64_t{number} * games->size() / count + seed) % games->size()));
}

std::vector<RecordedMove> gradedMovesOf(const Game& game, const Record& record) {
    const std::vector<NodeId> nodes = nodesToReview(game, record, record.tree.mainLine());
    std::vector<RecordedMove> moves = movesOf(game, record, record.tree.mainLine());
    std::erase_if(moves, [&](const RecordedMove& move) { return std::ranges::count(nodes, move.node) == 0; });
    return moves;
}

class Survey {
public:
    Survey(const Game& game, const QString& cacheFolder, bool lists)
        : m_game(game), m_cache(game, cacheFolder), m_lists(lists) {}

    void review(const Record& record) {
        double seconds = 0;
        for (const RecordedMove& move : gradedMovesOf(m_game, record)) {
            const std::string line = positionLineAt(record, record.tree[move.node].parent);
            const auto [comparison, searching] = m_cache.compare(record.options, line, move, usualEffort);
            const double start = cpuSeconds();
            const Assessment assessment = assess(m_game, *move.state, comparison);
            seconds += searching + cpuSeconds() - start;
            ++m_grades[static_cast<int>(assessment.grade)];
            m_goodFinds += assessment.isGoodFind ? 1 : 0;
            if (assessment.isMistake())
                countReason(line, move, comparison, assessment);
            if (assessment.isBad() && !assessment.isExact)
                m_flagged.push_back({record.options, line, move, assessment});
        }
        m_seconds.push_back(seconds);
    }

    /// Searches `count` of the flagged moves again, spread evenly over all of them.
    void checkDeeply(std::size_t count) {
        count = std::min(count, m_flagged.size());
        Share cleared;
        Share clearedMistakes;
        for (std::size_t index = 0; index < count; ++index) {
            const auto& [options, line, move, usual] = m_flagged[index * m_flagged.size() / count];
            const Assessment deep =
                assess(m_game, *move.state, m_cache.compare(options, line, move, deepEffort).comparison);
            cleared.add(!deep.isBad());
            if (usual.isMistake())
                clearedMistakes.add(!deep.isBad());
            if (m_lists)
                std::printf("DEEP cost %d, then %d; loss %d, then %d\n", usual.cost.value_or(0),
                            deep.cost.value_or(0), usual.loss.value_or(0), deep.loss.value_or(0));
        }
        cleared.print("Flagged on estimates, but good or best with twenty times the search");
        clearedMistakes.print("The same, of mistakes and blunders only");
    }

    void print() const {
        for (std::size_t grade = 0; grade < gradeIds.size(); ++grade)
            std::printf("%s %d, ", gradeIds[grade].data(), m_grades[grade]);
        std::printf("good finds %d\n", m_goodFinds);
        for (const auto& [id, counts] : m_reasons)
            std::printf("  %-24s %4d, exchanged %d\n", id.c_str(), counts[0], counts[1]);
        m_explained.print("Mistakes and blunders with a reason");
        m_exchanged.print("With the two moves exchanged, a reason is still found");
        std::printf("CPU time of a review: mean %.2f s, longest %.2f s; %.1f moves a game\n",
                    std::reduce(m_seconds.begin(), m_seconds.end()) / static_cast<double>(m_seconds.size()),
                    std::ranges::max(m_seconds),
                    std::reduce(m_grades.begin(), m_grades.end()) / static_cast<double>(m_seconds.size()));
    }

private:
    struct Flagged {
        Options options;
        std::string line;
        RecordedMove move;
        Assessment assessment;
    };

    void countReason(const std::string& line, const RecordedMove& move, const Comparison& comparison,
                     const Assessment& assessment) {
        // The common findings only restate the result.
        const auto& finding = assessment.finding;
        const bool hasReason = finding && std::ranges::count(finding::common, finding->reason) == 0;
        m_explained.add(hasReason);
        if (hasReason)
            ++m_reasons[finding->reason.id()][0];
        std::optional<Finding> exchanged;
        if (!move.state->refusal(move.move)) {
            exchanged = m_game.explain(*move.state, comparison.played, comparison.best);
            m_exchanged.add(exchanged.has_value());
        }
        if (exchanged)
            ++m_reasons[exchanged->reason.id()][1];
        if (!m_lists)
            return;
        const auto printLine = [](const char* title, const std::vector<std::string>& moves) {
            std::cout << title;
            for (const std::string& text : moves)
                std::cout << ' ' << text;
        };
        std::cout << "\n"
                  << line << '\n'
                  << move.state->text() << '\n'
                  << move.state->picture() << "\nPlayed " << move.state->moveText(move.move) << " ("
                  << comparison.played.score.value;
        printLine("), then", assessment.reply);
        std::cout << "\nBetter (" << comparison.best.score.value;
        printLine("):", assessment.line);
        std::cout << "\nWHY " << (hasReason ? wordsOf(*finding).toStdString() : "none") << '\n';
        if (exchanged)
            std::cout << "EXCHANGED " << wordsOf(*exchanged).toStdString() << '\n';
    }

    const Game& m_game;
    ComparisonCache m_cache;
    bool m_lists;
    std::array<int, gradeIds.size()> m_grades{};
    int m_goodFinds = 0;
    std::map<std::string, std::array<int, 2>> m_reasons;
    Share m_explained;
    Share m_exchanged;
    std::vector<Flagged> m_flagged;
    std::vector<double> m_seconds;
};

/// Reviews each game as the window does, on all cores.
void timeReviews(const Game& game, const std::vector<Record>& records, std::size_t mostMoves) {
    QElapsedTimer timer;
    timer.start();
    const double start = cpuSeconds();
    std::size_t graded = 0;
    for (const Record& record : records) {
        std::vector<RecordedMove> moves = gradedMovesOf(game, record);
        moves.resize(std::min(moves.size(), mostMoves));
        assessAll(game, moves, usualEffort, reviewThreads(), nullptr,
                  [&](std::size_t, const Assessment&) { ++graded; });
    }
    const auto count = static_cast<double>(records.size());
    std::printf("A review of %.1f moves on %d threads: %.2f s by the clock, %.2f s of CPU time\n",
                static_cast<double>(graded) / count, reviewThreads(),
                static_cast<double>(timer.elapsed()) / 1000 / count, (cpuSeconds() - start) / count);
}

void run(const QCommandLineParser& parser) {
    const auto number = [&](const char* option) {
        bool isNumber = false;
        const int value = parser.value(option).toInt(&isNumber);
        if (!isNumber || value < 0)
            throw std::invalid_argument(std::string("--") + option + " takes a whole number.");
        return value;
    };
    const Catalog catalog = makeCatalog(standardDataFolders());
    const Game& game = catalog.game(parser.positionalArguments().first().toStdString());
    game.prepare(StopFlag(false), {});
    const QStringList files = parser.positionalArguments().mid(1);
    const int count = std::max(1, number("games"));
    std::vector<Record> records;
    for (int index = 0; index < count; ++index) {
        records.push_back(files.isEmpty()
                              ? playedGame(game, zobristKey({number("seed"), index}))
                              : gameFromFiles(makeRecordIo(catalog), files, index, count, number("seed")));
        if (records.back().game != game.id())
            throw std::invalid_argument("A file holds another game.");
    }
    if (parser.isSet("wall")) {
        timeReviews(game, records, number("wall"));
        return;
    }
    Survey survey(game, parser.value("cache"), parser.isSet("list"));
    for (const Record& record : records)
        survey.review(record);
    survey.print();
    survey.checkDeeply(number("deep"));
}

} // namespace
} // namespace sanban::benchmark

int main(int argc, char** argv) {
    sanban::nameApplication();
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("GAME", "The game to measure.");
    parser.addPositionalArgument("[FILE...]", "Records to review. With none, levels 4 to 6 play the games.");
    parser.addOptions({{"games", "How many games to review.", "N", "30"},
                       {"seed", "Chooses the games.", "S", "1"},
                       {"deep", "Check this many flagged moves with twenty times the search.", "N", "0"},
                       {"cache", "Keep the searches here. Empty it when an engine changes.", "FOLDER"},
                       {"list", "Print each mistake with its board, lines and reason."},
                       {"wall", "Only time a review of the first N moves, on all cores.", "N"}});
    parser.process(application);
    if (parser.positionalArguments().isEmpty())
        parser.showHelp(2);
    try {
        sanban::benchmark::run(parser);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
