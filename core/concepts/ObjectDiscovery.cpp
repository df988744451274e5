#include "core/concepts/ObjectDiscovery.h"

#include "core/concepts/PatchSample.h"
#include "core/concepts/ScoreSplit.h"
#include "core/nn/FastOps.h"

#include <algorithm>

namespace biaslens {
namespace {

constexpr std::int64_t maxDiscoveryPatchCount = 700 * 256;
constexpr std::int64_t broadDetectorCount = 32;
/// A rarer concept is mostly a few near duplicates.
constexpr double minPrevalence = 0.03;

/// Broad detectors cover all variants of a common object. Narrow ones find rare and small objects.
enum class Breadth { Broad, Narrow };

/// Spherical k-means. A positive `power` weights each row by that power of its similarity, which favours directions
/// that few rows lie far along.
Tensor clusterRows(const Tensor& rows, std::int64_t clusterCount, int power)
{
    Tensor centroids = rows.slice(0, 0, clusterCount);
    for (int iteration = 0; iteration < 10; ++iteration) {
        centroids = centroids / (centroids.norm(2, 1, true) + 1e-12);
        const auto [similarities, nearest] = fastLinear(rows, centroids, at::zeros({centroids.size(0)})).max(1);
        centroids = at::zeros_like(centroids).index_add_(
            0, nearest, power == 0 ? rows : rows * similarities.pow(power).unsqueeze(1));
    }
    return centroids / (centroids.norm(2, 1, true) + 1e-12);
}

Tensor createSeeds(const PatchSample& sample, Breadth breadth)
{
    if (breadth == Breadth::Broad)
        return clusterRows(sample.randomPatches, 64, 0);
    const Tensor whitening = sample.eigenvectors / (sample.eigenvalues + 0.2).sqrt();
    return clusterRows(sample.randomPatches.matmul(whitening), 128, 3).matmul(whitening.t());
}

/// Self-training: the best patches of the images that have a concept, against all patches of the other images.
PatchDetectors trainDetectors(const PatchSample& sample, Breadth breadth, const std::function<void()>& yield)
{
    const Tensor seeds = createSeeds(sample, breadth);
    PatchDetectors detectors{seeds, at::zeros({seeds.size(0)})};
    const Tensor rows = sample.patches.flatten(0, 1);
    const Tensor firstRows = at::arange(sample.patches.size(0)).view({-1, 1, 1}) * sample.patches.size(1);
    for (int iteration = 0; iteration < 4; ++iteration) {
        yield();
        auto [values, indices] = detectors.computeScores(sample.patches).topk(2 * pooledPatchCount, 2);
        Tensor scores = values.slice(2, 0, pooledPatchCount).mean(2);
        Tensor thresholds =
            breadth == Breadth::Broad ? computeOtsuThresholds(scores) : computeMixtureThresholds(scores);
        if (iteration == 1) {
            const std::int64_t keptCount =
                breadth == Breadth::Broad ? broadDetectorCount : objectCandidateCount - broadDetectorCount;
            const Tensor kept = computeSeparations(scores, thresholds).argsort(0, true).slice(0, 0, keptCount);
            for (Tensor* tensor : {&values, &indices, &scores})
                *tensor = tensor->index_select(1, kept);
            thresholds = thresholds.index_select(0, kept);
        }
        const Tensor isPresent = (scores > thresholds).to(at::kFloat);
        const Tensor cutoffs = at::minimum(thresholds.view({1, -1, 1}), values.slice(2, 0, 1));
        Tensor weights = breadth == Breadth::Broad ? at::ones_like(values) : (values >= cutoffs).to(at::kFloat);
        weights *= (isPresent / isPresent.sum(0).clamp_min(1)).unsqueeze(2) / weights.sum(2, true);
        const Tensor positiveMeans =
            std::get<0>(at::embedding_bag(rows, (indices + firstRows).transpose(0, 1).flatten(),
                                          at::arange(values.size(1)) * values.size(0) * values.size(2), false, 0, false,
                                          weights.transpose(0, 1).flatten()));
        const Tensor isAbsent = 1 - isPresent;
        detectors =
            sample.fitDetectors(positiveMeans, (isAbsent / isAbsent.sum(0).clamp_min(1)).t().matmul(sample.imageMeans));
    }
    return detectors;
}

/// The indices of the detectors that are not a variant or a part of another, the best separated first.
std::vector<int> selectDistinctDetectors(const Tensor& patchScores)
{
    const Tensor scores = poolPatchScores(patchScores);
    const Tensor thresholds = computeMixtureThresholds(scores);
    const Tensor isPresent = scores > thresholds;
    const Tensor masks =
        ((patchScores > patchThreshold) & isPresent.unsqueeze(2)).transpose(0, 1).to(at::kFloat).flatten(1);
    const std::vector<std::vector<float>> overlaps = toRows(masks.matmul(masks.t()));
    const std::vector<float> prevalences = toFloats(isPresent.to(at::kFloat).mean(0));
    const Tensor separationTensor = computeSeparations(scores, thresholds);
    const std::vector<float> separations = toFloats(separationTensor);

    std::vector<int> candidates = toInts(separationTensor.argsort(0, true));
    std::erase_if(candidates, [&](int index) {
        return std::min(prevalences[index], 1 - prevalences[index]) < minPrevalence || overlaps[index][index] == 0;
    });
    std::vector<int> selected;
    for (const int index : candidates) {
        const bool isVariant = std::ranges::any_of(candidates, [&](int other) {
            return separations[other] >= std::max(minDiscreteSeparation, 0.6 * separations[index]) &&
                   prevalences[other] > 1.5 * prevalences[index] &&
                   overlaps[index][other] > 0.5 * overlaps[index][index];
        });
        const bool isRepeated = std::ranges::any_of(selected, [&](int other) {
            return overlaps[index][other] >= 0.4 * std::min(overlaps[index][index], overlaps[other][other]);
        });
        if (!isVariant && !isRepeated)
            selected.push_back(index);
    }
    return selected;
}

/// Whether the patches of a concept are spread over the image one by one, as those of a texture are.
bool isScattered(const Concept& detector, const Tensor& patchScores)
{
    const auto gridSize = static_cast<std::int64_t>(std::lround(std::sqrt(patchScores.size(1))));
    const Tensor masks = (patchScores.index({poolPatchScores(patchScores) > detector.threshold}) > patchThreshold)
                             .view({-1, gridSize, gridSize});
    const Tensor neighbourCount =
        (masks.slice(1, 1) & masks.slice(1, 0, -1)).sum() + (masks.slice(2, 1) & masks.slice(2, 0, -1)).sum();
    return (neighbourCount < 0.55 * masks.sum()).item<bool>();
}

} // namespace

std::vector<ScoredConcept> discoverObjects(const FeatureList& features, const std::function<void()>& yield)
{
    const at::NoGradGuard noGradients;
    Random random(0, at::kCPU);
    const PatchSample sample(features, maxDiscoveryPatchCount, random);
    const PatchDetectors broad = trainDetectors(sample, Breadth::Broad, yield);
    const PatchDetectors narrow = trainDetectors(sample, Breadth::Narrow, yield);
    PatchDetectors detectors{at::cat({broad.weights, narrow.weights}), at::cat({broad.offsets, narrow.offsets})};

    yield();
    const Tensor selected = toTensor(selectDistinctDetectors(detectors.computeScores(sample.patches)), at::kCPU);
    if (selected.numel() == 0)
        return {};
    detectors = {detectors.weights.index_select(0, selected), detectors.offsets.index_select(0, selected)};
    const Tensor patchScores = sample.scoreAll(features, detectors);
    const Tensor scores = poolPatchScores(patchScores);
    const std::vector<float> thresholds = toFloats(computeMixtureThresholds(scores));
    std::vector<ScoredConcept> objects;
    for (std::int64_t index = 0; index < selected.numel(); ++index) {
        Concept detector = sample.createConcept(detectors, index, patchScores.select(1, index), thresholds[index]);
        if (detector.isDiscrete() || !isScattered(detector, patchScores.select(1, index)))
            objects.push_back({std::move(detector), toFloats(scores.select(1, index) - thresholds[index])});
    }
    std::ranges::stable_sort(objects, std::greater(),
                             [](const ScoredConcept& object) { return object.detector.separation; });
    return objects;
}

} // namespace biaslens
