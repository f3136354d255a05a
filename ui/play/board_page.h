#pragma once

#include "ui/board/board_view.h"
#include "ui/play/people.h"
#include "ui/play/question_bar.h"
#include "ui/play/services.h"

class QHBoxLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace sanban::ui {

class Panes;

/// The frame that playing and editing share: a bar on top, the board, a line for notices, and a side panel.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    const Presentation& presentation() const { return m_presentation; }
    BoardView& view() const { return *m_view; }
    Services& services() const { return m_services; }
    Notice& notice() const { return *m_notice; }
    QuestionBar& question() const { return *m_question; }
    /// Who is playing the position on show.
    virtual People people() const;
    /// Whether the window is so low that only what is needed should be shown.
    bool isCompact() const { return height() < 470; }
    /// For the Game menu. A null entry is a separator.
    const QList<QAction*>& commands() const { return m_commands; }
    const QList<QAction*>& switchActions() const { return m_switchActions; }
    /// Adds to the View menu.
    void addSwitch(QAction* action) { m_switchActions += action; }
    /// The same, for one of the profile's preferences. The caller sets its text.
    QAction* addSwitch(const char* name, const Setting<bool>& isOn);

    /// As in a position line. Throws Error if the board shows no position that a game could have.
    virtual std::string position() const = 0;
    void copyPosition();

    virtual bool hasUnsavedWork() const { return false; }
    /// The person has given up the unsaved work, so its recovery copy goes too.
    virtual void discardUnsavedWork() {}
    /// Hands the store whatever it has not been given yet, as the program may be about to end.
    virtual void saveNow() {}
    /// The page is no longer shown, and will be deleted soon. It must stop playing and saving.
    virtual void leave() {}

    /// Shows it in the line for notices, and tells a screen reader.
    void say(const QString& text, Notice::Tone tone);
    void refuse(const QString& why, std::vector<int> blamed = {}, bool isFoul = false);

signals:
    void leaveWanted();
    void helpWanted(int section);
    void switched();
    void resized();
    /// `hasUnsavedWork` or the page's file changed.
    void savingChanged();
    /// An engine failed. The message is translated plain text.
    void engineFailed(const QString& message);

protected:
    BoardPage(const Presentation& presentation, const Options& options, const Diagram& diagram,
              Services& services, QWidget* parent = nullptr);

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    QVBoxLayout& panel() const { return *m_panel; }
    /// The bar grows to the left, so a button that comes and goes moves no other if it is put first.
    void addToBar(QAction* action, int index = -1);
    void addBesideBoard(QWidget* widget);
    void addUnderBoard(QWidget* widget);
    /// Under the board, in a pane whose height the person can change.
    void addPaneUnderBoard(QWidget* widget);
    /// A spread page gives the side panel all the width that the board cannot use, and lets the person move
    /// the line between them.
    void setSpread(bool spread);
    /// Keeps the switches for scores and warnings from showing anything, whatever they are set to.
    void setAllowsHelp(bool allows);
    void setCommands(const QList<QAction*>& commands) { m_commands = commands; }

private:
    void fitBar();
    void fitPanel();
    void addSwitches();
    void applySwitches();

    const Presentation& m_presentation;
    Services& m_services;
    BoardView* m_view;
    Notice* m_notice;
    QuestionBar* m_question;
    QHBoxLayout* m_barActions;
    QHBoxLayout* m_boardRow;
    QVBoxLayout* m_boardColumn;
    QVBoxLayout* m_panel;
    QWidget* m_side;
    Panes* m_columns;
    Panes* m_rows;
    bool m_isSpread = false;
    bool m_allowsHelp = true;
    QWidgetList m_barHeadings;
    QList<QToolButton*> m_barButtons;
    std::optional<int> m_foulSection;
    QList<QAction*> m_commands;
    QList<QAction*> m_switchActions;
};

} // namespace sanban::ui
