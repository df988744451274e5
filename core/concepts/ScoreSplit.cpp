#include "core/concepts/ScoreSplit.h"

namespace biaslens {
namespace {

Tensor computeWeightedMeans(const Tensor& values, const Tensor& weights)
{
    return (values * weights).sum(0) / weights.sum(0).clamp_min(1e-3);
}

/// Returns the mean log-likelihoods and the midpoints.
std::pair<Tensor, Tensor> fitMixture(const Tensor& scores, double initialQuantile)
{
    Tensor memberships = (scores > scores.quantile(initialQuantile, 0)).to(at::kFloat);
    for (int iteration = 1;; ++iteration) {
        const Tensor prior = memberships.mean(0).clamp(0.015, 0.985);
        const Tensor highMeans = computeWeightedMeans(scores, memberships);
        const Tensor lowMeans = computeWeightedMeans(scores, 1 - memberships);
        const Tensor highSquares = (scores - highMeans).square();
        const Tensor lowSquares = (scores - lowMeans).square();
        const Tensor variances = at::lerp(lowSquares, highSquares, memberships).mean(0) + 1e-10;
        const Tensor high = prior.log() - highSquares / (2 * variances);
        const Tensor low = (1 - prior).log() - lowSquares / (2 * variances);
        if (iteration == 20)
            return {at::logaddexp(high, low).mean(0) - variances.log() / 2, (lowMeans + highMeans) / 2};
        memberships = (high - low).sigmoid();
    }
}

} // namespace

Tensor computeOtsuThresholds(const Tensor& scores)
{
    const Tensor sums = std::get<0>(scores.sort(0)).to(at::kDouble).cumsum(0);
    const Tensor lowCounts = at::arange(1, scores.size(0), sums.options()).unsqueeze(1);
    const Tensor highCounts = scores.size(0) - lowCounts;
    const Tensor lowMeans = sums.slice(0, 0, -1) / lowCounts;
    const Tensor highMeans = (sums[-1] - sums.slice(0, 0, -1)) / highCounts;
    const Tensor best = (lowCounts * highCounts * (highMeans - lowMeans).square()).argmax(0, true);
    return (lowMeans + highMeans).gather(0, best)[0].to(at::kFloat) / 2;
}

Tensor computeMixtureThresholds(const Tensor& scores)
{
    const auto [evenLikelihoods, evenMidpoints] = fitMixture(scores, 0.5);
    const auto [rareLikelihoods, rareMidpoints] = fitMixture(scores, 0.9);
    const Tensor sorted = std::get<0>(scores.sort(0));
    const std::int64_t minCount = std::max<std::int64_t>(2, scores.size(0) / 60);
    return at::where(rareLikelihoods > evenLikelihoods, rareMidpoints, evenMidpoints)
        .clamp(sorted[minCount - 1], sorted[-minCount] - 1e-4);
}

Tensor computeSeparations(const Tensor& scores, const Tensor& thresholds)
{
    const Tensor isHigh = (scores > thresholds).to(at::kFloat);
    const Tensor highMeans = computeWeightedMeans(scores, isHigh);
    const Tensor lowMeans = computeWeightedMeans(scores, 1 - isHigh);
    const Tensor variances = computeWeightedMeans((scores - highMeans).square(), isHigh) +
                             computeWeightedMeans((scores - lowMeans).square(), 1 - isHigh);
    const Tensor hasBothGroups = (isHigh.sum(0) > 0) & ((1 - isHigh).sum(0) > 0);
    return hasBothGroups * (highMeans - lowMeans) / (variances / 2 + 1e-6).sqrt();
}

} // namespace biaslens
