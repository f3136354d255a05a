#include "core/othello/protocols/nboard.h"

#include <QRegularExpression>

#include <bit>

namespace sanban::othello {
namespace {

QString notationOf(const QString& move) {
    return move.left(2).toLower() == "pa" ? QString("pass") : move.toLower();
}

class Nboard final : public Dialect {
public:
    void greet(EngineProcess& process) override { process.send("nboard 2"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        setUp(process, question);
        process.send("go");
        const QString move = process.readUntil("===").section(QRegularExpression("[/ ]"), 0, 0);
        if (move.isEmpty())
            process.failIllegal(move);
        return notationOf(move);
    }

    void analyse(EngineProcess& process, const Question& question,
                 const std::function<void(Score, const QStringList&)>& tell) override {
        setUp(process, question);
        process.send("hint " + QString::number(std::min<qsizetype>(question.request.lines,
                                                                   std::ssize(question.state.legalMoves()))));
        // The protocol marks no end of the hints, but engines clear their status, or like Edax say that they
        // wait.
        static const QRegularExpression end("^status($|.*waiting)");
        static const QRegularExpression move("[a-h][1-8]|pa");
        bool hasTold = false;
        for (QString line; !hasTold || !line.contains(end);) {
            line = process.readLine();
            const QStringList words = line.split(' ', Qt::SkipEmptyParts);
            if (words.size() < 3 || (words[0] != "search" && words[0] != "book"))
                continue;
            QStringList moves;
            for (const auto& match : move.globalMatch(words[1].toLower()))
                moves += notationOf(match.captured());
            constexpr double mostDiscs = 64;
            tell({qRound(100 * qBound(-mostDiscs, words[2].toDouble(), mostDiscs))}, moves);
            hasTold = true;
        }
    }

private:
    /// The protocol has depths and no times. Doubling the time is worth about a ply, from 12 at a tenth of a
    /// second.
    void setUp(EngineProcess& process, const Question& question) {
        const auto depth =
            5 + std::bit_width(static_cast<std::uint64_t>(question.request.limits.time.count()));
        if (std::exchange(m_depth, depth) != depth)
            process.send("set depth " + QString::number(depth));
        const QString board = QString::fromStdString(question.state.text()).replace('X', '*');
        const QString ping = QString::number(++m_pings);
        process.send("set game (;GM[Othello]TY[8]BO[8 " + board + "];)\nping " + ping);
        process.readUntil("pong " + ping);
    }

    std::uint64_t m_depth = 0;
    int m_pings = 0;
};

} // namespace

std::unique_ptr<Dialect> nboardDialect() {
    return std::make_unique<Nboard>();
}

} // namespace sanban::othello
