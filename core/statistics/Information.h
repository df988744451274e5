#pragma once

#include "core/domain/Task.h"

namespace biaslens {

/// The fraction of the entropy of `targets` that `values` removes, estimated out of fold. An identifier says nothing
/// about other clusters, so it scores 0. Both hold a non-negative integer per image.
double computeInformationFraction(const Task& task, const std::vector<int>& values, const std::vector<int>& targets);

} // namespace biaslens
