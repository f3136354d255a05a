#pragma once

#include "core/network/table.h"

#include <QEventLoop>

#include <deque>

namespace sanban::cli {

/// Takes part in a game between computers from the terminal, for a person or for a computer player.
class TableTerminal : public QObject {
public:
    /// With `isPerson`, it reads commands from standard input. Otherwise it answers the other side by itself.
    TableTerminal(const Catalog& catalog, const Request& request, bool isPerson);

    /// For Table::Config.
    network::Table::SessionOpener sessionOpener();
    /// Starts the table and runs until `finish`, or until the person leaves. Throws std::runtime_error after
    /// `fail`.
    void run(network::Table& table);
    void finish() { m_loop.quit(); }
    void fail(const QString& message);
    /// Until this is called, nothing is printed on standard output.
    void beginNarration();

private:
    void readInput();
    void followTable();
    void takeCommands();
    bool takeAtOnce(const std::string& command);
    void answerOrAsk(network::Offer offer);
    QString nameOf(Side seat) const;
    void note(const QString& text) const;

    const Catalog& m_catalog;
    Request m_request;
    bool m_isPerson;
    network::Table* m_table = nullptr;
    std::unique_ptr<GameSession> m_session;
    QEventLoop m_loop;
    std::optional<QString> m_failure;
    bool m_isNarrating = false;

    std::deque<std::string> m_commands; ///< Those that wait for the person's turn.
    bool m_hasInputEnded = false;
    std::optional<NodeId> m_movedAt; ///< The head at which a move was sent that the host has not shown yet.
    std::optional<NodeId> m_promptedAt;
    std::optional<network::Offer> m_askedAbout;
    QString m_lastNews;
};

} // namespace sanban::cli
