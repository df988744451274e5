#include "core/counterfactual/AttributeTransforms.h"
#include "core/nn/Sampling.h"

namespace biaslens {
namespace {

/// The sums of (colour, 1)(colour, 1)ᵀ over the pixels that are not black.
Tensor colourMoments(const Tensor& bytes)
{
    const auto moments = [](const Tensor& images) {
        const Tensor colours = images.permute({0, 2, 3, 1}).flatten(0, 2).to(at::kDouble);
        const Tensor extended = at::cat({colours, colours.sum(1, true).sign()}, 1);
        return extended.t().mm(extended).unsqueeze(0);
    };
    return mapInChunks(bytes, moments).sum(0);
}

Weights fitColour(const std::vector<Tensor>& groups, Random&)
{
    const std::int64_t channels = groups.front().size(3);
    std::vector<Tensor> perGroup;
    double maxForegroundFraction = 0;
    for (const Tensor& group : groups) {
        const Tensor sums = colourMoments(group);
        const auto lit = sums[channels][channels].item<double>();
        const double foregroundFraction = lit * static_cast<double>(channels) / static_cast<double>(group.numel());
        maxForegroundFraction = std::max(maxForegroundFraction, foregroundFraction);
        perGroup.push_back(sums / std::max(1.0, lit));
    }
    const Tensor moments = at::stack(perGroup).slice(1, 0, channels);
    // A black background, as behind a digit or around a scan, stays black: the colours then turn about black.
    const Tensor mean = moments.slice(2, channels) * (maxForegroundFraction < 0.9 ? 0 : 1);
    const Tensor covariance = moments.slice(2, 0, channels) - mean.bmm(mean.mT());
    const auto [variances, axes] = at::linalg_eigh(covariance);
    const auto power = [&, &variances = variances, &axes = axes](double exponent) {
        return (axes * (variances.clamp_min(0) + 1e-5).pow(exponent).unsqueeze(1)).bmm(axes.mT()).to(at::kFloat);
    };
    return {{"mean", mean.to(at::kFloat)},
            {"root", power(0.5)},
            {"inverseRoot", power(-0.5)},
            {"axis", axes.slice(2, channels - 1).to(at::kFloat).contiguous()}};
}

/// The smallest rotation that lays one unit vector along the other.
Tensor rotationBetween(const Tensor& from, const Tensor& along)
{
    // Of the two directions, the nearer; at a right angle, the one that keeps bright colours bright.
    const Tensor agreement = from.mT().bmm(along) + 0.01 * from.sum(1, true) * along.sum(1, true);
    const Tensor to = at::where(agreement < 0, -along, along);
    const Tensor sum = from + to;
    return at::eye(from.size(1), from.options()) - sum.bmm(sum.mT()) / (1 + from.mT().bmm(to)) + 2 * to.bmm(from.mT());
}

Tensor applyColour(const Layers& layers, const Tensor& images, const TransformBatch& batch)
{
    const auto from = [&](const char* name) { return layers.stored(name).index_select(0, batch.from); };
    const auto to = [&](const char* name) { return layers.stored(name).index_select(0, batch.to); };
    const Tensor map = to("root").bmm(rotationBetween(from("axis"), to("axis"))).bmm(from("inverseRoot"));
    const Tensor moved = at::baddbmm(to("mean") - map.bmm(from("mean")), map, images.flatten(2));
    return at::lerp(images, moved.view(images.sizes()), batch.amount);
}

} // namespace

const AttributeTransform colourTransform{TransformType::Colour, fitColour, applyColour};

} // namespace biaslens
