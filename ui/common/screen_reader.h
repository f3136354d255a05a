#pragma once

#include <QString>

class QWidget;

namespace sanban::ui {

/// Has a screen reader speak the text, without moving its focus or the keyboard's. `source` is the widget
/// that the text is about, and need not have the focus. An empty text is ignored.
void tellScreenReader(QWidget& source, const QString& text);

} // namespace sanban::ui
