#pragma once

#include <QDialog>
#include <QPainter>
#include <QTest>

namespace sanban {

/// The window, with any open dialog drawn over its middle.
inline QPixmap screenshotOf(QWidget& window) {
    QTest::qWait(40);
    QPixmap picture = window.grab();
    for (QDialog* dialog : window.findChildren<QDialog*>()) {
        if (!dialog->isVisible())
            continue;
        QPainter painter(&picture);
        // The dialog has no frame here, so a shade sets it off.
        painter.fillRect(window.rect(), QColor(0, 0, 0, 110));
        painter.drawPixmap(window.rect().center() - dialog->rect().center(), dialog->grab());
    }
    return picture;
}

} // namespace sanban
