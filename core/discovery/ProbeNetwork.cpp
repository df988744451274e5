#include "core/discovery/ProbeNetwork.h"

#include "core/discovery/ProbeFeatures.h"
#include "core/nn/Sampling.h"

namespace biaslens {
namespace {

Tensor computeHiddenLayer(const Layers& layers, const Tensor& features, const Tensor& patchImages, int classCount)
{
    Tensor input = (features - layers.stored("centre")) / layers.stored("spread");
    if (patchImages.defined()) {
        Tensor patches = layers["patches1"].convNorm(layers.inFastPrecision(patchImages - 0.5), 32, 4, 2).relu_();
        patches = layers["patches2"].convNorm(patches, 32, 2, 2).relu_();
        const Tensor pooled = at::cat({patches.mean({2, 3}), at::max_pool2d(patches, patches.size(2)).flatten(1)}, 1);
        input = at::cat({input, layers["pooled"].batchNorm(pooled.to(at::kFloat))}, 1);
    }
    return layers["hidden"].linear(input, std::max(64, 2 * classCount));
}

} // namespace

Tensor computeProbeFeatures(ProbeType type, const Tensor& images, const Tensor& cellIndices)
{
    switch (type) {
    case ProbeType::Colour:
        return computeColourFeatures(images);
    case ProbeType::Texture:
        return computeTextureFeatures(images);
    case ProbeType::Region:
        return computeCellFeatures(images).index_select(1, cellIndices.to(at::kLong));
    case ProbeType::Patches:
        break;
    }
    return at::cat({computeColourFeatures(images), computeTextureFeatures(images)}, 1);
}

Tensor computeProbeLogits(const Layers& layers, const Tensor& features, const Tensor& patchImages, int classCount)
{
    return layers["output"].linear(computeHiddenLayer(layers, features, patchImages, classCount).relu(), classCount);
}

Tensor applyProbe(const Layers& layers, const ProbeSpec& spec, const Tensor& images, int classCount)
{
    return layers["output"].linear(computeProbeEmbedding(layers, spec, images, classCount).relu(), classCount);
}

Tensor computeProbeEmbedding(const Layers& layers, const ProbeSpec& spec, const Tensor& images, int classCount)
{
    return computeHiddenLayer(
        layers, computeProbeFeatures(spec.type, images, layers.stored("cells")),
        spec.type == ProbeType::Patches ? downsampleImages(images, spec.patchImageSize) : Tensor(), classCount);
}

} // namespace biaslens
