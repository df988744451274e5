#include "core/compact/Head.h"

#include "core/concepts/PatchSample.h"
#include "core/nn/Sampling.h"
#include "core/nn/Tracing.h"

namespace biaslens {
namespace {

/// The head counts twice: it is the more accurate, and its logits are calibrated.
Tensor combineWithNetwork(const Tensor& headLogits, const Tensor& networkLogits)
{
    return (headLogits * 2 + networkLogits) / 3;
}

class HeadPredictor final : public Predictor {
public:
    HeadPredictor(std::shared_ptr<FeatureStore> store, SharedWeights weights, const std::string& prefix,
                  InputShape inputShape, NetworkFunction network)
        : m_store(std::move(store)), m_weights(std::move(weights)), m_inputShape(inputShape),
          m_network(std::move(network))
    {
        for (const auto& [name, tensor] : *m_weights)
            if (name.starts_with(prefix + '.'))
                m_head[name.substr(prefix.size() + 1)] = tensor.cpu();
    }

    std::vector<Probabilities> predict(const Pixels& images) const override
    {
        const at::NoGradGuard noGradients;
        const Layers head = Layers::evaluating(m_head);
        const bool needsPatches = !head["regions"].isEmpty();
        const FeatureList features = m_store->getFeatures(images, FeatureStore::Retention::Temporary);
        const std::size_t chunkSize = needsPatches ? 8 : features.size();
        std::vector<Tensor> chunks;
        for (std::size_t start = 0; start < features.size(); start += chunkSize) {
            const auto chunk = std::span(features).subspan(start, std::min(chunkSize, features.size() - start));
            chunks.push_back(applyHead(head, {stackPooled(chunk), needsPatches ? stackPatches(chunk) : Tensor()}));
        }
        Tensor logits = at::cat(chunks);
        if (m_network) {
            const auto classify = [&](const Tensor& batch) { return m_network(Layers::evaluating(*m_weights), batch); };
            logits = combineWithNetwork(
                logits, mapInChunks(toBytes(images, m_weights->begin()->second.device()), classify).cpu());
        }
        return toRows(logits.softmax(1));
    }

    bool canPredictNewImages() const override { return m_store->isInstalled(); }

    OperatorGraph exportGraph() const override
    {
        const at::NoGradGuard noGradients;
        const VisionTransformer backbone(m_store->loadCheckpoint(), at::kCPU);
        const Weights weights = fromArrays(toArrays(*m_weights), at::kCPU);
        const auto [imageSize, channels] = m_inputShape;
        return traced(at::zeros({1, channels, imageSize, imageSize}), [&](const Tensor& images) {
            const Tensor logits =
                applyHead(Layers::evaluating(m_head), computeFeatureTensors(backbone, images, Precision::Exact));
            return (m_network ? combineWithNetwork(logits, m_network(Layers::evaluating(weights), images)) : logits)
                .softmax(1);
        });
    }

private:
    std::shared_ptr<FeatureStore> m_store;
    SharedWeights m_weights;
    Weights m_head; ///< on the CPU, where the features are
    InputShape m_inputShape;
    NetworkFunction m_network;
};

class FeatureEmbedder final : public Embedder {
public:
    FeatureEmbedder(std::shared_ptr<FeatureStore> store, Tensor (*select)(const Tensor&))
        : m_store(std::move(store)), m_select(select)
    {
    }

    std::vector<Latent> embed(const Pixels& images) const override
    {
        return toRows(m_select(stackPooled(m_store->getFeatures(images, FeatureStore::Retention::Temporary))));
    }

private:
    std::shared_ptr<FeatureStore> m_store;
    Tensor (*m_select)(const Tensor&);
};

} // namespace

Weights createRegionWeights(const std::vector<std::shared_ptr<const Shortcut>>& shortcuts)
{
    std::vector<Tensor> weights;
    std::vector<float> offsets;
    for (const auto& shortcut : shortcuts) {
        weights.push_back(at::tensor(shortcut->detector->weights));
        offsets.push_back(shortcut->detector->offset);
    }
    return {{"regions.weight", at::stack(weights, 1)},
            {"regions.offset", at::tensor(offsets)},
            {"regions.positionMeans",
             at::tensor(shortcuts.front()->detector->positionMeans).view({-1, weights.front().size(0)})}};
}

Tensor describeRegions(const Layers& head, const Tensor& patches)
{
    const Layers regions = head["regions"];
    const Tensor normalized = normalizePatches(patches, regions.stored("positionMeans"));
    const Tensor scores = (normalized.matmul(regions.stored("weight")) + regions.stored("offset")).amax(2, true);
    const Tensor memberships = ((scores - patchThreshold / 2) * 10).sigmoid();
    return (normalized * memberships).mean(1) / (memberships.mean(1) + 0.01);
}

Tensor applyHead(const Layers& head, const FeatureTensors& features)
{
    Tensor logits = features.pooled.matmul(head.stored("weight")) + head.stored("offset");
    if (head["regions"].isEmpty())
        return logits;
    return logits + describeRegions(head, features.patches).matmul(head.stored("regionWeight"));
}

std::shared_ptr<const Predictor> createHeadPredictor(std::shared_ptr<FeatureStore> store, SharedWeights weights,
                                                     const std::string& prefix, InputShape inputShape,
                                                     NetworkFunction network)
{
    return std::make_shared<HeadPredictor>(std::move(store), std::move(weights), prefix, inputShape,
                                           std::move(network));
}

std::shared_ptr<const Embedder> createFeatureEmbedder(std::shared_ptr<FeatureStore> store,
                                                      Tensor (*select)(const Tensor& pooled))
{
    return std::make_shared<FeatureEmbedder>(std::move(store), select);
}

} // namespace biaslens
