#include "core/concepts/SourceDiscovery.h"

#include "core/backbone/FeatureTensors.h"
#include "core/nn/PrincipalAxes.h"

#include <algorithm>

namespace biaslens {
namespace {

/// The classes of natural photographs stay below this, and scanners exceed it.
constexpr double minSourceSeparation = 6;
constexpr double minSourceFraction = 0.05;

struct Bipartition {
    Tensor weights;
    Tensor offset;
    double separation = 0; ///< the Mahalanobis distance between the two means
};

/// Fits two Gaussians with a shared covariance to `components`, which are uncorrelated and of unit variance.
Bipartition fitBipartition(const Tensor& components, const Tensor& initialMemberships)
{
    Tensor memberships = initialMemberships.to(at::kFloat);
    Bipartition result;
    for (int iteration = 0; iteration < 30; ++iteration) {
        const Tensor prior = memberships.mean().clamp(0.01, 0.99);
        const Tensor highMean = memberships.matmul(components) / (memberships.sum() + 1e-3);
        const Tensor lowMean = (1 - memberships).matmul(components) / ((1 - memberships).sum() + 1e-3);
        const Tensor difference = highMean - lowMean;
        // The covariance within the clusters is the identity less a term of rank one.
        const Tensor weights = difference / (1 - prior * (1 - prior) * difference.dot(difference)).clamp_min(1e-3);
        result = {weights, -weights.dot(highMean + lowMean) / 2, std::sqrt(weights.dot(difference).item<double>())};
        memberships = (components.mv(weights) + result.offset + prior.logit()).sigmoid();
    }
    return result;
}

} // namespace

std::vector<ScoredConcept> discoverSources(const FeatureList& features, const std::vector<ScoredConcept>& objects)
{
    Random random(0, at::kCPU);
    const Tensor shallow = selectShallowFeatures(stackPooled(features));
    // With few images per component, any split looks separate.
    const std::int64_t componentCount = std::clamp<std::int64_t>(shallow.size(0) / 20, 2, 24);
    PrincipalAxes axes = fitPrincipalAxes(shallow, 4 * componentCount, random);
    axes.basis = axes.basis.slice(1, 0, componentCount);
    axes.basis = axes.basis / (axes.project(shallow).square().mean(0).sqrt() + 1e-6);
    const Tensor components = axes.project(shallow);

    std::vector<Tensor> starts = components.slice(1, 0, 4).unbind(1);
    for (const ScoredConcept& object : std::span(objects).first(std::min<std::size_t>(objects.size(), 8)))
        starts.push_back(at::tensor(object.scores));
    std::vector<Bipartition> partitions;
    partitions.reserve(starts.size());
    for (const Tensor& start : starts)
        partitions.push_back(fitBipartition(components, start > 0));
    std::ranges::stable_sort(partitions, std::greater(), &Bipartition::separation);

    std::vector<ScoredConcept> sources;
    for (const Bipartition& partition : partitions) {
        // Scores are about ±1 at the means, and the smaller cluster is the positive one.
        const Tensor logits = components.mv(partition.weights) + partition.offset;
        const auto fraction = (logits > 0).to(at::kFloat).mean().item<double>();
        const double scale = (fraction <= 0.5 ? 2 : -2) / (partition.separation * partition.separation);
        const auto isRepeated = [&](const ScoredConcept& other) {
            return at::corrcoef(at::stack({logits, at::tensor(other.scores)}))[0][1].abs().item<double>() >= 0.8;
        };
        if (partition.separation < minSourceSeparation || std::min(fraction, 1 - fraction) < minSourceFraction ||
            std::ranges::any_of(sources, isRepeated))
            continue;
        const Tensor weights = axes.basis.mv(partition.weights) * scale;
        sources.push_back({{.type = ConceptType::Source,
                            .weights = toFloats(weights),
                            .offset = (partition.offset * scale - weights.dot(axes.mean)).item<float>(),
                            .separation = partition.separation,
                            .areaFraction = 1},
                           toFloats(logits * scale)});
    }
    return sources;
}

} // namespace biaslens
