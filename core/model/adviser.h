#pragma once

#include "core/model/analyst.h"

namespace sanban {

/// The questions that a person can put to the engine about the position on show. Each counts as help.
class Adviser : public QObject {
    Q_OBJECT

public:
    explicit Adviser(Analyst& analyst) : m_analyst(analyst) {}

    void askHint();
    /// Only in a game that finds forced wins.
    void askWin();

signals:
    void hintFound(const sanban::RankedMove& hint);
    /// Empty if none was found.
    void winFound(const std::vector<sanban::Move>& line);

private:
    Analyst& m_analyst;
};

} // namespace sanban
