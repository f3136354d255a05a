#pragma once

#include "ui/board/presentation.h"
#include "ui/common/profiles.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace sanban::ui {

class RatingGraph;
class TileRow;

/// For each game: the ten opponents, with a star for those whom the person has beaten, and the person's
/// rating.
class LadderPage : public QWidget {
    Q_OBJECT

public:
    LadderPage(const Presentations& presentations, Progress progress);

signals:
    void leaveWanted();
    void opponentWanted(const sanban::ui::Presentation* game, int level);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Presentation& chosenGame() const;
    void refresh();

    const Presentations& m_presentations;
    Progress m_progress;
    TileRow* m_games;
    std::vector<QToolButton*> m_opponents;
    QLabel *m_legend, *m_rating, *m_explanation;
    RatingGraph* m_graph;
};

} // namespace sanban::ui
