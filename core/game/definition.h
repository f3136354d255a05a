#pragma once

#include "core/game/game.h"
#include "core/search/level.h"

#include <functional>
#include <type_traits>

namespace sanban {

/// A computer player that follows a fixed rule and does not search.
template <class Position>
struct RulePlayer {
    std::string id;
    std::function<Move(const Position&, Random&)> choose;
};

/// Everything that a game may have but need not, each with its default. A Definition fills it in with
/// designated initialisers, so a misspelt name does not compile. The member of Game with the same name
/// describes each one. Options are complete by the time that they reach these functions, except for
/// `completeOptions`.
template <class Position>
struct GameFeatures {
    std::vector<OptionSpec> optionSpecs;
    std::function<Options(const Options&)> completeOptions = [](const Options& given) { return given; };
    std::function<bool(const Options&)> allowsPass = [](const Options&) { return false; };
    std::function<bool(const Options&)> allowsDrawOffers = [](const Options&) { return false; };

    std::function<std::vector<Symmetry>(const Position&)> symmetries = [](const Position&) {
        return std::vector{Symmetry::Identity};
    };
    /// Hashes what a position holds beyond its Diagram, as it would be after the symmetry. See PositionKey.
    std::function<std::uint64_t(const Position&, Symmetry)> extraHash = [](const Position&, Symmetry) {
        return std::uint64_t{0};
    };

    std::function<Notes(const Diagram&)> notesOn = [](const Diagram&) { return Notes(); };
    std::function<std::vector<std::string>()> balancedOpenings = [] { return std::vector<std::string>(); };
    std::function<std::vector<std::string>(const Options&, Side)> handicaps;
    std::vector<RulePlayer<Position>> classicPlayers;

    Coaching coaching;
    std::function<std::optional<Finding>(const Position&, const RankedMove&, const RankedMove&)> explain =
        [](const Position&, const RankedMove&, const RankedMove&) { return std::optional<Finding>(); };
    std::vector<Reason> findings;
    std::function<std::optional<Finding>(const Position&, const RankedMove&, const Finding&)> praise =
        [](const Position&, const RankedMove&, const Finding&) { return std::optional<Finding>(); };
    std::function<Phase(const Position&)> phaseOf = [](const Position&) { return Phase::Middlegame; };
    std::function<Position(const Position&, Symmetry)> imageOf;
};

/// The base of a game's Definition. It has no default for any member that the Definition declares, because
/// a misspelt member would fall back on that default in silence. The defaults are in GameFeatures.
///
/// `Data` is made once from the DataFolders, and each engine is constructed from a shared pointer to it. Data
/// that takes long to make also has `isPrepared` and `prepare`, as in Game.
template <class PositionType, class EngineType, class DataType = void>
struct DefinitionBase {
    using Position = PositionType;
    using Engine = EngineType;
    using Data = DataType;
    using Features = GameFeatures<PositionType>;
};

namespace detail {

template <class D>
concept HasData = !std::is_void_v<typename D::Data>;

template <class D>
concept HasPrepare = requires {
    &D::Data::prepare;
};

template <class D>
concept HasIsPrepared = requires {
    &D::Data::isPrepared;
};

template <class D>
concept HasConstructibleEngine =
    (!HasData<D> && std::default_initializable<typename D::Engine>) ||
    (HasData<D> && std::constructible_from<typename D::Data, const DataFolders&> &&
     std::constructible_from<typename D::Engine, std::shared_ptr<typename D::Data>>);

// clang-format off
/// Whether a feature is declared as a member of the Definition itself, where it would be ignored.
template <class D>
concept HasStrayFeature =
    requires { D::optionSpecs; } || requires { D::completeOptions; } || requires { D::allowsPass; } ||
    requires { D::allowsDrawOffers; } || requires { D::symmetries; } || requires { D::extraHash; } ||
    requires { D::notesOn; } || requires { D::balancedOpenings; } || requires { D::handicaps; } ||
    requires { D::classicPlayers; } || requires { D::coaching; } || requires { D::explain; } ||
    requires { D::findings; } || requires { D::praise; } || requires { D::phaseOf; } ||
    requires { D::imageOf; };

} // namespace detail

/// What GameAdapter makes a Game of: a struct of static members that derives from DefinitionBase.
template <class D>
concept GameDefinition =
    std::derived_from<D, DefinitionBase<typename D::Position, typename D::Engine, typename D::Data>> &&
    GamePosition<typename D::Position> &&
    detail::HasConstructibleEngine<D> &&
    (detail::HasPrepare<D> == detail::HasIsPrepared<D>) &&
    !detail::HasStrayFeature<D> &&
    requires(typename D::Engine engine, const typename D::Position position, const Request request,
             const Options options, std::string_view board, const Diagram diagram) {
        { D::id } -> std::convertible_to<std::string_view>;
        { D::editRules } -> std::convertible_to<EditRules>;
        { D::levels } -> std::convertible_to<Levels>;
        { D::features() } -> std::same_as<typename D::Features>;
        { D::start(options, board) } -> std::same_as<typename D::Position>;
        { D::compose(options, diagram) } -> std::same_as<typename D::Position>;
        { engine.search(position, request) } -> std::same_as<Report>;
    };
// clang-format on

} // namespace sanban
