#include "core/statistics/ExactTests.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace biaslens {
namespace {

double computeLogBinomial(int n, int k)
{
    int sign = 0; // std::lgamma writes a global variable, so it is not thread-safe
    return lgamma_r(n + 1, &sign) - lgamma_r(k + 1, &sign) - lgamma_r(n - k + 1, &sign);
}

} // namespace

double computeFisherPValue(int firstHitCount, int firstCount, int secondHitCount, int secondCount)
{
    const int hitCount = firstHitCount + secondHitCount;
    const double logTotal = computeLogBinomial(firstCount + secondCount, hitCount);
    double lowerTail = 0;
    double upperTail = 0;
    for (int hits = std::max(0, hitCount - secondCount); hits <= std::min(firstCount, hitCount); ++hits) {
        const double probability = std::exp(computeLogBinomial(firstCount, hits) +
                                            computeLogBinomial(secondCount, hitCount - hits) - logTotal);
        lowerTail += hits <= firstHitCount ? probability : 0;
        upperTail += hits >= firstHitCount ? probability : 0;
    }
    return std::min(1.0, 2 * std::min(lowerTail, upperTail));
}

double computeSignTestPValue(int positiveCount, int negativeCount)
{
    const int count = positiveCount + negativeCount;
    double tail = 0;
    for (int positives = positiveCount; positives <= count; ++positives)
        tail += std::exp(computeLogBinomial(count, positives) - count * std::numbers::ln2);
    return std::min(1.0, tail);
}

} // namespace biaslens
