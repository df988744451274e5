#include "core/statistics/Conflicts.h"

#include "core/statistics/Proportion.h"

#include <iterator>
#include <unordered_set>

namespace biaslens {

std::vector<int> selectConflicting(const Task& task, const BiasGroups& groups, std::span<const int> indices)
{
    std::vector<int> conflicting;
    std::ranges::copy_if(indices, std::back_inserter(conflicting),
                         [&](int image) { return groups.isConflicting(image, task.labels[image]); });
    return conflicting;
}

ConflictCounts countConflicts(const Task& task, const BiasGroups& groups)
{
    ConflictCounts counts;
    const auto countClusters = [&](const std::vector<int>& indices) {
        std::unordered_set<int> clusters;
        for (const int image : selectConflicting(task, groups, indices)) {
            clusters.insert(task.clusterIds[image]);
            ++counts.imageCount;
        }
        return static_cast<int>(clusters.size());
    };
    counts.trainClusterCount = countClusters(task.train);
    counts.validationClusterCount = countClusters(task.validation);
    return counts;
}

Estimate estimateAccuracy(const Task& task, const std::vector<int>& predictions, std::span<const int> indices)
{
    ProportionMeter meter;
    for (const int image : indices)
        if (predictions[image] != notPredicted)
            meter.add(task.clusterIds[image], predictions[image] == task.labels[image]);
    return meter.getEstimate();
}

} // namespace biaslens
