#pragma once

#include "core/library/book.h"
#include "ui/play/ending_panel.h"
#include "ui/play/setup.h"
#include "ui/shell/navigator.h"

namespace sanban::ui {

/// Starts and continues games. There is one unfinished game of each kind, so starting another asks first.
class GameStarter : public QObject {
    Q_OBJECT

public:
    GameStarter(Navigator& navigator, Services& services);

    void play(const Presentation& presentation, const Setup& setup);
    /// The game that ends the first lessons: the person moves first against level 1, under the gentlest
    /// rules.
    void playFirstGame(const Presentation& presentation);
    /// Asks who plays, and goes on from the record's head. Such a game counts as helped.
    void askToPlayFrom(const Presentation& presentation, const Record& position);
    /// The same, from these opening moves, with no opening rule. Play again repeats the moves and the book.
    /// `side` is the one to propose for the person.
    void askToPractise(const Presentation& presentation, const Options& options, const std::string& moves,
                       const std::optional<BookSource>& book, std::optional<Side> side = {});
    void askSetUp(const Presentation& presentation);
    /// `otherwise` runs if there is no unfinished game.
    void resume(const Presentation& presentation, const std::function<void()>& otherwise);

private:
    /// Makes the record of a new game, given Auto's present level.
    using RecordMaker = std::function<Record(int autoLevel)>;

    void listenToPage();
    void playAgain(Rematch rematch);
    void challenge(const Presentation& presentation, const Setup& setup, int level);
    void playOn();
    void playFrom(const Presentation& presentation, const Record& position);
    void askPlayers(const Presentation& presentation, const Seats& seats,
                    const std::function<void(const Seats&)>& then);
    void start(const Presentation& presentation, const RecordMaker& makeRecord);
    void discardUnfinished(const Game& game, const std::function<void()>& then);
    bool isInProgressHere(const Game& game) const;

    Navigator& m_navigator;
    Services& m_services;
};

} // namespace sanban::ui
