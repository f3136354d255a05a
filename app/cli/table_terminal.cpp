#include "app/cli/table_terminal.h"

#include "app/cli/terminal.h"
#include "core/model/engine_player.h"
#include "core/network/reasons.h"
#include "core/network/table_words.h"
#include "core/record/text.h"

#include <QFile>

#include <iostream>
#include <mutex>
#include <thread>

namespace sanban::cli {

using namespace network;

TableTerminal::TableTerminal(const Catalog& catalog, const Request& request, bool isPerson)
    : m_catalog(catalog), m_request(request), m_isPerson(isPerson) {}

Table::SessionOpener TableTerminal::sessionOpener() {
    return [this](Record record, SavePlace place, Referee& referee) -> GameSession& {
        const Game& game = m_catalog.game(record.game);
        GameSession::Config config{
            .players = localPlayers(game, std::make_shared<Thinker>(game, m_request), Pace::instant()),
            .place = std::move(place),
            .referee = &referee};
        if (m_session)
            m_session.release()->deleteLater();
        m_session = std::make_unique<GameSession>(game, std::move(record), std::move(config));
        connect(m_session.get(), &GameSession::failed, this, &TableTerminal::fail);
        connect(m_session.get(), &GameSession::stateChanged, this, &TableTerminal::followTable,
                Qt::QueuedConnection);
        if (std::exchange(m_isNarrating, false))
            beginNarration();
        return *m_session;
    };
}

void TableTerminal::run(Table& table) {
    m_table = &table;
    connect(&table, &Table::changed, this, &TableTerminal::followTable, Qt::QueuedConnection);
    connect(&table, &Table::saveFailed, this, &TableTerminal::note);
    connect(&table, &Table::said, this,
            [this](const host::Said& said) { note(TableWords::saying(nameOf(said.seat), said.phrase)); });
    connect(&table, &Table::answered, this, [this](const host::Answered& result) {
        if (result.concerns(m_table->ownSeat()))
            note(TableWords::answer(result.offer.proposal, result.isAccepted));
    });
    table.start();
    if (m_isPerson)
        readInput();
    m_loop.exec();
    m_table = nullptr;
    if (m_failure)
        throw std::runtime_error(m_failure->toStdString());
}

void TableTerminal::fail(const QString& message) {
    m_failure = message;
    finish();
}

void TableTerminal::beginNarration() {
    if (std::exchange(m_isNarrating, true) || !m_isPerson || !m_session)
        return;
    narrate(m_session->model());
    printPosition(m_session->model().state());
    std::cout << std::flush;
}

/// On a thread, because no one way to wait for standard input works on every system. The thread cannot be
/// interrupted, so it may outlive the terminal.
void TableTerminal::readInput() {
    struct Receiver {
        std::mutex mutex;
        TableTerminal* terminal = nullptr;
    };
    const auto receiver = std::make_shared<Receiver>();
    receiver->terminal = this;
    connect(this, &QObject::destroyed, [receiver] {
        const std::scoped_lock lock(receiver->mutex);
        receiver->terminal = nullptr;
    });
    std::thread([receiver] {
        // By its descriptor, because a thread that waits inside stdio would hold a lock that exit needs.
        QFile input;
        bool isOpen = input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
        do {
            const QByteArray line = isOpen ? input.readLine() : QByteArray();
            isOpen = !line.isEmpty();
            const std::scoped_lock lock(receiver->mutex);
            if (TableTerminal* terminal = receiver->terminal) {
                QMetaObject::invokeMethod(terminal, [terminal, line] {
                    terminal->m_hasInputEnded = line.isEmpty();
                    if (!line.trimmed().isEmpty())
                        terminal->m_commands.push_back(commandIn(line.trimmed().toStdString()));
                    terminal->followTable();
                });
            }
        } while (isOpen);
    }).detach();
}

void TableTerminal::followTable() {
    if (m_table == nullptr)
        return;
    const auto halt = m_table->halt();
    QString news = halt ? halt->words() : QString();
    for (const Side seat : bothSides) {
        if (!halt && m_table->status().presenceOf(seat) == Presence::Away)
            news = TableWords::away(nameOf(seat));
    }
    const bool isOver = m_session && m_session->model().isFinished();
    if (std::exchange(m_lastNews, news) != news && !news.isEmpty() && !isOver)
        note(news);
    if (const auto offer = m_table->question(); std::exchange(m_askedAbout, offer) != offer && offer)
        answerOrAsk(*offer);
    if (m_isPerson && m_isNarrating && !isOver)
        takeCommands();
    std::cout << std::flush;
}

/// A move that is typed or piped early waits for its turn.
void TableTerminal::takeCommands() {
    const auto isTurn = [this] {
        return m_session && !m_table->halt() && m_session->model().isPersonsTurn() &&
               m_movedAt != m_session->model().head();
    };
    if (m_table->halt())
        m_movedAt.reset();
    while (!m_commands.empty()) {
        const std::string command = m_commands.front();
        if (!takeAtOnce(command)) {
            if (!isTurn())
                return;
            const State& state = m_session->model().state();
            if (const auto move = state.parseMove(command);
                command == "resign" || (move && !state.refusal(*move)))
                m_movedAt = m_session->model().head();
            obey(*m_session, command);
        }
        m_commands.pop_front();
        m_promptedAt.reset();
    }
    if (!isTurn())
        return;
    if (m_hasInputEnded)
        finish();
    else if (std::exchange(m_promptedAt, m_session->model().head()) != m_session->model().head())
        std::cout << idOf(m_session->model().state().turn().actor)
                  << " to move (a move, moves, undo, draw, pause, resume, say, resign or quit):\n";
}

/// Returns false for a command that needs the person's turn.
bool TableTerminal::takeAtOnce(const std::string& command) {
    const std::map<std::string, Proposal> proposals{{"undo", Proposal::Undo},
                                                    {"draw", Proposal::Draw},
                                                    {"pause", Proposal::Pause},
                                                    {"resume", Proposal::Resume}};
    const auto phrase =
        std::ranges::find(phrases, command, [](Reason each) { return "say " + std::string(each.id()); });
    if (command == "quit") {
        finish();
    } else if ((command == "yes" || command == "no") && m_table->question()) {
        m_table->answer(command == "yes");
    } else if (const auto found = proposals.find(command); found != proposals.end()) {
        m_table->canPropose(found->second) ? m_table->propose(found->second) : note(reason::notNow.words());
    } else if (phrase != phrases.end()) {
        m_table->say(*phrase);
    } else if (command.starts_with("say")) {
        for (const Reason each : phrases)
            note(QString("say %1: %2").arg(each.id(), each.words()));
    } else {
        return false;
    }
    return true;
}

/// A computer grants whatever costs it no result. The commands play one game, so there is never a rematch.
void TableTerminal::answerOrAsk(Offer offer) {
    if (m_isPerson && offer.proposal != Proposal::Rematch)
        note(TableWords::question(offer.proposal, nameOf(offer.seat)) + " Type yes or no.");
    else
        m_table->answer(offer.proposal != Proposal::Draw && offer.proposal != Proposal::Rematch);
}

QString TableTerminal::nameOf(Side seat) const {
    const QString name =
        m_session ? sanban::nameOf(m_session->model().record().seats[indexOf(seat)]) : QString();
    return name.isEmpty() ? QString::fromUtf8(idOf(seat)) : name;
}

void TableTerminal::note(const QString& text) const {
    std::cerr << text.toStdString() << '\n';
}

} // namespace sanban::cli
