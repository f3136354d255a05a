#pragma once

#include "ui/play/services.h"
#include "ui/shell/record_saver.h"

#include <QStackedWidget>

namespace sanban::ui {

class BoardPage;
class GamePage;

/// Shows one page at a time, and leads from one to the next so that no unsaved work is thrown away unasked.
class Navigator : public QStackedWidget {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    Navigator(const Presentations& presentations, Services& services, RecordSaver& saver, Banner& banner);

    /// Null unless a game is being played or studied.
    GameSession* session() const;
    /// Null unless a board is shown.
    BoardPage* boardPage() const;

    /// The first page added is the launcher, which stays.
    void showLauncher();
    void showHistory();
    void showLadder();
    /// With no game, the one that was played last.
    void showProgress(const Presentation* game = nullptr);
    void showHelp(const Presentation& presentation, int section = 0);
    void showEngines();
    void showEditor(const Presentation& presentation, const Options& options, const Diagram& diagram);
    /// Opens the newest work that an earlier run left unsaved.
    void showRecovered();
    /// Replaces the page at once, so ask `whenSaved` first. It fills in the place's store, and its key if
    /// none.
    void showGame(Record record, SavePlace place);
    /// The same, but the caller shows the page. A game with a referee comes with its whole place.
    GamePage* makeGamePage(Record record, SavePlace place, Referee* referee = nullptr);
    /// Each takes over a page that was made elsewhere, and shows it at once. Null stands for the launcher.
    void showPage(QWidget* page);
    void showBoard(BoardPage* page);

    /// For every game that is shown from now on. See GamePage::create.
    void setPlayerWrapper(std::function<PlayerFactory(const PlayerFactory&)> wrap) {
        m_wrapPlayers = std::move(wrap);
    }

    /// `question` gives what to ask before the page is left, or nothing if there is no need.
    void setLeavingQuestion(std::function<QString()> question) { m_leavingQuestion = std::move(question); }
    /// Runs `then` once the page has no unsaved work, or the person gives it up.
    void whenSaved(const Then& then);
    /// Calls `done` with the store's answer, unless the person has gone elsewhere or asked for something
    /// else.
    template <class Result, class Done>
    void whenLoaded(const QFuture<Result>& future, Done done) {
        m_services.store().whenDone(
            future, this, [this, request = ++m_request, done = std::move(done)](auto&& result) mutable {
                if (request == m_request)
                    done(std::forward<decltype(result)>(result));
            });
    }

signals:
    /// Just before the page is shown, so that others can add to it.
    void gamePageMade(sanban::ui::GamePage& page);
    void pageChanged();

private:
    void showEditorPage(const Presentation& presentation, const Options& options, const Diagram& diagram,
                        const QString& draftKey);
    /// Opens a game from the history. With a node, it also opens the review, at that move or, for the root,
    /// at its summary.
    void showKeptGame(const QString& key, std::optional<NodeId> reviewAt = {}, const QString& news = {});
    void linkReview(GamePage& page);
    void leavePage();

    const Presentations& m_presentations;
    Services& m_services;
    RecordSaver& m_saver;
    Banner& m_banner;
    QWidget* m_page = nullptr; ///< Null at the launcher.
    std::function<PlayerFactory(const PlayerFactory&)> m_wrapPlayers;
    std::function<QString()> m_leavingQuestion;
    int m_request = 0;
};

} // namespace sanban::ui
