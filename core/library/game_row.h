#pragma once

#include "core/rules/outcome.h"

#include <QString>

namespace sanban {

/// What a list of the library's games shows of one.
struct GameRow {
    int id = 0;
    QString game;
    std::array<QString, 2> names; ///< By the side that each ended with.
    QString event;
    QString date;    ///< ISO 8601 where known.
    QString opening; ///< The id of the last named opening that it passed, if any.
    QString source;  ///< For one of the person's own games, its key in their history.
    Result result = Result::Ongoing;
    std::optional<std::array<int, 2>> score; ///< Of a game that was counted.
    int moveCount = 0;                       ///< Without forced passes.
};

} // namespace sanban
