#include "ui/board/board_view.h"

#include "ui/board/board_accessibility.h"
#include "ui/common/screen_reader.h"

#include <QApplication>

#include <cmath>
#include <numbers>

namespace sanban::ui {

BoardView::BoardView(const Presentation& presentation, const Diagram& diagram, QWidget* parent)
    : QGraphicsView(parent), m_presentation(presentation), m_scene(presentation.createScene(diagram)),
      m_bubble(new RefusalBubble(this)), m_shake(new QVariantAnimation(this)),
      m_cursor(diagram.rows / 2 * diagram.columns + diagram.columns / 2) {
    installBoardAccessibility();
    m_scene->show({diagram});
    setScene(m_scene.get());
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(200, 200);
    // Dropped files are for the window.
    setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    m_blameTimer.setSingleShot(true);
    connect(&m_blameTimer, &QTimer::timeout, this, [this] {
        if (m_bubble->isLinkInUse())
            m_blameTimer.start();
        else
            clearRefusal();
    });
    connect(m_bubble, &RefusalBubble::linkActivated, this, &BoardView::refusalLinkActivated);

    m_shake->setObjectName("shake");
    m_shake->setStartValue(0.0);
    m_shake->setEndValue(1.0);
    m_shake->setDuration(360);
    connect(m_shake, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        // Three swings that die away.
        const qreal time = value.toReal();
        m_overlay.shake = 13 * (1 - time) * std::sin(6 * std::numbers::pi * time);
        redraw();
    });

    const EndingAnimation& ending = m_scene->endingAnimation();
    connect(&ending, &EndingAnimation::revealed, this, &BoardView::endingRevealed);
    connect(&ending, &EndingAnimation::advanced, this, [this, &ending] {
        if (!ending.isRunning())
            qApp->removeEventFilter(this);
    });
}

BoardView::~BoardView() {
    qApp->removeEventFilter(this);
    setScene(nullptr);
}

QRect BoardView::cellRect(int cell) const {
    return mapFromScene(m_scene->cellRect(cell)).boundingRect();
}

QString BoardView::cellDescription(int cell) const {
    return m_presentation.describeCell(m_scene->snapshot(), cell);
}

void BoardView::showSnapshot(Snapshot snapshot, bool animated) {
    m_overlay = {.pointed = m_overlay.pointed, .cursor = m_overlay.cursor};
    m_aimed = noCell;
    m_pressedAt.reset();
    m_shake->stop();
    m_blameTimer.stop();
    m_bubble->dismiss();
    qApp->removeEventFilter(this);
    // A dragged piece is already where it belongs.
    m_scene->show(std::move(snapshot), animated && !m_isDropping);
    pointAt(m_overlay.pointed);
    emit snapshotShown();
}

void BoardView::setBrush(Piece brush) {
    m_brush = brush;
    pointAt(m_overlay.pointed);
}

void BoardView::showCandidates(std::vector<Move> candidates, QStringList values) {
    m_overlay.candidates = std::move(candidates);
    m_overlay.candidateValues = std::move(values);
    redraw();
}

void BoardView::showMarkup(std::vector<Markup> markup) {
    m_overlay.markup = std::move(markup);
    redraw();
}

void BoardView::showBranches(std::vector<Branch> branches) {
    m_overlay.branches = std::move(branches);
    redraw();
}

void BoardView::showTallies(std::vector<MoveTally> tallies) {
    m_overlay.tallies = std::move(tallies);
    redraw();
}

void BoardView::showNumbers(std::map<int, int> numbers) {
    m_overlay.numbers = std::move(numbers);
    redraw();
}

void BoardView::showLine(std::vector<Move> line) {
    m_overlay.line = std::move(line);
    redraw();
}

void BoardView::showHint(std::optional<Move> hint) {
    m_overlay.hint = hint;
    redraw();
}

void BoardView::showScores(std::vector<RankedMove> scores) {
    m_overlay.scores = std::move(scores);
    redraw();
}

void BoardView::showThreats(std::vector<Threat> threats) {
    m_overlay.threats = std::move(threats);
    redraw();
}

void BoardView::showLosingMove(std::optional<LosingMove> losing) {
    m_overlay.losing = losing && losing->reply.hasCell() ? std::move(losing) : std::nullopt;
    redraw();
}

void BoardView::showRefusal(const QString& why, std::vector<int> blamed, const QString& link) {
    const int refused = std::exchange(m_actedOn, noCell);
    if (refused != noCell)
        blamed.push_back(refused);
    const QRect anchor = blamed.empty() ? QRect(width() / 2, 0, 0, 0) : cellRect(blamed.back());
    QRect marked = anchor;
    for (const int cell : blamed)
        marked |= cellRect(cell);
    m_bubble->explain(why, link, anchor, marked);
    m_overlay.refused = refused;
    m_overlay.blamed = std::move(blamed);
    // A link needs time to be read and reached.
    m_blameTimer.start(link.isEmpty() ? 3500 : 10'000);
    m_shake->stop();
    if (m_isAnimated)
        m_shake->start();
    redraw();
    announce(link.isEmpty() ? why : why + ' ' + link);
}

void BoardView::clearRefusal() {
    m_shake->stop();
    m_blameTimer.stop();
    m_bubble->dismiss();
    m_overlay.blamed.clear();
    m_overlay.refused = noCell;
    m_overlay.shake = 0;
    redraw();
}

void BoardView::showEnding(const Ending& ending) {
    if (m_isAnimated)
        qApp->installEventFilter(this);
    m_scene->showEnding(ending, m_isAnimated);
}

void BoardView::setNearSide(Side side) {
    m_scene->setNearSide(side);
}

void BoardView::setAnimated(bool animated) {
    m_isAnimated = animated;
    if (!animated)
        m_scene->endingAnimation().skip();
}

void BoardView::announce(const QString& text) {
    m_announcement = text;
    tellScreenReader(*this, text);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitInView(m_scene->sceneRect(), Qt::KeepAspectRatio);
    m_bubble->dismiss();
}

} // namespace sanban::ui
