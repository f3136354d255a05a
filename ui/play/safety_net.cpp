#include "ui/play/safety_net.h"

#include "core/coach/auto_level.h"
#include "core/coach/safety_net.h"
#include "core/search/level.h"
#include "ui/common/language.h"
#include "ui/common/widgets.h"

namespace sanban::ui {

SafetyNet::SafetyNet(BoardPage& page, GameSession& session, Settings& settings)
    : QObject(&page), m_page(page), m_session(session),
      m_action(makeAction(&page, "safetyNet", [this, &settings] {
          settings.set(setting::safetyNet, m_action->isChecked() ? "on" : "off");
      })) {
    const QString choice = settings.get(setting::safetyNet);
    m_action->setCheckable(true);
    m_action->setChecked(choice.isEmpty() ? isOnByDefault() : choice == "on");
    // A game that is won on points has no move that loses at once.
    m_action->setVisible(!session.model().state().notes().score);
    connect(&session.model(), &GameModel::settled, this, [this] { m_askedAbout.clear(); });
    keepTranslated(&page, [this] { m_action->setText(tr("Ask before a move that loses at once")); });
}

bool SafetyNet::intercept(Move move) {
    GameModel& model = m_session.model();
    if (!m_action->isChecked() || !m_session.allowsHelp() || !model.isLive() || !model.isPersonsTurn() ||
        std::ranges::count(m_askedAbout, move) > 0 || model.state().refusal(move))
        return false;
    const auto danger = avoidableDanger(model.state(), move);
    if (!danger)
        return false;
    m_askedAbout.push_back(move);
    model.markHelped();
    m_page.question().ask(
        [this, ending = danger->ending] {
            return QuestionBar::Texts{m_page.presentation().dangerText(ending), tr("Play it"),
                                      tr("Think again")};
        },
        [this, move](bool yes) {
            m_page.view().showLosingMove(std::nullopt);
            if (yes)
                m_session.submit(move);
        });
    m_page.view().showLosingMove(LosingMove{move, danger->reply, danger->decisive});
    return true;
}

bool SafetyNet::isOnByDefault() const {
    constexpr int lastGentleLevel = 3;
    const Seats& seats = m_session.model().record().seats;
    const auto person = personAgainstComputer(seats);
    return person && seats[indexOf(opponent(*person))].playerId().level.value_or(topLevel) <= lastGentleLevel;
}

} // namespace sanban::ui
