#pragma once

#include <QStringView>

namespace sanban {

/// Of any shape, and full-width or not.
bool opensBracket(QChar letter);
bool closesBracket(QChar letter);
/// The length of the bracketed passage that a text starts with, or 0 if none starts there or closes soon.
qsizetype bracketedLength(QStringView text);

} // namespace sanban
