#pragma once

#include "core/network/channel.h"
#include "core/network/host_message.h"
#include "core/network/page_view.h"

#include <QFuture>

namespace sanban::network {

/// All whom a host has let in, players too. It shows each of them the game in the form that they asked for.
class Audience : public QObject {
    Q_OBJECT

public:
    /// The game at one moment.
    struct Publication {
        SharedGame game;
        TableStatus status;
        std::array<QString, 2> tokens; ///< Of the guests who have the seats.
    };

    Audience(const Game& game, const PagePresenter& presenter);

    /// Takes ownership. The guest is first shown the game by the next `publish`.
    void add(Channel* channel, const guest::Hello& hello);
    /// Null if that guest has no connection.
    Channel* channelOf(const QString& token) const;
    int count() const { return static_cast<int>(m_members.size()); }

    void publish(Publication publication);
    void look(Channel* channel, const guest::Look& look);
    void tell(const host::Said& said);
    void tell(const host::Answered& answered);
    void refuse(Channel* channel, const Refusal& refusal);
    void dismiss(Channel* channel, Reason why);
    void dismissAll(Reason why);

signals:
    void received(sanban::network::Channel* channel, const QString& token,
                  const sanban::network::GuestMessage& message);
    void left();

private:
    struct Member {
        QString token;
        bool isPage = false;
        Viewer viewer;
        QString art; ///< The key of the pictures that the page was last given.
    };

    void show(Channel* channel, Member& member);
    void sendArt(Channel* channel, Member& member);
    void tellAll(const QString& message, const std::function<QString(const PageView&)>& words);
    QString wordsFor(const Member& member, Reason reason) const;
    PageView viewFor(const Viewer& viewer) const;

    const Game& m_game;
    const PagePresenter& m_presenter;
    std::map<Channel*, Member> m_members;
    std::optional<Publication> m_shown;
    std::map<Viewer, QString> m_messages; ///< Of `m_shown`, so that thirty watchers cost as much as one.
    std::map<QString, QFuture<QString>> m_art;
};

} // namespace sanban::network
