#include "ui/study/tree_pane.h"

#include "core/game/orientation.h"
#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/study/details_dialog.h"
#include "ui/study/tool_row.h"
#include "ui/study/tree_view.h"

#include <QMenu>

namespace sanban::ui {
namespace {

const Setting<bool> showsBranches{"study/branches", true};

QString symmetryName(Symmetry symmetry) {
    const std::array names{QString(),
                           TreePane::tr("Mirror left and right"),
                           TreePane::tr("Mirror top and bottom"),
                           TreePane::tr("Turn half round"),
                           TreePane::tr("Mirror in the diagonal ╲"),
                           TreePane::tr("Turn anticlockwise"),
                           TreePane::tr("Turn clockwise"),
                           TreePane::tr("Mirror in the diagonal ╱")};
    return names[static_cast<int>(symmetry)];
}

} // namespace

TreePane::TreePane(const StudyContext& context, QAction* undo, QAction* redo, QWidget* parent)
    : QWidget(parent), m_context(context), m_tree(new TreeView(context)), m_menu(new QMenu(this)),
      m_turnMenu(new QMenu(this)) {
    createActions();
    m_turnMenu->setObjectName("turnRecord");
    connect(m_turnMenu, &QMenu::aboutToShow, this, &TreePane::fillTurnMenu);
    m_menu->addActions({m_promote, m_deleteMove, m_deleteVariation});
    m_menu->addSeparator();
    m_menu->addActions({m_fold, m_foldAll, m_unfoldAll});
    m_menu->addSeparator();
    m_menu->addActions({m_graft, m_turnMenu->menuAction(), m_details});
    m_menu->setIcon(iconOf(Icon::List));
    m_menu->menuAction()->setIconVisibleInMenu(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { m_menu->popup(m_tree->viewport()->mapToGlobal(point)); });

    QVBoxLayout* column = paneColumn(this);
    column->addLayout(toolRow(
        {undo, redo, m_promote, m_deleteMove, nullptr, m_turnBoard, m_mirrorBoard, m_details, menuAction()}));
    column->addWidget(m_tree, 1);
    keepTranslated(this, [this] { retranslate(); });
}

QAction* TreePane::menuAction() const {
    return m_menu->menuAction();
}

void TreePane::createActions() {
    GameModel& model = m_context.model;
    m_promote = makeAction(
        this, "promote", [&model] { model.promoteVariation(); }, {Qt::CTRL | Qt::Key_Up},
        iconOf(Icon::Promote));
    m_deleteMove = makeAction(
        this, "deleteMove", [&model] { model.deleteMove(); }, {Qt::Key_Delete}, iconOf(Icon::Trash));
    m_deleteVariation = makeAction(this, "deleteVariation", [&model] { model.deleteVariation(); },
                                   {Qt::CTRL | Qt::Key_Delete});
    m_fold = makeAction(this, "fold", [this] { m_tree->toggleFold(m_context.current()); }, {Qt::Key_Z});
    m_foldAll = makeAction(this, "foldAll", [this] { m_tree->setAllFolded(true); });
    m_unfoldAll = makeAction(this, "unfoldAll", [this] { m_tree->setAllFolded(false); });
    m_graft = makeAction(this, "graft", [this] { emit graftWanted(); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    m_details = makeAction(
        this, "details", [this] { (new DetailsDialog(m_context, this))->open(); }, {Qt::CTRL | Qt::Key_I},
        iconOf(Icon::Pencil));

    const Diagram board = model.state().diagram();
    const Symmetry turn = board.columns == board.rows ? Symmetry::RotateClockwise : Symmetry::RotateHalf;
    m_turnBoard = makeAction(
        this, "turnBoard", [this, turn] { orient(turn); }, {Qt::Key_R}, iconOf(Icon::Turn));
    m_mirrorBoard = makeAction(
        this, "mirrorBoard", [this] { orient(Symmetry::MirrorLeftRight); }, {Qt::SHIFT | Qt::Key_R},
        iconOf(Icon::Mirror));
    m_resetBoard = makeAction(this, "resetBoard",
                              [this] { orient(inverse(m_context.view.board().orientation())); }, {Qt::Key_0});
    m_showBranches = makeAction(this, "showBranches",
                                [this] {
                                    m_context.settings.set(showsBranches, m_showBranches->isChecked());
                                    showBranches();
                                },
                                {Qt::Key_N});
    m_showBranches->setCheckable(true);
    m_showBranches->setChecked(m_context.settings.get(showsBranches));
}

void TreePane::retranslate() {
    m_menu->setTitle(tr("Variations"));
    m_turnMenu->setTitle(tr("Turn the whole record"));
    m_deleteMove->setText(tr("Delete from this move"));
    m_deleteVariation->setText(tr("Delete variation"));
    m_fold->setText(tr("Fold or unfold here"));
    m_foldAll->setText(tr("Fold the other lines"));
    m_unfoldAll->setText(tr("Unfold more"));
    m_graft->setText(tr("Paste into this tree"));
    m_details->setText(tr("Game details…"));
    m_turnBoard->setText(tr("Turn the board"));
    m_mirrorBoard->setText(tr("Mirror the board"));
    m_resetBoard->setText(tr("Put the board straight"));
    m_showBranches->setText(tr("Show the next moves"));
    refresh();
}

void TreePane::refresh() {
    const GameModel& model = m_context.model;
    const bool isStudying = m_context.isStudying();
    m_promote->setText(model.record().wasPlayed ? tr("Put first") : tr("Make main line"));
    for (QAction* action : viewActions() + QList{menuAction()})
        action->setVisible(isStudying);
    for (QAction* action : {m_fold, m_graft, m_details})
        action->setEnabled(isStudying);
    m_promote->setEnabled(isStudying && model.canPromote());
    m_deleteMove->setEnabled(isStudying && model.canDeleteMove());
    m_deleteVariation->setEnabled(isStudying && model.variationStart());
    m_turnMenu->setEnabled(!model.record().wasPlayed);
    if (isStudying)
        m_tree->refresh();
    else
        m_context.view.board().setOrientation(Symmetry::Identity);
}

void TreePane::showBranches() {
    const GameModel& model = m_context.model;
    std::vector<Branch> branches;
    if (m_context.isStudying() && m_showBranches->isChecked()) {
        for (const NodeId child : m_context.tree()[m_context.current()].children) {
            const GameTree::Node& node = m_context.tree()[child];
            const bool isFollowed =
                model.canRedo() && model.line().entries[model.lineIndex() + 1].node == child;
            if (const auto move =
                    node.step.isPlayed() ? model.state().parseMove(node.step.text) : std::nullopt)
                branches.push_back({*move, isFollowed, !node.comment.empty()});
        }
    }
    m_context.view.showBranches(std::move(branches));
}

void TreePane::orient(Symmetry change) {
    BoardScene& board = m_context.view.board();
    board.setOrientation(combined(board.orientation(), change));
}

void TreePane::fillTurnMenu() {
    m_turnMenu->clear();
    for (const Symmetry symmetry : symmetriesOf(m_context.model.game(), m_context.model.record())) {
        if (symmetry != Symmetry::Identity)
            m_turnMenu->addAction(symmetryName(symmetry), this, [this, symmetry] { turnRecord(symmetry); });
    }
}

void TreePane::turnRecord(Symmetry symmetry) {
    const GameTree& tree = m_context.tree();
    const bool hadGrades =
        std::ranges::any_of(tree.preorder(), [&](NodeId node) { return tree[node].review != nullptr; });
    emit turning();
    try {
        m_context.model.turn(symmetry);
    } catch (const Error& error) {
        m_context.refuse(wordsOf(error));
        return;
    }
    m_context.view.board().setOrientation(Symmetry::Identity);
    m_context.say(hadGrades ? tr("The record is turned, and its review is removed. Undo brings both back.")
                            : tr("The record is turned. Comments still name the old points."));
}

} // namespace sanban::ui
