#include "core/record/encoding.h"

#include "core/record/record_error.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace sanban {
namespace {

struct CodePage {
    const char* name;
    const char* script;
    const char* aliases;             ///< In lower case and without punctuation, each between spaces.
    const char* iconvName = nullptr; ///< Null for the Unicode forms, which Qt decodes on every system.
    unsigned windowsNumber = 0;
};

constexpr const char* unicode = QT_TRANSLATE_NOOP("RecordText", "Unicode");
constexpr const char* japanese = QT_TRANSLATE_NOOP("RecordText", "Japanese");
constexpr const char* western = QT_TRANSLATE_NOOP("RecordText", "Western European");
constexpr const char* central = QT_TRANSLATE_NOOP("RecordText", "Central European");
constexpr const char* cyrillic = QT_TRANSLATE_NOOP("RecordText", "Cyrillic");

constexpr std::array codePages{
    CodePage{encoding::utf8, unicode, " utf8 ascii usascii "},
    CodePage{encoding::cp932, japanese, " shiftjis sjis xsjis cp932 ms932 windows31j ", "CP932", 932},
    CodePage{"EUC-JP", japanese, " eucjp ", "EUC-JP", 20932},
    CodePage{"GBK", QT_TRANSLATE_NOOP("RecordText", "Simplified Chinese"), " gbk gb2312 cp936 euccn ", "GBK",
             936},
    CodePage{"GB18030", QT_TRANSLATE_NOOP("RecordText", "Simplified Chinese"), " gb18030 ", "GB18030", 54936},
    CodePage{"Big5", QT_TRANSLATE_NOOP("RecordText", "Traditional Chinese"), " big5 cp950 ", "BIG5", 950},
    CodePage{"EUC-KR", QT_TRANSLATE_NOOP("RecordText", "Korean"), " euckr cp949 ksc56011987 ", "CP949", 949},
    CodePage{encoding::western, western, " windows1252 cp1252 iso88591 latin1 ", "CP1252", 1252},
    CodePage{"ISO-8859-15", western, " iso885915 latin9 ", "ISO-8859-15", 28605},
    CodePage{"Windows-1250", central, " windows1250 cp1250 ", "CP1250", 1250},
    CodePage{"ISO-8859-2", central, " iso88592 latin2 ", "ISO-8859-2", 28592},
    CodePage{"Windows-1257", QT_TRANSLATE_NOOP("RecordText", "Baltic"), " windows1257 cp1257 ", "CP1257",
             1257},
    CodePage{"Windows-1251", cyrillic, " windows1251 cp1251 ", "CP1251", 1251},
    CodePage{"KOI8-R", cyrillic, " koi8r ", "KOI8-R", 20866},
    CodePage{"UTF-16LE", unicode, " utf16le "},
    CodePage{"UTF-16BE", unicode, " utf16be "}};
constexpr const CodePage& cp932 = codePages[1];
/// This name leaves the order of the bytes to their mark.
constexpr const char* markedUtf16 = "UTF-16";

/// A spelling in the form that CodePage::aliases has.
QByteArray aliasOf(QStringView spelling) {
    return ' ' + spelling.toString().toLower().remove(u'-').remove(u'_').toLatin1() + ' ';
}

const CodePage* codePageOf(const QByteArray& alias) {
    const auto page = std::ranges::find_if(
        codePages, [&](const CodePage& candidate) { return QByteArray(candidate.aliases).contains(alias); });
    return page == codePages.end() ? nullptr : &*page;
}

#ifdef Q_OS_WIN

QString decodeWith(const CodePage& page, QByteArrayView bytes) {
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(size, L'\0');
    return QString::fromWCharArray(
        wide.data(), MultiByteToWideChar(page.windowsNumber, 0, bytes.data(), size, wide.data(), size));
}

QByteArray encodeCp932(const QString& text) {
    const std::wstring wide = text.toStdWString();
    const int size = static_cast<int>(wide.size());
    QByteArray bytes(2 * size, '\0');
    bytes.resize(WideCharToMultiByte(cp932.windowsNumber, WC_NO_BEST_FIT_CHARS, wide.data(), size,
                                     bytes.data(), 2 * size, nullptr, nullptr));
    return bytes;
}

#else

/// `widthAt` tells how many bytes to replace where conversion fails.
template <class Width>
QByteArray convert(QByteArrayView input, const char* from, const char* to, QByteArrayView replacement,
                   const Width& widthAt) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw RecordError(RecordText::tr("This system cannot convert text from %1 to %2.").arg(from, to));
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter, iconv_close);
    QByteArray output(input.size() * 3, Qt::Uninitialized);
    // iconv does not write to its input, although its signature allows that.
    char* in = const_cast<char*>(input.data());
    char* out = output.data();
    std::size_t inLeft = input.size();
    std::size_t outLeft = output.size();
    while (inLeft > 0 && iconv(converter, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
           outLeft >= replacement.size()) {
        const auto width = std::min<std::size_t>(widthAt(static_cast<uchar>(*in)), inLeft);
        in += width;
        inLeft -= width;
        out = std::copy(replacement.begin(), replacement.end(), out);
        outLeft -= replacement.size();
    }
    output.chop(static_cast<qsizetype>(outLeft));
    return output;
}

QString decodeWith(const CodePage& page, QByteArrayView bytes) {
    return QString::fromUtf8(
        convert(bytes, page.iconvName, "UTF-8", "\xef\xbf\xbd", [](uchar) { return 1; }));
}

QByteArray encodeCp932(const QString& text) {
    return convert(text.toUtf8(), "UTF-8", cp932.iconvName, "?",
                   [](uchar byte) { return std::max(1, std::countl_one(byte)); });
}

#endif

} // namespace

std::vector<EncodingInfo> encodings() {
    std::vector<EncodingInfo> infos;
    infos.reserve(codePages.size());
    for (const CodePage& page : codePages)
        infos.push_back({page.name, QString("%1 (%2)").arg(RecordText::tr(page.script), page.name)});
    return infos;
}

QString encodingNamed(QStringView spelling) {
    const QByteArray alias = aliasOf(spelling);
    if (alias == " utf16 ")
        return markedUtf16;
    const CodePage* page = codePageOf(alias);
    return page != nullptr ? page->name : QString();
}

TextEncoding encodingOf(QByteArrayView bytes, const QString& chosen, const QString& declared,
                        const char* customary) {
    if (!chosen.isEmpty())
        return {chosen};
    if (const auto marked = QStringDecoder::encodingForData(bytes))
        return {QStringDecoder::nameForEncoding(*marked)};
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    if (!declared.isEmpty() && declared != QLatin1String(markedUtf16))
        return {declared};
    return bytes.isValidUtf8() ? TextEncoding{encoding::utf8} : TextEncoding{customary, true};
}

QString decode(QByteArrayView bytes, const QString& encoding) {
    if (const CodePage* page = codePageOf(aliasOf(encoding)); page != nullptr && page->iconvName != nullptr)
        return decodeWith(*page, bytes);
    return QStringDecoder(qPrintable(encoding), QStringDecoder::Flag::Stateless)(bytes);
}

QString decodeText(const QByteArray& bytes) {
    return tidyText(decode(bytes, encodingOf(bytes, {}, {}, encoding::cp932).name));
}

QString assumedEncodingNotice(const QString& encoding) {
    return RecordText::tr("The file does not say how its text is encoded, so %1 was assumed.").arg(encoding);
}

QString undecodedWarning(QStringView text, const QString& encoding) {
    if (!text.contains(QChar::ReplacementCharacter))
        return {};
    return RecordText::tr("Some of the text cannot be read as %1.").arg(encoding);
}

QString tidyText(QString text) {
    // In one pass, since QString::replace takes quadratic time when it changes the length.
    QChar* const letters = text.data();
    qsizetype size = 0;
    bool followsReturn = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = letters[at];
        if (letter != QChar::ByteOrderMark && !(followsReturn && letter == u'\n'))
            letters[size++] = letter == u'\r' ? QChar(u'\n') : letter;
        followsReturn = letter == u'\r';
    }
    while (size > 0 && (letters[size - 1] == u'\x1a' || letters[size - 1] == u'\0'))
        --size;
    text.truncate(size);
    return text;
}

QByteArray encodeText(const QString& text, QByteArrayView encoding) {
    if (codePageOf(aliasOf(QString::fromLatin1(encoding))) != &cp932)
        return text.toUtf8();
    return encodeCp932(text.split(u'\n').join("\r\n").replace(u'☗', u'▲').replace(u'☖', u'△'));
}

} // namespace sanban
