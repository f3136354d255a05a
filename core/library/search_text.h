#pragma once

#include <QStringList>

namespace sanban {

/// A text without case, accents or differences of width, for comparing what people type.
QString folded(const QString& text);

/// What a person typed into a search field. A text matches if it holds every word, in any order.
class SearchText {
public:
    explicit SearchText(const QString& typed);

    bool isEmpty() const { return m_words.isEmpty(); }
    bool matches(const QString& foldedText) const;

private:
    QStringList m_words;
};

} // namespace sanban
