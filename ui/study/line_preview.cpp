#include "ui/study/line_preview.h"

#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/study/move_entry.h"
#include "ui/study/tool_row.h"

namespace sanban::ui {

LinePreview::LinePreview(const StudyContext& context)
    : m_context(context), m_player(new LinePlayer(context.view)), m_place(plainLabel("previewPlace")) {
    setProperty("role", "question");
    m_add = makeAction(
        this, "addLine", [this] { addToTree(); }, {Qt::Key_Insert, Qt::Key_Plus}, iconOf(Icon::Plus));
    m_leave = makeAction(
        this, "leaveLine", [this] { m_player->stop(); }, {Qt::Key_Escape}, iconOf(Icon::Cross));
    m_place->setWordWrap(false);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(m_place, 1);
    QToolButton* add = toolIcon(m_add);
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(add);
    row->addWidget(toolIcon(m_leave));
    connect(m_player, &LinePlayer::advanced, this, &LinePreview::refresh);
    connect(m_player, &LinePlayer::stopped, this, &LinePreview::refresh);
    hide();
    keepTranslated(this, [this] { refresh(); });
}

void LinePreview::start(NodeId from, const std::vector<Move>& line) {
    GameModel& model = m_context.model;
    if (!m_context.isStudying())
        model.study();
    model.goTo(from);
    m_player->start(model.state(), line, 1);
}

void LinePreview::refresh() {
    m_add->setText(tr("Add to the tree"));
    m_leave->setText(tr("Back to the record"));
    m_place->setText(QString("%1 / %2").arg(m_player->movesShown()).arg(m_player->line().size()));
    if (isActive())
        m_context.view.announce(tr("Move %1 of the line").arg(m_player->movesShown()));
    setVisible(isActive());
    emit changed();
}

void LinePreview::addToTree() {
    if (!isActive())
        return;
    const std::vector<Move> line = m_player->line();
    const int added = addLine(m_context.model, m_context.current(), line, m_player->movesShown());
    m_context.say(added > 0 ? tr("Moves added to the tree: %1").arg(added)
                            : tr("The tree has all of that already."));
}

} // namespace sanban::ui
