#include "ui/diagram/diagram_preview.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/diagram/output.h"

#include <QBoxLayout>
#include <QPainter>

namespace sanban::ui {

DiagramPreview::DiagramPreview()
    : m_problem(plainLabel("problem")), m_pager(new QWidget), m_pageNumber(plainLabel("pageNumber")),
      m_previous(makeAction(
          this, "previousPage", [this] { turnPage(-1); }, {Qt::Key_PageUp}, iconOf(Icon::Previous))),
      m_next(makeAction(
          this, "nextPage", [this] { turnPage(1); }, {Qt::Key_PageDown}, iconOf(Icon::Next))) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(200, 200);
    m_thread.setMaxThreadCount(1);
    m_previous->setText(tr("Previous page"));
    m_next->setText(tr("Next page"));
    m_problem->setAlignment(Qt::AlignCenter);
    m_pageNumber->setWordWrap(false);

    auto* row = new QHBoxLayout(m_pager);
    row->setContentsMargins(0, 0, 0, 0);
    row->addStretch();
    for (QAction* action : {m_previous, m_next}) {
        QToolButton* button = flatButton(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    row->insertWidget(2, m_pageNumber);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_problem, 1);
    column->addWidget(m_pager);

    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        showPage({}, 0, 1);
        m_problem->setText(message);
    });
}

void DiagramPreview::showRequest(DiagramRequest request) {
    m_request = std::move(request);
    m_pager->setVisible(m_request.options.isWholeGame);
    redraw();
}

QRect DiagramPreview::room() const {
    return rect().adjusted(0, 0, 0, m_pager->isHidden() ? 0 : -m_pager->sizeHint().height() - 4);
}

void DiagramPreview::turnPage(int by) {
    m_page = std::max(0, m_page + by);
    redraw();
}

void DiagramPreview::redraw() {
    constexpr int border = 10;
    if (!m_request.record)
        return;
    const QSizeF pixels = QSizeF(room().size() - 2 * QSize(border, border)) * devicePixelRatioF();
    m_job.start(m_thread, [this, request = m_request, wanted = m_page, pixels](const JobControl& job) {
        const std::vector<Drawing> pages = pagesOf(request, {&job.stop});
        const int pageCount = static_cast<int>(pages.size());
        const int page = std::min(wanted, pageCount - 1);
        const int width = std::max(50, qRound(pages[page].size.scaled(pixels, Qt::KeepAspectRatio).width()));
        // Thin lines stay even when a larger picture is reduced.
        const QImage image = imageOf(pages[page], 2 * width).scaledToWidth(width, Qt::SmoothTransformation);
        return [=, this] { showPage(image, page, pageCount); };
    });
}

void DiagramPreview::showPage(const QImage& image, int page, int pageCount) {
    m_image = image;
    m_image.setDevicePixelRatio(devicePixelRatioF());
    m_page = page;
    m_problem->clear();
    m_pageNumber->setText(QString("%1 / %2").arg(page + 1).arg(pageCount));
    m_previous->setEnabled(page > 0);
    m_next->setEnabled(page + 1 < pageCount);
    update();
}

void DiagramPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().mid());
    painter.drawRoundedRect(room(), 10, 10);
    QRect place({}, m_image.deviceIndependentSize().toSize());
    place.moveCenter(room().center());
    painter.setClipRect(room());
    painter.drawImage(place.topLeft(), m_image);
}

void DiagramPreview::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

} // namespace sanban::ui
