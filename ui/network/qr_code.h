#pragma once

#include <QImage>
#include <QWidget>

namespace sanban::ui {

/// A text as a QR code, as large as fits. It is black on white in either theme, as cameras expect.
class QrCode : public QWidget {
public:
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_modules; ///< One pixel each, with the quiet zone.
};

} // namespace sanban::ui
