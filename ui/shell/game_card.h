#pragma once

#include "core/storage/progress.h"
#include "ui/play/setup.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace sanban::ui {

/// One game on the launcher: its picture, all that Play will apply, and the ways into it.
class GameCard : public QFrame {
    Q_OBJECT

public:
    enum class Choice { Play, Continue, SetUp, Edit, Learn, Puzzle, Lessons };

    GameCard(const Presentation& presentation, const Profiles& profiles);

    /// Shows whether the game can be continued and Auto's level, and looks again at the set-up.
    void showProgress(const Progress& progress);
    /// For a low window: no tagline, and the lesser buttons as icons in one row.
    void setCompact(bool compact);

signals:
    void chosen(sanban::ui::GameCard::Choice choice, const sanban::ui::Presentation* game);

private:
    void refresh();

    const Presentation& m_presentation;
    const Profiles& m_profiles;
    bool m_isUnfinished = false;
    int m_autoLevel;
    QLabel *m_title, *m_tagline, *m_summary;
    QPushButton *m_picture, *m_opponent, *m_resume, *m_play, *m_lessons;
    QGridLayout* m_more;
    std::array<QToolButton*, 4> m_buttons{};
};

} // namespace sanban::ui
