#include "core/othello/engine.h"

#include "core/othello/engine/probcut.h"
#include "core/othello/engine/root_search.h"

#include <algorithm>
#include <bit>
#include <thread>

namespace sanban::othello {
namespace {

constexpr std::size_t repeatableTableSize = std::size_t{1} << 19;
/// Both evaluations, and a file while it is read.
constexpr std::size_t memoryOfEvaluations = std::size_t{27} << 20;
/// A thread's own caches and its stack.
constexpr std::size_t memoryOfThread = std::size_t{1} << 19;

/// The threads that help one search. They end with it, even when its progress callback throws.
class Helpers {
public:
    explicit Helpers(SharedSearch& shared) : m_shared(shared) {}
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() {
        m_shared.dismiss();
        for (std::thread& thread : m_threads)
            thread.join();
    }

    void add(std::unique_ptr<Worker> worker) { m_threads.emplace_back(&Worker::help, std::move(worker)); }

private:
    SharedSearch& m_shared;
    std::vector<std::thread> m_threads;
};

} // namespace

Report Engine::search(const Position& position, const Request& request) {
    for (const Move move : request.rootMoves) {
        if (const auto refusal = position.refusal(move))
            throw Error(refusal->reason);
    }
    std::vector<Move> moves = request.rootMoves.empty() ? position.legalMoves() : request.rootMoves;
    if (position.outcome().isOver())
        return {};

    SharedSearch shared(request);
    // Repeatable searches keep to the linear weights, so that the levels stay as people know them.
    const bool isRepeatable = request.goal == Goal::Repeat;
    const ProbCut& probCut = isRepeatable                  ? linearProbCut
                             : request.goal == Goal::Solve ? solvingProbCut
                                                           : networkProbCut;
    const Evaluation evaluation =
        isRepeatable ? Evaluation(m_weights->linear()) : Evaluation(m_weights->network());
    const auto kernel = Kernel::create(m_settings.instructions, evaluation);
    std::optional<HashTable> freshTable;
    HashTable& table = isRepeatable ? freshTable.emplace(repeatableTableSize)
                                    : lastingTable(request.limits.tableBytes, shared.size());
    table.age();
    Helpers helpers(shared);
    for (int thread = 1; thread < shared.size(); ++thread)
        helpers.add(kernel->createWorker(probCut, table, shared));
    const auto worker = kernel->createWorker(probCut, table, shared);
    return RootSearch(position.board(), std::move(moves), request, *worker, table, shared).run();
}

HashTable& Engine::lastingTable(std::size_t bytes, int threads) {
    if (bytes == 0) {
        const std::size_t beside = memoryOfEvaluations + threads * memoryOfThread;
        // Rounded as the table rounds it, so that another number of threads seldom costs its contents.
        bytes = std::bit_floor(std::max(m_settings.memoryLimit, beside + repeatableTableSize) - beside);
    }
    if (!m_table || bytes != m_tableBytes) {
        m_table.emplace(bytes);
        m_tableBytes = bytes;
    }
    return *m_table;
}

} // namespace sanban::othello
