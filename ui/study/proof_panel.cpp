#include "ui/study/proof_panel.h"

#include "core/game/move_markup.h"
#include "core/game/replay.h"
#include "core/support/words.h"
#include "ui/board/move_words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/study/analysis_panel.h"
#include "ui/study/line_list.h"
#include "ui/study/tool_row.h"

namespace sanban::ui {
namespace {

/// Among more defences than this, there is no real threat to show.
constexpr int mostMarkedDefences = 24;
constexpr std::size_t mostListedLosses = 12;

bool isInTree(const GameTree& tree, NodeId node) {
    for (; node != GameTree::root; node = tree[node].parent) {
        if (std::ranges::count(tree[tree[node].parent].children, node) == 0)
            return false;
    }
    return true;
}

} // namespace

ProofPanel::ProofPanel(const StudyContext& context, Adviser& adviser)
    : m_context(context), m_adviser(adviser), m_summary(plainLabel("proof")),
      m_status(quietLabel("proofStatus")), m_list(new LineList("proofLines", context)) {
    m_stop = makeAction(
        this, "stopProof", [this] { m_adviser.stop(); }, {}, iconOf(Icon::Square));
    m_close = makeAction(
        this, "closeProof", [this] { m_adviser.clear(); }, {}, iconOf(Icon::Cross));
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* header = toolRow({m_stop, m_close});
    header->insertWidget(0, m_summary, 1);
    QVBoxLayout* column = paneColumn(this);
    column->addLayout(header);
    column->addWidget(m_list, 1);
    column->addWidget(m_status);
    column->addStretch();

    connect(&adviser, &Adviser::searchChanged, this, &ProofPanel::take);
    connect(&context.model, &GameModel::settled, this, &ProofPanel::checkPosition);
    keepTranslated(this, [this] { refresh(); });
}

bool ProofPanel::isOnShow() const {
    return hasProof() && m_adviser.node() == m_context.current();
}

std::vector<Move> ProofPanel::boardLine() const {
    if (!isOnShow())
        return {};
    if (const auto& win = m_adviser.win())
        return win->result == WinSearch::Result::Win ? win->best.line : std::vector<Move>();
    // The rings are the answer, and numbered stones would hide them.
    if (!boardMarkup().empty())
        return {};
    std::vector<Move> threat = m_adviser.defences()->threat;
    if (!threat.empty())
        threat.insert(threat.begin(), Move::pass());
    return threat;
}

std::vector<Markup> ProofPanel::boardMarkup() const {
    const auto& search = m_adviser.defences();
    if (!isOnShow() || !search || !search->hasTriedAll || search->losing.empty() ||
        search->defences().size() > mostMarkedDefences)
        return {};
    return markupOfMoves(search->defences());
}

void ProofPanel::take() {
    if (isOnShow()) {
        m_state = m_context.model.state().clone();
        m_moveNumber = m_context.model.currentEntry().moveNumber + 1;
    }
    refresh();
    if (std::exchange(m_wasSearching, m_adviser.isSearching()) && !m_adviser.isSearching() && isOnShow())
        m_context.view.announce(m_summary->text());
    emit changed();
}

/// An edit may have deleted the node, or turned the record.
void ProofPanel::checkPosition() {
    const GameModel& model = m_context.model;
    if (hasProof() && (!isInTree(m_context.tree(), m_adviser.node()) ||
                       stateAt(model.game(), model.record(), m_adviser.node())->text() != m_state->text()))
        m_adviser.clear();
}

void ProofPanel::refresh() {
    m_stop->setText(tr("Stop looking"));
    m_close->setText(tr("Close"));
    m_stop->setVisible(m_adviser.isSearching());
    if (!hasProof())
        return;
    std::vector<LineList::Row> rows;
    const auto& win = m_adviser.win();
    const auto& search = m_adviser.defences();
    if (win && win->result == WinSearch::Result::Win)
        rows.push_back({win->best});
    if (search && search->hasTriedAll) {
        for (const RankedMove& ranked : search->holding)
            rows.push_back({ranked});
        for (const Move move : search->losing.empty() ? std::vector<Move>() : search->open)
            rows.push_back({{move, {}, {move}}, tr("No win found")});
        // The longest defeats come first. The rest mostly ignore the threat, and lose alike.
        for (const RankedMove& ranked :
             std::span(search->losing).first(std::min(search->losing.size(), mostListedLosses)))
            rows.push_back({ranked});
    }
    m_summary->setText(
        tr("Move %1: %2").arg(QString::number(m_moveNumber), win ? winText(*win) : defencesText(*search)));
    m_status->setText(statusText(win ? win->status : search->status));
    m_list->setAccessibleName(m_summary->text());
    m_list->setVisible(!rows.empty());
    m_list->setRows(m_adviser.node(), *m_state, std::move(rows));
}

QString ProofPanel::winText(const WinSearch& win) const {
    const QString side = m_context.presentation.sideName(m_state->sideToMove());
    if (win.result == WinSearch::Result::Win)
        return (tr("%1 has a forced win.").arg(side) + ' ' + foulText(win.best.line)).trimmed();
    if (win.result == WinSearch::Result::NoWin)
        return win.best.score.verdict == Verdict::Loss ? tr("%1 loses against best play.").arg(side)
                                                       : tr("%1 can only draw against best play.").arg(side);
    return m_adviser.isSearching() ? tr("Looking for a forced win for %1…").arg(side)
                                   : tr("No forced win was found for %1.").arg(side);
}

/// A line that wins on a forbidden point would otherwise look as if the defender had overlooked the threat.
QString ProofPanel::foulText(const std::vector<Move>& line) const {
    if (line.size() < 2)
        return {};
    const auto state = m_state->clone();
    for (const Move move : std::span(line).first(line.size() - 2))
        state->play(move);
    const std::vector<Mark> forbidden = state->notes().forbidden;
    const auto foul = std::ranges::find(forbidden, line.back().to, &Mark::cell);
    if (foul == forbidden.end())
        return {};
    return tr("%1 may not block at %2 (%3).")
        .arg(m_context.presentation.sideName(state->sideToMove()),
             notationOf(m_context.presentation, *state, line.back()), wordsOf(foul->reason));
}

QString ProofPanel::defencesText(const DefenceSearch& search) const {
    constexpr int mostNamed = 8;
    const QString side = m_context.presentation.sideName(m_state->sideToMove());
    const std::vector<Move> defences = search.defences();
    if (!search.hasTriedAll)
        return m_adviser.isSearching() ? tr("Looking for the defences of %1…").arg(side)
                                       : tr("The search was stopped before every move was tried.");
    if (defences.empty())
        return tr("Every move of %1 loses.").arg(side);
    if (search.losing.empty())
        return search.open.empty() ? tr("No move of %1 loses.").arg(side)
                                   : tr("No move of %1 is proved to lose so far.").arg(side);
    if (defences.size() > mostNamed)
        return tr("%1 has %2 moves that hold, and %3 that lose.")
            .arg(side, QString::number(defences.size()), QString::number(search.losing.size()));
    QStringList names;
    for (const Move move : defences)
        names += notationOf(m_context.presentation, *m_state, move);
    return tr("%1 can defend only with %2.").arg(side, names.join(tr(", ")));
}

} // namespace sanban::ui
