#include "core/network/audience.h"

#include "core/network/message_values.h"
#include "core/support/words.h"

#include <QFutureWatcher>

namespace sanban::network {

Audience::Audience(const Game& game, const PagePresenter& presenter) : m_game(game), m_presenter(presenter) {}

void Audience::add(Channel* channel, const guest::Hello& hello) {
    channel->setParent(this);
    // Another Sanban needs no words of ours, so all of them share one empty language.
    m_members[channel] = {hello.token,
                          hello.isPage,
                          {.language = hello.isPage ? m_presenter.languageFor(hello.language) : QString()}};
    connect(channel, &Channel::received, this,
            [this, channel, token = hello.token](const GuestMessage& message) {
                emit received(channel, token, message);
            });
    connect(channel, &Channel::closed, this, [this, channel] {
        m_members.erase(channel);
        emit left();
    });
}

Channel* Audience::channelOf(const QString& token) const {
    const auto found =
        std::ranges::find_if(m_members, [&](const auto& member) { return member.second.token == token; });
    return found != m_members.end() ? found->first : nullptr;
}

void Audience::publish(Publication publication) {
    const bool isNewGame = m_shown && m_shown->game.id != publication.game.id;
    m_shown = std::move(publication);
    m_messages.clear();
    for (auto& [channel, member] : m_members) {
        member.viewer.seat.reset();
        for (const Side seat : bothSides) {
            if (m_shown->tokens[indexOf(seat)] == member.token)
                member.viewer.seat = seat;
        }
        if (isNewGame)
            member.viewer.step.reset();
    }
    // The players first, as one of them is waiting for this move.
    for (const bool isPlayer : {true, false}) {
        for (auto& [channel, member] : m_members) {
            if (member.viewer.seat.has_value() == isPlayer)
                show(channel, member);
        }
    }
}

void Audience::look(Channel* channel, const guest::Look& look) {
    Member& member = m_members.at(channel);
    if (!member.isPage || !m_shown)
        return;
    const bool isEarlier = look.step && *look.step + 1 < std::ssize(m_shown->game.record.tree.mainLine());
    member.viewer.step = isEarlier ? look.step : std::nullopt;
    member.viewer.language = m_presenter.languageFor(look.language);
    show(channel, member);
}

void Audience::tell(const host::Said& said) {
    tellAll(saidMessage(said), [&](const PageView& view) { return view.wordsFor(said); });
}

void Audience::tell(const host::Answered& answered) {
    tellAll(answeredMessage(answered), [&](const PageView& view) { return view.wordsFor(answered); });
}

void Audience::refuse(Channel* channel, const Refusal& refusal) {
    channel->send(
        refusedMessage(refusal.reason, wordsFor(m_members.at(channel), refusal.reason), refusal.cells));
}

void Audience::dismiss(Channel* channel, Reason why) {
    channel->close(why, wordsFor(m_members.at(channel), why));
}

void Audience::dismissAll(Reason why) {
    while (!m_members.empty())
        dismiss(m_members.begin()->first, why);
}

void Audience::show(Channel* channel, Member& member) {
    QString& message = m_messages[member.viewer];
    if (member.isPage) {
        m_presenter.speak(member.viewer.language, [&] {
            sendArt(channel, member);
            if (message.isEmpty())
                message = viewFor(member.viewer).message();
        });
    } else if (message.isEmpty()) {
        message = updateMessage(m_shown->game, m_shown->status, member.viewer.seat);
    }
    channel->send(message);
}

/// The pictures depend on the rules, on the language, and on the side that is at the bottom.
void Audience::sendArt(Channel* channel, Member& member) {
    const Side near = nearSideFor(m_game, m_shown->game.record, member.viewer);
    const QString key = QStringList{m_presenter.rules(m_shown->game.record.options), member.viewer.language,
                                    QString::fromUtf8(idOf(near))}
                            .join(' ');
    if (std::exchange(member.art, key) == key)
        return;
    channel->send(wordsMessage(m_presenter, member.viewer.language));
    if (!m_art.contains(key))
        m_art[key] = m_presenter.art(*m_game.start(m_shown->game.record.options), near);
    // Not `whenFinished`, which would take the result away from the next page that needs it.
    auto* watcher = new QFutureWatcher<QString>(channel);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, channel, watcher, key] {
        if (const auto found = m_members.find(channel); found != m_members.end() && found->second.art == key)
            channel->send(watcher->result());
        watcher->deleteLater();
    });
    watcher->setFuture(m_art[key]);
}

void Audience::tellAll(const QString& message, const std::function<QString(const PageView&)>& words) {
    for (const auto& [channel, member] : m_members) {
        if (!member.isPage) {
            channel->send(message);
        } else if (m_shown) {
            m_presenter.speak(member.viewer.language, [&, page = channel, &viewer = member.viewer] {
                if (const QString text = words(viewFor(viewer)); !text.isEmpty())
                    page->send(wire::write("notice", {{"text", text}}));
            });
        }
    }
}

QString Audience::wordsFor(const Member& member, Reason reason) const {
    QString words = reason.words();
    if (member.isPage)
        m_presenter.speak(member.viewer.language, [&] { words = wordsOf(reason); });
    return words;
}

PageView Audience::viewFor(const Viewer& viewer) const {
    return {m_game, m_shown->game, m_shown->status, viewer, m_presenter};
}

} // namespace sanban::network
