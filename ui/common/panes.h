#pragma once

#include "ui/common/settings.h"

#include <QSplitter>
#include <QTimer>

namespace sanban::ui {

/// A splitter whose panes keep their shares of the room: when the window is resized, when other panes come
/// and go, and from one run to the next.
class Panes : public QSplitter {
public:
    /// `name` names the widget and its setting.
    Panes(const char* name, Qt::Orientation orientation, Settings& settings);
    ~Panes() override;

    /// The shares until the person moves a handle, one for each pane, in any unit.
    void setUsualShares(const QList<int>& shares);
    /// While it is locked the handles are hidden, and the panes' own size limits decide.
    void setLocked(bool locked);

protected:
    QSplitterHandle* createHandle() override;
    bool event(QEvent* event) override;

private:
    QList<int> shares() const;
    void distribute();
    void noteShares();
    void save();

    Settings& m_settings;
    Setting<QStringList> m_setting;
    QList<int> m_usual;
    QList<int> m_chosen;
    QTimer m_saveTimer;
    bool m_isLocked = false;
};

} // namespace sanban::ui
