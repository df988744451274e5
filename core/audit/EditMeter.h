#pragma once

#include "core/audit/Audit.h"

namespace biaslens {

/// One image's probabilities after an edit, and after its control.
struct EditTrial {
    int row = 0;
    int trackedClass = 0; ///< the class whose change in probability is averaged
    Probabilities edited;
    Probabilities control;
};

/// The p-value is that of a one-sided sign test over clusters: the edit flips more predictions than its control. It is
/// significant after a Bonferroni correction for `testCount` tests.
EditEffect measureEditEffect(const ScoredImages& images, const std::vector<EditTrial>& trials, int testCount);

/// The absolute correlation of two partitions into two groups, over the rows that both measure; 0 for any others.
double computeGroupCorrelation(const Partition& first, const Partition& second);

/// At most `count` of `rows`, ascending: from each class in turn, and a cluster's second image only after every first.
std::vector<int> selectEditedRows(const ScoredImages& images, std::vector<int> rows, int count);

} // namespace biaslens
