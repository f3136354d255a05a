#include "core/dobutsu/protocols/usi.h"

#include "core/search/score.h"

namespace sanban::dobutsu {
namespace {

Score scoreOf(const QStringList& words) {
    constexpr int largest = 10'000;
    const qsizetype place = words.indexOf("score");
    const QString number = words.value(place + 2);
    const int value = std::clamp(number.toInt(), -largest, largest);
    if (words.value(place + 1) != "mate")
        return {value};
    // Another program's claim is shown as an estimate, and not as a proof.
    return {number.startsWith('-') ? lossIn(-value) : winIn(value)};
}

class Usi final : public Dialect {
public:
    void greet(EngineProcess& process) override {
        process.send("usi");
        bool hasVariants = false;
        for (QString line; line != "usiok"; line = process.readLine())
            hasVariants = hasVariants || line.contains("UCI_Variant");
        if (hasVariants)
            process.send("setoption name UCI_Variant value dobutsu");
        process.send("isready");
        process.readUntil("readyok");
        process.send("usinewgame");
    }

    void interrupt(EngineProcess& process) override {
        if (m_isSearching)
            process.send("stop");
    }

    void quit(EngineProcess& process) override { process.send("quit"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        go(process, question, 1);
        QString move = process.readUntil("bestmove").section(' ', 0, 0);
        m_isSearching = false;
        // Where moving into check is forbidden an engine gives up a move early. Here the game goes on to the
        // capture.
        if (move == "resign" || move == "(none)" || move == "win")
            return {};
        return move;
    }

    void analyse(EngineProcess& process, const Question& question,
                 const std::function<void(Score, const QStringList&)>& tell) override {
        go(process, question,
           std::min(question.request.lines, static_cast<int>(question.state.legalMoves().size())));
        for (QString line; !line.startsWith("bestmove"); line = process.readLine()) {
            const QStringList words = line.split(' ', Qt::SkipEmptyParts);
            if (words.value(0) == "info" && words.contains("score") && words.contains("pv"))
                tell(scoreOf(words), words.mid(words.indexOf("pv") + 1));
        }
        m_isSearching = false;
    }

private:
    /// The board alone, as an engine with other rules for check would not accept every game's moves.
    void go(EngineProcess& process, const Question& question, int lines) {
        // Even a search that was stopped ends with its best move.
        if (m_isSearching)
            process.readUntil("bestmove");
        m_isSearching = true;
        if (std::exchange(m_lines, lines) != lines)
            process.send("setoption name MultiPV value " + QString::number(lines));
        process.send(QString("position sfen %1\ngo btime 0 wtime 0 byoyomi %2 movetime %2")
                         .arg(QString::fromStdString(question.state.text()))
                         .arg(question.request.limits.time.count()));
    }

    int m_lines = 1;
    bool m_isSearching = false;
};

} // namespace

std::unique_ptr<Dialect> usiDialect() {
    return std::make_unique<Usi>();
}

} // namespace sanban::dobutsu
