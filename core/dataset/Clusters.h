#pragma once

#include "core/dataset/Dataset.h"

#include <span>

namespace biaslens {

/// A cluster id per image, numbered from 0 in order of first occurrence. Images of one patient or source file, and
/// duplicates, form one cluster: the independent unit of the split and of every statistic.
std::vector<int> computeClusterIds(const Dataset& dataset);

/// The same for the images at `indices` alone: other images link none of them.
std::vector<int> computeClusterIds(const Dataset& dataset, std::span<const int> indices);

} // namespace biaslens
