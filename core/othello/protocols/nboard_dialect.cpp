#include "core/othello/protocols/nboard.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <bit>
#include <utility>

namespace sanban::othello {
namespace {

QString notationOf(const QString& move) {
    return move.left(2).toLower() == "pa" ? QString("pass") : move.toLower();
}

/// One number, or a pair that counts a drawn book line for Black and then for White. We take their mean.
Score scoreOf(const QString& evaluation) {
    constexpr double mostDiscs = 64;
    const double discs =
        (evaluation.section(',', 0, 0).toDouble() + evaluation.section(',', -1).toDouble()) / 2;
    return {qRound(100 * qBound(-mostDiscs, discs, mostDiscs))};
}

class Nboard final : public Dialect {
public:
    Identity identify(EngineProcess& process) override {
        process.send("nboard 2\nping 1");
        Identity identity{.analyses = true, .options = {{"depth"}, {"contempt"}}};
        constexpr QStringView naming = u"set myname ";
        for (QString line; line.simplified() != "pong 1"; line = process.readLine()) {
            if (line.startsWith(naming))
                identity.name = line.sliced(naming.size());
        }
        return identity;
    }

    void greet(EngineProcess& process) override {
        process.send("nboard 2");
        for (const auto& [name, value] : process.profile().options)
            process.send("set " + name + ' ' + value);
    }

    /// The next question's own ping passes over all that comes before its pong.
    void interrupt(EngineProcess& process) override { process.send("ping " + QString::number(++m_pings)); }

    /// The protocol has no such command, although most engines do. The others end with their input.
    void quit(EngineProcess& process) override {
        process.send("quit");
        process.closeInput();
    }

    QString askMove(EngineProcess& process, const Question& question) override {
        // A depth among the engine's options says how strongly it plays.
        const int chosen = process.profile().valueOf(u"depth").toInt();
        setUp(process, question, chosen > 0 ? chosen : depthFor(question.request));
        process.send("go");
        const QString move = process.readUntil("===").section(QRegularExpression("[/ ]"), 0, 0);
        if (move.isEmpty())
            process.failIllegal(move);
        return notationOf(move);
    }

    void analyse(EngineProcess& process, const Question& question, const Tell& tell) override {
        setUp(process, question, depthFor(question.request));
        const auto wanted =
            std::min<qsizetype>(question.request.lines, std::ssize(question.state.legalMoves()));
        process.send("hint " + QString::number(wanted));
        // The protocol marks no end of the hints. Most engines clear their status, or like Edax say that they
        // wait. With any other, the hints end at the full depth, or else when it falls silent.
        static const QRegularExpression end("^status($|.*waiting)");
        static const QRegularExpression move("[a-h][1-8]|pa");
        static const QRegularExpression depth(R"(^\d+)");
        const auto silence =
            std::max<std::chrono::milliseconds>(question.request.limits.time, std::chrono::seconds(2));
        const int empties = static_cast<int>(std::ranges::count(question.state.text(), '-'));
        QSet<QString> deepMoves;
        std::uint64_t nodes = 0;
        bool hasTold = false;
        bool hasStatus = false;
        while (hasStatus || deepMoves.size() < wanted) {
            const auto line = hasTold ? process.readLineWithin(silence) : process.readLine();
            if (!line || (hasTold && line->contains(end)))
                break;
            const QStringList words = line->simplified().split(' ');
            hasStatus = hasStatus || words[0] == "status";
            if (words[0] == "nodestats")
                nodes = words.value(1).toULongLong();
            if (words.size() < 3 || (words[0] != "search" && words[0] != "book"))
                continue;
            QStringList moves;
            for (const auto& match : move.globalMatch(words[1].toLower()))
                moves += notationOf(match.captured());
            // A search to the end gives its confidence, such as `100%`, in place of a depth.
            const int reached = depth.match(words.value(4)).captured().toInt();
            const bool isToTheEnd = words.value(4).contains('%') && !words.value(4).contains('@');
            tell({scoreOf(words[2]), moves, words[0] == "book" ? 0 : isToTheEnd ? empties : reached, nodes});
            hasTold = true;
            if (words[0] == "book" || reached >= m_depth)
                deepMoves += moves.value(0);
        }
        interrupt(process);
    }

private:
    /// The protocol has depths and no times. Doubling the time is worth about a ply, from 12 at a tenth of a
    /// second.
    static int depthFor(const Request& request) {
        constexpr int wholeGame = 60;
        return request.isEndless ? wholeGame
                                 : 5 + static_cast<int>(std::bit_width(
                                           static_cast<std::uint64_t>(request.limits.time.count())));
    }

    void setUp(EngineProcess& process, const Question& question, int depth) {
        if (std::exchange(m_depth, depth) != depth)
            process.send("set depth " + QString::number(depth));
        const QString board = QString::fromStdString(question.state.text()).replace('X', '*');
        const QString ping = QString::number(++m_pings);
        process.send("set game (;GM[Othello]TY[8]BO[8 " + board + "];)\nping " + ping);
        while (process.readUntil("pong") != ping) {
        }
    }

    int m_depth = 0;
    int m_pings = 0;
};

} // namespace

std::unique_ptr<Dialect> nboardDialect() {
    return std::make_unique<Nboard>();
}

} // namespace sanban::othello
