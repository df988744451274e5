#pragma once

#include "core/audit/Audit.h"

namespace biaslens {

/// Signs that a predictor was set up wrongly, which would make every finding meaningless.
struct Plausibility {
    Estimate balancedAccuracy;
    double chance = 0;
    bool isNearChance = false;
    /// For each predicted class, the class that it seems to stand for. Empty unless that is clearly more accurate.
    std::vector<int> permutation;
    double permutedAccuracy = 0;
};

Plausibility checkPlausibility(const ScoredImages& images);

} // namespace biaslens
