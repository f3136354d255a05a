#include "core/gomoku/formats/renlib.h"

#include "core/gomoku/formats/readers.h"
#include "core/gomoku/rules.h"

namespace sanban::gomoku {
namespace {

using namespace renlib;

struct Node {
    uchar point = 0;
    bool moves = false;
    bool isMarked = false;
    int offset = 0;
    QByteArrayView comment;
    QByteArrayView boardText;
};

std::optional<int> cellOf(uchar point) {
    const int column = point % 16 - 1;
    const int row = point / 16;
    return column >= 0 && row < renjuSize ? std::optional(row * renjuSize + column) : std::nullopt;
}

class Library {
public:
    Library(const QByteArray& bytes, const QString& chosenEncoding, Reading& reading)
        : m_bytes(bytes), m_reading(reading) {
        std::vector<int> branchPoints;
        int parent = 0;
        bool isBranched = false;
        // Some files end with a stray line end, and RenLib itself leaves a last node unmarked.
        while (m_at + 2 <= m_bytes.size() && m_bytes.sliced(m_at) != "\r\n") {
            reading.monitor.check();
            Node node{.offset = static_cast<int>(m_at)};
            const uchar flags =
                located([&] { return bytePlace(node.offset); }, [&] { return readNode(node); });
            if ((flags & HasSibling) != 0)
                branchPoints.push_back(parent);
            isBranched = isBranched || parent + 1 != std::ssize(m_nodes);
            m_parents.push_back(parent);
            m_nodes.push_back(node);
            limit::checkNodes(m_nodes.size());
            parent = static_cast<int>(m_nodes.size()) - 1;
            if ((flags & IsLeaf) != 0 && branchPoints.empty()) {
                parent = 0;
            } else if ((flags & IsLeaf) != 0) {
                parent = branchPoints.back();
                branchPoints.pop_back();
            }
        }
        // A saved position is one line, whose moves keep the flags that they had in their library.
        if (!branchPoints.empty() && isBranched)
            reading.warn(bytePlace(m_at) + ": " +
                         RecordText::tr("The file ends before some of its variations."));
        decodeTexts(chosenEncoding);
    }

    void replay(const Game& game) const {
        Cursor(game, m_reading).walk(m_parents, [this](Cursor& cursor, int index) {
            const Node& node = m_nodes[index];
            if (const QString text = m_texts.value(2 * index + 1).simplified(); !text.isEmpty())
                mark(cursor, node.point, {.kind = Markup::Kind::Label, .text = text.toStdString()});
            if (node.moves)
                located([&] { return bytePlace(node.offset); }, [&] { play(cursor, node.point); });
            if (node.isMarked)
                mark(cursor, node.point, {Markup::Kind::Triangle});
            cursor.comment(m_texts.value(2 * index).trimmed());
        });
    }

private:
    static void play(Cursor& cursor, uchar point) {
        if (point == 0)
            cursor.play("pass");
        else
            playPoint(cursor, renjuSize, point % 16 - 1, point / 16, QString::number(point));
    }

    void mark(Cursor& cursor, uchar point, Markup markup) const {
        const auto cell = cellOf(point);
        if (!cell)
            return m_reading.skip(Unkept::Marks);
        markup.cell = *cell;
        cursor.mark({markup});
    }

    uchar takeByte() {
        if (m_at >= m_bytes.size())
            throw cutShort();
        return m_bytes[m_at++];
    }

    /// Ends with a zero, and is padded to an even length.
    QByteArrayView takeString() {
        const qsizetype begin = m_at;
        qsizetype length = 0;
        while (takeByte() != 0)
            ++length;
        m_at += length % 2 == 0 ? 1 : 0;
        return m_bytes.sliced(begin, length);
    }

    uchar readNode(Node& node) {
        node.point = takeByte();
        const uchar flags = takeByte();
        const bool isRoot = node.offset == headerSize && node.point == 0;
        node.moves = !isRoot && (flags & NoMove) == 0;
        bool isLabelled = false;
        if ((flags & Extended) != 0) {
            takeByte();
            isLabelled = (takeByte() & hasBoardText) != 0;
        }
        if ((flags & (HasComment | HasOldComment)) != 0)
            node.comment = takeString();
        if (isLabelled)
            node.boardText = takeString();
        node.isMarked = (flags & IsMarked) != 0;
        if ((flags & IsStart) != 0)
            m_reading.skip(RecordText::tr("RenLib's start marks"));
        return flags;
    }

    /// All at once, since they share one encoding.
    void decodeTexts(const QString& chosenEncoding) {
        // The space keeps the first comment from passing for a byte-order mark.
        QByteArray all = " ";
        for (const Node& node : m_nodes)
            all.append(node.comment).append('\0').append(node.boardText).append('\0');
        const TextEncoding used = encodingOf(all, chosenEncoding, {}, encoding::cp932);
        const QString text = tidyText(decode(all.replace(endOfTitle, '\n'), used.name));
        m_reading.noteDecoding(text, used);
        m_texts = text.split(u'\0');
    }

    QByteArrayView m_bytes;
    Reading& m_reading;
    qsizetype m_at = headerSize;
    std::vector<Node> m_nodes{1};
    std::vector<int> m_parents{0};
    QStringList m_texts; ///< Each node's comment, and then its board text.
};

void readLibrary(const QByteArray& bytes, const QString& chosenEncoding, const Game& game, Reading& reading) {
    if (bytes.size() < headerSize)
        throw cutShort();
    if (const uchar version = bytes[signature.size()]; version > majorVersion)
        throw RecordError(RecordText::tr("RenLib version %1 cannot be read.").arg(int{version}));
    const Library library(bytes, chosenEncoding, reading);
    readUnderSomeRule({.foulsMayEnd = true}, game, reading, [&] { library.replay(game); });
}

} // namespace

Format renLibFormat() {
    return {
        .name = [] { return RecordText::tr("RenLib library"); },
        .extensions = {"lib"},
        .game = gameId,
        .isBinary = true,
        .fit =
            [](const Source& source) { return source.bytes.startsWith(signature) ? Fit::Sure : Fit::None; },
        .read =
            [](const Source& source, const Catalog& catalog) {
                return Games{.count = 1,
                             .fill = [bytes = source.bytes, chosen = source.encoding,
                                      &game = catalog.game(gameId)](int, Reading& reading) {
                                 readLibrary(bytes, chosen, game, reading);
                             }};
            },
        .holds = {.variations = true},
        .encoding = encoding::cp932,
        .writeTree = renlib::write};
}

} // namespace sanban::gomoku
