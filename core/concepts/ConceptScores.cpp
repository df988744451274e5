#include "core/concepts/ConceptScores.h"

#include "core/concepts/PatchSample.h"

namespace biaslens {
namespace {

/// Returns a row of scores per image.
Tensor scorePatches(const Concept& detector, std::span<const FeatureList::value_type> features)
{
    const Tensor weights = at::tensor(detector.weights);
    const Tensor positionMeans = at::tensor(detector.positionMeans).view({-1, weights.size(0)});
    std::vector<Tensor> rows;
    rows.reserve(features.size());
    for (std::size_t image = 0; image < features.size(); ++image)
        rows.push_back(normalizePatches(stackPatches(features.subspan(image, 1)), positionMeans).matmul(weights));
    return at::cat(rows) + detector.offset;
}

} // namespace

std::vector<float> computeImageScores(const Concept& detector, const FeatureList& features)
{
    if (features.empty())
        return {};
    const Tensor scores =
        detector.hasRegion()
            ? poolPatchScores(scorePatches(detector, features))
            : selectShallowFeatures(stackPooled(features)).mv(at::tensor(detector.weights)) + detector.offset;
    return toFloats(scores - detector.threshold);
}

std::vector<float> computePatchScores(const Concept& detector, const FeatureList::value_type& features)
{
    return toFloats(scorePatches(detector, {&features, 1}));
}

std::vector<float> computeSurroundingScores(const FeatureList::value_type& features)
{
    const Tensor tokens = stackPatches({&features, 1})[0];
    const Tensor patches = normalizePatches(tokens, tokens.mean(0));
    const auto gridSize = static_cast<std::int64_t>(std::lround(std::sqrt(patches.size(0))));
    const Tensor isEdge = at::ones({gridSize, gridSize});
    isEdge.slice(0, 1, -1).slice(1, 1, -1).zero_();
    // The fraction of a patch's soft neighbours that lie at the edge, relative to the fraction of all patches.
    const Tensor neighbours = (6 * patches.matmul(patches.t())).fill_diagonal_(-INFINITY).softmax(1);
    return toFloats(neighbours.mv(neighbours.mv(isEdge.flatten())) / isEdge.mean() - 0.6);
}

std::vector<float> computeSubjectSimilarities(const FeatureList::value_type& query, const FeatureList& candidates)
{
    const Tensor subjects = selectSemanticFeatures(stackPooled(candidates));
    const Tensor mean = subjects.mean(0);
    return toFloats(at::cosine_similarity(subjects - mean, selectSemanticFeatures(stackPooled({&query, 1})) - mean));
}

std::vector<float> getSubjectEmbedding(const FeatureList::value_type& features)
{
    return toFloats(selectSemanticFeatures(stackPooled({&features, 1})));
}

} // namespace biaslens
