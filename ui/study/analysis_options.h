#pragma once

#include "core/model/analyst.h"
#include "ui/common/settings.h"

#include <QMenu>

namespace sanban::ui {

/// A menu of the analysis's time, threads and memory, which are remembered for all games.
class AnalysisOptions : public QMenu {
    Q_OBJECT

public:
    AnalysisOptions(Settings& settings, QWidget* parent);

    /// With no lines and no source.
    Analyst::Scoring scoring() const;

signals:
    void changed();

private:
    void fill();
    void addChoices(const QString& title, const Setting<int>& setting, const QList<int>& values,
                    const std::function<QString(int)>& nameOf);

    Settings& m_settings;
};

} // namespace sanban::ui
