#pragma once

#include "core/gomoku/engine/accumulator.h"

namespace sanban::gomoku::large {

/// The accumulator, written once for any `Cpu`: PortableCpu or Avx2Cpu.
template <class Cpu>
class AccumulatorFor final : public Accumulator {
public:
    explicit AccumulatorFor(const Tables& tables) : m_tables(tables) {}

    int evaluate(const Board& board) override {
        constexpr int limit = 6000;
        const Hidden& first = stateOf(board).first;
        const Hidden second = outputOf<featureUnit, 0>(m_tables.second, first);
        const std::int64_t sum = std::int64_t{Cpu::dot(m_tables.weights.value[0], first)} +
                                 Cpu::dot(m_tables.weights.value[1], second);
        return static_cast<int>(std::clamp<std::int64_t>(sum * scorePerLogit / productUnit, -limit, limit));
    }

    void score(const Board& board, std::span<Choice> choices) override {
        const State& state = stateOf(board);
        const int own = indexOf(board.toMove());
        auto query = outputOf<weightUnit, -32'767>(m_tables.heads[own].query, state.first);
        // Messages have a finer unit than mixed features, so their half of the query gets a coarser one.
        for (int index = 0; index < channelCount; ++index)
            query[index] /= messageUnit / featureUnit;
        const auto recent = board.recent();
        for (Choice& choice : choices) {
            const auto codes = board.codesAt(choice.point);
            std::array<std::int16_t, 2 * channelCount> features;
            for (int lane = 0; lane < channelCount; lane += Cpu::width) {
                Cpu::store(&features[lane],
                           messageOf(m_tables.codes[0][codes[0]], m_tables.codes[1][codes[1]], lane));
                Cpu::store(&features[channelCount + lane], relu(Cpu::load(&state.sums[choice.point][lane])));
            }
            const int sum = Cpu::dot(query, features) / featureUnit +
                            m_tables.traits[own][codes[own]].policyScore[0] +
                            m_tables.traits[1 - own][codes[1 - own]].policyScore[1] +
                            m_tables.weights.nearness[0][nearnessOf(choice.point, recent[0])] +
                            m_tables.weights.nearness[1][nearnessOf(choice.point, recent[1])];
            choice.policyScore = sum * scorePerLogit / weightUnit;
        }
    }

private:
    using Lanes = typename Cpu::Lanes;
    using Hidden = std::array<std::int16_t, hiddenCount>;

    static constexpr int productUnit = featureUnit * weightUnit;
    /// Added to the sums of a point that is not active, so that its mixed features are 0 whatever it hears.
    static constexpr std::int16_t silence = -16'384;
    /// This unit leaves room for the messages of a whole board in 16 bits.
    static constexpr int pooledMessageUnit = 64;

    /// The network as it stands for one position. It starts as that of an empty board.
    struct State {
        State() {
            for (Channels& channels : sums)
                channels.fill(silence);
        }

        std::array<Channels, Grid::pointCount> sums; ///< The mixed features before their ReLU.
        Channels messages{};                         ///< The sum over the board.
        Board::Cells cells{};
        Hidden first{};
        std::optional<std::uint64_t> key;
    };

    /// A point's rows in the tables.
    struct Source {
        const Tables::Code& black;
        const Tables::Code& white;
        int isSilent;
    };

    static Lanes relu(const Lanes& lanes) { return Cpu::max(lanes, Cpu::all(0)); }
    template <int divisor>
    static Lanes divided(const Lanes& lanes) {
        return Cpu::scaled(lanes, Cpu::all(32'768 / divisor));
    }
    static void addTo(Channels& channels, int lane, const Lanes& lanes) {
        Cpu::store(&channels[lane], Cpu::add(Cpu::load(&channels[lane]), lanes));
    }
    static Lanes messageOf(const Tables::Code& black, const Tables::Code& white, int lane) {
        return relu(Cpu::add(Cpu::load(&black.message[lane]), Cpu::load(&white.message[lane])));
    }
    static Lanes ownOf(const Source& source, int lane) {
        return Cpu::add(Cpu::add(Cpu::load(&source.black.own[lane]), Cpu::load(&source.white.own[lane])),
                        Cpu::all(static_cast<std::int16_t>(source.isSilent * silence)));
    }

    /// A layer's outputs in that unit, and no lower than `least`. The inputs are features.
    template <int unit, int least, int inputs, int outputs>
    static std::array<std::int16_t, outputs>
    outputOf(const Tables::Layer<inputs, outputs>& layer,
             const std::array<std::int16_t, std::size_t{inputs}>& input) {
        constexpr int divisor = productUnit / unit;
        const std::array<int, outputs> sums = Cpu::dots(layer.weights, input);
        std::array<std::int16_t, outputs> output;
        for (int index = 0; index < outputs; ++index) {
            const int sum = (sums[index] + layer.bias[index] * featureUnit + divisor / 2) / divisor;
            output[index] = static_cast<std::int16_t>(sum < least ? least : sum > 32'767 ? 32'767 : sum);
        }
        return output;
    }

    Source sourceOf(const Board::Cell& cell) const {
        // The board gives a stone the code 0.
        const int black = cell.codes[0] + (cell.shapes[0] == ownStone ? stoneCode : 0);
        const int white = cell.codes[1] + (cell.shapes[1] == ownStone ? stoneCode : 0);
        return {m_tables.codes[0][black], m_tables.codes[1][white],
                1 - (int{m_tables.traits[0][black].isActive} | int{m_tables.traits[1][white].isActive})};
    }

    const State& stateOf(const Board& board) {
        const int ply = board.playedCount();
        while (std::ssize(m_states) <= ply)
            m_states.push_back(std::make_unique<State>());
        State& state = *m_states[ply];
        if (state.key == board.key())
            return state;
        state.key = board.key();
        const int first = board.points().front();
        const int last = board.points().back();
        // Any state gives the right result, but that of a recent position on the same line differs least.
        for (int earlier = ply - 1; earlier >= 0; --earlier) {
            if (const State& base = *m_states[earlier]; base.key == board.keyBefore(earlier)) {
                copyBoard(base, state, first, board.grid().size());
                break;
            }
        }
        const Board::Cells& cells = board.cells();
        std::array<std::uint16_t, Grid::pointCount> changed;
        const int count = Cpu::listChanges(state.cells, cells, first, last, changed.data());
        for (int place = 0; place < count; ++place)
            change(state, changed[place], cells[changed[place]]);
        state.first =
            outputOf<featureUnit, 0>(m_tables.heads[indexOf(board.toMove())].first, pooled(state, board));
        return state;
    }

    /// Leaves out the sums in the wall. They are written to but never read, so they may hold anything.
    static void copyBoard(const State& from, State& to, int first, int size) {
        for (int start = first; start < first + size * Grid::stride; start += Grid::stride) {
            std::copy_n(&from.sums[start], size, &to.sums[start]);
            std::copy_n(&from.cells[start], size, &to.cells[start]);
        }
        to.messages = from.messages;
    }

    /// Takes back what the point sent, and sends what it now should. The sums wrap round, so this is exact.
    void change(State& state, int point, const Board::Cell& cell) const {
        const Board::Cell old = state.cells[point];
        state.cells[point] = cell;
        const Source before = sourceOf(old);
        const Source after = sourceOf(cell);
        Channels* const sums = &state.sums[point];
        for (int lane = 0; lane < channelCount; lane += Cpu::width) {
            const Lanes unsent = messageOf(before.black, before.white, lane);
            const Lanes sent = messageOf(after.black, after.white, lane);
            constexpr int divisor = messageUnit / pooledMessageUnit;
            addTo(state.messages, lane, Cpu::subtract(divided<divisor>(sent), divided<divisor>(unsent)));
            addTo(*sums, lane, Cpu::subtract(ownOf(after, lane), ownOf(before, lane)));
            // One call for each line, so that the neighbours' offsets are constants.
            const Sending sending{unsent, sent, old.shapes, cell.shapes, sums, lane};
            resend<0>(sending);
            resend<1>(sending);
            resend<2>(sending);
            resend<3>(sending);
        }
    }

    struct Sending {
        Lanes oldMessage;
        Lanes newMessage;
        std::array<PointShapes, 2> oldShapes;
        std::array<PointShapes, 2> newShapes;
        Channels* sums;
        int lane;
    };

    template <int line>
    void resend(const Sending& sending) const {
        constexpr int direction = Grid::directions[line];
        const int lane = sending.lane;
        const auto& oldKernel = m_tables.kernels[kernelIndexOf(sending.oldShapes, line)];
        const auto& newKernel = m_tables.kernels[kernelIndexOf(sending.newShapes, line)];
        for (int step = 0; step < reach; ++step) {
            const Lanes gain =
                Cpu::subtract(Cpu::scaled(sending.newMessage, Cpu::load(&newKernel[step][lane])),
                              Cpu::scaled(sending.oldMessage, Cpu::load(&oldKernel[step][lane])));
            addTo(sending.sums[(step + 1) * direction], lane, gain);
            addTo(sending.sums[-(step + 1) * direction], lane, gain);
        }
    }

    /// A move changes the sums of most points, so one pass over the board is quicker than following them.
    static std::array<std::int16_t, pooledCount> pooled(const State& state, const Board& board) {
        const int size = board.grid().size();
        std::array<std::int16_t, pooledCount> inputs;
        for (int lane = 0; lane < channelCount; lane += Cpu::width) {
            Lanes total = Cpu::all(0);
            Lanes largest = total;
            for (int row = 0; row < size; ++row) {
                const Channels* const sums = &state.sums[board.points().front() + row * Grid::stride];
                Lanes rowTotal = Cpu::all(0);
                for (int column = 0; column < size; ++column) {
                    const Lanes mixed = relu(Cpu::load(&sums[column][lane]));
                    rowTotal = Cpu::addSaturated(rowTotal, mixed);
                    largest = Cpu::max(largest, mixed);
                }
                total = Cpu::addSaturated(total, divided<poolDivisor>(rowTotal));
            }
            Cpu::store(&inputs[lane], divided<poolDivisor * pooledMessageUnit / featureUnit>(
                                          Cpu::load(&state.messages[lane])));
            Cpu::store(&inputs[channelCount + lane], total);
            Cpu::store(&inputs[2 * channelCount + lane], largest);
        }
        return inputs;
    }

    const Tables& m_tables;
    std::vector<std::unique_ptr<State>> m_states; ///< By ply.
};

} // namespace sanban::gomoku::large
