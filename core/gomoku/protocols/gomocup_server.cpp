#include "core/gomoku/protocols/gomocup_server.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/protocols/gomocup_settings.h"
#include "core/gomoku/protocols/yixin_writer.h"
#include "core/rules/text.h"
#include "core/search/status.h"

#include <algorithm>
#include <charconv>
#include <future>
#include <istream>
#include <mutex>
#include <ostream>

namespace sanban::gomoku {
namespace {

/// A search that may take this long is one that only `yxstop` is meant to end.
constexpr std::chrono::minutes endlessTime{15};

/// The stones are the engine's own or its opponent's. Which is Black follows from their numbers.
enum class Owner : std::uint8_t { Nobody, Own, Opponent };

/// It is answered by an ERROR line, and the dialogue goes on.
struct Fault : std::runtime_error {
    using runtime_error::runtime_error;
};

class Brain {
public:
    Brain(std::istream& input, std::ostream& output, int threads)
        : m_input(input), m_output(output), m_settings(threads) {}

    void serve() {
        // Reading must not flush the output, which the search's thread may be writing.
        m_input.tie(nullptr);
        for (std::vector<std::string> words; read(words);) {
            if (words[0].starts_with("yx"))
                m_settings.noteExtension();
            const bool stops = words[0] == "yxstop" || words[0] == "stop";
            if (words[0] != "info")
                finishSearch(stops || (words[0] == "end" && m_settings.isExtended()));
            if (words[0] == "end")
                return;
            if (!stops)
                reportingFaults([&] { obey(words); });
        }
        finishSearch(false);
    }

private:
    /// The next line that is not blank, in lower case. Commas count as spaces.
    bool read(std::vector<std::string>& words) {
        for (std::string line; std::getline(m_input, line);) {
            std::ranges::replace(line, ',', ' ');
            words.clear();
            for (const std::string_view word : splitWords(line))
                words.push_back(lowerCase(word));
            if (!words.empty())
                return true;
        }
        return false;
    }

    /// From either thread.
    void say(const std::string& lines) {
        const std::lock_guard lock(m_outputMutex);
        m_output << lines << '\n' << std::flush;
    }

    void reportingFaults(const std::function<void()>& work) {
        try {
            work();
        } catch (const std::runtime_error& error) {
            say(std::string("ERROR ") + error.what());
        } catch (const std::bad_alloc&) {
            say("ERROR there is not enough memory for the hash table");
        }
    }

    /// The search owns the engine and the stones until this returns. It answers even if it is stopped.
    void finishSearch(bool stops) {
        m_stop = stops || m_isEndless;
        if (m_search.valid())
            m_search.get();
        m_stop = false;
    }

    static std::int64_t numberAt(const std::vector<std::string>& words, std::size_t index) {
        std::int64_t number = 0;
        const std::string word = index < words.size() ? words[index] : "";
        if (const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
            error != std::errc() || end != word.data() + word.size())
            throw Fault("expected a number, not '" + word + "'");
        return number;
    }

    void obey(const std::vector<std::string>& words) {
        const std::string& command = words[0];
        if (command == "start" || command == "restart") {
            start(command == "start" ? numberAt(words, 1) : m_size);
        } else if (command == "info") {
            note(words);
        } else if (command == "about") {
            say(R"(name="Sanban", version=")" SANBAN_VERSION R"(", author="The Sanban authors")");
        } else if (command == "begin") {
            move();
        } else if (command == "turn") {
            put(words, 1, Owner::Opponent);
            move();
        } else if (command == "takeback") {
            stoneAt(words, 1) = Owner::Nobody;
            say("OK");
        } else if (command == "swap2board") {
            answerSwap2();
        } else if (command == "board") {
            readBoard();
            move();
        } else {
            obeyExtension(words);
        }
    }

    void obeyExtension(const std::vector<std::string>& words) {
        const std::string& command = words[0];
        if (command == "yxboard") {
            readBoard();
        } else if (command == "yxnbest") {
            move(static_cast<int>(std::clamp<std::int64_t>(numberAt(words, 1), 1, allMoves)));
        } else if (command == "yxshowforbid") {
            say(yixinFouls(position()));
        } else if (command == "yxhashclear") {
            m_engine.reset();
        } else if (command == "yxshowinfo") {
            // Yixin-Board takes the ranges of its sliders from these. The size is a power of two, in KiB.
            say("MESSAGE INFO MAX_THREAD_NUM 256\nMESSAGE INFO MAX_HASH_SIZE 24");
        } else {
            say("UNKNOWN " + command);
        }
    }

    void start(std::int64_t size) {
        if (size < minSize || size > maxSize)
            throw Fault("the board must be from 9 to 20 points wide");
        m_size = static_cast<int>(size);
        m_stones.assign(m_size * m_size, Owner::Nobody);
        say("OK");
    }

    /// INFO has no answer, and what is not understood is ignored.
    void note(const std::vector<std::string>& words) {
        if (words.size() < 3 || !m_settings.knows(words[1]))
            return;
        try {
            m_settings.set(words[1], numberAt(words, 2));
        } catch (const Fault& fault) {
            say(std::string("MESSAGE ") + fault.what());
        }
    }

    Owner& stoneAt(const std::vector<std::string>& words, std::size_t index) {
        const std::int64_t x = numberAt(words, index);
        const std::int64_t y = numberAt(words, index + 1);
        if (x < 0 || x >= m_size || y < 0 || y >= m_size)
            throw Fault(sanban::reason::offBoard.words());
        return m_stones[y * m_size + x];
    }

    void put(const std::vector<std::string>& words, std::size_t index, Owner owner) {
        Owner& stone = stoneAt(words, index);
        if (stone != Owner::Nobody)
            throw Fault(reason::occupied.words());
        stone = owner;
    }

    /// All the lines are read first, so that after a fault none is taken for a command.
    std::vector<std::vector<std::string>> readStones() {
        std::vector<std::vector<std::string>> lines;
        for (std::vector<std::string> words; read(words) && words[0] != "done";)
            lines.push_back(words);
        std::ranges::fill(m_stones, Owner::Nobody);
        return lines;
    }

    void readBoard() {
        for (const auto& words : readStones()) {
            const std::int64_t field = numberAt(words, 2);
            if (field != 1 && field != 2)
                throw Fault("a stone is 1 for the engine's own or 2 for the opponent's");
            put(words, 0, static_cast<Owner>(field));
        }
    }

    /// With no stones it places three. With three or five it answers SWAP to take Black, or moves as White,
    /// or adds two.
    void answerSwap2() {
        const auto lines = readStones();
        if (!lines.empty() && lines.size() != 3 && lines.size() != 5)
            throw Fault("SWAP2BOARD takes 0, 3 or 5 stones");
        Rules swap2 = rules();
        swap2.opening = OpeningRule::Swap2;
        Position now(swap2);
        for (const auto& words : lines) {
            if (now.turn().isChoice)
                now.play(answer::addTwo);
            const auto move = Move::at(static_cast<int>(&stoneAt(words, 0) - m_stones.data()));
            if (const auto refusal = now.refusal(move))
                throw Fault(refusal->reason.words());
            now.play(move);
        }
        constexpr int searches = 3;
        Request request = nextRequest();
        request.limits.time = std::max(request.limits.time / searches, std::chrono::milliseconds(1));
        const Side seat = now.turn().seat();
        std::string reply;
        while (now.turn().seat() == seat) {
            const Move move = engine().search(now, request).moves.front().move;
            if (move.hasCell())
                reply.append(reply.empty() ? "" : " ").append(gomocupPoint(move, m_size));
            now.play(move);
        }
        // While the colours are open it counts as Black, as a TURN can then only mean that the other took
        // White.
        const Side own = now.turn().isOpening ? Side::First : now.turn().seatOf(seat);
        std::ranges::transform(now.diagram().cells, m_stones.begin(), [own](Piece piece) {
            return !piece ? Owner::Nobody : piece.owner == own ? Owner::Own : Owner::Opponent;
        });
        say(reply.empty() ? "SWAP" : reply);
    }

    Rules rules() const {
        if (m_stones.empty())
            throw Fault("START must come first");
        return m_settings.rules(m_size);
    }

    Position position() const {
        const Side own =
            std::ranges::count(m_stones, Owner::Own) >= std::ranges::count(m_stones, Owner::Opponent)
                ? Side::First
                : Side::Second;
        Diagram diagram{m_size, m_size, {}, own};
        for (const Owner owner : m_stones)
            diagram.cells.push_back(
                owner == Owner::Nobody ? Piece() : Piece::one(owner == Owner::Own ? own : opponent(own)));
        return Position::compose(rules(), diagram);
    }

    Engine& engine() { return m_engine ? *m_engine : m_engine.emplace(); }

    Request nextRequest() const {
        const auto seed =
            static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
        return {.goal = Goal::Play, .limits = m_settings.limits(), .seed = seed, .stop = &m_stop};
    }

    /// Starts a search beside the dialogue, so that it can be stopped. With `lines` it analyses that many.
    void move(int lines = 0) {
        const Position now = position();
        if (now.outcome().isOver())
            throw Fault(sanban::reason::gameOver.words());
        Request request = nextRequest();
        request.goal = lines > 0 ? Goal::Analyse : Goal::Play;
        request.lines = std::max(lines, 1);
        m_isEndless = m_settings.isExtended() && request.limits.time >= endlessTime &&
                      request.limits.depth == 0 && request.limits.nodes == 0;
        m_search = std::async(std::launch::async, [this, now, request, settings = m_settings] {
            reportingFaults([&] { answer(now, request, settings); });
        });
    }

    void answer(const Position& now, Request request, const GomocupSettings& settings) {
        const Stopwatch stopwatch;
        request.progress = [&](const Report& report) {
            if (settings.showsDetails())
                say(yixinDetails(report, m_size, stopwatch.elapsed()));
            if (settings.showsMessages())
                say(yixinMessages(report, m_size));
        };
        const Report report = engine().search(now, request);
        const Move best = report.moves.front().move;
        if (best.isPass())
            throw Fault("only fouls are left, and the protocol has no pass");
        request.progress(report);
        m_stones[best.to] = Owner::Own;
        say(gomocupPoint(best, m_size));
    }

    std::istream& m_input;
    std::ostream& m_output;
    std::mutex m_outputMutex;
    GomocupSettings m_settings;
    int m_size = 0;
    std::vector<Owner> m_stones;
    std::optional<Engine> m_engine;
    StopFlag m_stop = false;
    bool m_isEndless = false;
    std::future<void> m_search;
};

} // namespace

void serveGomocup(std::istream& input, std::ostream& output, int threads) {
    Brain(input, output, threads).serve();
}

} // namespace sanban::gomoku
