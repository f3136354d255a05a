#pragma once

#include "core/game/game.h"
#include "core/game/record.h"
#include "core/record/encoding.h"
#include "core/record/reading.h"
#include "core/record/record_error.h"

#include <functional>

namespace sanban {

struct Source {
    QString path; ///< Empty unless it came from a file.
    QByteArray bytes;
    QString text;     ///< Decoded, with `\n` for line ends. Empty while binary formats are tried.
    QString encoding; ///< The person's choice, or empty. A binary format needs it for the text that it holds.
    Monitor monitor;  ///< Valid only until Format::read returns.
};

/// Whether the file's name ends so. That is only a hint, for formats that have no signature.
bool hasExtension(const Source& source, QStringView extension);

/// The games that a reader found. Each is parsed and replayed only when asked for.
struct Games {
    int count = 0;
    std::function<Record(int)> load;         ///< Enough for a format that never has anything to warn of.
    std::function<void(int, Reading&)> fill; ///< Used instead of `load`, if it is there.
    QStringList warnings;                    ///< About the whole file.
    QString assumedEncoding;
};

/// How surely some content is of a format. The best fit reads it.
enum class Fit : std::uint8_t {
    None,
    Possible,  ///< It has the look of moves.
    Plausible, ///< They are this game's moves.
    Titled,    ///< And its title or board says so.
    Likely,    ///< It has the format's syntax.
    Named,     ///< And that names this game.
    Sure       ///< It opens with the format's signature.
};

/// The shapes of record that a format can write. Any other is cut to fit before the writer sees it.
struct Holds {
    bool start = false;
    bool variations = false;
    bool setUps = false;
    bool manyGames = false;    ///< One after another.
    bool openingRules = false; ///< With their swaps and offers.
    bool everything = false;   ///< Nothing is cut, and nothing is read back to look for losses.
};

/// Readers and writers throw RecordError or Error. An entry with no extensions only refuses a format by name.
struct Format {
    QString (*name)() = nullptr;
    QStringList extensions; ///< In lower case, with no dot.
    std::string_view game;  ///< Empty for a format of all games.
    bool isBinary = false;
    Fit (*fit)(const Source&) = nullptr; ///< Null if another entry reads the same content.
    Games (*read)(const Source&, const Catalog&) = nullptr;
    QString (*write)(const Record&, const Game&) = nullptr;
    Holds holds;
    const char* encoding = encoding::utf8; ///< Of the files written.
    /// Instead of `write`, for a format that holds variations and so may take long. It encodes its own text.
    QByteArray (*writeTree)(const Record&, const Game&, const Monitor&) = nullptr;
    const char* customaryEncoding = encoding::cp932; ///< For reading, when nothing else tells.
    /// The encoding that a file declares, or nothing. It is given the first bytes, one character for each.
    QString (*declaredEncoding)(const QString& head) = nullptr;
};

/// A stretch of a source's text.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype line = 1; ///< The number of its first line.
};

/// Ends the last game where the next begins. Throws RecordError beyond the limit.
void startGame(std::vector<Span>& spans, const Span& next);

/// Gets one game's text and the number of its first line.
using SpanReader = std::function<void(QStringView text, qsizetype firstLine, Reading&)>;

/// Games that lie in spans of a text. Whatever lies outside the spans is reported as unread.
Games gamesIn(const QString& text, std::vector<Span> spans, SpanReader read);

} // namespace sanban
