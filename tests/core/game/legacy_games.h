#pragma once

#include "tests/support/tic_tac_toe.h"

/// Games written against the interface of version 0.1. They must keep compiling as they are, so do not bring
/// them up to date.
namespace sanban::legacy {

/// A Definition with only the required members.
struct Plain {
    using Position = tictactoe::Position;

    struct Engine {
        static Report search(const Position& position, const Request& request) {
            return PlainSearch(tictactoe::Node{{position}}, request).run();
        }
    };

    static constexpr std::string_view id = "legacy";
    static constexpr EditRules editRules{};
    static constexpr Levels levels{{{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}}};

    static Position start(const Options& /*options*/, std::string_view board) {
        return board.empty() ? Position() : Position(board);
    }
    static Position compose(const Options& options, const Diagram& diagram) {
        return tictactoe::Definition::compose(options, diagram);
    }
};

struct LastMovePlayer {
    std::string_view id = "last";

    static Move choose(const tictactoe::Position& position, Random& /*random*/) {
        return position.legalMoves().back();
    }
};

/// A Definition with every optional member.
struct Full : Plain {
    struct Data {
        explicit Data(const DataFolders& /*folders*/) {}

        bool isPrepared() const { return isMade; }
        std::optional<std::filesystem::path> prepare(const StopFlag& /*stop*/,
                                                     const ProgressCallback& /*progress*/) {
            isMade = true;
            return "data";
        }

        bool isMade = false;
    };

    struct Engine : Plain::Engine {
        explicit Engine(std::shared_ptr<Data> shared) : data(std::move(shared)) {}

        std::shared_ptr<Data> data;
    };

    static constexpr std::array classicPlayers{LastMovePlayer()};
    static constexpr Coaching coaching{.longestPuzzle = 2};
    static constexpr std::array findings{tictactoe::threeInARow};

    static std::vector<OptionSpec> optionSpecs() { return {{"help", {"corner", "centre"}}}; }
    static Options completeOptions(Options given) {
        given.emplace("help", "corner");
        return given;
    }
    static Notes notesOn(const Diagram& diagram) { return {.decisive = {diagram.cellCount() - 1}}; }
    static std::vector<std::string> balancedOpenings() { return {"4 0"}; }
    static std::vector<std::string> handicaps(const Options& options, Side weaker) {
        std::string board = "......... X";
        board[options.at("help") == "centre" ? 4 : 0] = weaker == Side::First ? 'X' : 'O';
        return {board};
    }
    static Finding explain(const Position& /*position*/, const RankedMove& best,
                           const RankedMove& /*played*/) {
        return {tictactoe::threeInARow, Position::moveText(best.move)};
    }
};

/// Overrides just the members that were pure virtual.
class Subclass final : public Game {
public:
    std::string_view id() const override { return "subclass"; }
    std::vector<OptionSpec> optionSpecs() const override { return {}; }
    Options completeOptions(const Options& given) const override { return given; }
    std::unique_ptr<State> start(const Options& options, std::string_view board) const override {
        return std::make_unique<StateAdapter<Plain::Position>>(Plain::start(options, board));
    }
    EditRules editRules() const override { return {}; }
    std::unique_ptr<State> compose(const Options& options, const Diagram& diagram) const override {
        return std::make_unique<StateAdapter<Plain::Position>>(Plain::compose(options, diagram));
    }
    Notes notesOn(const Diagram&) const override { return {}; }
    std::vector<std::string> balancedOpenings() const override { return {}; }
    std::vector<std::string> handicaps(const Options&, Side) const override { return {}; }
    std::vector<std::string> computerPlayers() const override { return {"level1"}; }
    std::unique_ptr<Engine> createEngine() const override { return std::make_unique<EngineAdapter<Plain>>(); }
    Coaching coaching() const override { return {}; }
    std::optional<Finding> explain(const State&, const RankedMove&, const RankedMove&) const override {
        return std::nullopt;
    }
    std::vector<Reason> findings() const override { return {}; }
    bool isPrepared() const override { return true; }
    std::optional<std::filesystem::path> prepare(const StopFlag&, const ProgressCallback&) const override {
        return std::nullopt;
    }
};

} // namespace sanban::legacy
