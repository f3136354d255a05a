#include "ui/play/narrator.h"

#include "core/support/words.h"
#include "ui/common/language.h"

namespace sanban::ui {

QString promptText(const Presentation& presentation, const State& state) {
    const auto prompt = state.notes().prompt;
    if (!prompt || state.outcome().isOver())
        return {};
    return Narrator::tr("%1: %2").arg(presentation.sideName(state.turn().actor), wordsOf(*prompt));
}

Narrator::Narrator(BoardPage& page, const GameModel& model, const Adviser& adviser, Services& services,
                   bool showsThreats)
    : QObject(&page), m_page(page), m_model(model), m_presentation(page.presentation()), m_services(services),
      m_showsThreats(showsThreats), m_shown(model.record().current) {
    connect(&model, &GameModel::moved, this, &Narrator::noteMove);
    connect(&model, &GameModel::passed, this, [this] { m_news += nameOf(m_model.currentEntry()); });
    connect(&model, &GameModel::jumped, this, &Narrator::noteJump);
    connect(&model, &GameModel::finished, this, [this] { m_hasJustEnded = true; });
    connect(&model, &GameModel::illegalMove, this, [this](Move, const Refusal& refusal) {
        m_page.refuse(wordsOf(refusal.reason), refusal.cells,
                      refusal.standsInRecord && !refusal.cells.empty());
    });
    connect(&model, &GameModel::settled, this, &Narrator::tell);
    connect(&adviser, &Adviser::hintFound, this, &Narrator::showHint);
    connect(&page.view(), &BoardView::endingRevealed, this, &Narrator::tellResult);
    connect(&page, &BoardPage::switched, this, &Narrator::showThreats);
    m_page.view().showSnapshot(snapshot(), false);
    showEnding();
    showThreats();
    keepTranslated(&page, [this] {
        if (m_heldText)
            m_page.notice().hold(m_heldText(), m_heldTone);
    });
}

void Narrator::noteMove(const LineEntry& entry) {
    if (entry.kind == Step::Kind::Choice) {
        m_news += nameOf(entry);
        return;
    }
    m_spoken += nameOf(entry);
    m_sound = m_page.view().board().snapshot().diagram.cells[entry.move.to] ? Sound::Capture : Sound::Move;
    m_animates = true;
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
    m_isFinalePlaying = false;
    m_heldText = {};
    m_page.view().showSnapshot(snapshot(), std::exchange(m_animates, false) &&
                                               m_services.settings.get(setting::animation));
    m_shown = m_model.record().current;
    tellNews();
    if (const auto sound = std::exchange(m_sound, std::nullopt))
        m_services.play(*sound);
    showEnding();
}

void Narrator::tellNews() {
    const State& state = m_model.state();
    const QStringList news = std::exchange(m_news, {});
    QStringList spoken = std::exchange(m_spoken, {}) + news;
    showThreats();
    if (const QString warning = warningText(); !warning.isEmpty()) {
        spoken += warning;
        m_page.notice().hold((news + QStringList(warning)).join(" · "), m_heldTone);
    } else if (!news.isEmpty()) {
        m_page.notice().say(news.join(" · "), Notice::Tone::News);
    } else if (m_model.isLive() && m_model.isPersonsTurn()) {
        spoken += m_page.people().turnText(state.turn().actor);
        m_page.notice().say(spoken.back(), Notice::Tone::Calm);
    } else {
        m_page.notice().clear();
    }
    if (state.turn().isOpening)
        spoken += promptText(m_presentation, state);
    m_page.view().announce(spoken.join(", "));
}

/// Only an ending that has just been played is celebrated. One that is looked at again stands still.
void Narrator::showEnding() {
    const bool isNew = std::exchange(m_hasJustEnded, false);
    const Outcome outcome = m_model.state().outcome();
    if (!outcome.isOver())
        return;
    const Ending ending = Ending::of(outcome, m_page.people().person());
    m_isFinalePlaying = isNew;
    if (isNew && m_model.isLive())
        m_page.view().showEnding(ending);
    else
        m_page.view().board().showEnding(ending, false);
}

void Narrator::tellResult() {
    if (!std::exchange(m_isFinalePlaying, false))
        return;
    const People people = m_page.people();
    const Outcome outcome = m_model.state().outcome();
    constexpr std::array soundsByTone{Sound::Win, Sound::Loss, Sound::Draw};
    m_services.play(m_model.isLive()
                        ? soundsByTone[static_cast<int>(Ending::of(outcome, people.person()).tone)]
                        : Sound::Result);
    m_page.say(tr("%1 (%2)").arg(people.resultText(outcome), people.endingText(m_model.state())),
               Notice::Tone::News);
    emit resultShown();
}

void Narrator::showThreats() {
    const Notes& notes = m_page.view().board().snapshot().notes;
    const bool hasWarning = !warningText().isEmpty();
    m_page.view().showThreats(hasWarning ? notes.threats : std::vector<Threat>());
    // One's own three is good news.
    const bool isOwn = !notes.threats.empty() && notes.threats.front().owner == m_page.people().person();
    if (m_page.view().board().overlay().hint && m_heldText)
        return;
    if (hasWarning)
        hold([this] { return warningText(); }, isOwn ? Notice::Tone::News : Notice::Tone::Warning);
    else if (std::exchange(m_heldText, {}))
        m_page.notice().clear();
}

/// The most urgent threat of each side, or a piece in danger.
QString Narrator::warningText() const {
    const BoardScene& board = m_page.view().board();
    const Notes& notes = board.snapshot().notes;
    if (!board.isOn(switches::danger) || m_model.state().outcome().isOver())
        return {};
    if (!notes.endangered.empty()) {
        const Side owner = board.snapshot().diagram.cells[notes.endangered.front().cell].owner;
        return tr("%1: %2").arg(m_page.people().subject(owner), wordsOf(notes.endangered.front().reason));
    }
    QStringList texts;
    std::optional<Side> named;
    for (const Threat& threat : m_showsThreats ? notes.threats : std::vector<Threat>()) {
        if (threat.owner == named || texts.size() == 2)
            continue;
        named = threat.owner;
        // The last move's own remark is more exact, as it knows a four-three from a four.
        const bool isJustMade = !notes.remarks.empty() && threat.owner == m_model.currentEntry().side;
        texts += m_presentation.shapeText(threat.owner, isJustMade ? notes.remarks.front() : threat.name);
    }
    return texts.join(" · ");
}

void Narrator::showHint(const Hint& hint) {
    const auto text = [this, hint] {
        const State& state = m_model.state();
        const QString why = hint.merit ? wordsOf(*hint.merit) : tr("Looking ahead, this comes out best.");
        QString words = tr("%1 Try %2.").arg(why, m_presentation.moveName(state, hint.best.move));
        // A distant verdict would only discourage a child, so it is given only to someone who asked for
        // values.
        if (hint.best.score.verdict != Verdict::Unknown && m_page.view().board().isOn(switches::scores))
            words += ' ' + m_presentation.outlook(hint.best.score, state.sideToMove());
        return words;
    };
    m_page.view().showHint(hint.best.move);
    hold(text, Notice::Tone::News);
    m_page.view().announce(text());
}

void Narrator::hold(std::function<QString()> text, Notice::Tone tone) {
    m_heldText = std::move(text);
    m_heldTone = tone;
    m_page.notice().hold(m_heldText(), tone);
}

Snapshot Narrator::snapshot() const {
    Snapshot snapshot = Snapshot::of(m_model.state());
    if (!m_model.isPersonsTurn())
        snapshot.choices.clear();
    if (m_model.mode() == GameModel::Mode::Study)
        snapshot.markup = m_model.record().tree[m_model.record().current].markup;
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
    return m_presentation.stepName(m_model.state().diagram(), entry, m_model.record().tree[entry.node].step,
                                   m_page.people().namesBySeat(m_model.state().turn()));
}

} // namespace sanban::ui
