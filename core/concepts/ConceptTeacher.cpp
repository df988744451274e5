#include "core/concepts/ConceptTeacher.h"

#include "core/concepts/PatchSample.h"
#include "core/concepts/ScoreSplit.h"

#include <algorithm>

namespace biaslens {
namespace {

/// The fraction of each patch that the box covers.
Tensor computeCoverage(const ConceptBox& box, std::int64_t gridSize)
{
    const Tensor starts = at::arange(gridSize, at::kFloat);
    const auto cover = [&](double start, double length) {
        const auto scale = static_cast<double>(gridSize);
        return ((starts + 1).clamp_max((start + length) * scale) - starts.clamp_min(start * scale)).clamp_min(0);
    };
    return at::outer(cover(box.y, box.height), cover(box.x, box.width)).flatten();
}

/// The threshold nearest to `preferred` among those that contradict the fewest of the user's answers.
float adjustThreshold(const std::vector<float>& scores, const ConceptFeedback& feedback, float preferred)
{
    std::vector<int> positives = feedback.accepted;
    for (const ConceptBox& box : feedback.boxes)
        positives.push_back(box.image);
    std::vector<float> candidates{preferred};
    for (const int image : positives)
        candidates.push_back(scores[image] - 0.02F);
    for (const int image : feedback.rejected)
        candidates.push_back(scores[image] + 0.02F);
    return std::ranges::min(candidates, {}, [&](float threshold) {
        const auto isAbove = [&](int image) { return scores[image] > threshold; };
        return std::pair(std::ranges::count_if(feedback.rejected, isAbove) - std::ranges::count_if(positives, isAbove),
                         std::abs(threshold - preferred));
    });
}

} // namespace

struct ConceptTeacher::State {
    FeatureList features;
    PatchSample sample;

    Tensor getPatches(int image) const
    {
        return normalizePatches(stackPatches({&features.at(image), 1}), sample.positionMeans)[0];
    }

    /// The mean of the patches that score highest.
    Tensor averageBestPatches(int image, const PatchDetectors& detector) const
    {
        const Tensor patches = getPatches(image);
        return patches.index_select(0, std::get<1>(patches.mv(detector.weights[0]).topk(pooledPatchCount))).mean(0);
    }
};

ConceptTeacher::ConceptTeacher(FeatureList features)
{
    Random random(0, at::kCPU);
    PatchSample sample(features, 1500 * 256, random);
    m_state = std::make_unique<State>(std::move(features), std::move(sample));
}

ConceptTeacher::~ConceptTeacher() = default;

ScoredConcept ConceptTeacher::learn(const ConceptFeedback& feedback) const
{
    const at::NoGradGuard noGradients;
    const PatchSample& sample = m_state->sample;
    const auto gridSize = static_cast<std::int64_t>(std::lround(std::sqrt(sample.patches.size(1))));
    const Tensor zero = at::zeros({1, sample.patches.size(2)});

    // The rest of each image is subtracted, so that the detector does not learn the image instead of the object.
    std::vector<Tensor> examples;
    for (const ConceptBox& box : feedback.boxes) {
        const Tensor coverage = computeCoverage(box, gridSize);
        const Tensor outside = (coverage == 0).to(at::kFloat);
        if (coverage.sum().item<double>() > 0)
            examples.push_back((coverage / coverage.sum() - 0.5 * outside / outside.sum().clamp_min(1))
                                   .matmul(m_state->getPatches(box.image)));
    }
    if (examples.empty())
        throw std::invalid_argument("ConceptFeedback::boxes has no box that overlaps its image.");
    PatchDetectors detector = sample.fitDetectors(at::stack(examples).mean(0, true), zero);
    for (const int image : feedback.accepted)
        examples.push_back(m_state->averageBestPatches(image, detector));
    const Tensor exampleMean = at::stack(examples).mean(0, true);
    detector = sample.fitDetectors(exampleMean, zero);

    // One round of self-training adds the clearest matches, which cover the object's variants.
    const auto [values, indices] = detector.computeScores(sample.patches).select(1, 0).topk(pooledPatchCount, 1);
    const Tensor sampleScores = values.mean(1);
    const Tensor isPresent = sampleScores > computeMixtureThresholds(sampleScores.unsqueeze(1));
    const Tensor matches =
        sampleScores.argsort(0, true).slice(0, 0, std::max<std::int64_t>(1, isPresent.sum().item<std::int64_t>() / 2));
    const Tensor matchMean =
        sample.patches.index({matches.unsqueeze(1), indices.index_select(0, matches)}).mean({0, 1});
    const Tensor isAbsent = (~isPresent).to(at::kFloat);
    Tensor negativeMean = (isAbsent / isAbsent.sum().clamp_min(1)).matmul(sample.imageMeans).unsqueeze(0);
    const Tensor positiveMean = (exampleMean + matchMean) / 2;
    detector = sample.fitDetectors(positiveMean, negativeMean);
    if (!feedback.rejected.empty()) {
        std::vector<Tensor> counterexamples;
        counterexamples.reserve(feedback.rejected.size());
        for (const int image : feedback.rejected)
            counterexamples.push_back(m_state->averageBestPatches(image, detector));
        const auto count = static_cast<double>(counterexamples.size());
        detector = sample.fitDetectors(
            positiveMean, at::lerp(negativeMean, at::stack(counterexamples).mean(0), 0.5 * count / (count + 4)));
        detector.weights /= (detector.weights * (positiveMean - negativeMean)).sum();
        detector.offsets = -(detector.weights * negativeMean).sum(1);
    }

    const Tensor patchScores = sample.scoreAll(m_state->features, detector).select(1, 0);
    const Tensor scores = poolPatchScores(patchScores);
    const float threshold =
        adjustThreshold(toFloats(scores), feedback, computeMixtureThresholds(scores.unsqueeze(1)).item<float>());
    Concept result = sample.createConcept(detector, 0, patchScores, threshold);
    result.isTaught = true;
    return {std::move(result), toFloats(scores - threshold)};
}

} // namespace biaslens
