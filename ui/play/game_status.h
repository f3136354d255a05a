#pragma once

#include "core/model/analyst.h"
#include "ui/play/people.h"

namespace sanban::ui {

/// Puts into words how the game on show stands. It refers to its arguments, so make one for each use.
class GameStatus {
    Q_DECLARE_TR_FUNCTIONS(GameStatus)

public:
    /// `isResultShown` is false while an ending plays, so that the words do not give it away.
    GameStatus(GameSession& session, const Presentation& presentation, People people, bool isResultShown)
        : m_session(session), m_presentation(presentation), m_people(std::move(people)),
          m_isResultShown(isResultShown) {}

    /// Whose turn it is, why the game waits, or its result.
    QString headline() const;
    /// The move number, with how the game ended, or else with the engine's outlook and the opening's name.
    QString detail(const Analyst& analyst, std::optional<Reason> openingName) const;

private:
    GameSession& m_session;
    const Presentation& m_presentation;
    People m_people;
    bool m_isResultShown;
};

} // namespace sanban::ui
