#include "core/library/postings.h"

#include "core/library/database.h"

#include <QtEndian>

namespace sanban {
namespace {

/// A move with no origin has a code below this, which suits a board of 20×20. One with an origin is coded in
/// two digits of `cellsWithOrigins`.
constexpr int firstCodeWithOrigin = 512;
constexpr int cellsWithOrigins = 255;

/// Seven bits a byte, the lowest first. The top bit says that more follow.
void put(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

class NumberReader {
public:
    explicit NumberReader(QByteArrayView bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    bool atEnd() const { return m_next == m_end; }

    std::uint64_t take() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64 && !atEnd(); shift += 7) {
            const auto byte = static_cast<unsigned char>(*m_next++);
            number |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                return number;
        }
        throw damagedLibrary();
    }

    QByteArrayView takeBytes(std::uint64_t count) {
        if (count > static_cast<std::uint64_t>(m_end - m_next))
            throw damagedLibrary();
        const char* const first = std::exchange(m_next, m_next + count);
        return {first, m_next};
    }

private:
    const char* m_next;
    const char* m_end;
};

/// The games of one position that have the same move and result.
struct PackedGroup {
    std::uint16_t move = 0;
    Result result = Result::Ongoing;
    std::optional<std::uint64_t> firstWord; ///< Of a bitmap, as in GameSet. A list of distances has none.
    QByteArrayView bytes;

    static PackedGroup read(NumberReader& reader) {
        const std::uint64_t head = reader.take();
        PackedGroup group{static_cast<std::uint16_t>(head >> 3), static_cast<Result>(head & 3)};
        if ((head & 4) != 0)
            group.firstWord = reader.take();
        group.bytes = reader.takeBytes(reader.take());
        return group;
    }

    std::size_t wordCount() const { return bytes.size() / sizeof(std::uint64_t); }
    std::uint64_t word(std::size_t index) const {
        return qFromLittleEndian<quint64>(bytes.data() + index * sizeof(std::uint64_t));
    }

    /// In rising order.
    template <class Visit>
    void forEachGame(const Visit& visit) const {
        if (!firstWord) {
            std::uint32_t game = 0;
            for (NumberReader reader(bytes); !reader.atEnd();)
                visit(game += static_cast<std::uint32_t>(reader.take()));
            return;
        }
        for (std::size_t index = 0; index < wordCount(); ++index) {
            for (std::uint64_t bits = word(index); bits != 0; bits &= bits - 1)
                visit(static_cast<std::uint32_t>((*firstWord + index) * GameSet::wordBits +
                                                 std::countr_zero(bits)));
        }
    }
};

void putGroup(std::string& bytes, std::uint64_t head, const std::vector<std::uint32_t>& games) {
    constexpr std::size_t sparsestBitmap = 24;
    const std::size_t firstWord = games.front() / GameSet::wordBits;
    const std::size_t words = games.back() / GameSet::wordBits + 1 - firstWord;
    const bool isBitmap = games.size() * sparsestBitmap > words * GameSet::wordBits;
    std::string body(isBitmap ? words * sizeof(std::uint64_t) : 0, '\0');
    std::uint32_t last = 0;
    for (const std::uint32_t game : games) {
        if (const std::size_t bit = game - firstWord * GameSet::wordBits; isBitmap)
            body[bit / 8] = static_cast<char>(body[bit / 8] | 1 << bit % 8);
        else
            put(body, game - std::exchange(last, game));
    }
    put(bytes, head | (isBitmap ? 4 : 0));
    if (isBitmap)
        put(bytes, firstWord);
    put(bytes, body.size());
    bytes += body;
}

} // namespace

std::uint16_t moveCodeOf(std::optional<Move> move) {
    if (!move)
        return 0;
    return move->from == noCell ? move->to + 2
                                : firstCodeWithOrigin + move->from * cellsWithOrigins + move->to;
}

std::optional<Move> moveOfCode(std::uint16_t code) {
    if (code == 0)
        return std::nullopt;
    const int cells = code - firstCodeWithOrigin;
    return cells < 0 ? Move::at(code - 2) : Move{cells / cellsWithOrigins, cells % cellsWithOrigins};
}

Results& Results::operator+=(const Results& other) {
    for (std::size_t index = 0; index < counts.size(); ++index)
        counts[index] += other.counts[index];
    return *this;
}

std::optional<double> Results::scoreOf(Side side) const {
    const int finished = games() - (*this)[Result::Ongoing];
    if (finished == 0)
        return std::nullopt;
    return ((*this)[Outcome::win(side, {}).result] + 0.5 * (*this)[Result::Draw]) / finished;
}

QByteArray packBucket(std::span<const Posting> postings, std::uint64_t base) {
    std::string bytes;
    for (const Posting& posting : postings) {
        put(bytes, posting.key - std::exchange(base, posting.key));
        put(bytes, std::uint64_t{posting.game} << 2 | static_cast<std::uint64_t>(posting.result));
        put(bytes, posting.move);
    }
    return QByteArray::fromStdString(bytes);
}

void unpackBucket(const QByteArray& bytes, std::uint64_t base, std::vector<Posting>& postings) {
    for (NumberReader reader(bytes); !reader.atEnd();) {
        base += reader.take();
        const std::uint64_t gameAndResult = reader.take();
        postings.push_back({base, static_cast<std::uint32_t>(gameAndResult >> 2),
                            static_cast<std::uint16_t>(reader.take()),
                            static_cast<Result>(gameAndResult & 3)});
    }
}

QByteArray packGames(std::span<const Posting> postings) {
    std::map<std::uint64_t, std::vector<std::uint32_t>> groups;
    for (const Posting& posting : postings)
        groups[std::uint64_t{posting.move} << 3 | static_cast<std::uint64_t>(posting.result)].push_back(
            posting.game);
    std::string bytes;
    for (const auto& [head, games] : groups)
        putGroup(bytes, head, games);
    return QByteArray::fromStdString(bytes);
}

void unpackGames(const QByteArray& bytes, std::uint64_t key, std::vector<Posting>& postings) {
    for (NumberReader reader(bytes); !reader.atEnd();) {
        const auto group = PackedGroup::read(reader);
        group.forEachGame([&](std::uint32_t game) {
            postings.push_back({key, game, group.move, group.result});
        });
    }
}

void countGames(const QByteArray& bytes, const GameSet& only, ResultsByMove& results,
                std::vector<std::uint32_t>& latest, std::size_t most) {
    std::vector<std::uint32_t> games;
    for (NumberReader reader(bytes); !reader.atEnd();) {
        const auto group = PackedGroup::read(reader);
        int count = 0;
        games.clear();
        if (const auto first = group.firstWord) {
            for (std::size_t index = group.wordCount(); index-- > 0;) {
                std::uint64_t bits = group.word(index) & only.word(*first + index);
                count += std::popcount(bits);
                for (; bits != 0 && games.size() < most + GameSet::wordBits; bits &= bits - 1)
                    games.push_back(static_cast<std::uint32_t>((*first + index) * GameSet::wordBits +
                                                               std::countr_zero(bits)));
            }
            latest.insert(latest.end(), games.begin(), games.end());
        } else {
            // With no branch, as one that cannot be predicted would take most of the time.
            games.resize(group.bytes.size() + 1);
            group.forEachGame([&](std::uint32_t game) {
                games[count] = game;
                count += only.contains(game) ? 1 : 0;
            });
            latest.insert(latest.end(), games.begin() + (count - std::min(count, static_cast<int>(most))),
                          games.begin() + count);
        }
        if (count > 0)
            results[group.move][group.result] += count;
    }
}

QByteArray packMoves(std::span<const Move> moves) {
    std::string bytes;
    for (const Move move : moves)
        put(bytes, moveCodeOf(move));
    return QByteArray::fromStdString(bytes);
}

std::vector<Move> unpackMoves(const QByteArray& bytes) {
    std::vector<Move> moves;
    for (NumberReader reader(bytes); !reader.atEnd();) {
        const auto move = moveOfCode(static_cast<std::uint16_t>(reader.take()));
        if (!move)
            throw damagedLibrary();
        moves.push_back(*move);
    }
    return moves;
}

QByteArray packResults(std::span<const Posting> postings) {
    ResultsByMove byMove;
    for (const Posting& posting : postings)
        ++byMove[posting.move][posting.result];
    std::string bytes;
    for (const auto& [move, results] : byMove) {
        put(bytes, move);
        for (const int count : results.counts)
            put(bytes, count);
    }
    return QByteArray::fromStdString(bytes);
}

void unpackResults(const QByteArray& bytes, ResultsByMove& results) {
    for (NumberReader reader(bytes); !reader.atEnd();) {
        for (int& count : results[static_cast<std::uint16_t>(reader.take())].counts)
            count += static_cast<int>(reader.take());
    }
}

} // namespace sanban
