#include "core/statistics/Folds.h"

#include "core/domain/FeatureStore.h"

#include <numeric>
#include <random>

namespace biaslens {
namespace {

/// Fisher-Yates, since std::shuffle differs between standard libraries.
std::vector<int> createPermutation(int count)
{
    std::vector<int> order(count);
    std::ranges::iota(order, 0);
    std::seed_seq seed{1};
    std::mt19937 generator(seed);
    for (int last = count - 1; last > 0; --last)
        std::swap(order[last], order[std::uint64_t{generator()} * (last + 1) >> 32]);
    return order;
}

} // namespace

std::vector<int> assignFolds(const Task& task)
{
    std::vector<int> clusterLabels(task.getClusterCount());
    for (int image = task.getImageCount() - 1; image >= 0; --image)
        clusterLabels[task.clusterIds[image]] = task.labels[image];
    std::vector<int> assignedCounts(task.classCount);
    std::vector<int> clusterFolds(clusterLabels.size());
    for (const int cluster : createPermutation(static_cast<int>(clusterLabels.size())))
        clusterFolds[cluster] = assignedCounts[clusterLabels[cluster]]++ % foldCount;
    std::vector<int> folds(task.labels.size());
    std::ranges::transform(task.clusterIds, folds.begin(), [&](int cluster) { return clusterFolds[cluster]; });
    return folds;
}

std::vector<int> sampleByClass(const Task& task, int count)
{
    std::vector<int> sample = createPermutation(task.getImageCount());
    std::vector<int> seenCounts(task.classCount);
    std::vector<int> ranks(sample.size());
    for (const int image : sample)
        ranks[image] = seenCounts[task.labels[image]]++;
    std::ranges::stable_sort(sample, {}, [&](int image) { return ranks[image]; });
    sample.resize(std::min(count, task.getImageCount()));
    std::ranges::sort(sample);
    return sample;
}

std::vector<int> selectFeatureSample(const Task& task, int imageSize)
{
    return sampleByClass(task, getMaxFeatureCount(imageSize));
}

Task selectImages(const Task& task, const std::vector<int>& indices)
{
    Task subset{.classCount = task.classCount, .channels = task.channels, .nativeSize = task.nativeSize};
    std::vector<int> clusterIds(task.getClusterCount(), -1);
    for (int clusterCount = 0; const int image : indices) {
        int& clusterId = clusterIds[task.clusterIds[image]];
        if (clusterId < 0)
            clusterId = clusterCount++;
        subset.train.push_back(subset.getImageCount());
        subset.labels.push_back(task.labels[image]);
        subset.clusterIds.push_back(clusterId);
        subset.folds.push_back(task.folds[image]);
    }
    return subset;
}

std::vector<int> sampleEvenlySpaced(const std::vector<int>& indices, std::size_t count)
{
    std::vector<int> sample(std::min(count, indices.size()));
    for (std::size_t i = 0; i < sample.size(); ++i)
        sample[i] = indices[i * indices.size() / sample.size()];
    return sample;
}

} // namespace biaslens
