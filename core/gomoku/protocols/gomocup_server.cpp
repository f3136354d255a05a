#include "core/gomoku/protocols/gomocup_server.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/engine/weights.h"
#include "core/rules/text.h"

#include <algorithm>
#include <charconv>
#include <istream>
#include <ostream>
#include <utility>

namespace sanban::gomoku {
namespace {

constexpr int exactFiveBit = 1;
constexpr int continuousBit = 2;
constexpr int renjuBit = 4;
constexpr int caroBit = 8;
constexpr std::int64_t safetyMilliseconds = 25;
constexpr std::int64_t movesToShareTheClock = 15;

/// The stones are the engine's own or its opponent's. Which is Black follows from their numbers.
enum class Owner : std::uint8_t { Nobody, Own, Opponent };

/// It is answered by an ERROR line, and the dialogue goes on.
struct Fault : std::runtime_error {
    using runtime_error::runtime_error;
};

class Brain {
public:
    Brain(std::istream& input, std::ostream& output, int threads)
        : m_input(input), m_output(output), m_threads(threads) {}

    void serve() {
        for (std::vector<std::string> words; read(words) && words[0] != "end";) {
            try {
                obey(words);
            } catch (const std::runtime_error& error) {
                say(std::string("ERROR ") + error.what());
            }
        }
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

    void say(const std::string& line) { m_output << line << '\n' << std::flush; }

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
        if (words.size() < 3 || !m_info.contains(words[1]))
            return;
        try {
            const std::int64_t value = numberAt(words, 2);
            if (std::exchange(m_info[words[1]], value) != value && words[1] == "max_memory")
                m_engine.reset();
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
        const Side seat = now.turn().seat();
        std::string reply;
        while (now.turn().seat() == seat) {
            const Move move = choose(now, searches);
            if (move.hasCell())
                reply.append(reply.empty() ? "" : " ").append(textOf(move));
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

    std::string textOf(Move move) const {
        return std::to_string(move.to % m_size) + ',' + std::to_string(move.to / m_size);
    }

    Rules rules() const {
        if (m_stones.empty())
            throw Fault("START must come first");
        const std::int64_t mask = m_info.at("rule");
        if ((mask & ~std::int64_t{exactFiveBit | renjuBit}) != 0) {
            const char* lacking = (mask & caroBit) != 0         ? "Caro"
                                  : (mask & continuousBit) != 0 ? "a continuous game"
                                                                : "unknown";
            throw Fault("rule " + std::to_string(mask) + " is " + lacking +
                        "; Sanban plays 0 (freestyle), 1 (exactly five) and 4 (renju)");
        }
        const char* rule = (mask & renjuBit) != 0       ? "renju"
                           : (mask & exactFiveBit) != 0 ? "standard"
                                                        : "freestyle";
        return Rules::from({{"rule", rule}, {"size", std::to_string(m_size)}});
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

    std::chrono::milliseconds timeForMove() const {
        std::int64_t time = m_info.at("timeout_turn");
        if (m_info.at("timeout_match") > 0)
            time = std::min(time, std::min(m_info.at("time_left"), m_info.at("timeout_match")) /
                                      movesToShareTheClock);
        return std::chrono::milliseconds(std::max<std::int64_t>(1, time - safetyMilliseconds));
    }

    /// In a share of the move's time.
    Move choose(const Position& now, int shares = 1) {
        if (!m_engine) {
            constexpr std::int64_t smallestTable = 1 << 16;
            constexpr auto usualTable = static_cast<std::int64_t>(Engine::usualTableBytes);
            const std::int64_t memory = m_info.at("max_memory");
            m_engine.emplace(Weights::shipped(),
                             memory > 0 ? std::clamp(memory / 2, smallestTable, usualTable) : usualTable);
        }
        const auto seed =
            static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
        const Limits limits{.time = std::max(timeForMove() / shares, std::chrono::milliseconds(1)),
                            .threads = m_threads};
        return m_engine->search(now, {.goal = Goal::Play, .limits = limits, .seed = seed}).moves.front().move;
    }

    void move() {
        const Position now = position();
        if (now.outcome().isOver())
            throw Fault(sanban::reason::gameOver.words());
        const Move best = choose(now);
        if (best.isPass())
            throw Fault("only fouls are left, and the protocol has no pass");
        m_stones[best.to] = Owner::Own;
        say(textOf(best));
    }

    std::istream& m_input;
    std::ostream& m_output;
    int m_threads;
    int m_size = 0;
    std::vector<Owner> m_stones;
    std::map<std::string, std::int64_t> m_info{{"timeout_turn", 1000},
                                               {"timeout_match", std::numeric_limits<std::int64_t>::max()},
                                               {"time_left", std::numeric_limits<std::int64_t>::max()},
                                               {"max_memory", 0},
                                               {"rule", 0}};
    std::optional<Engine> m_engine;
};

} // namespace

void serveGomocup(std::istream& input, std::ostream& output, int threads) {
    Brain(input, output, threads).serve();
}

} // namespace sanban::gomoku
