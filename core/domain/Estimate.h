#pragma once

#include <algorithm>
#include <cmath>

namespace biaslens {

/// With fewer clusters, an estimate is reported as "too few to tell".
inline constexpr int minClusterCount = 30;

/// A proportion, and the amount of independent data behind it.
struct Estimate {
    double fraction = 0;
    double effectiveCount = 0; ///< the equivalent number of independent images
    int imageCount = 0;
    int clusterCount = 0;

    bool hasTooFewClusters() const { return clusterCount < minClusterCount; }
    /// A bound of the Wilson interval at the standard score `z`: ±1.96 for 95%.
    double getBound(double z) const
    {
        const double n = std::max(effectiveCount, 1e-9);
        const double spread = std::sqrt(fraction * (1 - fraction) / n + z * z / (4 * n * n));
        return std::clamp((fraction + z * z / (2 * n) + z * spread) / (1 + z * z / n), 0.0, 1.0);
    }
    double getLowerBound() const { return getBound(-1.96); }
    double getUpperBound() const { return getBound(1.96); }
};

} // namespace biaslens
