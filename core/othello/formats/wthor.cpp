#include "core/othello/formats/readers.h"
#include "core/othello/position.h"
#include "core/record/cursor.h"
#include "core/record/files.h"
#include "core/record/text.h"

#include <QtEndian>

#include <algorithm>

namespace sanban::othello {
namespace {

namespace header {
enum : std::uint8_t {
    Century,
    Month = 2,
    Day,
    GameCount,
    NameCount = 8,
    Year = 10,
    BoardSize = 12,
    IsPuzzles,
    Size = 16
};
}

namespace entry {
enum : std::uint8_t { Tournament, Black = 2, White = 4, BlackScore = 6, PerfectScore, Moves, Size = 68 };
}

template <class Number>
Number numberAt(QByteArrayView bytes, qsizetype offset) {
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

/// The players or the tournaments, from a file beside the games. There may be none.
class Names {
public:
    Names(const Source& source, const QString& fileName, int width) : m_width(width) {
        if (source.path.isEmpty())
            return;
        // Name filters ignore case.
        const QFileInfoList files = QFileInfo(source.path).dir().entryInfoList({fileName}, QDir::Files);
        try {
            m_bytes = files.isEmpty() ? QByteArray() : readBytes(files.front().filePath()).mid(header::Size);
        } catch (const RecordError& error) {
            // The games matter more than their names.
            m_warnings << error.at(fileName).message();
        }
        m_encoding = encodingOf(m_bytes, source.encoding, {}, encoding::western);
    }

    const QStringList& warnings() const { return m_warnings; }

    QString at(int index, Reading& reading) const {
        const QByteArray field = m_bytes.mid(qsizetype{index} * m_width, m_width);
        const QByteArrayView bytes(field.constData());
        // Nearly all names are ASCII, which needs no converter and raises no doubt.
        if (std::all_of(bytes.begin(), bytes.end(), [](uchar byte) { return byte < 0x80; }))
            return QString::fromLatin1(bytes);
        QString name = decode(bytes, m_encoding.name);
        reading.noteDecoding(name, m_encoding);
        return name;
    }

private:
    QByteArray m_bytes;
    int m_width;
    TextEncoding m_encoding;
    QStringList m_warnings;
};

struct Database {
    const Game& game;
    QByteArray bytes;
    Names players;
    Names tournaments;

    void operator()(int index, Reading& reading) const {
        const qsizetype offset = header::Size + qsizetype{index} * entry::Size;
        if (offset + entry::Size > bytes.size())
            throw cutShort();
        const auto data = QByteArrayView(bytes).sliced(offset, entry::Size);
        Record& record = reading.record;
        Cursor cursor(game, reading);
        setName(record, Side::First, players.at(numberAt<quint16>(data, entry::Black), reading));
        setName(record, Side::Second, players.at(numberAt<quint16>(data, entry::White), reading));
        setInfo(record, "event", tournaments.at(numberAt<quint16>(data, entry::Tournament), reading));
        if (const int year = numberAt<quint16>(bytes, header::Year); year != 0)
            setInfo(record, "date", QString::number(year));
        for (const uchar code : data.sliced(entry::Moves)) {
            const int row = code / 10;
            const int column = code % 10;
            if (code == 0)
                continue;
            if (row < 1 || row > 8 || column < 1 || column > 8)
                cursor.refuse(sanban::reason::offBoard, QString::number(code));
            cursor.play(Position::moveText(Move::at((row - 1) * 8 + column - 1)));
        }
        if (const int score = numberAt<quint8>(data, entry::BlackScore); score <= squareCount)
            cursor.decide(decisionFor(2 * score - squareCount));
        if (numberAt<quint8>(data, entry::PerfectScore) != 0)
            reading.skip(Unkept::Evaluations);
    }
};

/// There is no signature, but the file opens with its date, and no text has such bytes.
Fit fit(const Source& source) {
    const QByteArray& bytes = source.bytes;
    if (bytes.size() < header::Size)
        return Fit::None;
    const auto byte = [&](int offset) { return numberAt<quint8>(bytes, offset); };
    const bool isDated = byte(header::Century) >= 19 && byte(header::Century) <= 21 &&
                         byte(header::Month) <= 12 && byte(header::Day) <= 31;
    const qint64 count = numberAt<quint32>(bytes, header::GameCount);
    return isDated || (count > 0 && bytes.size() == header::Size + count * entry::Size) ? Fit::Sure
                                                                                        : Fit::None;
}

Games read(const Source& source, const Catalog& catalog) {
    constexpr int playerWidth = 20;
    constexpr int tournamentWidth = 26;
    const QByteArray& bytes = source.bytes;
    const qint64 stated = numberAt<quint32>(bytes, header::GameCount);
    if (const int size = numberAt<quint8>(bytes, header::BoardSize); size != 0 && size != 8)
        throw otherSize(size);
    if (bytes[header::IsPuzzles] == 1 || (stated == 0 && numberAt<quint16>(bytes, header::NameCount) != 0))
        throw RecordError(
            RecordText::tr("This WTHOR file holds names or puzzles. The games are in the .wtb files."));
    // The games that are missing from a file that was cut short count as one bad game.
    const qint64 whole = (bytes.size() - header::Size) / entry::Size;
    const qint64 count = whole + (stated > whole ? 1 : 0);
    limit::checkGames(count);
    const Database database{catalog.game(gameId), bytes, Names(source, "WTHOR.JOU", playerWidth),
                            Names(source, "WTHOR.TRN", tournamentWidth)};
    QStringList warnings = database.players.warnings() + database.tournaments.warnings();
    if (const qint64 end = header::Size + count * entry::Size; end < bytes.size())
        warnings << bytePlace(end) + ": " + RecordText::tr("The rest of the file was not read.");
    return {.count = static_cast<int>(count), .fill = database, .warnings = warnings};
}

} // namespace

Format wthorFormat() {
    return {.name = [] { return RecordText::tr("WTHOR database"); },
            .extensions = {"wtb"},
            .game = gameId,
            .isBinary = true,
            .fit = fit,
            .read = read};
}

} // namespace sanban::othello
