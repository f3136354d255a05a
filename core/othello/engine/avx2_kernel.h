#pragma once

#include "core/othello/engine/kernel.h"

#ifdef SANBAN_HAS_AVX2_KERNEL
namespace sanban::othello {

std::unique_ptr<Kernel> createAvx2Kernel(Evaluation evaluation);

} // namespace sanban::othello
#endif
