#include "core/othello/engine/avx2_kernel.h"
#include "core/othello/engine/kernel_for.h"
#include "core/othello/engine/portable_cpu.h"

namespace sanban::othello {

std::unique_ptr<Kernel> Kernel::create([[maybe_unused]] Instructions instructions, Evaluation evaluation) {
#ifdef SANBAN_HAS_AVX2_KERNEL
    if (instructions == Instructions::Avx2)
        return createAvx2Kernel(evaluation);
#endif
    return std::make_unique<KernelFor<PortableCpu>>(evaluation);
}

} // namespace sanban::othello
