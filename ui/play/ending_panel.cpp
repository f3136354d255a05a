#include "ui/play/ending_panel.h"

#include "core/coach/auto_level.h"
#include "core/search/level.h"
#include "ui/characters/characters.h"
#include "ui/characters/faces.h"
#include "ui/common/widgets.h"

#include <QGridLayout>

namespace sanban::ui {
namespace {

Seats finalSeats(const GameModel& model) {
    return model.headState().turn().arranged(model.record().seats);
}

} // namespace

std::optional<int> nextLevelAfter(const GameModel& model) {
    const Seats seats = finalSeats(model);
    const auto person = personAgainstComputer(seats);
    if (!person || model.headState().outcome().winner() != person)
        return std::nullopt;
    const auto level = seats[indexOf(opponent(*person))].playerId().level;
    return level && *level < topLevel ? std::optional(*level + 1) : std::nullopt;
}

EndingPanel::EndingPanel(const GameSession& session)
    : m_session(session), m_model(session.model()), m_news(plainLabel("autoNews")),
      m_next(pushButton("nextOpponent", this, [this] { emit rematchWanted(Rematch::NextOpponent); })),
      m_again(pushButton("playAgain", this, [this] { emit rematchWanted(Rematch::Same); })),
      m_changeSides(pushButton("changeSides", this, [this] { emit rematchWanted(Rematch::OtherSide); })),
      m_review(pushButton("review", this, [this] { emit reviewWanted(); })) {
    m_next->setIconSize({24, 24});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_news);
    for (const auto& pair : {std::array{m_next, m_again}, std::array{m_changeSides, m_review}}) {
        auto* row = new QHBoxLayout;
        for (QPushButton* button : pair)
            row->addWidget(button);
        column->addLayout(row);
    }
    setPrimary(m_next);
}

void EndingPanel::refresh() {
    const auto next = nextLevelAfter(m_model);
    m_news->setText(autoNews());
    m_news->setVisible(!m_news->text().isEmpty());
    m_next->setVisible(next.has_value());
    m_next->setText(tr("Next opponent"));
    m_next->setIcon(next ? faceIcon(characterOf(*next).face) : QIcon());
    m_again->setText(tr("Play again"));
    setPrimary(m_again, !next);
    m_changeSides->setText(tr("Change sides"));
    m_review->setText(tr("Review"));
    // A rematch between computers must be agreed, and always changes sides.
    const Referee* referee = m_session.referee();
    m_changeSides->setVisible(referee == nullptr);
    m_again->setVisible(referee == nullptr || m_model.hasPerson());
    m_again->setEnabled(referee == nullptr || referee->canPropose(Proposal::Rematch));
}

QString EndingPanel::autoNews() const {
    const Seats seats = finalSeats(m_model);
    const auto after =
        autoLevelAfter(seats, m_model.headState().outcome().result, m_model.record().wasHelped);
    if (!after)
        return {};
    const int before = *seats[indexOf(opponent(*personAgainstComputer(seats)))].playerId().level;
    if (*after == before)
        return nextLevelAfter(m_model) ? tr("Win without help, and Auto moves up.") : QString();
    return (*after > before ? tr("Auto moves up to level %1: %2.") : tr("Auto moves down to level %1: %2."))
        .arg(QString::number(*after), characterOf(*after).name);
}

} // namespace sanban::ui
