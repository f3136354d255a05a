#include "ui/play/player_cards.h"

#include "ui/common/widgets.h"

namespace sanban::ui {

PlayerCards::PlayerCards(BoardPage& page, GameSession& session, Services& services)
    : QObject(&page), m_page(page), m_session(session), m_model(session.model()),
      m_far(new PlayerCard("farCard", session, page.presentation(), page.view().board())),
      m_near(new PlayerCard("nearCard", session, page.presentation(), page.view().board())),
      m_faceToFace(page.addSwitch("faceToFace", setting::faceToFace)) {
    // A line that is played out on the board changes the counts, but not the model.
    connect(&page.view(), &BoardView::snapshotShown, this, [this] {
        for (PlayerCard* card : {m_far, m_near})
            card->setScore(scoreOf(card->content().side));
    });
    if (!hasTwoPeople())
        return;
    GameStore& store = services.profiles.store();
    store.whenDone(store.progress(), this, [this](Progress progress) {
        std::erase_if(progress.history,
                      [&](const HistoryEntry& entry) { return entry.key == m_session.autosave().key(); });
        m_earlierWins =
            progress.runningScore(m_model.game().id(), m_model.record().seats, QDate::currentDate());
        refresh(m_page.people(), m_isResultShown);
    });
}

void PlayerCards::refresh(const People& people, bool isResultShown) {
    m_isResultShown = isResultShown;
    const BoardScene& board = m_page.view().board();
    const bool isPlaying = m_model.mode() == GameModel::Mode::Play;
    const auto winner = isResultShown ? m_model.state().outcome().winner() : std::nullopt;
    for (const Side side : bothSides) {
        PlayerCard::Content content{side, people.face(side), Mood::Calm, people.name(side),
                                    people.level(side)};
        if (winner)
            content.mood = side == winner ? Mood::Winning : Mood::Losing;
        else if (m_session.isThinking() && m_model.isComputersTurn() && m_model.state().turn().actor == side)
            content.mood = Mood::Thinking;
        if (content.detail.isEmpty())
            content.detail = m_page.presentation().sideName(side);
        if (hasTwoPeople())
            content.detail = tr("%1 · Wins: %2").arg(content.detail, QString::number(winsOf(side)));
        content.score = scoreOf(side);
        content.isUpsideDown =
            !board.isNear(side) && isPlaying && hasTwoPeople() && m_faceToFace->isChecked();
        // A profile's name is changed on the launcher.
        content.isNameEditable = !isPlaying && !people.profileOf(side);
        (board.isNear(side) ? m_near : m_far)->setContent(std::move(content));
    }
    m_faceToFace->setText(tr("Face to face"));
    m_faceToFace->setVisible(hasTwoPeople());
}

bool PlayerCards::hasTwoPeople() const {
    return m_session.autosave().isPlayed() && std::ranges::all_of(m_model.record().seats, &Seat::isHuman);
}

std::optional<int> PlayerCards::scoreOf(Side side) const {
    const auto score = m_page.view().board().snapshot().notes.score;
    return score && m_isResultShown ? std::optional((*score)[indexOf(side)]) : std::nullopt;
}

int PlayerCards::winsOf(Side side) const {
    const auto earlier = m_earlierWins.find(m_model.seat(side).profile);
    const bool hasJustWon = m_isResultShown && m_model.headState().outcome().winner() == side;
    return (earlier == m_earlierWins.end() ? 0 : earlier->second) + (hasJustWon ? 1 : 0);
}

} // namespace sanban::ui
