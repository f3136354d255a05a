#include "ui/network/qr_code.h"

#include <QPainter>

#include <qrencode.h>

namespace sanban::ui {

void QrCode::setText(const QString& text) {
    constexpr int quietZone = 4;
    constexpr int smallestVersion = 0;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), smallestVersion, QR_ECLEVEL_M), &QRcode_free);
    const int width = code ? code->width : 0;
    m_modules = QImage(width + 2 * quietZone, width + 2 * quietZone, QImage::Format_RGB32);
    m_modules.fill(Qt::white);
    for (int index = 0; index < width * width; ++index) {
        if ((code->data[index] & 1) != 0)
            m_modules.setPixelColor(quietZone + index % width, quietZone + index / width, Qt::black);
    }
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (m_modules.isNull())
        return;
    // A whole number of pixels for each module keeps them all alike.
    const int scale = std::max(1, std::min(width(), height()) / m_modules.width());
    QRect place({}, m_modules.size() * scale);
    place.moveCenter(rect().center());
    QPainter(this).drawImage(place, m_modules);
}

} // namespace sanban::ui
