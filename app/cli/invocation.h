#pragma once

#include "core/game/game.h"
#include "core/support/logging.h"

#include <QCommandLineParser>

namespace sanban::cli {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The arguments of one command. A command declares its options, calls `parse`, and then reads them.
/// Whatever is wrong with them throws UsageError.
class Invocation {
public:
    /// `synopsis` is the command's name and then a word in capitals for each positional argument. A last word
    /// that ends in `...` stands for one or more.
    Invocation(const Catalog& catalog, QStringList arguments, const QString& synopsis,
               const QString& summary);

    static QString nameIn(const QString& synopsis);

    void addOption(const QCommandLineOption& option) { m_parser.addOption(option); }
    /// Every game's own options, such as `--rule`.
    void addGameOptions();
    /// `--seed`, `--time` and `--threads`.
    void addSearchOptions();
    /// For `--help`, prints it and exits.
    void parse();

    const Catalog& catalog() const { return m_catalog; }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QString positional(int index) const { return m_parser.positionalArguments().at(index); }
    QStringList positionals() const { return m_parser.positionalArguments(); }
    static int number(const QString& what, const QString& text, int least, int most);

    /// The first positional argument.
    const Game& game() const;
    Options gameOptions() const;
    /// From the search options. With no `--seed`, the seed differs in each run.
    Request request() const;
    std::string player(const QString& option, bool mayBeHuman = false) const;
    /// For a command that learns its game only later: `human`, or a computer player that some game has.
    std::string playerOfAnyGame(const QString& option) const;

private:
    std::string choice(const QString& option, const QStringList& allowed) const;

    const Catalog& m_catalog;
    QStringList m_arguments;
    QStringList m_synopsis;
    QStringList m_gameOptions;
    QCommandLineParser m_parser;
    std::optional<Logging> m_logging;
};

} // namespace sanban::cli
