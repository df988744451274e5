#include "core/discovery/ProbeFeatures.h"

namespace biaslens {
namespace {

/// A reduction over three interleaved channels is several times slower than adding them.
Tensor computeBrightness(const Tensor& images)
{
    if (images.size(1) == 1)
        return images;
    return ((images.select(1, 0) + images.select(1, 1) + images.select(1, 2)) / 3).unsqueeze(1);
}

} // namespace

Tensor computeColourFeatures(const Tensor& images)
{
    const Tensor mean = images.contiguous().mean({2, 3});
    return at::cat({mean, mean / (mean.mean(1, true) + 0.02)}, 1);
}

Tensor computeTextureFeatures(const Tensor& images)
{
    const Tensor planes = images.contiguous();
    const Tensor brightness = computeBrightness(planes);
    Tensor level = images.size(1) == 1 ? brightness : at::cat({brightness, planes - brightness}, 1);
    std::vector<Tensor> cues;
    for (int scale = 0; scale < 3; ++scale) {
        // One step of the Haar transform.
        const auto corner = [&, even = level.size(2) / 2 * 2](int row, int column) {
            return level.slice(2, row, even, 2).slice(3, column, even, 2);
        };
        const Tensor top = corner(0, 0) + corner(0, 1);
        const Tensor bottom = corner(1, 0) + corner(1, 1);
        const Tensor topStep = corner(0, 0) - corner(0, 1);
        const Tensor bottomStep = corner(1, 0) - corner(1, 1);
        for (const Tensor& detail : {top - bottom, topStep + bottomStep, topStep - bottomStep})
            cues.push_back(detail.abs_().mean({2, 3}));
        level = (top + bottom) / 4;
    }
    return (at::cat(cues, 1) + 1e-3).log();
}

Tensor computeCellFeatures(const Tensor& images)
{
    const Tensor brightness = computeBrightness(images).contiguous();
    const std::int64_t cell = (images.size(2) + 63) / 64 + (images.size(2) <= 64 ? 1 : 0);
    const auto pooled = [&](const Tensor& map) { return at::avg_pool2d(map, cell, cell, 0, true); };
    const Tensor mean = pooled(brightness);
    const Tensor variance = (pooled(brightness.square()) - mean.square()).clamp_min(0);
    const Tensor shading = at::adaptive_avg_pool2d(mean, {8, 8}) - mean.mean({2, 3}, true);
    return at::cat({mean.flatten(1), variance.sqrt().flatten(1), shading.flatten(1)}, 1);
}

std::array<Tensor, 3> computeAllFeatures(const Tensor& images, const Tensor& cells)
{
    return {computeColourFeatures(images), computeTextureFeatures(images),
            computeCellFeatures(images).index_select(1, cells)};
}

Tensor selectDiscriminativeCells(const Tensor& cues, const Tensor& labels, int classCount)
{
    std::vector<Tensor> means;
    std::vector<Tensor> variances;
    for (int label = 0; label < classCount; ++label) {
        const Tensor own = cues.index({labels == label}).to(at::kFloat);
        if (own.size(0) == 0)
            continue;
        means.push_back(own.mean(0));
        variances.push_back((own - means.back()).square_().mean(0));
    }
    const Tensor mean = at::stack(means);
    const Tensor variance = at::stack(variances);
    const Tensor separation = (mean - mean.mean(0)).square() / (variance + variance.mean(0) + 1e-4);
    const Tensor best = std::get<1>(separation.topk(std::max(1, 24 / classCount), 1));
    return std::get<0>(at::_unique(best.flatten()));
}

} // namespace biaslens
