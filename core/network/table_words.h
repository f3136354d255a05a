#pragma once

#include "core/network/table_status.h"

#include <QCoreApplication>

namespace sanban::network {

/// What is said about a table, alike in the window, the page and the terminal. `name` is a person's text.
struct TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    /// For a player who has given no name.
    static QString standIn();
    /// For the button that asks.
    static QString action(Proposal proposal);
    static QString question(Proposal proposal, const QString& name);
    static QString yes();
    static QString no();
    static QString waitingForAnswer(const QString& name);
    static QString answer(Proposal proposal, bool isAccepted);
    static QString saying(const QString& name, Reason phrase);
    static QString away(const QString& name);
    /// Empty for none.
    static QString watchers(int count);
};

} // namespace sanban::network
