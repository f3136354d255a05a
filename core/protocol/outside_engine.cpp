#include "core/protocol/outside_engine.h"

#include "core/protocol/dialect.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban {
namespace {

class OutsideEngine final : public Engine {
    Q_DECLARE_TR_FUNCTIONS(OutsideEngine)

public:
    OutsideEngine(const Protocol& protocol, EngineProfile profile, const Game& game, const Options& options,
                  std::chrono::milliseconds grace)
        : m_protocol(protocol), m_profile(std::move(profile)), m_game(game),
          m_options(game.completeOptions(options)), m_grace(grace) {}

    ~OutsideEngine() override { dismiss(); }
    OutsideEngine(const OutsideEngine&) = delete;
    OutsideEngine& operator=(const OutsideEngine&) = delete;

    Report search(const State& state, const Request& request) override {
        Report report;
        if (!state.mustPass()) {
            converse(state, request, [&](const Dialect::Question& question) {
                m_dialect->analyse(*m_process, question, [&](Score score, const QStringList& moves) {
                    note(report, {{}, score, legalLine(state, moves)}, request.lines);
                    if (request.progress && !report.moves.empty())
                        request.progress(report);
                });
            });
        }
        return report.moves.empty() ? ownEngine().search(state, request) : report;
    }

    Move choose(const State& state, std::string_view /*player*/, const Request& request) override {
        std::optional<Move> move;
        if (!state.turn().isOpening && !state.mustPass()) {
            converse(state, request, [&](const Dialect::Question& question) {
                const QString text = m_dialect->askMove(*m_process, question);
                move = state.parseMove(text.toStdString());
                if (!text.isEmpty() && (!move || state.refusal(*move)))
                    m_process->failIllegal(text);
            });
        }
        // Ours stands in under an opening rule, which protocols do not carry, and plays out a game that the
        // other has given up.
        return move ? *move : ownEngine().choose(state, levelId(topLevel), request);
    }

    [[noreturn]] static void failUnknown(const std::string& player) {
        const QString name =
            QString::fromStdString(player.substr(std::min(outsidePrefix.size(), player.size())));
        throw std::runtime_error(
            tr("No engine named \"%1\" has been added for this game.").arg(name).toStdString());
    }

private:
    Engine& ownEngine() {
        if (!m_own)
            m_own = m_game.createEngine();
        return *m_own;
    }

    void dismiss() {
        if (!m_process)
            return;
        m_dialect->quit(*m_process);
        m_process->awaitExit();
        m_process.reset();
    }

    /// A process that was stopped is kept, with its hash table. One that failed is never asked again.
    void converse(const State& state, const Request& request,
                  const std::function<void(const Dialect::Question&)>& talk) {
        if (state.outcome().isOver())
            throw Error(reason::gameOver);
        const Request timed = atFullStrength(request);
        bool isGreeted = m_process != nullptr;
        try {
            if (!isGreeted) {
                m_dialect = m_protocol.createDialect();
                m_process = std::make_unique<EngineProcess>(m_profile);
            }
            m_process->expect(3 * (timed.limits.time + m_stoppedTime) + m_grace, request.stop);
            if (!isGreeted)
                m_dialect->greet(*m_process);
            isGreeted = true;
            talk({m_game, m_options, state, timed});
            m_stoppedTime = {};
        } catch (const EngineProcess::Stopped&) {
            m_stoppedTime = std::max(m_stoppedTime, timed.limits.time);
            isGreeted ? m_dialect->interrupt(*m_process) : dismiss();
            throw;
        } catch (...) {
            dismiss();
            throw;
        }
    }

    /// As far as it is legal.
    static std::vector<Move> legalLine(const State& state, const QStringList& moves) {
        std::vector<Move> line;
        const auto walk = state.clone();
        for (const QString& text : moves) {
            const auto move = walk->parseMove(text.toStdString());
            if (!move || walk->refusal(*move))
                break;
            walk->play(line.emplace_back(*move));
        }
        return line;
    }

    /// Keeps the moves that were told of last, as an older score is from a shallower search.
    void note(Report& report, RankedMove ranked, int lines) {
        if (ranked.line.empty())
            return;
        ranked.move = ranked.line.front();
        if (report.moves.empty())
            m_told.clear();
        std::erase_if(m_told, [&](const RankedMove& other) { return other.move == ranked.move; });
        m_told.push_back(std::move(ranked));
        report.moves.assign(m_told.end() - std::min<std::ptrdiff_t>(lines, std::ssize(m_told)), m_told.end());
        std::ranges::stable_sort(report.moves, std::greater(),
                                 [](const RankedMove& move) { return move.score.value; });
    }

    Protocol m_protocol;
    EngineProfile m_profile;
    const Game& m_game;
    Options m_options;
    std::chrono::milliseconds m_grace;
    std::chrono::milliseconds m_stoppedTime{
        0}; ///< Of a question that the engine may still be thinking about.
    std::unique_ptr<EngineProcess> m_process;
    std::unique_ptr<Dialect> m_dialect;
    std::unique_ptr<Engine> m_own;
    std::vector<RankedMove> m_told;
};

} // namespace

std::unique_ptr<Engine> createOutsideEngine(const Protocols& protocols, const EngineProfile& profile,
                                            const Game& game, const Options& options,
                                            std::chrono::milliseconds grace) {
    if (!profile.plays(protocols, game))
        OutsideEngine::failUnknown(profile.player());
    return std::make_unique<OutsideEngine>(*findProtocol(protocols, profile.protocol.toStdString()), profile,
                                           game, options, grace);
}

EngineProfile profileOf(const Protocols& protocols, const std::vector<EngineProfile>& profiles,
                        const Game& game, const std::string& player) {
    for (const EngineProfile& profile : profiles) {
        if (profile.plays(protocols, game) && profile.player() == player)
            return profile;
    }
    OutsideEngine::failUnknown(player);
}

} // namespace sanban
