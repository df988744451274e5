#pragma once

#include "core/domain/Estimate.h"

#include <unordered_map>

namespace biaslens {

/// A weighted proportion with a cluster-robust variance:
///     variance = Σ over clusters (Σ w (hit − fraction))² / (Σ w)²
class ProportionMeter {
public:
    void add(int clusterId, bool isHit, double weight = 1);
    Estimate getEstimate() const;
    /// The score statistic for the hypothesis that the proportion is `nullFraction`, with S = Σ w (hit − nullFraction)
    /// per cluster:  z = Σ S / √(Σ S²). Unlike the variance above, it stays valid for few clusters that nearly all hit.
    double computeScoreStatistic(double nullFraction) const;

private:
    struct Sums {
        double hits = 0;
        double weight = 0;
    };

    std::unordered_map<int, Sums> m_clusters;
    double m_squaredWeights = 0;
    int m_imageCount = 0;
};

/// The z for which a standard normal variable exceeds z with `probability`.
double computeNormalQuantile(double probability);

} // namespace biaslens
