#pragma once

#include "core/storage/progress.h"
#include "ui/board/presentation.h"
#include "ui/common/settings.h"

#include <QWidget>

namespace sanban::ui {

/// A card for each game, the language switch, and the ways to earlier games.
class Launcher : public QWidget {
    Q_OBJECT

public:
    enum class Choice { Play, Continue, SetUp, Edit, Learn, Puzzle };

    Launcher(const Presentations& presentations, Settings& settings, const QList<QAction*>& languages,
             const QList<QAction*>& records);

    /// Shows which games can be continued and Auto's levels, and looks again at the set-ups.
    void showProgress(const Progress& progress);

signals:
    void chosen(sanban::ui::Launcher::Choice choice, const sanban::ui::Presentation* game);

private:
    void refresh();
    QWidget* createCard(const Presentation& presentation);

    const Presentations& m_presentations;
    Settings& m_settings;
    std::set<std::string, std::less<>> m_unfinished;
    std::map<std::string_view, int> m_autoLevels;
    std::vector<std::function<void()>> m_cardRefreshers;
};

} // namespace sanban::ui
