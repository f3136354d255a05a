#include "core/gomoku/protocols/gomocup_dialect.h"

#include "core/rules/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace sanban::gomoku {
namespace {

QString pointOf(const Diagram& diagram, int cell) {
    return QString("%1,%2").arg(cell % diagram.columns).arg(cell / diagram.columns);
}

/// The occupied cells in the order in which they were played, after any that the game was set up with.
std::vector<int> stonesInOrder(const Dialect::Question& question, const Diagram& diagram) {
    std::vector<int> turns(diagram.cells.size());
    int turn = 0;
    for (const std::string_view word : splitWords(question.request.positionLine)) {
        const auto move = question.state.parseMove(word);
        if (move && move->hasCell() && move->to < diagram.cellCount())
            turns[move->to] = ++turn;
    }
    std::vector<int> cells;
    for (int cell = 0; cell < diagram.cellCount(); ++cell) {
        if (diagram.cells[cell])
            cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, {}, [&](int cell) { return turns[cell]; });
    return cells;
}

/// Renju asks for the order of play. The colours take turns even after a pass or a set-up, as some engines
/// read only the order of the stones and not their owners.
QString boardOf(const Dialect::Question& question, const Diagram& diagram) {
    std::array<QStringList, 2> stones;
    for (const int cell : stonesInOrder(question, diagram)) {
        const Side owner = diagram.cells[cell].owner;
        stones[indexOf(owner)] += pointOf(diagram, cell) + (owner == diagram.toMove ? ",1\n" : ",2\n");
    }
    QString text;
    for (int index = 0; index < std::max(stones[0].size(), stones[1].size()); ++index)
        text += stones[0].value(index) + stones[1].value(index);
    return text.isEmpty() ? QString("BEGIN") : "BOARD\n" + text + "DONE";
}

class Gomocup final : public Dialect {
    Q_DECLARE_TR_FUNCTIONS(Gomocup)
public:
    void greet(EngineProcess& process) override { process.setLineEnd("\r\n"); }
    void quit(EngineProcess& process) override { process.send("END"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        const Diagram diagram = question.state.diagram();
        // An engine takes itself for Black unless it has fewer stones.
        const bool seemsBlack =
            diagram.piecesOf(diagram.toMove) >= diagram.piecesOf(opponent(diagram.toMove));
        if (question.options.at("rule") == "renju" && seemsBlack != (diagram.toMove == Side::First))
            process.fail(tr("Gomocup cannot tell it which colour it has in this renju position."));
        // The protocol cannot interrupt, so the answer to a question that was stopped is still to come.
        if (m_isThinking)
            readMove(process);
        const int reply = replyIn(diagram);
        m_known = {};
        if (reply == noCell) {
            startGame(process, diagram.columns);
            // The house rules have no number. Exactly five is the nearest.
            const std::string& rule = question.options.at("rule");
            process.send(QString("INFO rule %1\nINFO timeout_match 0\nINFO time_left 2147483647")
                             .arg(rule == "renju"       ? 4
                                  : rule == "freestyle" ? 0
                                                        : 1));
        }
        process.send("INFO timeout_turn " + QString::number(question.request.limits.time.count()));
        process.send(reply == noCell ? boardOf(question, diagram) : "TURN " + pointOf(diagram, reply));
        m_isThinking = true;
        const auto match = readMove(process);
        const auto x = match.captured(1).toLongLong();
        const auto y = match.captured(2).toLongLong();
        if (x < 0 || x >= diagram.columns || y < 0 || y >= diagram.rows)
            process.failIllegal(match.captured());
        const auto move = Move::at(static_cast<int>(y * diagram.columns + x));
        m_known = diagram;
        m_known.cells[move.to] = Piece::one(diagram.toMove);
        return QString::fromStdString(question.state.moveText(move));
    }

private:
    static bool isRefusal(const QString& line) {
        return line.startsWith("ERROR", Qt::CaseInsensitive) ||
               line.startsWith("UNKNOWN", Qt::CaseInsensitive);
    }

    /// RESTART is optional. An engine that lacks it is ended and run again.
    void startGame(EngineProcess& process, int size) {
        const QString start = "START " + QString::number(size);
        if (!m_owesOk)
            process.send(m_hasStarted ? "RESTART" : start);
        m_owesOk = true;
        for (QString line; !line.startsWith("OK", Qt::CaseInsensitive); line = process.readLine()) {
            if (!isRefusal(line))
                continue;
            if (!std::exchange(m_hasStarted, false))
                process.failRefused(line);
            quit(process);
            process.restart();
            process.send(start);
        }
        m_owesOk = false;
        m_hasStarted = true;
    }

    QRegularExpressionMatch readMove(EngineProcess& process) {
        static const QRegularExpression point(R"(^(-?\d+) *, *(-?\d+)$)");
        constexpr QStringView suggest = u"SUGGEST ";
        for (;;) {
            const QString line = process.readLine();
            if (isRefusal(line))
                process.failRefused(line);
            if (line.startsWith(suggest, Qt::CaseInsensitive)) {
                process.send("PLAY " + line.sliced(suggest.size()).remove(u' '));
            } else if (auto match = point.match(line); match.hasMatch()) {
                m_isThinking = false;
                return match;
            }
        }
    }

    /// The opponent's one stone since the engine's last move, if that is all that changed.
    int replyIn(const Diagram& diagram) const {
        for (int cell = 0; cell < m_known.cellCount(); ++cell) {
            if (m_known.cells[cell] || !diagram.cells[cell])
                continue;
            Diagram next = m_known;
            next.cells[cell] = Piece::one(opponent(diagram.toMove));
            return next == diagram ? cell : noCell;
        }
        return noCell;
    }

    Diagram m_known; ///< The engine's board after its last move. Empty if that is in doubt.
    bool m_hasStarted = false;
    bool m_owesOk = false;
    bool m_isThinking = false;
};

} // namespace

std::unique_ptr<Dialect> gomocupDialect() {
    return std::make_unique<Gomocup>();
}

} // namespace sanban::gomoku
