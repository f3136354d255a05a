#pragma once

#include "core/model/adviser.h"
#include "ui/play/board_page.h"

namespace sanban::ui {

/// What an opening rule asks for next, and of whom.
QString promptText(const Presentation& presentation, const State& state);

/// Turns the model's signals into what is seen and heard: the board, notices, sounds and a screen reader's
/// speech.
class Narrator : public QObject {
    Q_OBJECT

public:
    /// Owned by the page. An exercise does not show threats, as they would give away its answer.
    Narrator(BoardPage& page, const GameModel& model, const Adviser& adviser, Services& services,
             bool showsThreats);

    /// False while the game's finale plays, as when Othello's discs are being counted.
    bool isResultShown() const { return !m_isFinalePlaying; }

signals:
    void resultShown();

private:
    void noteMove(const LineEntry& entry);
    void noteJump();
    void tell();
    void tellNews();
    void showEnding();
    void tellResult();
    void showThreats();
    void showHint(const Hint& hint);
    void hold(std::function<QString()> text, Notice::Tone tone);
    QString warningText() const;
    Snapshot snapshot() const;
    QString nameOf(const LineEntry& entry) const;

    BoardPage& m_page;
    const GameModel& m_model;
    const Presentation& m_presentation;
    Services& m_services;
    bool m_showsThreats;
    NodeId m_shown;
    bool m_isFinalePlaying = false;
    /// The notice that stays for as long as it is true. It is a function, so that it follows the language.
    std::function<QString()> m_heldText;
    Notice::Tone m_heldTone = Notice::Tone::Calm;

    // One action may bring a move, a pass and the end. They are gathered here and told together.
    QStringList m_spoken;
    QStringList m_news;
    std::optional<Sound> m_sound;
    bool m_animates = false;
    bool m_hasJustEnded = false;
};

} // namespace sanban::ui
