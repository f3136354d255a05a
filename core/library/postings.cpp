#include "core/library/postings.h"

#include "core/library/database.h"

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
    explicit NumberReader(const QByteArray& bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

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

private:
    const char* m_next;
    const char* m_end;
};

/// The result shares its bytes with the game, which is stored as its distance from `baseGame`.
void putVisit(std::string& bytes, const Posting& posting, std::uint32_t baseGame) {
    put(bytes, std::uint64_t{posting.game - baseGame} << 2 | static_cast<std::uint64_t>(posting.result));
    put(bytes, posting.move);
}

Posting takeVisit(NumberReader& reader, std::uint64_t key, std::uint32_t baseGame) {
    const std::uint64_t number = reader.take();
    return {key, baseGame + static_cast<std::uint32_t>(number >> 2),
            static_cast<std::uint16_t>(reader.take()), static_cast<Result>(number & 3)};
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
        putVisit(bytes, posting, 0);
    }
    return QByteArray::fromStdString(bytes);
}

void unpackBucket(const QByteArray& bytes, std::uint64_t base, std::vector<Posting>& postings) {
    for (NumberReader reader(bytes); !reader.atEnd();) {
        base += reader.take();
        postings.push_back(takeVisit(reader, base, 0));
    }
}

QByteArray packGames(std::span<const Posting> postings) {
    std::string bytes;
    std::uint32_t last = 0;
    for (const Posting& posting : postings)
        putVisit(bytes, posting, std::exchange(last, posting.game));
    return QByteArray::fromStdString(bytes);
}

void unpackGames(const QByteArray& bytes, std::uint64_t key, std::vector<Posting>& postings,
                 const std::vector<bool>* only) {
    std::uint32_t last = 0;
    for (NumberReader reader(bytes); !reader.atEnd();) {
        const Posting posting = takeVisit(reader, key, last);
        last = posting.game;
        if (only == nullptr || (last < only->size() && (*only)[last]))
            postings.push_back(posting);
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
