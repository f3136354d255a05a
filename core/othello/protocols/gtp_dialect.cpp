#include "core/game/replay.h"
#include "core/othello/protocols/gtp.h"

#include <utility>

namespace sanban::othello {
namespace {

QString colourOf(Side side) {
    return side == Side::First ? "black" : "white";
}

class Gtp final : public Dialect {
    Q_DECLARE_TR_FUNCTIONS(Gtp)

public:
    Identity identify(EngineProcess& process) override {
        command(process, "boardsize 8");
        const QString name = answerTo(process, "name");
        return {name.startsWith('=') ? name.sliced(1).trimmed() : QString()};
    }

    /// The protocol has no options, so each of the user's is sent as a command.
    void greet(EngineProcess& process) override {
        command(process, "boardsize 8");
        for (const auto& [name, value] : process.profile().options)
            command(process, name + ' ' + value);
    }

    void quit(EngineProcess& process) override { process.send("quit"); }

    QString askMove(EngineProcess& process, const Question& question) override {
        const QStringList plays = playsOf(process, question);
        // If this question is stopped, the engine's board is in doubt and the next sets it up again.
        QStringList played = std::exchange(m_played, {});
        if (played.isEmpty() || plays.mid(0, played.size()) != played) {
            command(process, "clear_board");
            played.clear();
        }
        for (const QString& play : plays.mid(played.size()))
            command(process, "play " + play);
        // An engine that keeps no time refuses this, which does no harm.
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(question.request.limits.time).count();
        const QString colour = colourOf(question.state.sideToMove());
        answerTo(process, QString("time_left %1 %2 1").arg(colour).arg(seconds));
        QString move = command(process, "genmove " + colour).toLower();
        if (move.isEmpty())
            process.failIllegal(move);
        m_played = plays + QStringList{colour + ' ' + move};
        return move;
    }

private:
    QString readAnswer(EngineProcess& process) {
        QString line;
        while (!line.startsWith('=') && !line.startsWith('?'))
            line = process.readLine();
        m_owesAnswer = false;
        return line;
    }

    /// The protocol cannot interrupt, so the answer to a question that was stopped comes first.
    QString answerTo(EngineProcess& process, const QString& text) {
        if (m_owesAnswer)
            readAnswer(process);
        process.send(text);
        m_owesAnswer = true;
        return readAnswer(process);
    }

    QString command(EngineProcess& process, const QString& text) {
        const QString answer = answerTo(process, text);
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
    bool m_owesAnswer = false;
};

} // namespace

std::unique_ptr<Dialect> gtpDialect() {
    return std::make_unique<Gtp>();
}

} // namespace sanban::othello
