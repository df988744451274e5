#pragma once

#include <utility>
#include <vector>

namespace biaslens {

/// The probability that a positive scores above a negative, with ties counting half. NaN if either is missing.
double computeAuc(std::vector<std::pair<float, bool>> scoresAndPositives);

} // namespace biaslens
