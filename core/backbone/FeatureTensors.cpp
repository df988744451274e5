#include "core/backbone/FeatureTensors.h"

namespace biaslens {

Tensor selectShallowFeatures(const Tensor& pooled)
{
    return pooled.narrow(-1, 0, 2 * pooled.size(-1) / pooledPartCount);
}

Tensor selectSemanticFeatures(const Tensor& pooled)
{
    const std::int64_t width = pooled.size(-1) / pooledPartCount;
    return pooled.narrow(-1, 6 * width, width);
}

FeatureTensors computeFeatureTensors(const VisionTransformer& backbone, const Tensor& images, Precision precision)
{
    const BackboneConfig& config = backbone.getConfig();
    const std::int64_t gridSize = getPatchGridSize(static_cast<int>(images.size(2)));
    const std::int64_t inputSize = gridSize * config.patchSize;
    const Tensor resized =
        inputSize == images.size(2) ? images : at::upsample_bicubic2d(images, {inputSize, inputSize}, false);
    const int layerCount = config.layerCount;
    const Tensor tokens =
        backbone.computeTokens(resized, {(layerCount + 2) / 3, (2 * layerCount + 2) / 3, layerCount}, precision);

    // A Gaussian whose standard deviation is 3/16 of the side.
    const Tensor offsets = (at::arange(gridSize, images.options()) + 0.5) / gridSize - 0.5;
    const Tensor profile = (offsets / 0.1875).square().div(-2).softmax(0);
    Tensor pooling = at::zeros({3, 1 + gridSize * gridSize}, images.options());
    pooling[0][0].fill_(1);
    pooling[1].slice(0, 1).fill_(1.0 / static_cast<double>(gridSize * gridSize));
    pooling[2].slice(0, 1).copy_(at::outer(profile, profile).flatten());
    return {pooling.matmul(tokens).flatten(1), tokens.select(1, 1).slice(1, 1)};
}

Tensor stackPooled(std::span<const FeatureList::value_type> features)
{
    const Tensor rows = at::empty({std::ssize(features), std::ssize(features.front()->pooled)});
    auto* output = rows.data_ptr<float>();
    for (const auto& image : features)
        output = std::ranges::copy(image->pooled, output).out;
    return rows;
}

Tensor stackPatches(std::span<const FeatureList::value_type> features)
{
    const std::int64_t patchCount = std::ssize(features.front()->patchScales);
    const std::int64_t width = std::ssize(features.front()->patches) / patchCount;
    const Tensor patches = at::empty({std::ssize(features), patchCount, width});
    for (std::int64_t row = 0; const auto& image : features) {
        const Tensor values =
            at::from_blob(const_cast<std::int8_t*>(image->patches.data()), {patchCount, width}, at::kChar);
        patches[row++].copy_(values).mul_(at::tensor(image->patchScales).unsqueeze(1));
    }
    return patches;
}

} // namespace biaslens
