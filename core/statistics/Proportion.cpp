#include "core/statistics/Proportion.h"

#include <numbers>
#include <ranges>

namespace biaslens {

void ProportionMeter::add(int clusterId, bool isHit, double weight)
{
    Sums& sums = m_clusters[clusterId];
    sums.hits += isHit ? weight : 0;
    sums.weight += weight;
    m_squaredWeights += weight * weight;
    ++m_imageCount;
}

Estimate ProportionMeter::getEstimate() const
{
    Sums all;
    double squaredClusterWeights = 0;
    for (const Sums& sums : std::views::values(m_clusters)) {
        all = {all.hits + sums.hits, all.weight + sums.weight};
        squaredClusterWeights += sums.weight * sums.weight;
    }
    if (all.weight <= 0)
        return {};
    const double fraction = std::min(1.0, all.hits / all.weight);
    double variance = 0;
    for (const Sums& sums : std::views::values(m_clusters))
        variance += std::pow((sums.hits - fraction * sums.weight) / all.weight, 2);
    // Bounded by Kish's effective sample sizes of the clusters and of the images.
    const double minCount = all.weight * all.weight / squaredClusterWeights;
    const double maxCount = std::max(minCount, all.weight * all.weight / m_squaredWeights);
    const double count =
        variance > 1e-18 ? std::clamp(fraction * (1 - fraction) / variance, minCount, maxCount) : minCount;
    return {fraction, count, m_imageCount, static_cast<int>(m_clusters.size())};
}

double ProportionMeter::computeScoreStatistic(double nullFraction) const
{
    double sum = 0;
    double squaredSum = 0;
    for (const Sums& sums : std::views::values(m_clusters)) {
        const double excess = sums.hits - nullFraction * sums.weight;
        sum += excess;
        squaredSum += excess * excess;
    }
    return squaredSum > 0 ? sum / std::sqrt(squaredSum) : 0;
}

double computeNormalQuantile(double probability)
{
    double low = -10;
    double high = 10;
    while (high - low > 1e-9) {
        const double middle = (low + high) / 2;
        (std::erfc(middle / std::numbers::sqrt2) / 2 > probability ? low : high) = middle;
    }
    return low;
}

} // namespace biaslens
