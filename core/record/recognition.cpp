#include "core/record/recognition.h"

#include <QRegularExpression>

#include <map>

namespace sanban {
namespace {

struct Match {
    const Format* format = nullptr;
    Fit fit = Fit::None;

    /// Of two formats that fit equally well, the earlier one stays.
    void consider(const Format& candidate, const Source& source) {
        if (candidate.fit == nullptr || fit == Fit::Sure)
            return;
        source.monitor.check();
        if (const Fit found = candidate.fit(source); found > fit)
            *this = {&candidate, found};
    }
};

/// A source's bytes as text. Which encoding applies depends on the format, so each is decoded when it is
/// first needed.
class Texts {
public:
    explicit Texts(const Source& source)
        : m_source(source), m_general(encodingOf(source.bytes, source.encoding, {}, encoding::utf8)) {}

    bool needsCustom() const { return m_general.isAssumed; }

    TextEncoding encodingFor(const Format& format) const {
        return needsCustom() ? TextEncoding{format.customaryEncoding, true} : m_general;
    }

    Source in(const QString& encoding) {
        auto [entry, isNew] = m_texts.try_emplace(encoding);
        if (isNew)
            entry->second =
                tidyText(m_source.bytes.isEmpty() ? m_source.text : decode(m_source.bytes, encoding));
        return {m_source.path, {}, entry->second, m_source.encoding, m_source.monitor};
    }

private:
    const Source& m_source;
    TextEncoding m_general;
    std::map<QString, QString> m_texts;
};

Games readText(const Format& format, const Source& source, Texts& texts, const Catalog& catalog) {
    constexpr qsizetype headerBytes = 1 << 16;
    TextEncoding used = texts.encodingFor(format);
    QStringList warnings;
    if (format.declaredEncoding != nullptr) {
        const QString spelling = format.declaredEncoding(QString::fromLatin1(source.bytes.left(headerBytes)));
        const QString declared = encodingNamed(spelling);
        if (!declared.isEmpty())
            used = encodingOf(source.bytes, source.encoding, declared, format.customaryEncoding);
        else if (!spelling.isEmpty() && source.encoding.isEmpty())
            warnings << RecordText::tr("The file names the unknown encoding \"%1\", and was read as %2.")
                            .arg(excerpt(spelling), used.name);
    }
    const Source decoded = texts.in(used.name);
    if (const QString warning = undecodedWarning(decoded.text, used.name); !warning.isEmpty())
        warnings << warning;
    Games games = format.read(decoded, catalog);
    games.warnings = warnings + games.warnings;
    if (used.isAssumed)
        games.assumedEncoding = used.name;
    return games;
}

Fit fitStart(const Source& source, const QRegularExpression& start) {
    return QStringView(source.text).trimmed().left(100).toString().contains(start) ? Fit::Titled : Fit::None;
}

} // namespace

Games findGames(const Source& source, const std::vector<Format>& formats, const Catalog& catalog) {
    Match binary;
    for (const Format& format : formats) {
        if (format.isBinary && !source.bytes.isEmpty())
            binary.consider(format, source);
    }
    if (binary.fit == Fit::Sure)
        return binary.format->read(source, catalog);

    Texts texts(source);
    Match text;
    for (const Format& format : formats) {
        if (format.isBinary || text.fit == Fit::Sure)
            continue;
        const Source decoded = texts.in(texts.encodingFor(format).name);
        if (QStringView(decoded.text).trimmed().isEmpty() && binary.format == nullptr)
            throw RecordError(RecordText::tr("It is empty."));
        text.consider(format, decoded);
    }
    if (binary.fit > text.fit)
        return binary.format->read(source, catalog);
    if (text.format != nullptr)
        return readText(*text.format, source, texts, catalog);
    const QString refusal = RecordText::tr("It is not a game record in any format that Sanban reads.");
    throw RecordError(texts.needsCustom()
                          ? refusal + u' ' + RecordText::tr("If it is text, choose its encoding.")
                          : refusal);
}

std::vector<Format> foreignFormats() {
    return {{.fit =
                 [](const Source& source) {
                     static const QRegularExpression array(R"(^\[\s*(?:\{\s*"|\[\s*["\d]))");
                     return fitStart(source, array);
                 },
             .read = [](const Source&, const Catalog&) -> Games {
                 throw notRead(RecordText::tr("another program's JSON"));
             }},
            {.fit =
                 [](const Source& source) {
                     static const QRegularExpression prolog(R"(^<(?:\?xml|!doctype|html))",
                                                            QRegularExpression::CaseInsensitiveOption);
                     return fitStart(source, prolog);
                 },
             .read = [](const Source&, const Catalog&) -> Games {
                 throw notRead(RecordText::tr("another program's XML or HTML"));
             }}};
}

} // namespace sanban
