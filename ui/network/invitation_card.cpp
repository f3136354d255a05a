#include "ui/network/invitation_card.h"

#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/network/qr_code.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace sanban::ui {

InvitationCard::InvitationCard(const QList<network::Invitation>& invitations, QWidget& board,
                               const std::function<void()>& close)
    : QFrame(&board) {
    setObjectName("invitationCard");
    setProperty("role", "card");
    // Or a click beside the code would reach the board beneath.
    setAttribute(Qt::WA_NoMousePropagation);
    QLabel* advice = plainLabel("advice");
    advice->setAlignment(Qt::AlignCenter);
    auto* code = new QrCode;
    code->setObjectName("qrCode");
    auto* link = new QLineEdit;
    link->setObjectName("link");
    link->setReadOnly(true);
    auto* addresses = new QComboBox;
    connect(addresses, &QComboBox::currentIndexChanged, this, [=](int index) {
        link->setText(invitations[index].link());
        link->setCursorPosition(0);
        code->setText(link->text());
    });
    for (const network::Invitation& invitation : invitations)
        addresses->addItem(invitation.host);
    QPushButton* copy = pushButton("copyLink", this, [link] {
        QGuiApplication::clipboard()->setText(link->text());
        link->selectAll();
    });
    setPrimary(copy);
    QPushButton* hide = pushButton("closeInvitation", this, close);

    auto* buttons = new QHBoxLayout;
    for (QWidget* widget : QWidgetList{addresses, copy, hide})
        buttons->addWidget(widget, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addWidget(advice);
    column->addWidget(code, 1);
    column->addWidget(link);
    column->addLayout(buttons);
    addresses->setVisible(invitations.size() > 1);
    keepTranslated(this, [=] {
        advice->setText(QHostAddress(invitations.front().host).isLoopback()
                            ? tr("This link works only on this computer.")
                            : tr("On the same Wi-Fi, point a phone's camera here, or send the link."));
        link->setAccessibleName(tr("Invitation"));
        addresses->setAccessibleName(tr("This computer's address"));
        copy->setText(tr("Copy the link"));
        hide->setText(tr("Close"));
    });
    board.installEventFilter(this);
    place();
}

bool InvitationCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void InvitationCard::place() {
    const QRect board = parentWidget()->rect();
    QRect card({}, QSize(480, 520).boundedTo(board.size()));
    card.moveCenter(board.center());
    setGeometry(card);
}

} // namespace sanban::ui
