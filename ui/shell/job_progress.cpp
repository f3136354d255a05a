#include "ui/shell/job_progress.h"

#include "ui/common/language.h"
#include "ui/common/screen_reader.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace sanban::ui {

using namespace std::chrono_literals;

JobProgress::JobProgress(QWidget* parent, int row)
    : QFrame(parent), m_description(plainLabel()), m_bar(new QProgressBar), m_row(row) {
    m_thread.setMaxThreadCount(1);
    setProperty("role", "question");
    m_description->setWordWrap(false);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* cancelButton = pushButton("cancelJob", this, [this] { cancel(); });
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_description, 3);
    layout->addWidget(m_bar, 2);
    layout->addWidget(cancelButton);
    keepTranslated(this, [cancelButton] { cancelButton->setText(tr("Cancel")); });
    hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(250ms);
    connect(&m_delay, &QTimer::timeout, this, &JobProgress::appear);
    connect(&m_job, &BackgroundJob::progressed, this,
            [this] { m_bar->setValue(qRound(100 * m_job.progress())); });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        emit failed(message);
        end();
    });
}

void JobProgress::start(const QString& description, BackgroundJob::Work work) {
    m_description->setText(description);
    m_bar->setValue(0);
    m_delay.start();
    m_job.start(m_thread, [this, work = std::move(work)](const JobControl& control) {
        return [this, reply = work(control)] {
            reply();
            end();
        };
    });
}

void JobProgress::cancel() {
    m_job.cancel();
    emit cancelled();
    end();
}

void JobProgress::appear() {
    constexpr int margin = 50;
    resize(std::min(560, parentWidget()->width() - 20), sizeHint().height());
    move((parentWidget()->width() - width()) / 2, margin + m_row * (height() + 6));
    show();
    raise();
    tellScreenReader(*this, m_description->text());
}

void JobProgress::end() {
    // The reply may have started the next job.
    if (isRunning())
        return;
    m_delay.stop();
    hide();
    emit ended();
}

} // namespace sanban::ui
