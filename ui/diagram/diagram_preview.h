#pragma once

#include "core/support/background_job.h"
#include "ui/diagram/diagram_request.h"

#include <QWidget>

class QLabel;

namespace sanban::ui {

/// Shows a diagram, or one page of a game at a time, as it will come out. It is drawn in the background.
class DiagramPreview : public QWidget {
    Q_OBJECT

public:
    DiagramPreview();

    void showRequest(DiagramRequest request);

    /// Null until the first drawing is ready, and after a failure.
    const QImage& image() const { return m_image; }
    bool isDrawing() const { return m_job.isRunning(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect room() const;
    void turnPage(int by);
    void redraw();
    void showPage(const QImage& image, int page, int pageCount);

    DiagramRequest m_request;
    QImage m_image;
    int m_page = 0;
    QLabel* m_problem;
    QWidget* m_pager;
    QLabel* m_pageNumber;
    QAction* m_previous;
    QAction* m_next;
    QThreadPool m_thread;
    BackgroundJob m_job; ///< After the thread, so that the work is stopped before it is waited for.
};

} // namespace sanban::ui
