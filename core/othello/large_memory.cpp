#include "core/othello/large_memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sanban::othello {
namespace {

constexpr std::size_t pageSize = 4096;

} // namespace

// The system zeroes calloc's memory only as it is touched, so nothing waits for all of it to be cleared.
LargeMemory::LargeMemory(std::size_t bytes)
    : m_block(std::calloc(bytes + pageSize, 1), &std::free), m_start(m_block.get()) {
    if (m_start == nullptr)
        throw std::bad_alloc();
    std::size_t space = bytes + pageSize;
    std::align(pageSize, bytes, m_start, space);
#ifdef MADV_HUGEPAGE
    madvise(m_start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace sanban::othello
