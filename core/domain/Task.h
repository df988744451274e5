#pragma once

#include "core/domain/Images.h"

#include <algorithm>
#include <functional>
#include <span>

namespace biaslens {

inline constexpr int foldCount = 5;
inline constexpr int minWorkingSize = 28;
inline constexpr int maxWorkingSize = 256;

/// One classification problem. It holds no test image and no metadata. Test images come last in a data set, so an index
/// here is also an index there.
struct Task {
    int classCount = 0;
    int channels = 0;
    int nativeSize = 0; ///< the longer side of the median image, at most `maxWorkingSize`
    std::vector<int> labels;
    /// From 0 without gaps. A cluster is a patient, a source file or a set of duplicates: the independent unit.
    std::vector<int> clusterIds;
    std::vector<int> folds; ///< per image; constant within a cluster
    std::vector<int> train;
    std::vector<int> validation;
    std::function<Pixels(std::span<const int> indices, int imageSize)> load;

    int getWorkingSize() const { return std::clamp(nativeSize, minWorkingSize, maxWorkingSize); }
    int getImageCount() const { return static_cast<int>(labels.size()); }
    int getClusterCount() const { return clusterIds.empty() ? 0 : std::ranges::max(clusterIds) + 1; }
    std::vector<int> countClassSizes() const
    {
        std::vector<int> sizes(classCount);
        for (const int label : labels)
            ++sizes[label];
        return sizes;
    }
};

} // namespace biaslens
