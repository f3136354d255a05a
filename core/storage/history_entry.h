#pragma once

#include "core/game/record.h"

#include <QDateTime>

namespace sanban {

/// A finished game, as a list shows it.
struct HistoryEntry {
    QString key;
    std::string game;
    QDateTime time; ///< When it began, in UTC.
    Seats seats;    ///< By the side that each ended with.
    Result result = Result::Ongoing;
    std::string reasonId;
    std::string reasonWords; ///< Not translated.
    int moveCount = 0;       ///< Without forced passes.
    bool wasHelped = false;
    bool wasCounted = false; ///< See Record.
    bool isEven = true;      ///< It began from the usual start.
    std::optional<std::array<int, 2>> score;
    std::string board; ///< The final position, packed, as there may be many thousands of entries.

    /// Points into this entry.
    Reason reason() const { return {reasonId.c_str(), reasonWords.c_str()}; }
    void setDiagram(const Diagram& diagram);
    Diagram diagram() const;
};

} // namespace sanban
