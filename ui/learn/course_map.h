#pragma once

#include "core/learn/lesson.h"
#include "core/storage/progress.h"
#include "ui/board/presentation.h"

#include <QWidget>

namespace sanban::ui {

class MapStop;

/// A course as a winding road, with a signpost for each stage and a stop for each lesson. Every lesson is
/// open, so that a stronger player can skip ahead.
class CourseMap : public QWidget {
    Q_OBJECT

public:
    CourseMap(const Presentation& presentation, const Course& course, const Progress& progress);

    /// The first stop that is not done, or else the last.
    QWidget* nextStop() const;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void lessonWanted(const std::string& lesson);
    void gameWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The rows run to the right and to the left in turn.
    struct Grid {
        int columns = 1;
        int left = 0;
        QSize cell;

        QRect rectOf(int index) const;
    };

    void addSignpost(Stage stage);
    void addLesson(const Presentation& presentation, const std::shared_ptr<const Lesson>& lesson, int stars);
    void addGame(bool isWon);
    void addStop(MapStop* stop);
    Grid gridFor(int width) const;
    QPainterPath roadTo(int last) const;

    QWidgetList m_places; ///< Signposts and stops, along the road.
    MapStop* m_next = nullptr;
};

} // namespace sanban::ui
