#include "core/audit/EditMeter.h"

#include "core/audit/ErrorContrasts.h"
#include "core/common/Shuffle.h"
#include "core/statistics/ExactTests.h"
#include "core/statistics/Proportion.h"

#include <ranges>

namespace biaslens {
namespace {

bool isFlipped(const ScoredImages& images, int row, const Probabilities& probabilities)
{
    return findMostLikelyClass(probabilities) != images.predictions[row];
}

EditResponse measureResponse(const ScoredImages& images, const std::vector<EditTrial>& trials,
                             Probabilities EditTrial::* member)
{
    const auto count = static_cast<double>(trials.size());
    ProportionMeter flips;
    EditResponse response;
    for (const EditTrial& trial : trials) {
        const Probabilities& after = trial.*member;
        flips.add(images.clusterIds[trial.row], isFlipped(images, trial.row, after));
        response.probabilityChange +=
            (after[trial.trackedClass] - images.probabilities[trial.row][trial.trackedClass]) / count;
        response.accuracy += findMostLikelyClass(after) == images.labels[trial.row] ? 1 / count : 0;
    }
    response.flipRate = flips.getEstimate();
    return response;
}

} // namespace

EditEffect measureEditEffect(const ScoredImages& images, const std::vector<EditTrial>& trials, int testCount)
{
    EditEffect effect{measureResponse(images, trials, &EditTrial::edited),
                      measureResponse(images, trials, &EditTrial::control)};
    std::map<int, int> excessFlips; // by cluster
    for (const EditTrial& trial : trials) {
        excessFlips[images.clusterIds[trial.row]] += (isFlipped(images, trial.row, trial.edited) ? 1 : 0) -
                                                     (isFlipped(images, trial.row, trial.control) ? 1 : 0);
        effect.originalAccuracy += images.isError(trial.row) ? 0 : 1 / static_cast<double>(trials.size());
    }
    const auto countClusters = [&](int sign) {
        return static_cast<int>(
            std::ranges::count_if(std::views::values(excessFlips), [sign](int excess) { return excess * sign > 0; }));
    };
    effect.pValue = computeSignTestPValue(countClusters(1), countClusters(-1));
    effect.isSignificant = effect.pValue * testCount < auditErrorRate &&
                           effect.edit.flipRate.fraction - effect.control.flipRate.fraction >= minEffectSize;
    return effect;
}

double computeGroupCorrelation(const Partition& first, const Partition& second)
{
    if (first.names.size() != 2 || second.names.size() != 2)
        return 0;
    std::array<double, 4> counts{};
    for (const auto& [firstGroup, secondGroup] : std::views::zip(first.rowGroups, second.rowGroups))
        if (firstGroup != Partition::unmeasured && secondGroup != Partition::unmeasured)
            ++counts.at(2 * firstGroup + secondGroup);
    const auto [a, b, c, d] = counts;
    return std::abs(a * d - b * c) / std::sqrt((a + b) * (c + d) * (a + c) * (b + d) + 1e-12);
}

std::vector<int> selectEditedRows(const ScoredImages& images, std::vector<int> rows, int count)
{
    QRandomGenerator generator(0);
    shuffleWith(generator, rows);
    std::map<int, int> clusterCounts;
    std::map<std::pair<int, int>, int> classCounts; // by rank within the cluster, and label
    std::vector<std::tuple<int, int, int>> ranked;
    for (const int row : rows) {
        const int clusterRank = clusterCounts[images.clusterIds[row]]++;
        ranked.emplace_back(clusterRank, classCounts[{clusterRank, images.labels[row]}]++, row);
    }
    std::ranges::sort(ranked);
    rows = ranked | std::views::take(count) | std::views::elements<2> | std::ranges::to<std::vector>();
    std::ranges::sort(rows);
    return rows;
}

} // namespace biaslens
