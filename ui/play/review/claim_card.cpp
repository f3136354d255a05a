#include "ui/play/review/claim_card.h"

#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace sanban::ui {

ClaimCard::ClaimCard(const GameModel& model, const Presentation& presentation)
    : m_model(model), m_presentation(presentation), m_question(headingLabel(1.15, "claimQuestion")),
      m_explanation(quietLabel()), m_cancel(pushButton("cancelClaim", this, [this] { emit cancelled(); })) {
    setProperty("role", "card");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->addWidget(m_question);
    constexpr std::array names{"firstChoice", "secondChoice", "thirdChoice"};
    for (int choice = 0; choice < names.size(); ++choice) {
        m_choices[choice] = pushButton(names[choice], this, [this, choice] { answer(choice); });
        m_choices[choice]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(m_choices[choice]);
    }
    column->addWidget(m_explanation);
    column->addWidget(m_cancel, 0, Qt::AlignRight);
    setFocusProxy(m_choices.front());
}

void ClaimCard::ask() {
    m_side.reset();
    refresh();
}

void ClaimCard::refresh() {
    m_question->setText(m_side ? tr("How did the game end?") : tr("Which side did you play?"));
    m_choices[0]->setText(m_side ? tr("I won") : sideText(Side::First));
    m_choices[1]->setText(m_side ? tr("I lost") : sideText(Side::Second));
    m_choices[2]->setText(tr("It was a draw"));
    m_choices[2]->setVisible(m_side.has_value());
    m_explanation->setText(
        tr("The game joins your history and your progress, and your blunders become puzzles. "
           "Your rating and your stars stay as they are."));
    m_cancel->setText(tr("Cancel"));
}

const Seat& ClaimCard::seatOf(Side side) const {
    return m_model.record().seats[indexOf(m_model.headState().turn().seatOf(side))];
}

QString ClaimCard::sideText(Side side) const {
    constexpr int longestName = 24;
    const Seat& seat = seatOf(side);
    if (seat.name.empty() && seat.isHuman())
        return m_presentation.sideName(side);
    return withoutMnemonics(
        tr("%1: %2").arg(m_presentation.sideName(side), m_presentation.seatName(seat).left(longestName)));
}

void ClaimCard::answer(int choice) {
    if (!m_side && !m_model.isFinished()) {
        m_side = bothSides[choice];
        refresh();
        return;
    }
    Claim claim{m_side ? *m_side : bothSides[choice]};
    const std::array results{Outcome::win(claim.side, {}).result,
                             Outcome::win(opponent(claim.side), {}).result, Result::Draw};
    claim.result = m_side ? results[choice] : Result::Ongoing;
    claim.computerName = m_presentation.playerName(seatOf(opponent(claim.side)).player).toStdString();
    emit claimed(claim);
}

} // namespace sanban::ui
