#pragma once

#include "core/network/discovery.h"
#include "core/network/table_folder.h"
#include "ui/board/presentation.h"
#include "ui/common/profiles.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace sanban::ui {

/// The current profile's seat, with the name that the other side will see.
Seat ownSeat(const Profiles& profiles);

/// The ways into a game between computers: to host one, to join one, or to go on with one. It uses the
/// network only once the person asks it to look for games.
class FriendPage : public QWidget {
    Q_OBJECT

public:
    /// Who can find a hosted game, and who can reach it.
    enum class Reach { Listed, Invited, ThisComputer };

    /// With `isLocalOnly`, it offers nothing that would leave this computer.
    FriendPage(const Presentations& presentations, const Profiles& profiles, bool isLocalOnly);

    Reach reach() const;

    void showUnfinished(std::vector<network::SavedTable> tables);
    /// How joining goes. `text` is called again when the language changes.
    void showProgress(std::function<QString()> text);

signals:
    void leaveWanted();
    void hostWanted(const sanban::ui::Presentation* game);
    void joinWanted(const sanban::network::Invitation& invitation, bool plays);
    void continueWanted(const sanban::network::SavedTable& table);
    void discardWanted(const sanban::network::SavedTable& table);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* hostingCard();
    QWidget* joiningCard();
    void join(bool plays);
    void lookNearby();
    void refreshNearby();
    void refreshUnfinished();
    QString describe(const network::NearbyGame& found) const;
    QString describe(const network::SavedTable& table) const;

    const Presentations& m_presentations;
    const Profiles& m_profiles;
    bool m_isLocalOnly;
    QLineEdit* m_name;
    QComboBox* m_reach;
    QLineEdit* m_link;
    QLabel* m_progress;
    QPushButton* m_look;
    QBoxLayout* m_nearbyRows;
    QBoxLayout* m_unfinishedRows;
    std::function<QString()> m_progressText;
    std::unique_ptr<network::Finder> m_finder;
    std::vector<network::SavedTable> m_unfinished;
};

} // namespace sanban::ui
