#include "ui/play/player_card.h"

#include "ui/board/painting.h"
#include "ui/characters/faces.h"

#include <QLineEdit>
#include <QPainter>
#include <QPainterPath>

namespace sanban::ui {
namespace {

constexpr int clockWidth = 66;
constexpr int scoreWidth = 42;

} // namespace

PlayerCard::PlayerCard(const char* name, GameSession& session, const Presentation& presentation,
                       const BoardScene& scene)
    : m_model(session.model()), m_clock(session.clock()), m_presentation(presentation), m_scene(scene),
      m_name(new QLineEdit(this)) {
    setObjectName(name);
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_model.setName(m_content.side, text.toStdString()); });
    connect(&m_clock, &GameClock::ticked, this, [this] {
        if (const QString text = clockText(); text != accessibleDescription()) {
            setAccessibleDescription(text);
            update();
        }
    });
}

void PlayerCard::setScore(std::optional<int> score) {
    if (std::exchange(m_content.score, score) != score)
        setContent(m_content);
}

void PlayerCard::setContent(Content content) {
    m_content = std::move(content);
    m_name->setObjectName(QString("name-") + idOf(m_content.side).data());
    m_name->setVisible(m_content.isNameEditable);
    m_name->setPlaceholderText(m_content.name);
    m_name->setAccessibleName(m_presentation.sideName(m_content.side));
    if (const auto name = QString::fromStdString(m_model.seat(m_content.side).name); name != m_name->text()) {
        m_name->setText(name);
        m_name->home(false);
    }
    setAccessibleName(m_content.name + ", " + m_content.detail +
                      (m_content.score ? ", " + QString::number(*m_content.score) : QString()));
    setAccessibleDescription(clockText());
    resizeEvent(nullptr);
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_content.isUpsideDown)
        painter.setTransform({-1, 0, 0, -1, 1.0 * width(), 1.0 * height()});
    const qreal middle = height() / 2.0;
    painter.setPen(hasTurn() ? QPen(palette().highlight(), 3) : QPen(palette().mid(), 1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 11, 11);
    if (hasTurn()) {
        QPainterPath pointer;
        pointer.addPolygon(QList<QPointF>{{2, middle - 9}, {11, middle}, {2, middle + 9}});
        painter.fillPath(pointer, palette().highlight());
    }
    paintPortrait(painter);
    paintFigures(painter);

    const QRect text = textRect();
    const auto write = [&](const QRect& line, const QString& words, QPalette::ColorRole role) {
        painter.setPen(palette().color(role));
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
    };
    painter.setFont(font());
    write(text.adjusted(0, text.height() / 2, 0, 0), m_content.detail, QPalette::PlaceholderText);
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * (height() > 70 ? 1.3 : 1.05));
    painter.setFont(bold);
    if (m_name->isHidden())
        write(text.adjusted(0, 0, 0, -text.height() / 2), m_content.name, QPalette::Text);
}

void PlayerCard::paintPortrait(QPainter& painter) const {
    QRectF place = portraitRect();
    if (!m_content.face.isEmpty()) {
        paintFace(painter, place, m_content.face, m_content.mood);
        const qreal badge = 10 + place.width() * 0.27;
        place = {place.right() - badge + 6, place.bottom() - badge + 1, badge, badge};
    }
    // A mid tone behind the piece sets off a black one and a white one in either theme.
    paintDot(painter, place.center(), place.width() / 2, QColor(0xc9b48c));
    painter.save();
    painter.translate(place.center());
    painter.scale(0.85 * place.width() / BoardScene::unit, 0.85 * place.width() / BoardScene::unit);
    m_scene.paintIcon(painter, m_presentation.emblem(m_content.side));
    painter.restore();
}

/// The score and the clock. With both, one stands above the other.
void PlayerCard::paintFigures(QPainter& painter) const {
    const bool hasClock = m_model.record().clock.isOn();
    const qreal apart = hasClock && m_content.score ? 11 : 0;
    const QPointF centre((textRect().right() + width()) / 2.0 - 2, height() / 2.0);
    if (m_content.score)
        paintText(painter, centre - QPointF(0, apart), QString::number(*m_content.score), hasClock ? 20 : 24,
                  palette().color(QPalette::Text));
    // A clock that is short of time turns solid, so that colour is not the only sign.
    if (hasClock && m_clock.isShort(m_content.side))
        paintBadge(painter, centre + QPointF(0, apart), clockText(), 15, warningColour, true);
    else if (hasClock)
        paintText(painter, centre + QPointF(0, apart), clockText(), 17,
                  palette().color(hasTurn() ? QPalette::Text : QPalette::PlaceholderText));
}

QString PlayerCard::clockText() const {
    if (!m_model.record().clock.isOn())
        return {};
    const auto seconds =
        static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_clock.shown(m_content.side)).count());
    return m_clock.isInByoyomi(m_content.side) ? tr("%1 s").arg(seconds)
                                               : QString::asprintf("%d:%02d", seconds / 60, seconds % 60);
}

void PlayerCard::resizeEvent(QResizeEvent* /*event*/) {
    const QRect text = textRect();
    m_name->setGeometry(text.adjusted(-3, -1, 0, 2 - text.height() / 2));
}

bool PlayerCard::hasTurn() const {
    // Against a player elsewhere, the clock runs on while an earlier move is on show.
    if (m_clock.isRunning())
        return m_model.headState().turn().seat() == m_model.state().turn().seatOf(m_content.side);
    return !m_model.state().outcome().isOver() && m_model.state().turn().actor == m_content.side;
}

QRect PlayerCard::portraitRect() const {
    const int side = height() - 12;
    return {13, 6, side, side};
}

QRect PlayerCard::textRect() const {
    const int lines = std::min(height() - 10, 2 * fontMetrics().height() + (height() > 70 ? 14 : 4));
    const int figures = m_model.record().clock.isOn() ? clockWidth : m_content.score ? scoreWidth : 8;
    const int left = portraitRect().right() + 13;
    return {left, (height() - lines) / 2, width() - left - figures, lines};
}

} // namespace sanban::ui
