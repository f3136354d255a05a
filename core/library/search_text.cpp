#include "core/library/search_text.h"

#include <algorithm>

namespace sanban {

QString folded(const QString& text) {
    // Unicode does not split these letters into a base and an accent.
    constexpr QStringView stroked = u"øłđħı";
    constexpr QStringView plain = u"oldhi";
    QString result;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        // The voicing marks of kana lie outside this block, and stay: they make another letter.
        const bool isAccent = letter >= u'\u0300' && letter <= u'\u036f';
        const qsizetype place = letter.unicode() < 0x80 ? -1 : stroked.indexOf(letter);
        // Hiragana on screen has word joiners, which nobody types.
        if (!isAccent && letter != u'\u2060')
            result += place < 0 ? letter : plain[place];
    }
    return result.replace(u'ß', "ss").simplified();
}

SearchText::SearchText(const QString& typed)
    : m_words(folded(typed).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {}

bool SearchText::matches(const QString& foldedText) const {
    return std::ranges::all_of(m_words, [&](const QString& word) { return foldedText.contains(word); });
}

} // namespace sanban
