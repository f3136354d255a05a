#pragma once

#include <QString>

#include <vector>

namespace sanban {

/// The names of the encodings that formats use by custom.
namespace encoding {
inline constexpr const char* utf8 = "UTF-8";
inline constexpr const char* cp932 = "Shift_JIS";
inline constexpr const char* western = "Windows-1252";
} // namespace encoding

struct EncodingInfo {
    QString name;  ///< Such as `Shift_JIS`.
    QString label; ///< Translated, such as "Japanese (Shift_JIS)".
};

/// Those that a person may choose, in the order to offer them.
std::vector<EncodingInfo> encodings();
/// The name that `encodings` has for any usual spelling, such as `cp932`. Empty if it is not among them.
QString encodingNamed(QStringView spelling);

/// The encoding of some bytes, and how it was arrived at.
struct TextEncoding {
    QString name;
    bool isAssumed = false; ///< Nothing but the format's custom speaks for it.
};

/// The first that applies: the person's choice, a byte-order mark, what the file declares, UTF-8 if the bytes
/// are that, and the format's custom. `chosen` and `declared` are names from `encodings`, or empty.
TextEncoding encodingOf(QByteArrayView bytes, const QString& chosen, const QString& declared,
                        const char* customary);

/// Bytes that mean nothing in that encoding become U+FFFD. Throws RecordError if the system lacks it.
QString decode(QByteArrayView bytes, const QString& encoding);
/// The tidied text of a file that declares no encoding, and whose custom is CP932.
QString decodeText(const QByteArray& bytes);

/// A translated sentence that tells the person which encoding was assumed.
QString assumedEncodingNotice(const QString& encoding);
/// A translated warning if the text has characters that could not be decoded, or else nothing.
QString undecodedWarning(QStringView text, const QString& encoding);

/// With `\n` for every line end, and no byte-order mark or end-of-file padding.
QString tidyText(QString text);

/// `encoding` is UTF-8 or CP932. CP932 gets Windows line ends, ▲△ for ☗☖, and `?` for what else it lacks.
QByteArray encodeText(const QString& text, QByteArrayView encoding);

} // namespace sanban
