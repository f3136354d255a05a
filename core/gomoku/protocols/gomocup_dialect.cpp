#include "core/gomoku/protocols/gomocup_dialect.h"

#include <QRegularExpression>

namespace sanban::gomoku {
namespace {

QString pointOf(const Diagram& diagram, int cell) {
    return QString("%1,%2").arg(cell % diagram.columns).arg(cell / diagram.columns);
}

/// The colours take turns, as some engines read the order of the stones and not their owners.
QString boardOf(const Diagram& diagram) {
    std::array<QStringList, 2> stones;
    for (int cell = 0; cell < diagram.cellCount(); ++cell) {
        if (const Piece piece = diagram.cells[cell])
            stones[indexOf(piece.owner)] +=
                pointOf(diagram, cell) + (piece.owner == diagram.toMove ? ",1\n" : ",2\n");
    }
    QString text;
    for (int index = 0; index < std::max(stones[0].size(), stones[1].size()); ++index)
        text += stones[0].value(index) + stones[1].value(index);
    return text.isEmpty() ? QString("BEGIN") : "BOARD\n" + text + "DONE";
}

class Gomocup final : public Dialect {
    Q_DECLARE_TR_FUNCTIONS(Gomocup)
public:
    void greet(EngineProcess& /*process*/) override {}

    QString askMove(EngineProcess& process, const Question& question) override {
        const Diagram diagram = question.state.diagram();
        // An engine takes itself for Black unless it has fewer stones.
        const bool seemsBlack =
            diagram.piecesOf(diagram.toMove) >= diagram.piecesOf(opponent(diagram.toMove));
        if (question.options.at("rule") == "renju" && seemsBlack != (diagram.toMove == Side::First))
            process.fail(tr("Gomocup cannot tell it which colour it has in this renju position."));
        const int reply = replyIn(diagram);
        if (reply == noCell) {
            process.send(m_known.cells.empty() ? "START " + QString::number(diagram.columns)
                                               : QString("RESTART"));
            read(process, QRegularExpression("^OK"));
            // The house rules have no number. Exactly five is the nearest.
            const std::string& rule = question.options.at("rule");
            process.send(QString("INFO rule %1\nINFO timeout_match 0\nINFO time_left 2147483647")
                             .arg(rule == "renju"       ? 4
                                  : rule == "freestyle" ? 0
                                                        : 1));
        }
        process.send("INFO timeout_turn " + QString::number(question.request.limits.time.count()));
        process.send(reply == noCell ? boardOf(diagram) : "TURN " + pointOf(diagram, reply));
        const auto match = read(process, QRegularExpression(R"(^(-?\d+) *, *(-?\d+)$)"));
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
    static QRegularExpressionMatch read(EngineProcess& process, const QRegularExpression& answer) {
        for (;;) {
            const QString line = process.readLine();
            if (line.startsWith("ERROR") || line.startsWith("UNKNOWN"))
                process.failRefused(line);
            if (auto match = answer.match(line); match.hasMatch())
                return match;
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

    Diagram m_known;
};

} // namespace

std::unique_ptr<Dialect> gomocupDialect() {
    return std::make_unique<Gomocup>();
}

} // namespace sanban::gomoku
