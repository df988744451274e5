#include "core/compact/SignalNetwork.h"

#include "core/compact/SignalTrunks.h"
#include "core/counterfactual/CueRemoval.h"
#include "core/discovery/ProbeFeatures.h"
#include "core/nn/Sampling.h"

namespace biaslens {

namespace {

constexpr double dropout = 0.3;

/// Each channel's mean, its peak, and its mean over the middle, where the subject usually is.
Tensor poolGlobally(const Tensor& map)
{
    const std::int64_t imageSize = map.size(2);
    // In the order of memory. Otherwise the three gradients differ in layout, and adding them is five times slower.
    const Tensor pixels = map.permute({0, 2, 3, 1});
    const Tensor middle =
        pixels.slice(1, imageSize / 4, imageSize - imageSize / 4).slice(2, imageSize / 4, imageSize - imageSize / 4);
    return at::cat({pixels.mean({1, 2}), at::max_pool2d(map, imageSize).flatten(1), middle.mean({1, 2})}, 1)
        .to(at::kFloat);
}

Tensor computeSignalFeatures(const Layers& layers, const SignalShape& shape, const Tensor& images, std::int64_t outputs)
{
    Tensor x;
    if (shape.standardises) {
        x = images.contiguous();
        x = x - x.mean({2, 3}, true);
        x /= x.square().mean({1, 2, 3}, true).sqrt() + 0.01;
    } else {
        x = 4 * images - 2;
    }
    const std::vector<Tensor> maps = computeFeatureMaps(layers, shape, layers.inFastPrecision(x));
    if (!shape.symmetry.turn)
        return at::adaptive_avg_pool2d(maps.back().to(at::kFloat), {2, 2}).flatten(1);

    // With rotation augmentation, use global pooling at every scale instead of a 2 × 2 feature map.
    std::vector features{computeColourFeatures(images), computeTextureFeatures(images)};
    std::ranges::transform(maps, std::back_inserter(features), poolGlobally);
    Tensor amounts = layers["amounts"].batchNorm(at::cat(features, 1));
    if (layers.isTraining())
        amounts = amounts * (layers.random().uniform(amounts.sizes()) >= dropout) / (1 - dropout);
    return layers["hidden"].linear(amounts, 4 * shape.width + outputs).relu();
}

Tensor preprocess(const Layers& layers, const SignalShape& shape, const CueRemoval& removal, const Tensor& images)
{
    return removeCues(removal, layers["removal"], downsampleImages(images, shape.imageSize));
}

Tensor averageLogitsOverViews(const Layers& layers, const SignalShape& shape, const CueRemoval& removal,
                              const Tensor& images, int classCount)
{
    const Tensor small = preprocess(layers, shape, removal, images);
    std::vector<Tensor> views;
    views.reserve(4);
    views.push_back(small);
    if (shape.symmetry.mirror)
        views.push_back(small.flip(3));
    if (shape.symmetry.turn)
        views.insert(views.end(), {views.back().rot90(1, {2, 3}), small.rot90(3, {2, 3})});
    return signalLogits(layers, shape, at::cat(views), classCount).view({std::ssize(views), -1, classCount}).mean(0);
}

} // namespace

Tensor signalLogits(const Layers& layers, const SignalShape& shape, const Tensor& images, std::int64_t outputs)
{
    return layers["output"].linear(computeSignalFeatures(layers, shape, images, outputs), outputs);
}

Tensor signalEmbedding(const Layers& layers, const ClassifierSpec& spec, const Tensor& images, int classCount)
{
    const SignalShape& shape = spec.networks.front();
    return computeSignalFeatures(layers, shape, preprocess(layers, shape, spec.removal, images), classCount);
}

std::string getEnsembleMemberName(std::size_t index)
{
    return "larger" + std::to_string(index + 1);
}

Tensor classifyBySignal(const Layers& layers, const ClassifierSpec& spec, const Tensor& images, int classCount)
{
    std::vector<Tensor> logits;
    logits.reserve(spec.networks.size());
    for (const SignalShape& shape : spec.networks)
        logits.push_back(
            averageLogitsOverViews(logits.empty() ? layers : layers[getEnsembleMemberName(logits.size() - 1)], shape,
                                   spec.removal, images, classCount));
    return combineLogits(logits);
}

Tensor combineLogits(const std::vector<Tensor>& logits)
{
    Tensor sum = logits.front();
    for (const Tensor& larger : std::span(logits).subspan(1))
        sum = sum + 2 * larger;
    return sum / static_cast<double>(2 * logits.size() - 1);
}

} // namespace biaslens
