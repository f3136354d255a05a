#include "ui/network/table_panel.h"

#include "core/network/host.h"
#include "core/network/reasons.h"
#include "core/network/table_words.h"
#include "core/support/words.h"
#include "ui/common/icons.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"
#include "ui/network/invitation_card.h"
#include "ui/play/play_actions.h"

#include <QBoxLayout>
#include <QMenu>

namespace sanban::ui {

using network::Presence;
using network::TableWords;

TablePanel::TablePanel(GamePage& page, network::Table& table)
    : m_page(page), m_table(table), m_host(qobject_cast<network::Host*>(&table)),
      m_news(plainLabel("tableNews")), m_draw(pushButton(page.playActions().draw())),
      m_freeSeat(pushButton("freeSeat", this, [this] { m_host->freeSeat(*absentSeat()); })) {
    m_news->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_news);
    column->addWidget(m_freeSeat);
    column->addWidget(m_draw);
    page.addToPanel(this);
    addPhrases();
    if (m_host != nullptr) {
        addInvitation();
        // An ending repaints the whole page, and the last move should not wait for that on its way to the
        // guests.
        connect(&page.model(), &GameModel::finished, this, [&page] { page.setUpdatesEnabled(false); });
        connect(m_host, &network::Host::published, this, [&page] { page.setUpdatesEnabled(true); });
    }

    connect(&table, &network::Table::changed, this, &TablePanel::refresh);
    connect(&page.session(), &GameSession::stateChanged, this, &TablePanel::refresh);
    connect(&page, &BoardPage::resized, this, &TablePanel::refresh);
    connect(&table, &network::Table::said, this, [this](const network::host::Said& said) {
        m_page.say(TableWords::saying(nameOf(said.seat), said.phrase), Notice::Tone::News);
    });
    connect(&table, &network::Table::answered, this, [this](const network::host::Answered& result) {
        if (result.concerns(m_table.ownSeat()))
            m_page.say(TableWords::answer(result.offer.proposal, result.isAccepted), Notice::Tone::News);
    });
    keepTranslated(this, [this] { refresh(); });
}

void TablePanel::addPhrases() {
    auto* menu = new QMenu(this);
    for (const Reason phrase : network::phrases) {
        QAction* action = makeAction(menu, phrase.id(), [this, phrase] { m_table.say(phrase); });
        menu->addAction(action);
        keepTranslated(this, [=] { action->setText(wordsOf(phrase)); });
    }
    const auto openMenu = [this, menu] {
        const auto* button = static_cast<QWidget*>(m_say->associatedObjects().back());
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    };
    m_say = makeAction(&m_page, "say", openMenu, {}, iconOf(Icon::Speech));
    m_page.addToBar(m_say);
}

void TablePanel::addInvitation() {
    m_invite = makeAction(
        &m_page, "invite", [] {}, {}, iconOf(Icon::Phone));
    m_invite->setCheckable(true);
    m_page.addToBar(m_invite);
    connect(m_invite, &QAction::toggled, this, [this](bool isShown) {
        // It is made only when it is wanted, which a rematch seldom does.
        if (m_invitationCard == nullptr)
            m_invitationCard = new InvitationCard(m_host->invitations(), m_page.view(),
                                                  [this] { m_invite->setChecked(false); });
        m_invitationCard->setVisible(isShown);
        if (!isShown)
            m_page.view().setFocus();
    });
}

void TablePanel::refresh() {
    // After a rematch the table has a new page, and this one is about to go.
    if (m_page.session().referee() == nullptr)
        return;
    const bool hasOpenSeat = m_table.status().hasOpenSeat();
    const bool isOver = m_page.model().isFinished();
    const bool plays = m_table.ownSeat() && !hasOpenSeat;
    if (m_invite != nullptr) {
        m_invite->setText(tr("Invitation"));
        if (std::exchange(m_hadOpenSeat, hasOpenSeat) != hasOpenSeat)
            m_invite->setChecked(hasOpenSeat);
    }
    m_news->setText(newsText());
    m_news->setVisible(!m_news->text().isEmpty());
    m_say->setText(tr("Say…"));
    m_say->setVisible(plays);
    // A low window has it only in the Game menu.
    m_draw->setVisible(plays && !isOver && !m_page.isCompact() && m_page.playActions().draw()->isVisible());
    m_draw->setEnabled(m_table.canPropose(Proposal::Draw));
    m_freeSeat->setText(tr("Let someone else take the seat"));
    m_freeSeat->setVisible(m_host != nullptr && absentSeat() && !isOver);
    refreshQuestion();
}

/// The opponent's question comes before a stranger's knock.
void TablePanel::refreshQuestion() {
    const auto offer = m_table.question();
    const auto knock = m_host != nullptr && !offer ? m_host->knock() : std::nullopt;
    const QString subject = offer   ? QString::number(static_cast<int>(offer->proposal))
                            : knock ? knock->hello.token
                                    : QString();
    QuestionBar& bar = m_page.question();
    if (std::exchange(m_asked, subject) == subject)
        return;
    if (bar.isLasting())
        bar.dismiss();
    if (offer) {
        bar.askLasting(
            [this, offer] {
                return QuestionBar::Texts{TableWords::question(offer->proposal, nameOf(offer->seat)),
                                          TableWords::yes(), TableWords::no()};
            },
            [this](bool yes) {
                m_asked.clear();
                m_table.answer(yes);
            });
    } else if (knock) {
        bar.askLasting(
            [knock] {
                const QString text =
                    knock->hello.wantsSeat ? tr("%1 (%2) asks to play.") : tr("%1 (%2) asks to watch.");
                const QString name = knock->hello.name.isEmpty() ? TableWords::standIn() : knock->hello.name;
                return QuestionBar::Texts{text.arg(name, knock->address.toString()), tr("Let them in"),
                                          TableWords::no()};
            },
            [this, knock](bool yes) { m_host->answerKnock(knock->hello.token, yes); });
    }
}

QString TablePanel::newsText() const {
    const network::TableStatus& status = m_table.status();
    const GameModel& model = m_page.model();
    // A guest who has lost the host knows nothing about the others.
    if (const auto halt = m_table.halt(); halt != status.halt())
        return model.isFinished() ? wordsOf(reason::disconnected) : QString();
    QStringList lines;
    if (const auto seat = absentSeat())
        lines += model.isFinished() ? tr("%1 has left.").arg(nameOf(*seat)) : TableWords::away(nameOf(*seat));
    if (status.offer && status.offer->seat == m_table.ownSeat())
        lines += TableWords::waitingForAnswer(nameOf(opponent(status.offer->seat)));
    if (!model.isLive() && !model.isFinished() && model.headState().turn().seat() == m_table.ownSeat())
        lines += tr("It is your turn in the game.");
    if (!m_page.isCompact())
        lines += TableWords::watchers(status.watchers);
    lines.removeAll(QString());
    return lines.join('\n');
}

QString TablePanel::nameOf(Side seat) const {
    return m_page.people().briefName(m_page.model().state().turn().seatOf(seat));
}

std::optional<Side> TablePanel::absentSeat() const {
    for (const Side seat : bothSides) {
        if (m_table.status().presenceOf(seat) == Presence::Away)
            return seat;
    }
    return std::nullopt;
}

} // namespace sanban::ui
