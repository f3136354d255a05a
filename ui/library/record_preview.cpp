#include "ui/library/record_preview.h"

#include "core/game/replay.h"
#include "ui/board/board_picture.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QSlider>

namespace sanban::ui {

RecordPreview::RecordPreview(const Presentation& presentation, QWidget& list)
    : m_presentation(presentation), m_column(new QVBoxLayout(this)), m_slider(new QSlider(Qt::Horizontal)),
      m_caption(plainLabel("caption")) {
    m_slider->setObjectName("previewStep");
    m_caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->addWidget(m_slider);
    m_column->addWidget(m_caption);
    m_column->addStretch(1);
    list.installEventFilter(this);
    installEventFilter(this);
    connect(m_slider, &QSlider::valueChanged, this, &RecordPreview::showStep);
    keepTranslated(this, [this] { m_slider->setAccessibleName(tr("The move shown in the preview")); });
    clear();
}

void RecordPreview::setRecord(Record record, const QString& caption) {
    m_record = std::move(record);
    m_line = m_record.tree.mainLine();
    std::erase_if(m_line, [this](NodeId id) { return m_record.tree[id].step.kind == Step::Kind::Decision; });
    m_caption->setText(caption);
    const QSignalBlocker blocker(m_slider);
    m_slider->setMaximum(static_cast<int>(m_line.size()) - 1);
    m_slider->setValue(m_slider->maximum());
    m_slider->show();
    showStep();
}

void RecordPreview::clear() {
    delete std::exchange(m_picture, nullptr);
    m_line.clear();
    m_slider->hide();
    m_caption->clear();
}

bool RecordPreview::eventFilter(QObject* watched, QEvent* event) {
    // The board is about square, so the slider stays just under it.
    if (watched == this && event->type() == QEvent::Resize && m_picture != nullptr)
        m_picture->setMaximumHeight(width());
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_line.empty() || (key != Qt::Key_Left && key != Qt::Key_Right))
        return QWidget::eventFilter(watched, event);
    m_slider->setValue(m_slider->value() + (key == Qt::Key_Left ? -1 : 1));
    return true;
}

void RecordPreview::showStep() {
    delete std::exchange(m_picture, nullptr);
    m_picture = new BoardPicture(m_presentation,
                                 {positionLineAt(m_record, m_line[m_slider->value()]), m_record.options});
    m_picture->setMaximumHeight(width());
    m_column->insertWidget(0, m_picture, 100);
}

} // namespace sanban::ui
