#include "core/gomoku/protocols/yixin_writer.h"

#include "core/gomoku/engine/evaluation.h"
#include "core/search/score.h"
#include "core/search/status.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace sanban::gomoku {
namespace {

std::string valueText(const Score& score) {
    if (const auto plies = pliesOf(score))
        return (score.value > 0 ? "+M" : "-M") + std::to_string(*plies);
    return std::to_string(score.value);
}

/// Numbers are written alike whatever the user's locale is.
std::ostringstream plainStream() {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    return text;
}

} // namespace

std::string gomocupPoint(Move move, int size) {
    return move.isPass() ? "-1,-1" : std::to_string(move.to % size) + ',' + std::to_string(move.to / size);
}

std::string yixinDetails(const Report& report, int size, std::chrono::milliseconds time) {
    std::ostringstream text = plainStream();
    for (std::size_t index = 0; index < report.moves.size(); ++index) {
        const RankedMove& ranked = report.moves[index];
        text << (index > 0 ? "\n" : "") << "INFO PV " << index << "\nINFO NUMPV " << report.moves.size()
             << "\nINFO DEPTH " << report.depth << "\nINFO TOTALNODES " << report.nodes << "\nINFO TOTALTIME "
             << time.count() << "\nINFO SPEED " << SearchStatus{0, report.nodes, time}.nodesPerSecond()
             << "\nINFO EVAL " << valueText(ranked.score) << "\nINFO WINRATE " << std::fixed
             << 1 / (1 + std::exp(-1.0 * ranked.score.value / scorePerLogit)) << "\nINFO BESTLINE";
        for (const Move move : ranked.line)
            text << ' ' << gomocupPoint(move, size);
        text << "\nINFO PV DONE";
    }
    return text.str();
}

std::string yixinMessages(const Report& report, int size) {
    std::ostringstream text = plainStream();
    for (std::size_t index = 0; index < report.moves.size(); ++index) {
        text << "MESSAGE (" << index + 1 << ") " << valueText(report.moves[index].score) << " | depth "
             << report.depth << " |";
        // Yixin-Board sends the row first, so our columns are its rows.
        for (const Move move : report.moves[index].line) {
            if (move.hasCell())
                text << ' ' << static_cast<char>('A' + move.to / size) << size - move.to % size;
        }
        text << '\n';
    }
    text << "MESSAGE REALTIME BEST " << gomocupPoint(report.moves.front().move, size);
    return text.str();
}

std::string yixinFouls(const Position& position) {
    const int size = position.rules().size;
    std::ostringstream text = plainStream();
    text << "FORBID " << std::setfill('0');
    for (const Mark& foul : position.notes().forbidden)
        text << std::setw(2) << foul.cell % size << std::setw(2) << foul.cell / size;
    text << '.';
    return text.str();
}

} // namespace sanban::gomoku
