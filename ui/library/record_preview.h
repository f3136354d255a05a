#pragma once

#include "core/game/record.h"
#include "ui/board/presentation.h"

#include <QWidget>

class QLabel;
class QSlider;
class QVBoxLayout;

namespace sanban::ui {

/// A small board beside a list, with a slider through the main line of the chosen record.
class RecordPreview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RecordPreview)

public:
    /// The left and right arrow keys step through the moves while `list` has the focus.
    RecordPreview(const Presentation& presentation, QWidget& list);

    /// Shows the end of the main line. The record must be legal.
    void setRecord(Record record, const QString& caption);
    void clear();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStep();

    const Presentation& m_presentation;
    Record m_record;
    std::vector<NodeId> m_line;
    QVBoxLayout* m_column;
    QWidget* m_picture = nullptr;
    QSlider* m_slider;
    QLabel* m_caption;
};

} // namespace sanban::ui
