#pragma once

#include "core/game/definition.h"
#include "core/game/legacy_definition.h"

namespace sanban {

template <GamePosition Position>
class StateAdapter final : public State {
public:
    explicit StateAdapter(Position position) : m_position(std::move(position)) {}

    const Position& position() const { return m_position; }

    std::unique_ptr<State> clone() const override { return std::make_unique<StateAdapter>(*this); }
    Side sideToMove() const override { return m_position.sideToMove(); }
    Turn turn() const override {
        if constexpr (requires { m_position.turn(); })
            return m_position.turn();
        return {sideToMove()};
    }
    Outcome outcome() const override { return m_conclusion.isOver() ? m_conclusion : m_position.outcome(); }
    std::vector<Move> legalMoves() const override {
        return outcome().isOver() ? std::vector<Move>() : m_position.legalMoves();
    }
    std::optional<Refusal> refusal(Move move) const override {
        return outcome().isOver() ? Refusal{reason::gameOver} : m_position.refusal(move);
    }
    void play(Move move) override { m_position.play(move); }
    void conclude(Outcome outcome) override { m_conclusion = outcome; }
    std::string text() const override { return m_position.text(); }
    std::string picture() const override { return m_position.picture(); }
    std::string moveText(Move move) const override { return m_position.moveText(move); }
    std::optional<Move> parseMove(std::string_view text) const override { return m_position.parseMove(text); }
    Diagram diagram() const override { return m_position.diagram(); }
    Notes notes() const override { return m_position.notes(); }
    Facts facts() const override { return m_position.facts(); }
    std::uint64_t perft(int depth) const override { return countSequences(m_position, depth); }

private:
    static std::uint64_t countSequences(const Position& position, int depth) {
        if (depth == 0)
            return 1;
        const auto moves = position.legalMoves();
        if (depth == 1)
            return moves.size();
        std::uint64_t count = 0;
        for (const Move move : moves) {
            Position next = position;
            if constexpr (requires { next.forgetHistory(); })
                next.forgetHistory();
            next.play(move);
            count += countSequences(next, depth - 1);
        }
        return count;
    }
    Position m_position;
    Outcome m_conclusion;
};

template <class Definition>
GameFeatures<typename Definition::Position> featuresOf() {
    if constexpr (LegacyDefinition<Definition>)
        return legacyFeaturesOf<Definition>();
    else
        return Definition::features();
}

template <class Definition>
class EngineAdapter final : public Engine {
public:
    template <class... Data>
    explicit EngineAdapter(Data&&... data) : m_engine(std::forward<Data>(data)...) {}

    Report search(const State& state, const Request& request) override {
        return m_engine.search(positionOf(state), request);
    }

    Move choose(const State& state, std::string_view player, const Request& request) override {
        const auto& position = positionOf(state);
        Random random(request.seed);
        if (player == randomPlayer)
            return random.pick(position.legalMoves());
        for (const auto& classic : m_classicPlayers) {
            if (classic.id == player)
                return classic.choose(position, random);
        }
        const auto number = levelOf(player);
        if (!number)
            throw Error(reason::unknownPlayer, std::string(player));
        if (const auto moves = position.legalMoves(); moves.size() == 1)
            return moves.front();
        if (*number == topLevel)
            return m_engine.search(position, atFullStrength(request)).moves.front().move;
        const Level& level = Definition::levels[*number - 1];
        const auto piecesWon = [&position](Move move) {
            Position next = position;
            next.play(move);
            return next.diagram().piecesOf(position.sideToMove()) -
                   position.diagram().piecesOf(position.sideToMove());
        };
        return level.choose(m_engine.search(position, level.shape(request)), piecesWon, random);
    }

private:
    using Position = typename Definition::Position;

    static const Position& positionOf(const State& state) {
        if (state.outcome().isOver())
            throw Error(reason::gameOver);
        return dynamic_cast<const StateAdapter<Position>&>(state).position();
    }

    typename Definition::Engine m_engine;
    std::vector<RulePlayer<Position>> m_classicPlayers = featuresOf<Definition>().classicPlayers;
};

/// Makes a Game of a game's Definition. See GameDefinition for what that must have.
template <class Definition>
class GameAdapter final : public Game {
    static_assert(GameDefinition<Definition> || LegacyDefinition<Definition>);

    static constexpr bool hasData = detail::HasData<Definition>;
    static constexpr bool makesData = detail::HasPrepare<Definition>;
    using Position = typename Definition::Position;
    using OwnState = StateAdapter<Position>;

public:
    explicit GameAdapter([[maybe_unused]] const DataFolders& folders) {
        if constexpr (hasData)
            m_data = std::make_shared<typename Definition::Data>(folders);
    }

    std::string_view id() const override { return Definition::id; }
    std::vector<OptionSpec> optionSpecs() const override { return m_features.optionSpecs; }

    Options completeOptions(const Options& given) const override {
        checkOptions(given, m_features.optionSpecs);
        return m_features.completeOptions(given);
    }

    bool allowsPass(const Options& options) const override {
        return m_features.allowsPass(completeOptions(options));
    }

    bool allowsDrawOffers(const Options& options) const override {
        return m_features.allowsDrawOffers(completeOptions(options));
    }

    std::unique_ptr<State> start(const Options& options, std::string_view board) const override {
        return std::make_unique<OwnState>(Definition::start(completeOptions(options), board));
    }

    std::vector<Symmetry> symmetries(const State& state) const override {
        return m_features.symmetries(positionOf(state));
    }

    /// The canonical image is the one with the lowest hash.
    PositionKey positionKey(const State& state) const override {
        const Position& position = positionOf(state);
        const Diagram diagram = position.diagram();
        std::optional<PositionKey> lowest;
        for (const Symmetry symmetry : m_features.symmetries(position)) {
            const auto hash = zobristHash(diagram, symmetry) ^ m_features.extraHash(position, symmetry);
            if (!lowest || hash < lowest->hash)
                lowest = {hash, symmetry};
        }
        return lowest.value();
    }

    EditRules editRules() const override { return Definition::editRules; }

    std::unique_ptr<State> compose(const Options& options, const Diagram& diagram) const override {
        return std::make_unique<OwnState>(Definition::compose(completeOptions(options), diagram));
    }

    Notes notesOn(const Diagram& diagram) const override { return m_features.notesOn(diagram); }
    std::vector<std::string> balancedOpenings() const override { return m_features.balancedOpenings(); }

    std::vector<std::string> handicaps(const Options& options, Side weaker) const override {
        // A game without handicaps has none under any options, so it does not check them.
        if (!m_features.handicaps)
            return {};
        return m_features.handicaps(completeOptions(options), weaker);
    }

    std::vector<std::string> computerPlayers() const override {
        std::vector<std::string> players;
        for (int level = 1; level <= topLevel; ++level)
            players.push_back(levelId(level));
        for (const auto& classic : m_features.classicPlayers)
            players.push_back(classic.id);
        players.emplace_back(randomPlayer);
        return players;
    }

    std::unique_ptr<Engine> createEngine() const override {
        if constexpr (hasData)
            return std::make_unique<EngineAdapter<Definition>>(data());
        else
            return std::make_unique<EngineAdapter<Definition>>();
    }

    Coaching coaching() const override { return m_features.coaching; }

    std::optional<Finding> explain(const State& state, const RankedMove& best,
                                   const RankedMove& played) const override {
        return m_features.explain(positionOf(state), best, played);
    }

    std::vector<Reason> findings() const override { return m_features.findings; }
    Phase phaseOf(const State& state) const override { return m_features.phaseOf(positionOf(state)); }

    std::unique_ptr<State> imageOf(const State& state, Symmetry symmetry) const override {
        if (!m_features.imageOf)
            return nullptr;
        return std::make_unique<OwnState>(m_features.imageOf(positionOf(state), symmetry));
    }

    std::optional<Finding> praise(const State& state, const RankedMove& best,
                                  const Finding& fault) const override {
        return m_features.praise(positionOf(state), best, fault);
    }

    bool isPrepared() const override {
        if constexpr (makesData)
            return data()->isPrepared();
        return true;
    }

    std::optional<std::filesystem::path>
    prepare([[maybe_unused]] const StopFlag& stop,
            [[maybe_unused]] const ProgressCallback& progress) const override {
        if constexpr (makesData)
            return data()->prepare(stop, progress);
        return std::nullopt;
    }

private:
    static const Position& positionOf(const State& state) {
        return dynamic_cast<const OwnState&>(state).position();
    }

    auto data() const requires hasData { return std::static_pointer_cast<typename Definition::Data>(m_data); }

    GameFeatures<Position> m_features = featuresOf<Definition>();
    std::shared_ptr<void> m_data;
};

} // namespace sanban
