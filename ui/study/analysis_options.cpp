#include "ui/study/analysis_options.h"

#include "ui/common/icons.h"

#include <QActionGroup>
#include <QThread>

namespace sanban::ui {
namespace {

// In each, 0 leaves it to the engine: no time limit, its usual threads, or its usual table.
const Setting<int> seconds{"analysis/seconds", 30};
const Setting<int> threads{"analysis/threads"};
const Setting<int> megabytes{"analysis/megabytes"};

constexpr int mostMegabytes = 8192;

} // namespace

AnalysisOptions::AnalysisOptions(Settings& settings, QWidget* parent) : QMenu(parent), m_settings(settings) {
    setObjectName("analysisOptions");
    setIcon(iconOf(Icon::Sliders));
    connect(this, &QMenu::aboutToShow, this, &AnalysisOptions::fill);
}

Analyst::Scoring AnalysisOptions::scoring() const {
    return {.time = std::chrono::seconds(std::max(0, m_settings.get(seconds))),
            .threads = std::clamp(m_settings.get(threads), 0, QThread::idealThreadCount()),
            .megabytes = std::clamp(m_settings.get(megabytes), 0, mostMegabytes)};
}

void AnalysisOptions::fill() {
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addChoices(tr("Time for each position"), seconds, {1, 5, 30, 120, 600, 0},
               [](int value) { return value == 0 ? tr("No limit") : tr("%1 s").arg(value); });
    QList<int> counts{0};
    for (int count = 1; count < QThread::idealThreadCount(); count += std::max(1, count / 2))
        counts += count;
    addChoices(tr("Threads"), threads, counts + QList{QThread::idealThreadCount()},
               [](int value) { return value == 0 ? tr("Automatic") : QString::number(value); });
    addChoices(tr("Memory"), megabytes, {0, 16, 64, 256, 1024, 2048, 4096, mostMegabytes},
               [](int value) { return value == 0 ? tr("Automatic") : QString("%1 MB").arg(value); });
}

void AnalysisOptions::addChoices(const QString& title, const Setting<int>& setting, const QList<int>& values,
                                 const std::function<QString(int)>& nameOf) {
    const int chosen = m_settings.get(setting);
    QMenu* menu = addMenu(tr("%1: %2").arg(title, nameOf(chosen)));
    auto* group = new QActionGroup(menu);
    for (const int value : values) {
        QAction* action = menu->addAction(nameOf(value), this, [this, setting, value] {
            m_settings.set(setting, value);
            emit changed();
        });
        action->setObjectName(QString("%1=%2").arg(setting.key).arg(value));
        action->setCheckable(true);
        action->setChecked(value == chosen);
        group->addAction(action);
    }
}

} // namespace sanban::ui
