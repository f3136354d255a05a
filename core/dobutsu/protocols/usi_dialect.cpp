#include "core/dobutsu/protocols/usi.h"

#include "core/search/score.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace sanban::dobutsu {
namespace {

QString wordAfter(const QStringList& words, const QString& key) {
    const qsizetype place = words.indexOf(key);
    return place < 0 ? QString() : words.value(place + 1);
}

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
    Identity identify(EngineProcess& process) override {
        readIdentity(process);
        return m_identity;
    }

    void greet(EngineProcess& process) override {
        if (!m_hasIdentity) {
            readIdentity(process);
            if (hasOption("UCI_Variant"))
                setOption(process, "UCI_Variant", "dobutsu");
            for (const auto& [name, value] : process.profile().options)
                process.send("setoption name " + name + " value " + value);
            process.send("isready");
        }
        process.readUntil("readyok");
        process.send("usinewgame");
    }

    void interrupt(EngineProcess& process) override {
        if (m_isSearching)
            process.send("stop");
    }

    void quit(EngineProcess& process) override { process.send("quit"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        passOverOldAnswer(process);
        go(process, question, 1);
        QString move = process.readUntil("bestmove").section(' ', 0, 0);
        m_isSearching = false;
        // Where moving into check is forbidden an engine gives up a move early. Here the game goes on to the
        // capture.
        if (move == "resign" || move == "(none)" || move == "win")
            return {};
        return move;
    }

    void analyse(EngineProcess& process, const Question& question, const Tell& tell) override {
        passOverOldAnswer(process);
        lendResources(process, question.request.limits);
        go(process, question,
           std::min(question.request.lines, static_cast<int>(question.state.legalMoves().size())));
        for (QString line; !line.startsWith("bestmove"); line = process.readLine()) {
            const QStringList words = line.split(' ', Qt::SkipEmptyParts);
            if (words.value(0) == "info" && words.contains("score") && words.contains("pv"))
                tell({scoreOf(words), words.mid(words.indexOf("pv") + 1), wordAfter(words, "depth").toInt(),
                      wordAfter(words, "nodes").toULongLong()});
        }
        m_isSearching = false;
    }

private:
    void readIdentity(EngineProcess& process) {
        static const QRegularExpression option(
            R"(^option name (.+?) type (\w+)(?: default ?(.*?)(?: (?:min|max|var) .*)?)?$)");
        constexpr QStringView naming = u"id name ";
        if (!std::exchange(m_hasAsked, true))
            process.send("usi");
        for (QString line; line != "usiok"; line = process.readLine()) {
            if (line.startsWith(naming))
                m_identity.name = line.sliced(naming.size());
            else if (const auto match = option.match(line.simplified());
                     match.hasMatch() && match.captured(2) != "button")
                m_identity.options.push_back({match.captured(1), match.captured(3)});
        }
        m_hasIdentity = true;
    }

    bool hasOption(const QString& name) const {
        return std::ranges::count(m_identity.options, name, &EngineOption::name) > 0;
    }

    /// Sends an option only when it changes, as that may empty the hash table. The user's own options win.
    bool setOption(EngineProcess& process, const QString& name, const QString& value) {
        if (!process.profile().valueOf(name).isEmpty() || std::exchange(m_sent[name], value) == value)
            return false;
        process.send("setoption name " + name + " value " + value);
        return true;
    }

    void lendResources(EngineProcess& process, const Limits& limits) {
        bool hasChanged =
            hasOption("Threads") && setOption(process, "Threads", QString::number(limits.threads));
        // Every USI engine takes USI_Hash, whether it lists it or not. Those that began in chess call it
        // Hash.
        if (limits.tableBytes > 0)
            hasChanged |= setOption(process, hasOption("Hash") ? "Hash" : "USI_Hash",
                                    QString::number(std::max<std::size_t>(limits.tableBytes >> 20, 1)));
        // Some engines act on such options only now. The answer is passed over with the search's other lines.
        if (hasChanged)
            process.send("isready");
    }

    /// Even a search that was stopped ends with its best move.
    void passOverOldAnswer(EngineProcess& process) {
        if (m_isSearching)
            process.readUntil("bestmove");
        m_isSearching = false;
    }

    /// The board alone, as an engine with other rules for check would not accept every game's moves.
    void go(EngineProcess& process, const Question& question, int lines) {
        m_isSearching = true;
        if (std::exchange(m_lines, lines) != lines)
            process.send("setoption name MultiPV value " + QString::number(lines));
        process.send("position sfen " + QString::fromStdString(question.state.text()));
        process.send(question.request.isEndless ? QString("go infinite")
                                                : QString("go btime 0 wtime 0 byoyomi %1 movetime %1")
                                                      .arg(question.request.limits.time.count()));
    }

    Identity m_identity{.analyses = true};
    bool m_hasAsked = false;
    bool m_hasIdentity = false;
    QHash<QString, QString> m_sent;
    int m_lines = 1;
    bool m_isSearching = false;
};

} // namespace

std::unique_ptr<Dialect> usiDialect() {
    return std::make_unique<Usi>();
}

} // namespace sanban::dobutsu
