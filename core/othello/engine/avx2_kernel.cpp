#include "core/othello/engine/avx2_kernel.h"

#ifdef SANBAN_HAS_AVX2_KERNEL

// Only templates over the Cpu may be compiled for AVX2. Were anything else, the linker could choose that copy
// for the portable path too. So all that those templates include comes first, and no compiler flag is used.
#include "core/othello/engine/hash_table.h"
#include "core/othello/engine/probcut.h"
#include "core/othello/engine/shared_search.h"
#include "core/othello/engine/stability.h"

#include <algorithm>
#include <immintrin.h>
#include <limits>
#include <utility>
#include <vector>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#endif

#include "core/othello/engine/avx2_cpu.h"
#include "core/othello/engine/kernel_for.h"

#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

namespace sanban::othello {

std::unique_ptr<Kernel> createAvx2Kernel(Evaluation evaluation) {
    return std::make_unique<KernelFor<Avx2Cpu>>(evaluation);
}

} // namespace sanban::othello

#endif
