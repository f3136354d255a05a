#include "ui/study/study_board.h"

#include "ui/common/panes.h"
#include "ui/common/widgets.h"
#include "ui/study/analysis_panel.h"
#include "ui/study/engine_pane.h"
#include "ui/study/line_list.h"
#include "ui/study/line_preview.h"
#include "ui/study/mark_tools.h"
#include "ui/study/move_entry.h"
#include "ui/study/notes_pane.h"
#include "ui/study/proof_panel.h"
#include "ui/study/reference_pane.h"
#include "ui/study/stepping_bar.h"
#include "ui/study/tool_row.h"
#include "ui/study/tree_pane.h"
#include "ui/study/tree_view.h"

namespace sanban::ui {

StudyBoard::StudyBoard(StudyContext context, Analyst& analyst, Adviser& adviser, const PageParts& parts,
                       QWidget* parent)
    : QWidget(parent), m_context(std::move(context)),
      m_steppingBar(new SteppingBar(m_context, parts.replayInterval)), m_moveList(parts.moveList),
      m_review(scrollingArea(parts.review)), m_rows(new Panes("studyRows", Qt::Vertical, m_context.settings)),
      m_treeRow(new Panes("treeRow", Qt::Horizontal, m_context.settings)),
      m_notesRow(new Panes("notesRow", Qt::Horizontal, m_context.settings)) {
    // From the outside in, because Qt styles a widget's whole tree again each time it gets a new parent.
    paneColumn(this)->addWidget(m_rows);
    m_rows->addWidget(m_treeRow);
    m_rows->addWidget(m_notesRow);
    m_treeRow->addWidget(m_moveList);
    m_notesRow->addWidget(m_review);
    // A splitter takes in each child that is made with it as the parent.
    m_treePane = new TreePane(m_context, parts.undo, parts.redo, m_treeRow);
    m_notesPane = new NotesPane(m_context, m_notesRow);
    m_enginePane =
        new EnginePane(m_context, analyst, adviser, m_steppingBar->preview(), parts.reviewAction, m_rows);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    for (QWidget* widget :
         QWidgetList{&m_treePane->treeView(), m_moveList, &m_enginePane->analysisPanel().lineList(),
                     &m_enginePane->proofPanel().lineList()})
        m_steppingBar->takeArrowKeysOf(*widget);
    connect(&m_context.model, &GameModel::edited, this, &StudyBoard::takeEdit);
    // Later, as the preview also ends when the model moves, and the model has not settled by then.
    connect(&m_steppingBar->preview().player(), &LinePlayer::stopped, this, &StudyBoard::showOnBoard,
            Qt::QueuedConnection);
    connect(&m_steppingBar->preview(), &LinePreview::changed, this, [this] {
        m_notesPane->markTools().setUsable(!m_steppingBar->preview().isActive() && !m_hidesAdvice);
    });
}

StudyBoard::~StudyBoard() {
    // They use the context, which would otherwise go first.
    delete m_rows;
    delete m_steppingBar;
}

void StudyBoard::setReferencePane(ReferencePane* pane) {
    m_reference = pane;
    m_rows->insertWidget(m_rows->indexOf(m_enginePane), pane);
    connect(pane, &ReferencePane::answered, this, [this] {
        if (!m_steppingBar->preview().isActive() && !m_hidesAdvice)
            m_reference->showOnBoard();
    });
    connect(pane->action(), &QAction::toggled, this, [this] {
        arrange(m_arrangement);
        refresh();
    });
    arrange(m_arrangement);
    pane->refresh();
}

QList<QAction*> StudyBoard::commands() const {
    return m_steppingBar->steppingActions() +
           QList<QAction*>{m_treePane->menuAction(), m_notesPane->markTools().menuAction(), nullptr} +
           m_enginePane->commands();
}

bool StudyBoard::takeMove(Move move) {
    if (!m_context.isStudying())
        return false;
    if (m_steppingBar->preview().isActive())
        m_context.refuse(tr("This is the engine's line. Add it to the tree to play on from here."));
    else
        enterMoves(m_context, {move});
    return true;
}

void StudyBoard::setHidesAdvice(bool hides) {
    if (std::exchange(m_hidesAdvice, hides) == hides)
        return;
    m_enginePane->setSuspended(hides);
    m_notesPane->markTools().setUsable(!hides);
}

void StudyBoard::arrange(Arrangement arrangement) {
    constexpr int widthForTwoPanes = 600;
    m_arrangement = arrangement;
    const bool isStudying = m_context.isStudying();
    const bool isWide = width() >= widthForTwoPanes;
    const bool isEngineOpen = m_enginePane->isOpen();
    // In a small window a review has the room to itself, with the buttons that close it.
    const bool showsEditing = isStudying && (!arrangement.isReviewing || isWide || height() >= 700);
    const bool showsMoves = isStudying ? isWide : arrangement.showsMovesInPlay;
    // In a window that is not tall, the reference takes the comment's place, and in a low one the tree's too.
    const bool showsReference = m_reference != nullptr && m_reference->action()->isChecked() && showsEditing;
    m_moveList->setVisible(showsMoves);
    // The grades and losses need a wider move list.
    m_treeRow->setUsualShares({arrangement.isReviewing ? 2 : 1, 3});
    m_treePane->setVisible(showsEditing);
    m_treeRow->setVisible((showsMoves || showsEditing) && !(showsReference && arrangement.isLow));
    m_review->setVisible(arrangement.isReviewing);
    const bool isCrowded = (arrangement.isLow && isEngineOpen) || (showsReference && height() < 700);
    m_notesPane->setVisible(showsEditing && !isCrowded);
    m_notesRow->setUsualShares(isWide ? QList{3, 2} : QList{6, 1});
    m_notesRow->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_notesRow->setVisible(arrangement.isReviewing || !m_notesPane->isHidden());
    m_enginePane->setVisible(isStudying || isEngineOpen);
    m_enginePane->setMaximumHeight(isStudying && !isEngineOpen ? m_enginePane->minimumSizeHint().height()
                                                               : QWIDGETSIZE_MAX);
    const bool showsBothSearches =
        !m_enginePane->analysisPanel().isHidden() && m_enginePane->proofPanel().hasProof();
    QList<int> shares{arrangement.isReviewing && isWide ? 70 : 35, arrangement.isReviewing ? 130 : 20,
                      showsBothSearches ? 70 : 38};
    if (m_reference != nullptr) {
        m_reference->setVisible(showsReference);
        if (showsReference && isEngineOpen)
            shares.back() += 25;
        shares.insert(m_rows->indexOf(m_reference), isEngineOpen ? 85 : 110);
    }
    m_rows->setUsualShares(shares);
    m_rows->setLocked(!isStudying);
    m_steppingBar->setVisible(isStudying);
    setVisible(isStudying || showsMoves || isEngineOpen);
}

void StudyBoard::refresh() {
    m_steppingBar->refresh();
    m_treePane->refresh();
    m_notesPane->refresh();
    m_enginePane->refresh();
    if (m_reference != nullptr)
        m_reference->refresh();
    showOnBoard();
}

void StudyBoard::resizeEvent(QResizeEvent* /*event*/) {
    arrange(m_arrangement);
}

void StudyBoard::showOnBoard() {
    if (m_steppingBar->preview().isActive())
        return;
    if (m_hidesAdvice) {
        m_context.view.showBranches({});
        m_context.view.showTallies({});
        return;
    }
    m_treePane->showBranches();
    m_enginePane->showOnBoard();
    if (m_reference != nullptr)
        m_reference->showOnBoard();
    emit boardRedrawn();
}

/// Comments, marks and grades change with no new position, so nothing else would redraw them.
void StudyBoard::takeEdit() {
    if (!m_context.isStudying())
        return;
    const std::vector<Markup>& markup = m_context.tree()[m_context.current()].markup;
    BoardScene& board = m_context.view.board();
    if (!m_steppingBar->preview().isActive() && !m_hidesAdvice && board.snapshot().markup != markup)
        board.setMarkup(markup);
    m_notesPane->markTools().refresh();
    m_treePane->treeView().viewport()->update();
}

} // namespace sanban::ui
