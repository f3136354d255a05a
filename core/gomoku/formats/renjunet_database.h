#pragma once

#include "core/record/monitor.h"
#include "core/record/record_error.h"

#include <QHash>

/// The XML of RenjuNet's `.rif` files.
namespace sanban::gomoku::renjuNet {

/// A `<game>`. A database has over 100,000, so their text is kept small, in UTF-8.
struct Entry {
    qint64 line = 0;
    int black = 0;
    int white = 0;
    int tournament = 0;
    int rule = 0;
    int opening = 0;
    bool hasTimes = false;
    std::string id, result, round, swap, alternatives, moves, comment, unread;
};

struct Tournament {
    QString name;
    QString date;
    int city = 0;
};

struct Rule {
    QString name;
    bool isGomoku = false;
};

/// The tables of a file, by id. Games are replayed only when they are asked for.
struct Database {
    QHash<int, QString> players, cities, openings;
    QHash<int, Tournament> tournaments;
    QHash<int, Rule> rules;
    std::vector<Entry> games;
    QStringList skipped;               ///< Attributes and elements of games that go nowhere.
    bool hasBackground = false;        ///< Such as the players' countries.
    std::optional<RecordError> damage; ///< Where the XML stops making sense. It counts as one last bad game.
};

/// Reads a `<database>` element that starts on that line, and returns the text after it. Throws RecordError.
QStringView parse(QStringView text, qint64 firstLine, const Monitor& monitor, Database& database);

} // namespace sanban::gomoku::renjuNet
