#include "core/counterfactual/CueRemoval.h"

namespace biaslens {

void addCueRemoval(CueRemoval& removal, Weights& weights, const Shortcut& shortcut, int imageSize, at::Device device)
{
    const std::optional<Cue> cue = shortcut.cue;
    removal.grey = removal.grey || cue == Cue::Colour;
    // A stain is also lighter or darker.
    removal.lighting = removal.lighting || cue == Cue::Colour || cue == Cue::Brightness || cue == Cue::Contrast;
    if (cue == Cue::Sharpness || cue == Cue::Noise) {
        const Tensor positions = at::arange(imageSize, at::TensorOptions(device).dtype(at::kFloat));
        const Tensor kernel = (-(positions - positions.unsqueeze(1)).square() / 2).exp();
        weights["blur.rows"] = kernel / kernel.sum(1, true);
        removal.blur = true;
    }
    if (!shortcut.mask.values.empty()) {
        const Tensor kept =
            1 - at::adaptive_avg_pool2d(toUnitRange(toBytes(shortcut.mask, device)), {imageSize, imageSize}).ceil();
        weights["mask.kept"] = removal.mask ? kept * weights["mask.kept"] : kept;
        removal.mask = true;
    }
}

Tensor removeCues(const CueRemoval& removal, const Layers& layers, const Tensor& images)
{
    Tensor x = images;
    if (removal.grey)
        x = at::cat(std::vector(x.size(1), x.contiguous().mean(1, true)), 1);
    if (removal.lighting) {
        x = x - x.mean({2, 3}, true);
        x = x / (x.square().mean({1, 2, 3}, true).sqrt() + 0.002) * 0.15 + 0.5;
    }
    if (removal.blur)
        x = layers.stored("blur.rows").matmul(x).matmul(layers.stored("blur.rows").t());
    return removal.mask ? x * layers.stored("mask.kept") : x;
}

} // namespace biaslens
