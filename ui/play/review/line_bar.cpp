#include "ui/play/review/line_bar.h"

#include "ui/board/line_player.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace sanban::ui {

namespace {

/// Qt breaks a line before any kana or kanji, even inside `<nobr>`, unless a word joiner stands there.
QString unbreakable(const QString& text) {
    constexpr QChar wordJoiner(0x2060);
    QString joined;
    for (const QChar letter : text) {
        if (!joined.isEmpty() && letter.unicode() > 0x7f && !letter.isLowSurrogate())
            joined += wordJoiner;
        joined += letter;
    }
    return joined;
}

} // namespace

LineBar::LineBar(BoardView& view, MoveMarker& marker, std::chrono::milliseconds interval, Namer namesOf)
    : m_view(view), m_marker(marker), m_player(new LinePlayer(view)), m_interval(interval),
      m_namesOf(std::move(namesOf)), m_moves(plainLabel("lineMoves")),
      m_back(makeAction(
          this, "lineBack", [this] { step(-1); }, {}, iconOf(Icon::Previous))),
      m_forward(makeAction(
          this, "lineForward", [this] { step(1); }, {}, iconOf(Icon::Next))),
      m_close(pushButton("closeLine", this, [this] { stop(); })) {
    setObjectName("lineBar");
    setProperty("role", "question");
    m_moves->setTextFormat(Qt::RichText);
    m_close->setIcon(iconOf(Icon::Undo));
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_back, m_forward})
        buttons->addWidget(actionButton(action, Qt::ToolButtonIconOnly), 1);
    buttons->addWidget(m_close, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(4);
    column->addLayout(buttons);
    column->addWidget(m_moves);
    hide();

    connect(m_player, &LinePlayer::advanced, this, [this] {
        markFirstMove();
        refresh();
    });
    connect(m_player, &LinePlayer::finished, this, [this] {
        if (m_script.returnsAtEnd)
            stop();
    });
    connect(m_player, &LinePlayer::stopped, this, [this] {
        m_view.removeEventFilter(this);
        m_view.viewport()->removeEventFilter(this);
        hide();
        emit activeChanged();
    });
}

bool LineBar::isActive() const {
    return m_player->isActive();
}

void LineBar::play(const State& from, Script script) {
    m_from = from.clone();
    m_script = std::move(script);
    m_player->start(from, m_script.sequel.line, m_script.movesMade, markupOf(m_script.sequel.cells()));
    m_player->play(m_interval);
    m_view.installEventFilter(this);
    m_view.viewport()->installEventFilter(this);
    m_view.announce(m_namesOf(from, m_player->line()).join(", "));
    show();
    emit activeChanged();
}

void LineBar::stop() {
    if (!isActive())
        return;
    // The bar is about to be hidden, and the focus would fall on whichever widget comes next.
    if (isAncestorOf(window()->focusWidget()))
        m_view.setFocus();
    m_player->stop();
    emit boardRestored();
}

void LineBar::step(int count) {
    m_player->step(count);
    if (const int shown = m_player->movesShown(); shown > 0)
        m_view.announce(m_namesOf(*m_from, m_player->line())[shown - 1]);
}

void LineBar::refresh() {
    if (!isActive())
        return;
    const int shown = m_player->movesShown();
    QStringList names = m_namesOf(*m_from, m_player->line());
    for (int index = 0; index < names.size(); ++index) {
        const QString name = "<nobr>" +
                             unbreakable(QString::number(index + 1) + '.' + names[index]).toHtmlEscaped() +
                             "</nobr>";
        names[index] = index + 1 == shown ? "<b><u>" + name + "</u></b>" : name;
    }
    m_moves->setText(names.join("&nbsp; "));
    m_back->setText(tr("One move back"));
    m_back->setEnabled(shown > 0);
    m_forward->setText(tr("One move on"));
    m_forward->setEnabled(shown < names.size());
    m_close->setText(m_script.returnsAtEnd ? tr("Try again") : tr("Back to the game"));
}

void LineBar::markFirstMove() {
    if (m_player->line().empty())
        return;
    const int shown = m_player->movesShown();
    // A piece that is carried may move again, and its badge would then be left on the wrong piece.
    if (shown <= 1 || m_view.board().gesture() != BoardScene::Gesture::Carry)
        m_marker.setMark({{m_player->line().front(), m_script.style, shown == 0}});
}

bool LineBar::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isClick =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isClick && key != Qt::Key_Escape && key != Qt::Key_Space && key != Qt::Key_Return &&
        key != Qt::Key_Enter)
        return QFrame::eventFilter(watched, event);
    stop();
    return true;
}

} // namespace sanban::ui
