#pragma once

#include "ui/play/people.h"

#include <QIcon>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace sanban::ui {

class GameTable;

/// Every finished game, with the person's results against each computer player.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    HistoryPage(const Presentations& presentations, Profiles& profiles);

signals:
    void leaveWanted();
    void replayWanted(const QString& key);
    /// For the game that the list is narrowed to, if it is.
    void progressWanted(const sanban::ui::Presentation* game);

private:
    void reload(int chosenRow);
    void refresh();
    QStringList rowOf(const HistoryEntry& entry) const;
    QIcon iconOf(const HistoryEntry& entry, int column);
    QIcon boardIcon(const HistoryEntry& entry, const Presentation& presentation);
    const Presentation* presentationFor(const HistoryEntry& entry) const;
    QString talliesText(const Presentation& presentation) const;
    void replay();
    void remove();

    const Presentations& m_presentations;
    const Profiles& m_profiles;
    GameStore& m_store;
    QHash<QString, QIcon> m_boardIcons;                 ///< By key.
    std::map<std::optional<bool>, QIcon> m_resultIcons; ///< By whether the person won. None is a draw.
    std::vector<HistoryEntry> m_history;
    bool m_isListed = false; ///< Whether the store has answered.
    std::vector<const HistoryEntry*> m_shown;
    QComboBox* m_filter;
    GameTable* m_table;
    QLabel* m_tallies;
    QPushButton* m_replay;
    QPushButton* m_delete;
};

} // namespace sanban::ui
