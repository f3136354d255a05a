#include "ui/play/play_actions.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

namespace sanban::ui {

PlayActions::PlayActions(BoardPage& page, GameSession& session, Adviser& adviser)
    : QObject(&page), m_page(page), m_session(session), m_model(session.model()),
      m_wasOpponentsTurn(isOpponentsTurn()) {
    m_undo = makeAction(
        &page, "undo", [this] { isPlaying() ? m_session.undo() : m_model.undoEdit(); }, {QKeySequence::Undo},
        iconOf(Icon::Undo));
    m_redo = makeAction(
        &page, "redo", [this] { isPlaying() ? m_session.redo() : m_model.redoEdit(); },
        {QKeySequence::Redo, Qt::CTRL | Qt::Key_Y}, iconOf(Icon::Redo));
    m_hint = makeAction(
        &page, "hint",
        [this, &adviser] {
            m_session.allowsHelp() ? adviser.askHint() : m_session.referee()->propose(Proposal::Help);
        },
        {Qt::Key_H}, iconOf(Icon::Hint));
    m_pass = makeAction(
        &page, "pass", [this] { m_session.submit(Move::pass()); }, {Qt::Key_P}, iconOf(Icon::Pass));
    m_resign = makeAction(
        &page, "resign", [this] { askToResign(); }, {}, iconOf(Icon::Flag));
    m_draw = makeAction(&page, "offerDraw", [this] { m_session.offerDraw(); });
    m_pause = makeAction(&page, "pause", [this] { m_session.setPaused(!m_session.isPaused()); },
                         {Qt::CTRL | Qt::Key_P});

    connect(&m_model, &GameModel::edited, this, &PlayActions::refreshUndo);
    connect(&m_model, &GameModel::settled, this, [this] {
        // A question outlasts the opponent's move, and nothing that the person does.
        const bool isOutdated = !std::exchange(m_wasOpponentsTurn, isOpponentsTurn()) || !m_model.canResign();
        if (isOutdated && !m_page.question().isLasting())
            m_page.question().dismiss();
    });
    connect(&m_session, &GameSession::drawAsked, this, &PlayActions::askAboutDraw);
    connect(&m_session, &GameSession::drawDeclined, this,
            [this] { m_page.say(tr("The draw is declined."), Notice::Tone::News); });
}

void PlayActions::refresh() {
    const auto show = [](QAction* action, const QString& text, bool isEnabled, bool isVisible) {
        action->setText(text);
        action->setVisible(isVisible);
        action->setEnabled(isEnabled);
    };
    const Options& options = m_model.record().options;
    const bool canMove = m_model.isPersonsTurn() && !m_model.state().turn().isOpening;
    const bool hasMover = m_model.hasPerson() || !isPlaying();
    const bool isPaused = m_session.isPaused();
    refreshUndo();
    show(m_hint, tr("Hint"), m_model.isPersonsTurn(), hasMover);
    show(m_pass, tr("Pass"), canMove, hasMover && m_model.game().allowsPass(options));
    show(m_resign, tr("Resign"), m_model.canResign(), isPlaying() && m_model.hasPerson());
    show(m_draw, tr("Offer a draw"), canMove, isPlaying() && m_model.game().allowsDrawOffers(options));
    show(m_pause, isPaused ? tr("Resume") : tr("Pause"), !m_model.state().outcome().isOver(),
         isPlaying() && (!m_model.hasPerson() || isPaused || m_model.record().clock.isOn()));
    m_pause->setIcon(iconOf(isPaused ? Icon::Play : Icon::Pause));
    if (const Referee* referee = m_session.referee(); referee != nullptr && isPlaying())
        refreshProposals(*referee);
}

/// Against a player elsewhere most actions only ask, on either player's turn.
void PlayActions::refreshProposals(const Referee& referee) {
    m_draw->setEnabled(referee.canPropose(Proposal::Draw));
    m_pause->setVisible(m_model.hasPerson());
    m_pause->setEnabled(referee.canPropose(m_session.isPaused() ? Proposal::Resume : Proposal::Pause));
    m_resign->setEnabled(m_model.canResign() && (!referee.halt() || m_session.isPaused()));
    if (!m_session.allowsHelp()) {
        m_hint->setText(tr("Ask for hints"));
        m_hint->setEnabled(referee.canPropose(Proposal::Help));
    }
}

void PlayActions::refreshUndo() {
    m_undo->setText(isPlaying() ? tr("Undo") : tr("Undo the edit"));
    const Referee* referee = m_session.referee();
    const bool canTakeBack = referee != nullptr ? referee->canPropose(Proposal::Undo) : m_model.canUndo();
    m_undo->setEnabled(isPlaying() ? canTakeBack : m_model.canUndoEdit());
    m_undo->setVisible(referee == nullptr || !isPlaying() || m_model.hasPerson());
    m_redo->setVisible(referee == nullptr || !isPlaying());
    m_redo->setText(isPlaying() ? tr("Redo") : tr("Redo the edit"));
    m_redo->setEnabled(isPlaying() ? m_model.canRedo() : m_model.canRedoEdit());
}

void PlayActions::askToResign() {
    m_page.question().ask(
        [] {
            return QuestionBar::Texts{tr("Give up this game?"), tr("Resign"), tr("Keep playing")};
        },
        [this](bool yes) {
            if (yes)
                m_session.resign();
        });
}

void PlayActions::askAboutDraw(Side side) {
    m_page.question().ask(
        [this, side] {
            return QuestionBar::Texts{
                tr("%1, do you accept a draw?").arg(m_page.presentation().sideName(side)), tr("Accept"),
                tr("Keep playing")};
        },
        [this](bool yes) { m_session.answerDraw(yes); });
}

} // namespace sanban::ui
