#include "core/gomoku/protocols/yixin_reader.h"

#include "core/search/score.h"

#include <algorithm>
#include <cmath>

namespace sanban::gomoku {

YixinReader::YixinReader(const Dialect::Question& question)
    : m_state(question.state), m_size(question.state.diagram().columns),
      m_scorePerLogit(question.game.coaching().scorePerLogit) {}

std::optional<Dialect::Variation> YixinReader::read(const QString& line) {
    const QStringList words = line.toUpper().split(' ', Qt::SkipEmptyParts);
    if (words.size() < 3 || words[0] != "INFO")
        return std::nullopt;
    if (words[1] != "PV") {
        m_fields[words[1]] = words.mid(2);
        return std::nullopt;
    }
    std::optional<Dialect::Variation> variation;
    if (words[2] == "DONE" && (m_fields.contains("EVAL") || m_fields.contains("WINRATE")))
        variation = {score(), movesOf(m_fields.value("BESTLINE")), m_fields.value("DEPTH").value(0).toInt(),
                     m_fields.value("TOTALNODES").value(0).toULongLong()};
    m_fields.clear();
    return variation;
}

/// Another program's claim of a win is shown as an estimate, and not as a proof.
Score YixinReader::score() const {
    const QString value = m_fields.value("EVAL").value(0);
    if (value.startsWith("+M") || value.startsWith("-M")) {
        // A win from a database, `+M*`, has no length.
        const int plies = std::min(value.sliced(2).toInt(), m_size * m_size);
        const int win = plies > 0 ? winIn(plies) : maxEvaluation;
        return {value.startsWith('+') ? win : -win};
    }
    // Each engine has a unit of its own, so its chance of winning is what carries over to ours.
    bool hasRate = false;
    const double rate = m_fields.value("WINRATE").value(0).toDouble(&hasRate);
    if (!hasRate || !std::isfinite(rate))
        return {std::clamp(value.toInt(), -maxEvaluation, maxEvaluation)};
    constexpr double leastRate = 1e-6;
    const double chance = std::clamp(rate, leastRate, 1 - leastRate);
    return {qRound(m_scorePerLogit * std::log(chance / (1 - chance)))};
}

/// As far as they lie on the board.
QStringList YixinReader::movesOf(const QStringList& points) const {
    QStringList moves;
    for (const QString& point : points) {
        bool hasX = false;
        bool hasY = false;
        const int x = point.section(',', 0, 0).toInt(&hasX);
        const int y = point.section(',', 1).toInt(&hasY);
        if (!hasX || !hasY || std::min(x, y) < 0 || std::max(x, y) >= m_size)
            break;
        moves += QString::fromStdString(m_state.moveText(Move::at(y * m_size + x)));
    }
    return moves;
}

} // namespace sanban::gomoku
