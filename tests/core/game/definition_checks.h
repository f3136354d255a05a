#pragma once

#include "tests/support/tic_tac_toe.h"

/// Compile-time tests of the mistakes that a Definition can hold. Each is paired with its correct form, so
/// that it is known to be rejected for that mistake alone.
namespace sanban::definitionchecks {

using tictactoe::Position;
using Features = GameFeatures<Position>;

template <class D>
constexpr bool isAccepted = GameDefinition<D> || LegacyDefinition<D>;

// A misspelt feature, and a feature of the wrong type.
template <class F>
constexpr bool takesAllowsPass = requires(bool (*function)(const Options&)) {
    F{.allowsPass = function};
};
template <class F>
constexpr bool takesAllowPass = requires(bool (*function)(const Options&)) {
    F{.allowPass = function};
};
template <class F>
constexpr bool takesWrongArgument = requires(bool (*function)(int)) {
    F{.allowsPass = function};
};
static_assert(takesAllowsPass<Features>);
static_assert(!takesAllowPass<Features>);
static_assert(!takesWrongArgument<Features>);

/// Has all but `features` and `editRules`.
template <class Base = DefinitionBase<Position, tictactoe::Engine>>
struct Partial : Base {
    static constexpr std::string_view id = "partial";
    static constexpr Levels levels{};
    static Position start(const Options&, std::string_view);
    static Position compose(const Options&, const Diagram&);
};

template <class Base>
struct Whole : Partial<Base> {
    static constexpr EditRules editRules{};
    static Features features();
};
using Correct = Whole<DefinitionBase<Position, tictactoe::Engine>>;
static_assert(GameDefinition<Correct>);

struct MisspeltFeatures : Partial<> {
    static constexpr EditRules editRules{};
    static Features featurs();
};
static_assert(!isAccepted<MisspeltFeatures>);

struct MisspeltEditRules : Partial<> {
    static constexpr EditRules editRule{};
    static Features features();
};
static_assert(!isAccepted<MisspeltEditRules>);

struct FeatureOutsideFeatures : Correct {
    static bool allowsPass(const Options&);
};
static_assert(!isAccepted<FeatureOutsideFeatures>);

struct TypesOnly {
    using Position = tictactoe::Position;
    using Engine = tictactoe::Engine;
};
static_assert(!isAccepted<Whole<TypesOnly>>, "Without the base, its features would be ignored.");

struct EngineWithData : tictactoe::Engine {
    explicit EngineWithData(const std::shared_ptr<void>&);
};
struct Data {
    explicit Data(const DataFolders&);
    bool isPrepared() const;
};
struct CorrectData : Data {
    using Data::Data;
    std::optional<std::filesystem::path> prepare(const StopFlag&, const ProgressCallback&);
};
struct MisspeltData : Data {
    using Data::Data;
    std::optional<std::filesystem::path> prepair(const StopFlag&, const ProgressCallback&);
};
static_assert(GameDefinition<Whole<DefinitionBase<Position, EngineWithData, CorrectData>>>);
static_assert(!isAccepted<Whole<DefinitionBase<Position, EngineWithData, MisspeltData>>>);
static_assert(!isAccepted<Whole<DefinitionBase<Position, EngineWithData>>>);

} // namespace sanban::definitionchecks
