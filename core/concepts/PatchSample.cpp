#include "core/concepts/PatchSample.h"

#include "core/concepts/ScoreSplit.h"
#include "core/nn/FastOps.h"
#include "core/statistics/Folds.h"

#include <numeric>

namespace biaslens {

Tensor normalizePatches(const Tensor& patches, const Tensor& positionMeans)
{
    // In operations that an ONNX export translates.
    Tensor centred = patches - positionMeans;
    return centred.div_((centred.square().mean(-1, true) * patches.size(-1) + 1e-12).sqrt());
}

Tensor poolPatchScores(const Tensor& patchScores)
{
    return std::get<0>(patchScores.topk(pooledPatchCount, -1)).mean(-1);
}

Tensor PatchDetectors::computeScores(const Tensor& normalizedPatches) const
{
    return fastLinear(normalizedPatches.flatten(0, 1), weights, offsets)
        .view({-1, normalizedPatches.size(1), weights.size(0)})
        .permute({0, 2, 1})
        .contiguous();
}

PatchSample::PatchSample(const FeatureList& features, std::int64_t maxPatchCount, Random& random)
    : indices(features.size())
{
    std::ranges::iota(indices, 0);
    indices = sampleEvenlySpaced(indices, maxPatchCount / features.front()->patchScales.size());
    FeatureList sampled;
    for (const int index : indices)
        sampled.push_back(features[index]);
    patches = stackPatches(sampled);
    positionMeans = patches.mean(0);
    for (const Tensor& chunk : patches.split(4))
        chunk.copy_(normalizePatches(chunk, positionMeans));
    imageMeans = patches.mean(1);
    const Tensor rows = patches.flatten(0, 1);
    randomPatches = rows.index_select(0, random.permutation(rows.size(0)).slice(0, 0, 24'000));
    std::tie(eigenvalues, eigenvectors) = at::linalg_eigh(randomPatches.t().matmul(randomPatches));
    eigenvalues = eigenvalues.clamp_min(0) / (eigenvalues.mean() + 1e-12);
}

PatchDetectors PatchSample::fitDetectors(const Tensor& positiveMeans, const Tensor& negativeMeans) const
{
    const Tensor differences = positiveMeans - negativeMeans;
    Tensor weights = (differences.matmul(eigenvectors) / (eigenvalues + 1)).matmul(eigenvectors.t());
    weights /= (weights * differences).sum(1, true) + 1e-12;
    return {weights, -(weights * negativeMeans).sum(1)};
}

Tensor PatchSample::scoreAll(const FeatureList& features, const PatchDetectors& detectors) const
{
    if (indices.size() == features.size())
        return detectors.computeScores(patches);
    constexpr std::size_t chunkSize = 8;
    std::vector<Tensor> scores;
    for (std::size_t start = 0; start < features.size(); start += chunkSize) {
        const auto chunk = std::span(features).subspan(start, std::min(chunkSize, features.size() - start));
        scores.push_back(detectors.computeScores(normalizePatches(stackPatches(chunk), positionMeans)));
    }
    return at::cat(scores);
}

Concept PatchSample::createConcept(const PatchDetectors& detectors, std::int64_t index, const Tensor& patchScores,
                                   float threshold) const
{
    const Tensor scores = poolPatchScores(patchScores);
    const auto gridSize = static_cast<std::int64_t>(std::lround(std::sqrt(patchScores.size(1))));
    const Tensor isPresent = scores > threshold;
    const Tensor coverage = (patchScores.index({isPresent}) > patchThreshold).sum(0).view({gridSize, gridSize}) /
                            isPresent.sum().clamp_min(1);
    const std::int64_t margin = gridSize / 4;
    const Tensor centre = coverage.slice(0, margin, -margin).slice(1, margin, -margin);
    Concept result{.weights = toFloats(detectors.weights[index]),
                   .offset = detectors.offsets[index].item<float>(),
                   .threshold = threshold,
                   .positionMeans = toFloats(positionMeans),
                   .separation = computeSeparations(scores.unsqueeze(1), at::full({1}, threshold)).item<double>(),
                   .areaFraction = coverage.mean().item<double>(),
                   .centreFraction = (centre.mean() / (4 * coverage.mean() + 1e-9)).item<double>()};
    if (result.areaFraction >= 0.1 && result.centreFraction < 0.3)
        result.type = ConceptType::Background;
    return result;
}

} // namespace biaslens
