#pragma once

#include "core/model/adviser.h"
#include "ui/play/board_page.h"
#include "ui/play/ending_panel.h"

class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace sanban::ui {

class MoveList;
class Narrator;
class OpeningPanel;
class PlayActions;
class PlayerCards;
class ReferencePane;
class ReviewPanel;
class SafetyNet;
class StudyBoard;
struct StudyContext;

/// A game being played or studied. It shows what the model signals, and passes the person's actions to the
/// session.
class GamePage : public BoardPage {
    Q_OBJECT

public:
    /// Given the usual players, returns those that are to be seated.
    using PlayerWrapper = std::function<PlayerFactory(const PlayerFactory&)>;

    /// Throws Error as GameModel does. Pass the final parent: Qt styles all of a page again if that changes.
    static GamePage* create(const Presentation& presentation, Record record, SavePlace place,
                            Services& services, const PlayerWrapper& wrap, Referee* referee, QWidget* parent);
    ~GamePage() override;

    GameSession& session() const { return m_session; }
    GameModel& model() const { return m_model; }
    const Analyst& analyst() const { return m_analyst; }
    ReviewPanel& reviewPanel() const { return *m_review; }
    /// The side at the bottom while neither is the profile's own.
    void setUsualNearSide(Side side);

    const StudyContext& studyContext() const;
    /// Puts it on the study board, and its action into the bar and the Game menu.
    void setReferencePane(ReferencePane* pane);
    using BoardPage::addToBar;
    /// Under the status, for the part of the page that belongs to a game between computers.
    void addToPanel(QWidget* widget);
    const PlayActions& playActions() const { return *m_actions; }

    std::string position() const override { return m_model.state().text(); }
    People people() const override;
    bool hasUnsavedWork() const override { return m_session.autosave().hasUnsavedWork(); }
    void discardUnsavedWork() override;
    void saveNow() override { m_session.saveNow(); }
    void leave() override { m_session.close(); }

signals:
    void newGameWanted();
    /// In its place, after a game between computers.
    void newSharedGameWanted();
    void rematchWanted(sanban::ui::Rematch rematch);
    void playOnWanted();
    void editorWanted();
    /// The clipboard is to be merged into this record.
    void graftWanted();

protected:
    bool event(QEvent* event) override;

private:
    GamePage(std::unique_ptr<GameSession> session, const std::shared_ptr<Thinker>& thinker,
             const Presentation& presentation, Services& services, QWidget* parent);

    void createActions();
    void createPanel(const std::shared_ptr<Thinker>& thinker);
    void createStudyBoard(const std::shared_ptr<Thinker>& thinker);
    void listen();
    void setReviewing(bool reviewing);
    void toggleStudy();
    void followHelp();
    bool isRefereed() const { return m_session.referee() != nullptr && !m_model.isFinished(); }
    void keepBlunders();

    void refresh();
    void refreshControls();
    void refreshStatus();
    void arrangeCards();
    void arrangePanel();

    GameSession& m_session; ///< The page's last child, so that it outlives the widgets that show it.
    GameModel& m_model;
    Preparer& m_preparer;
    Analyst m_analyst;
    Adviser m_adviser;
    Side m_usualNearSide = Side::First;

    QAction *m_newGame, *m_study, *m_editor;
    QAction *m_showMoves, *m_reviewing;
    QAction* m_reference = nullptr;
    PlayActions* m_actions;
    Narrator* m_narrator;
    SafetyNet* m_safetyNet;
    PlayerCards* m_cards;
    EndingPanel* m_ending;
    QBoxLayout* m_detailRow;
    QHBoxLayout *m_topCards, *m_bottomCards;
    QLabel *m_event, *m_status, *m_detail;
    QPushButton* m_playOn;
    QProgressBar* m_progress;
    QWidget* m_gap = new QWidget; ///< Takes the move list's room while that is folded away.
    QWidget* m_controls;
    OpeningPanel* m_opening;
    MoveList* m_moves;
    ReviewPanel* m_review;
    StudyBoard* m_studyBoard;
};

} // namespace sanban::ui
