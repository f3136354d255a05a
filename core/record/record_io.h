#pragma once

#include "core/record/collection.h"

namespace sanban {

struct ReadOptions {
    QString encoding; ///< The person's choice: a name that `encodingNamed` knows, or empty.
    Monitor monitor;
};

struct FormatInfo {
    QString name;           ///< Translated.
    QStringList extensions; ///< In lower case, with no dot. The first is the usual one.
    QString encoding;       ///< Of the files written.
};

/// Reads and writes records in every format. Copies are cheap, and all calls are safe from any thread.
/// Whatever fails throws RecordError.
class RecordIo {
public:
    /// `formats` are the games' own. Within a game, those that suit the clipboard best come first.
    explicit RecordIo(const Catalog& catalog, std::vector<Format> formats = {});

    const Catalog& catalog() const { return *m_catalog; }

    /// The content decides the format.
    std::shared_ptr<const Collection> readFile(const QString& path, const ReadOptions& options = {}) const;
    std::shared_ptr<const Collection> readBytes(const QByteArray& bytes, const QString& path = {},
                                                const ReadOptions& options = {}) const;
    /// Any text format, or a position line.
    std::shared_ptr<const Collection> readText(const QString& text, const Monitor& monitor = {}) const;

    std::vector<FormatInfo> readableFormats() const;
    /// `.sanban` comes first.
    std::vector<FormatInfo> writableFormats(std::string_view game) const;
    /// The format that a game would be written in.
    FormatInfo formatFor(std::string_view game, const QString& path) const;
    bool holdsManyGames(std::string_view game, const QString& path) const;

    /// What a format would drop, as translated phrases such as "variations". In this call and the next,
    /// `path` may be a bare extension. Throws if the game cannot be written that way at all.
    QStringList losses(const Record& record, const QString& path, const Monitor& monitor = {}) const;
    QByteArray bytesOf(const Record& record, const QString& path, const Monitor& monitor = {}) const;
    /// Atomic, and in the format of the extension. Never replaces a file from a newer version. If it is
    /// cancelled, the file stays as it was.
    void writeFile(const Record& record, const QString& path, const Monitor& monitor = {}) const;
    /// Writes `count` records of one game. `warn` hears of the losses, if any, before the file is touched,
    /// and may throw to leave it so.
    void writeFile(int count, const std::function<Record(int)>& recordAt, const QString& path,
                   const std::function<void(const QStringList&)>& warn, const Monitor& monitor = {}) const;

    /// The line through a node, in the simplest of the game's text formats that leads to the same position.
    QString lineText(const Record& record, NodeId node) const;

private:
    std::shared_ptr<const Collection> read(const Source& source, const QString& name) const;
    const Format& writerFor(std::string_view game, const QString& path) const;
    QByteArray encode(const Record& record, const Format& format, const Monitor& monitor) const;
    QStringList lossesIn(const QByteArray& bytes, const Record& record, const Format& format,
                         const Monitor& monitor) const;

    std::shared_ptr<const Catalog> m_catalog;
    std::shared_ptr<const std::vector<Format>> m_formats;
};

} // namespace sanban
