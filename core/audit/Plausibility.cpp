#include "core/audit/Plausibility.h"

#include "core/audit/ClinicalMetrics.h"

#include <numeric>

namespace biaslens {
namespace {

/// Assigns predicted classes to labels greedily, by the fraction of the label's images that got the prediction.
std::vector<int> findBestPermutation(const ConfusionMatrix& counts)
{
    const int classCount = static_cast<int>(counts.size());
    std::vector<std::tuple<double, bool, int, int>> cells;
    for (int label = 0; label < classCount; ++label) {
        const double classSize = std::max(1, std::reduce(counts[label].begin(), counts[label].end()));
        for (int prediction = 0; prediction < classCount; ++prediction)
            cells.emplace_back(counts[label][prediction] / classSize, label == prediction, label, prediction);
    }
    std::ranges::sort(cells, std::greater());
    std::vector permutation(classCount, notPredicted);
    std::vector<bool> isAssigned(classCount);
    for (const auto& [rate, isDiagonal, label, prediction] : cells)
        if (!isAssigned[label] && permutation[prediction] == notPredicted) {
            permutation[prediction] = label;
            isAssigned[label] = true;
        }
    return permutation;
}

} // namespace

Plausibility checkPlausibility(const ScoredImages& images)
{
    const ConfusionMatrix counts = countConfusions(images, images.predictions);
    const auto presentClassCount =
        std::ranges::count_if(counts, [](const std::vector<int>& row) { return std::ranges::max(row) > 0; });
    Plausibility result{.balancedAccuracy = estimateBalancedAccuracy(images, images.predictions),
                        .chance =
                            1.0 / static_cast<double>(presentClassCount > 1 ? presentClassCount : images.classCount)};
    const Estimate& accuracy = result.balancedAccuracy;
    const double margin = 0.1 * (1 - result.chance);
    result.isNearChance = accuracy.fraction < result.chance + margin || accuracy.getLowerBound() <= result.chance;

    const std::vector<int> permutation = findBestPermutation(counts);
    std::vector<int> permuted = images.predictions;
    for (int& prediction : permuted)
        prediction = permutation[prediction];
    // The permutation was chosen on these images, hence the stricter bound.
    const Estimate permutedAccuracy = estimateBalancedAccuracy(images, permuted);
    if (presentClassCount > 1 &&
        permutedAccuracy.getBound(-2.5) > std::max(result.chance, accuracy.fraction + margin)) {
        result.permutation = permutation;
        result.permutedAccuracy = permutedAccuracy.fraction;
    }
    return result;
}

} // namespace biaslens
