#pragma once

#include "core/network/table.h"
#include "ui/play/game_page.h"

namespace sanban::network {
class Host;
} // namespace sanban::network

namespace sanban::ui {

/// What a game page gains in a game between computers: who is there, the set phrases, the other side's
/// questions and, for a host, the invitation.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the page. The table must outlive the page.
    TablePanel(GamePage& page, network::Table& table);

private:
    void addPhrases();
    void addInvitation();
    void refresh();
    void refreshQuestion();
    QString newsText() const;
    QString nameOf(Side seat) const;
    std::optional<Side> absentSeat() const;

    GamePage& m_page;
    network::Table& m_table;
    network::Host* m_host; ///< Null for a guest.
    QLabel* m_news;
    QPushButton *m_draw, *m_freeSeat;
    QAction* m_say = nullptr;
    QAction* m_invite = nullptr;
    QWidget* m_invitationCard = nullptr;
    bool m_hadOpenSeat = false;
    QString m_asked; ///< Names the question on show, if that is this panel's.
};

} // namespace sanban::ui
