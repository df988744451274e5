#include "core/counterfactual/AttributeTransforms.h"

#include "core/discovery/ProbeFeatures.h"
#include "core/nn/Sampling.h"

namespace biaslens {
namespace {

Tensor transformBetweenGroups(const Weights& transforms, const Tensor& images, std::size_t from, std::size_t to)
{
    const auto all = [&](std::size_t group) {
        return at::full({images.size(0)}, static_cast<std::int64_t>(group), images.options().dtype(at::kLong));
    };
    return applyTransforms(Layers::evaluating(transforms), images,
                           {all(from), all(to), at::ones({images.size(0), 1, 1, 1}, images.options())});
}

/// Maps every group to the first one, so that the next transform is fitted to the remaining difference.
void alignToFirstGroup(std::vector<Tensor>& groups, const Weights& transforms)
{
    for (std::size_t group = 1; group < groups.size(); ++group)
        groups[group] = mapInChunks(groups[group], [&](const Tensor& images) {
            return fromUnitRange(transformBetweenGroups(transforms, images, group, 0));
        });
}

/// Maps each group to the next one, and measures the remaining distance between their mean features.
class TransformScorer {
public:
    TransformScorer(const std::vector<Tensor>& groups, Tensor cells) : m_cells(std::move(cells))
    {
        for (const Tensor& group : groups)
            m_groups.push_back(group.slice(0, 0, std::min<std::int64_t>(64, 8 * getChunkSize(group.size(1)))));
        std::vector<Tensor> cues;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            cues.push_back(computeTransformedFeatures({}, group));
            m_means.push_back(cues.back().mean(0));
        }
        // Colour, texture and region are weighted equally, however many features each has.
        std::vector<Tensor> familySizes;
        for (const Tensor& family : computeAllFeatures(toUnitRange(groups.front().slice(0, 0, 1)), m_cells))
            familySizes.push_back(at::full_like(family[0], family.size(1)));
        m_weights = 1 / (at::cat(familySizes) * (at::cat(cues).var(0, false) + 1e-5));
    }

    double computeResidualDistance(const Weights& transforms) const
    {
        double distance = 0;
        for (std::size_t group = 0; group < m_groups.size(); ++group)
            distance +=
                ((computeTransformedFeatures(transforms, group).mean(0) - m_means[next(group)]).square() * m_weights)
                    .sum()
                    .item<double>();
        return distance;
    }

private:
    std::size_t next(std::size_t group) const { return (group + 1) % m_groups.size(); }

    Tensor computeTransformedFeatures(const Weights& transforms, std::size_t group) const
    {
        return mapInChunks(m_groups[group], [&](const Tensor& images) {
            return at::cat(computeAllFeatures(transformBetweenGroups(transforms, images, group, next(group)), m_cells),
                           1);
        });
    }

    Tensor m_cells;
    std::vector<Tensor> m_groups;
    std::vector<Tensor> m_means;
    Tensor m_weights;
};

Weights fitTransform(const AttributeTransform& transform, const std::vector<Tensor>& groups, Random& random)
{
    Weights weights;
    insertWithPrefix(weights, getKey(transform.type), transform.fit(groups, random));
    return weights;
}

} // namespace

Tensor applyTransforms(const Layers& layers, const Tensor& images, const TransformBatch& batch)
{
    Tensor result = images;
    for (const AttributeTransform* transform : allTransforms)
        if (!layers[getKey(transform->type)].isEmpty())
            result = transform->apply(layers[getKey(transform->type)], result, batch);
    return result.clamp(0, 1);
}

Weights selectTransforms(const std::vector<Tensor>& groups, const Tensor& cells, Random& random,
                         const std::function<void()>& yield)
{
    const TransformScorer judge(groups, cells);
    const double whole = judge.computeResidualDistance({});
    std::vector<Tensor> evened = groups;
    std::vector<const AttributeTransform*> untried(allTransforms.begin(), allTransforms.end());
    Weights chosen;
    // A further transform must explain a good part of the whole, and more than real signal usually does.
    const double worthwhile = std::max(0.15 * whole, 0.6 * static_cast<double>(groups.size()));
    for (double left = whole; !untried.empty() && (chosen.empty() || left > worthwhile);) {
        const AttributeTransform* best = nullptr;
        Weights bestWeights;
        double bestDistance = 0;
        for (const AttributeTransform* transform : untried) {
            yield();
            const Weights own = fitTransform(*transform, evened, random);
            Weights together = chosen;
            together.insert(own.begin(), own.end());
            // Near ties go to the simpler transform.
            if (const double distance = judge.computeResidualDistance(together);
                !best || distance < bestDistance - 0.05 * whole)
                std::tie(best, bestWeights, bestDistance) = std::tuple(transform, own, distance);
        }
        if (!chosen.empty() && left - bestDistance < worthwhile)
            break;
        chosen.insert(bestWeights.begin(), bestWeights.end());
        std::erase(untried, best);
        left = bestDistance;
        if (left > worthwhile)
            alignToFirstGroup(evened, bestWeights);
    }
    return chosen;
}

Weights fitTransforms(const std::vector<TransformType>& types, std::vector<Tensor> groups, Random& random)
{
    Weights transforms;
    for (const TransformType type : types) {
        Weights fitted = fitTransform(*allTransforms.at(std::to_underlying(type)), groups, random);
        if (type != types.back())
            alignToFirstGroup(groups, fitted);
        transforms.merge(fitted);
    }
    return transforms;
}

std::vector<TransformType> listTransformTypes(const Weights& transforms)
{
    std::vector<TransformType> types;
    for (const AttributeTransform* transform : allTransforms)
        if (!Layers::evaluating(transforms)[getKey(transform->type)].isEmpty())
            types.push_back(transform->type);
    return types;
}

} // namespace biaslens
