#include "ui/play/narrator.h"

#include "core/support/words.h"

namespace sanban::ui {

QString promptText(const Presentation& presentation, const State& state) {
    const auto prompt = state.notes().prompt;
    if (!prompt || state.outcome().isOver())
        return {};
    return presentation.sideName(state.turn().actor) + ": " +
           wordsOf(prompt->task).replace("%1", QString::number(prompt->number));
}

Narrator::Narrator(BoardPage& page, const GameModel& model, const Adviser& adviser, Services& services)
    : QObject(&page), m_page(page), m_model(model), m_presentation(page.presentation()), m_services(services),
      m_shown(model.record().current) {
    connect(&model, &GameModel::moved, this, &Narrator::noteMove);
    connect(&model, &GameModel::passed, this, [this] { m_news += nameOf(m_model.currentEntry()); });
    connect(&model, &GameModel::jumped, this, &Narrator::noteJump);
    connect(&model, &GameModel::finished, this, [this](const Outcome& outcome) {
        m_news = {m_presentation.resultText(outcome), m_presentation.endingText(m_model.state())};
        m_sound = Sound::Result;
    });
    connect(&model, &GameModel::illegalMove, this,
            [this](Move, const Refusal& refusal) { m_page.refuse(wordsOf(refusal.reason), refusal.cells); });
    connect(&model, &GameModel::settled, this, &Narrator::tell);
    connect(&adviser, &Adviser::hintFound, this, &Narrator::showHint);
    connect(&adviser, &Adviser::winFound, this, &Narrator::showWin);
    m_page.view().showSnapshot(snapshot(), false);
}

void Narrator::noteMove(const LineEntry& entry) {
    if (entry.kind == Step::Kind::Choice) {
        m_news += nameOf(entry);
        return;
    }
    m_spoken += nameOf(entry);
    m_sound = m_page.view().board().snapshot().diagram.cells[entry.move.to] ? Sound::Capture : Sound::Move;
    m_animates = true;
    for (const Reason remark : m_model.state().notes().remarks)
        m_news += wordsOf(remark);
}

/// One step forward is shown as the move that it is.
void Narrator::noteJump() {
    const LineEntry& entry = m_model.currentEntry();
    const bool isNext = entry.node != GameTree::root && m_model.record().tree[entry.node].parent == m_shown;
    if (isNext && entry.move.hasCell())
        noteMove(entry);
    else
        m_spoken += nameOf(entry);
}

void Narrator::tell() {
    const State& state = m_model.state();
    m_page.view().showSnapshot(snapshot(), std::exchange(m_animates, false) &&
                                               m_services.settings.get(setting::animation));
    m_shown = m_model.record().current;

    Notice::Tone tone = m_news.isEmpty() ? Notice::Tone::Calm : Notice::Tone::News;
    const BoardScene& board = m_page.view().board();
    if (const auto& endangered = board.snapshot().notes.endangered;
        !endangered.empty() && board.isOn(switches::danger)) {
        m_news += wordsOf(endangered.front().reason);
        tone = Notice::Tone::Warning;
    }
    if (m_news.isEmpty() && m_model.isLive() && m_model.isPersonsTurn())
        m_news += m_presentation.turnText(state.turn().actor);
    if (state.turn().isOpening)
        m_spoken += promptText(m_presentation, state);
    // A quick reply with nothing to tell leaves the notice of the person's own move to fade.
    if (!m_news.isEmpty() && (tone != Notice::Tone::Calm || !m_page.notice().isNews()))
        m_page.notice().say(m_news.join(" · "), tone);
    else if (!m_sound)
        m_page.notice().clear();
    m_page.view().announce((std::exchange(m_spoken, {}) + std::exchange(m_news, {})).join(", "));
    if (const auto sound = std::exchange(m_sound, std::nullopt))
        m_services.play(*sound);
}

void Narrator::showHint(const RankedMove& hint) {
    const State& state = m_model.state();
    QString text = tr("Hint: %1").arg(m_presentation.moveName(state, hint.move));
    if (const QString outlook = m_presentation.outlook(hint.score, state.sideToMove());
        hint.score.verdict != Verdict::Unknown && !outlook.isEmpty())
        text += " · " + outlook;
    m_page.view().showHint(hint.move);
    m_page.say(text, Notice::Tone::News);
}

void Narrator::showWin(const std::vector<Move>& line) {
    const State& state = m_model.state();
    QStringList cells;
    for (const Move move : line)
        cells += m_presentation.cellName(state.diagram(), move.to);
    m_page.view().showLine(line);
    const QString text = (line.empty() ? tr("No forced win was found for %1.") : tr("%1 has a forced win."))
                             .arg(m_presentation.sideName(state.sideToMove()));
    m_page.notice().say(text, Notice::Tone::News);
    m_page.view().announce(text + ' ' + cells.join(", "));
}

Snapshot Narrator::snapshot() const {
    Snapshot snapshot = Snapshot::of(m_model.state());
    if (!m_model.isPersonsTurn())
        snapshot.choices.clear();
    for (int index = 0, current = m_model.lineIndex(); index <= current; ++index) {
        const LineEntry& entry = m_model.line().entries[index];
        if (entry.kind == Step::Kind::Setup) {
            snapshot.moveNumbers.clear();
            snapshot.last.reset();
        } else if (entry.kind == Step::Kind::Move && entry.move.hasCell()) {
            snapshot.moveNumbers[entry.move.to] = entry.moveNumber;
            snapshot.last = entry.move;
        }
    }
    return snapshot;
}

QString Narrator::nameOf(const LineEntry& entry) const {
    return m_presentation.stepName(m_model.state().diagram(), entry, m_model.record().tree[entry.node].step);
}

} // namespace sanban::ui
