#include "core/gomoku/protocols/gomocup_dialect.h"

#include "core/gomoku/protocols/yixin_reader.h"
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
    return text + "DONE";
}

class Gomocup final : public Dialect {
    Q_DECLARE_TR_FUNCTIONS(Gomocup)
public:
    Identity identify(EngineProcess& process) override {
        static const QRegularExpression name(R"re(name *= *"([^"]*)")re");
        greet(process);
        startGame(process, 15);
        // Only an engine with Yixin's extension lists the fouls. Some others pass over the command in
        // silence.
        process.send("YXSHOWFORBID\nABOUT");
        Identity identity;
        while (const auto line = process.readLineWithin(std::chrono::seconds(1))) {
            identity.analyses = identity.analyses || line->startsWith("FORBID", Qt::CaseInsensitive);
            if (const auto match = name.match(*line); match.hasMatch()) {
                identity.name = match.captured(1);
                break;
            }
        }
        identity.options = {{"max_memory"}};
        if (identity.analyses)
            identity.options = {{"thread_num"},     {"hash_size"}, {"max_depth"}, {"max_node"},
                                {"caution_factor"}, {"pondering"}, {"max_memory"}};
        return identity;
    }

    void greet(EngineProcess& process) override {
        process.setLineEnd("\r\n");
        m_hasExtension = process.profile().canAnalyse.value_or(false);
    }

    /// Plain Gomocup has no way to interrupt.
    void interrupt(EngineProcess& process) override {
        if (m_isThinking && m_hasExtension) {
            process.send("YXSTOP");
            m_needsPause = true;
        }
    }

    void quit(EngineProcess& process) override { process.send("END"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        const Diagram diagram = question.state.diagram();
        // An engine takes itself for Black unless it has fewer stones.
        const bool seemsBlack =
            diagram.piecesOf(diagram.toMove) >= diagram.piecesOf(opponent(diagram.toMove));
        if (question.options.at("rule") == "renju" && seemsBlack != (diagram.toMove == Side::First))
            process.decline(tr("Gomocup cannot tell it which colour it has in this renju position."));
        passOverOldAnswer(process);
        const int reply = replyIn(diagram);
        m_known = {};
        if (reply == noCell) {
            startGame(process, diagram.columns);
            describeGame(process, question);
        }
        process.send("INFO timeout_turn " + QString::number(question.request.limits.time.count()));
        const bool isEmpty = diagram.piecesOf(Side::First) + diagram.piecesOf(Side::Second) == 0;
        process.send(reply != noCell ? "TURN " + pointOf(diagram, reply)
                     : isEmpty       ? QString("BEGIN")
                                     : "BOARD\n" + boardOf(question, diagram));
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

    void analyse(EngineProcess& process, const Question& question, const Tell& tell) override {
        const Diagram diagram = question.state.diagram();
        if (diagram.piecesOf(Side::First) - diagram.piecesOf(Side::Second) != indexOf(diagram.toMove))
            process.decline(tr("Gomocup cannot tell it whose turn it is after a pass or a handicap."));
        passOverOldAnswer(process);
        m_known = {};
        // The game goes on from one position to the next, so that the engine keeps its hash table.
        if (!m_hasStarted || m_owesOk) {
            startGame(process, diagram.columns);
            describeGame(process, question);
        }
        const Limits& limits = question.request.limits;
        inform(process, "show_detail", 2);
        inform(process, "thread_num", limits.threads);
        if (limits.tableBytes > 0)
            inform(process, "hash_size", static_cast<qint64>(limits.tableBytes >> 10));
        const auto lines =
            std::min<qsizetype>(question.request.lines, std::ssize(question.state.legalMoves()));
        process.send(QString("INFO timeout_turn %1\nYXBOARD\n%2\nYXNBEST %3")
                         .arg(QString::number(limits.time.count()), boardOf(question, diagram),
                              QString::number(lines)));
        m_isThinking = m_hasExtension = m_needsPause = true;
        YixinReader reader(question);
        readMove(process, [&](const QString& line) {
            if (line.startsWith("UNKNOWN", Qt::CaseInsensitive))
                process.fail(tr("It cannot analyse, because it lacks Yixin's extension of Gomocup."));
            if (const auto variation = reader.read(line))
                tell(*variation);
        });
    }

private:
    /// Even a question that was stopped is answered.
    void passOverOldAnswer(EngineProcess& process) {
        if (m_isThinking)
            readMove(process);
        // Rapfi drops what it is sent while it thinks, and counts as thinking until just after it has
        // answered. An answer to ABOUT shows that it listens again.
        constexpr std::chrono::milliseconds patience{200};
        constexpr int mostTries = 10;
        for (int tries = 0; m_needsPause && tries < mostTries; ++tries) {
            process.send("ABOUT");
            while (const auto line = process.readLineWithin(patience)) {
                if (!line->startsWith("MESSAGE") && !line->startsWith("INFO") && !line->startsWith("DEBUG")) {
                    m_needsPause = false;
                    break;
                }
            }
        }
    }

    void describeGame(EngineProcess& process, const Question& question) {
        // The house rules have no number. Exactly five is the nearest.
        const std::string& rule = question.options.at("rule");
        if (process.profile().valueOf(u"rule").isEmpty())
            process.send(QString("INFO rule %1").arg(rule == "renju" ? 4 : rule == "freestyle" ? 0 : 1));
        process.send("INFO timeout_match 0\nINFO time_left 2147483647");
        if (std::exchange(m_hasOptions, true))
            return;
        for (const auto& [name, value] : process.profile().options)
            process.send("INFO " + name + ' ' + value);
    }

    /// Sends a setting only when it changes, as that may empty the hash table. The engine's own options win.
    void inform(EngineProcess& process, const QString& key, qint64 value) {
        if (process.profile().valueOf(key).isEmpty() && std::exchange(m_informed[key], value) != value)
            process.send("INFO " + key + ' ' + QString::number(value));
    }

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
            m_hasOptions = false;
            m_informed.clear();
            process.send(start);
        }
        m_owesOk = false;
        m_hasStarted = true;
    }

    QRegularExpressionMatch readMove(EngineProcess& process,
                                     const std::function<void(const QString&)>& overhear = {}) {
        static const QRegularExpression point(R"(^(-?\d+) *, *(-?\d+)$)");
        constexpr QStringView suggest = u"SUGGEST ";
        for (;;) {
            const QString line = process.readLine();
            if (overhear)
                overhear(line);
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
    bool m_hasOptions = false;
    bool m_hasExtension = false;
    bool m_needsPause = false; ///< See passOverOldAnswer.
    QHash<QString, qint64> m_informed;
};

} // namespace

std::unique_ptr<Dialect> gomocupDialect() {
    return std::make_unique<Gomocup>();
}

} // namespace sanban::gomoku
