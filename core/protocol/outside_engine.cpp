#include "core/protocol/outside_engine.h"

#include "core/protocol/dialect.h"
#include "core/search/level.h"

#include <algorithm>

namespace sanban {
namespace {

/// What stands for no time limit. Its milliseconds fit the 32 bits that engines read them into.
constexpr std::chrono::days endlessTime{20};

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
        // No protocol carries an opening rule, or has anything to say of a forced pass.
        if (state.mustPass() || state.turn().isOpening)
            return ownEngine().search(state, request);
        Request timed = atFullStrength(request);
        timed.isEndless = request.isEndless && request.limits.time.count() == 0;
        if (timed.isEndless)
            timed.limits.time = endlessTime;
        Report report;
        converse(state, timed, [&](const Dialect::Question& question) {
            m_dialect->analyse(*m_process, question, [&](const Dialect::Variation& variation) {
                note(report, {{}, variation.score, legalLine(state, variation.moves)}, request.lines);
                if (report.moves.empty())
                    return;
                report.depth = std::max(report.depth, variation.depth);
                report.nodes = std::max(report.nodes, variation.nodes);
                m_process->forgiveOutput();
                if (timed.isEndless)
                    m_process->liftDeadline();
                if (request.progress)
                    request.progress(report);
            });
        });
        return report.moves.empty() ? ownEngine().search(state, request) : report;
    }

    Move choose(const State& state, std::string_view /*player*/, const Request& request) override {
        Request timed = request;
        if (const auto own = m_profile.moveTime; own.count() > 0)
            timed.limits.time = request.limits.time.count() > 0 ? std::min(own, request.limits.time) : own;
        std::optional<Move> move;
        if (!state.turn().isOpening && !state.mustPass()) {
            converse(state, atFullStrength(timed), [&](const Dialect::Question& question) {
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
        // An endless search must still give its first news in time, and ends at once when it is interrupted.
        const auto time = request.isEndless ? std::chrono::milliseconds(0) : request.limits.time;
        try {
            if (!m_process) {
                m_dialect = m_protocol.createDialect();
                m_process = std::make_unique<EngineProcess>(m_profile);
                m_isGreeted = false;
            }
            m_process->expect(3 * (time + m_stoppedTime) + m_grace, request.stop);
            if (!m_isGreeted)
                m_dialect->greet(*m_process);
            m_isGreeted = true;
            talk({m_game, m_options, state, request});
            m_stoppedTime = {};
        } catch (const EngineProcess::Stopped&) {
            m_stoppedTime = std::max(m_stoppedTime, time);
            if (m_isGreeted)
                m_dialect->interrupt(*m_process);
            throw;
        } catch (const EngineProcess::Declined&) {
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
    bool m_isGreeted = false;
    std::unique_ptr<Engine> m_own;
    std::vector<RankedMove> m_told;
};

class EditableEngine final : public Engine {
public:
    EditableEngine(Protocols protocols, std::function<EngineProfile()> currentProfile, const Game& game,
                   Options options)
        : m_protocols(std::move(protocols)), m_currentProfile(std::move(currentProfile)), m_game(game),
          m_options(std::move(options)) {}

    Report search(const State& state, const Request& request) override {
        return current().search(state, request);
    }

    Move choose(const State& state, std::string_view player, const Request& request) override {
        return current().choose(state, player, request);
    }

private:
    Engine& current() {
        if (EngineProfile profile = m_currentProfile(); !m_engine || profile != m_profile) {
            m_engine = createOutsideEngine(m_protocols, profile, m_game, m_options);
            m_profile = std::move(profile);
        }
        return *m_engine;
    }

    Protocols m_protocols;
    std::function<EngineProfile()> m_currentProfile;
    const Game& m_game;
    Options m_options;
    EngineProfile m_profile;
    std::unique_ptr<Engine> m_engine;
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

std::unique_ptr<Engine> createEditableEngine(const Protocols& protocols,
                                             std::function<EngineProfile()> currentProfile, const Game& game,
                                             const Options& options) {
    return std::make_unique<EditableEngine>(protocols, std::move(currentProfile), game, options);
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
