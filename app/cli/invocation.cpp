#include "app/cli/invocation.h"

#include "app/cli/json_lines.h"
#include "core/game/record.h"
#include "core/support/folders.h"

#include <QRandomGenerator>

#include <iostream>

#include <algorithm>

namespace sanban::cli {
namespace {

QStringList listOf(const std::vector<std::string>& words) {
    QStringList list;
    for (const std::string& word : words)
        list += QString::fromStdString(word);
    return list;
}

/// Throws UsageError, which says what the option takes.
void checkGameOption(const Game& game, const QString& name, const QString& value) {
    const auto specs = game.optionSpecs();
    const auto spec = std::ranges::find(specs, name.toStdString(), &OptionSpec::name);
    if (spec == specs.end())
        throw UsageError(QString("%1 has no option --%2.").arg(QString::fromUtf8(game.id()), name));
    const QStringList values = listOf(spec->values);
    if (values.contains(value))
        return;
    const bool isRange =
        values.size() > 2 && values.back().toInt() - values.front().toInt() + 1 == values.size();
    const QString allowed = isRange ? QString("a number from %1 to %2").arg(values.front(), values.back())
                                    : "one of " + values.join(", ");
    throw UsageError(QString("--%1 must be %2, not '%3'.").arg(name, allowed, value));
}

} // namespace

Invocation::Invocation(const Catalog& catalog, QStringList arguments, const QString& synopsis,
                       const QString& summary)
    : m_catalog(catalog), m_arguments(std::move(arguments)), m_synopsis(synopsis.split(' ')) {
    m_parser.setApplicationDescription(summary);
    m_parser.addPositionalArgument({}, {}, synopsis);
    m_parser.addOption({{"h", "help"}, "Show this help."});
    m_parser.addOption({"verbose", "Also log to standard error."});
}

QString Invocation::nameIn(const QString& synopsis) {
    QStringList words = synopsis.split(' ');
    words.removeIf([](const QString& word) { return word.isUpper(); });
    return words.join(' ');
}

void Invocation::addGameOptions() {
    for (const auto& game : m_catalog.games) {
        for (const OptionSpec& spec : game->optionSpecs()) {
            const auto name = QString::fromStdString(spec.name);
            const auto help = QString::fromUtf8(game->id()) + ": " + listOf(spec.values).join(", ") + '.';
            if (!m_gameOptions.contains(name))
                m_parser.addOption({name, help, "VALUE"});
            m_gameOptions += name;
        }
    }
}

void Invocation::addSearchOptions() {
    m_parser.addOption({"seed", "Makes the computer's choices repeatable.", "S"});
    m_parser.addOption({"time", "The longest time for a move, in milliseconds.", "MS"});
    m_parser.addOption({"threads", "Threads to search with. The default is 1.", "N", "1"});
}

void Invocation::parse() {
    if (!m_parser.parse(m_arguments))
        throw UsageError(m_parser.errorText());
    if (isSet("help")) {
        std::cout << m_parser.helpText().toStdString();
        flushOutput();
        std::exit(Success);
    }
    const QString name = nameIn(m_synopsis.join(' '));
    const qsizetype extra = positionals().size() - (m_synopsis.size() - name.split(' ').size());
    if (extra < 0 || (extra > 0 && !m_synopsis.last().endsWith("...")))
        throw UsageError("Expected: " + m_synopsis.join(' '));
    m_logging.emplace(logFolder() + "/sanban-cli.log", isSet("verbose"));
    qInfo("Started with: %s", qUtf8Printable(name + ' ' + m_arguments.mid(1).join(' ')));
}

int Invocation::number(const QString& what, const QString& text, int least, int most) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        throw UsageError(
            QString("%1 must be a number from %2 to %3, not '%4'.").arg(what).arg(least).arg(most).arg(text));
    return number;
}

const Game& Invocation::game() const {
    try {
        return m_catalog.game(positional(0).toStdString());
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

Options Invocation::gameOptions() const {
    Options options;
    for (const QString& name : m_gameOptions) {
        if (!isSet(name))
            continue;
        checkGameOption(game(), name, value(name));
        options[name.toStdString()] = value(name).toStdString();
    }
    try {
        return game().completeOptions(options);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

Request Invocation::request() const {
    constexpr int mostThreads = 256;
    Request request;
    request.limits.threads = number("--threads", value("threads"), 1, mostThreads);
    if (isSet("time"))
        request.limits.time =
            std::chrono::milliseconds(number("--time", value("time"), 1, std::numeric_limits<int>::max()));
    bool isNumber = true;
    request.seed =
        isSet("seed") ? value("seed").toULongLong(&isNumber) : QRandomGenerator::global()->generate64();
    if (!isNumber)
        throw UsageError("--seed must be a whole number from 0, not '" + value("seed") + "'.");
    return request;
}

std::string Invocation::player(const QString& option, bool mayBeHuman) const {
    QStringList players = listOf(game().computerPlayers());
    if (mayBeHuman)
        players.prepend(QString::fromUtf8(humanPlayer));
    return choice(option, players);
}

std::string Invocation::playerOfAnyGame(const QString& option) const {
    QStringList players{QString::fromUtf8(humanPlayer)};
    for (const auto& game : m_catalog.games)
        players += listOf(game->computerPlayers());
    players.removeDuplicates();
    return choice(option, players);
}

std::string Invocation::choice(const QString& option, const QStringList& allowed) const {
    if (!allowed.contains(value(option)))
        throw UsageError("--" + option + " must be one of: " + allowed.join(", ") + '.');
    return value(option).toStdString();
}

} // namespace sanban::cli
