#pragma once

#include "core/network/invitation.h"

#include <QCoreApplication>
#include <QFrame>

namespace sanban::ui {

/// A host's invitation as a QR code and as a link. It floats over the board, and blocks nothing.
class InvitationCard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(InvitationCard)

public:
    /// With more than one invitation, the person can choose the address. `close` is for its button.
    InvitationCard(const QList<network::Invitation>& invitations, QWidget& board,
                   const std::function<void()>& close);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
};

} // namespace sanban::ui
