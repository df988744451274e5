#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// Images with the same pixels or the same `duplicateGroup`, whatever their files' names or formats.
struct DuplicateSet {
    std::vector<int> images;
    bool acrossSplit = false;
    bool differentLabels = false;
    bool isExact = true; ///< all have the same pixels
};

/// Those that do harm come first.
std::vector<DuplicateSet> findDuplicates(const Dataset& dataset);

/// The test images that have a duplicate outside the test set.
int countTestDuplicates(const Dataset& dataset);

Table createDuplicateTable(const Dataset& dataset, const std::vector<DuplicateSet>& sets);

} // namespace biaslens
