#include "core/game/replay.h"
#include "core/othello/protocols/gtp.h"

namespace sanban::othello {
namespace {

QString colourOf(Side side) {
    return side == Side::First ? "black" : "white";
}

class Gtp final : public Dialect {
    Q_DECLARE_TR_FUNCTIONS(Gtp)

public:
    void greet(EngineProcess& process) override { command(process, "boardsize 8"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        const QStringList plays = playsOf(process, question);
        if (m_played.isEmpty() || plays.mid(0, m_played.size()) != m_played) {
            command(process, "clear_board");
            m_played.clear();
        }
        for (const QString& play : plays.mid(m_played.size()))
            command(process, "play " + play);
        // An engine that keeps no time refuses this, which does no harm.
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(question.request.limits.time).count();
        const QString colour = colourOf(question.state.sideToMove());
        process.send(QString("time_left %1 %2 1").arg(colour).arg(seconds));
        answerOf(process);
        QString move = command(process, "genmove " + colour).toLower();
        if (move.isEmpty())
            process.failIllegal(move);
        m_played = plays + QStringList{colour + ' ' + move};
        return move;
    }

private:
    static QString answerOf(EngineProcess& process) {
        QString line;
        while (!line.startsWith('=') && !line.startsWith('?'))
            line = process.readLine();
        return line;
    }

    static QString command(EngineProcess& process, const QString& text) {
        process.send(text);
        const QString answer = answerOf(process);
        if (answer.startsWith('?'))
            process.failRefused(text + ' ' + answer);
        return answer.sliced(1).trimmed();
    }

    /// Passes are left out, as some engines refuse them and all do without.
    static QStringList playsOf(const EngineProcess& process, const Question& question) {
        const QString line = QString::fromStdString(question.request.positionLine);
        if (!line.startsWith("startpos"))
            process.fail(tr("GTP can play only from the usual start."));
        const auto state = question.game.start(question.options);
        QStringList plays;
        for (const QString& move : line.section("moves", 1).split(' ', Qt::SkipEmptyParts)) {
            playRecorded(*state, move.toStdString());
            if (move.toLower() != "pass")
                plays += colourOf(opponent(state->sideToMove())) + ' ' + move.toLower();
        }
        return plays;
    }

    QStringList m_played;
};

} // namespace

std::unique_ptr<Dialect> gtpDialect() {
    return std::make_unique<Gtp>();
}

} // namespace sanban::othello
