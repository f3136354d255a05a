#pragma once

#include "core/dobutsu/table/policy.h"
#include "core/dobutsu/table/solution.h"

namespace sanban::dobutsu {

/// Fits the policy's weights to a sample of the solution. Throws ThreadPool::Stopped.
std::vector<policy::Weight> trainPolicy(const Solution& solution, const ThreadPool& pool);

} // namespace sanban::dobutsu
