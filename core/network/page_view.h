#pragma once

#include "core/network/host_message.h"
#include "core/network/page_presenter.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace sanban::network {

/// All that makes one guest's view of a game differ from another's.
struct Viewer {
    std::optional<Side> seat;
    QString language;
    std::optional<int> step; ///< Of an earlier position that they are looking at.

    bool operator<(const Viewer& other) const {
        return std::tie(seat, language, step) < std::tie(other.seat, other.language, other.step);
    }
};

/// The side that the viewer has at the bottom: their own.
Side nearSideFor(const Game& game, const Record& record, const Viewer& viewer);

/// The `words` message: the page's fixed texts, the phrases and the languages.
QString wordsMessage(const PagePresenter& presenter, const QString& language);

/// What one browser is to show, down to the words and the legal moves, so that the page needs no rules. Use
/// it inside PagePresenter::speak.
class PageView {
    Q_DECLARE_TR_FUNCTIONS(PageView)

public:
    PageView(const Game& game, const SharedGame& shared, const TableStatus& status, Viewer viewer,
             const PagePresenter& presenter);

    /// The `view` message.
    QString message() const;
    QString wordsFor(const host::Said& said) const;
    QString wordsFor(const host::Answered& answered) const;

private:
    const State& head() const { return *m_line.state; }
    bool isOver() const { return head().outcome().isOver(); }
    bool isLive() const { return m_step == m_line.lastIndex(); }
    bool canMove() const;
    QString nameOf(Side seat) const;

    QJsonObject board() const;
    QJsonObject player(Side seat) const;
    QJsonArray choices() const;
    QJsonArray proposals() const;
    QJsonArray openSeats() const;
    QString statusText() const;
    QString detailText() const;
    QString tableText() const;

    const Game& m_game;
    const SharedGame& m_shared;
    const TableStatus& m_status;
    Viewer m_viewer;
    const PagePresenter& m_presenter;
    Line m_line; ///< With the state at the head.
    int m_step;
    std::unique_ptr<State> m_shown;
};

} // namespace sanban::network
