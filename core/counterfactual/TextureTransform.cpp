#include "core/counterfactual/AttributeTransforms.h"
#include "core/nn/Sampling.h"

namespace biaslens {
namespace {

/// Past this, sharpening brings out rounding errors and not detail.
constexpr double largestGain = 12;

/// Rows: brightness and two colour differences. Orthonormal, so white noise stays white.
Tensor opponentAxes(const Tensor& images)
{
    if (images.size(1) == 1)
        return at::ones({1, 1}, images.options());
    const Tensor axes = at::tensor({1.F, 1.F, 1.F, 1.F, 0.F, -1.F, 1.F, -2.F, 1.F}).view({3, 3}).to(images.device());
    return axes / axes.norm(2, 1, true);
}

Tensor mixChannels(const Tensor& matrix, const Tensor& images)
{
    return matrix.matmul(images.flatten(2)).view(images.sizes());
}

/// The transform wraps around, so a mirrored margin keeps one edge from bleeding into the other.
std::int64_t computeMargin(const Tensor& images)
{
    return images.size(2) / 8;
}

Tensor computeSpectrum(const Tensor& images)
{
    const std::vector margins(4, computeMargin(images));
    const Tensor padded = at::reflection_pad2d(mixChannels(opponentAxes(images), images.contiguous()), margins);
    return at::fft_rfft2(padded - padded.mean({2, 3}, true), std::nullopt, {2, 3}, "ortho");
}

Weights fitTexture(const std::vector<Tensor>& groups, Random& random)
{
    std::vector<Tensor> perGroup;
    for (const Tensor& group : groups) {
        // The window hides the seam where the transform wraps, whose power would pass for fine detail.
        const auto summedPower = [](const Tensor& images) {
            const Tensor taper = at::hann_window(images.size(2), true, images.options());
            const Tensor window = taper.outer(taper) / taper.square().mean();
            const Tensor spectrum = computeSpectrum((images - images.mean({2, 3}, true)) * window);
            return (at::real(spectrum).square() + at::imag(spectrum).square()).sum(0, true);
        };
        // The window leaves the margin all but empty, which thins the power.
        const auto imageSize = static_cast<double>(group.size(2));
        const double area = std::pow(1 + 2 * static_cast<double>(computeMargin(group)) / imageSize, 2);
        perGroup.push_back(mapInChunks(group, summedPower).sum(0) * area / group.size(0));
    }
    const Tensor power = at::avg_pool2d(at::stack(perGroup), 3, 1, 1, false, false) + 1e-8;
    // What is left at the highest frequencies is taken for white noise.
    const std::int64_t imageSize = power.size(2);
    const Tensor noise =
        power.slice(2, imageSize * 3 / 8, imageSize * 5 / 8).slice(3, imageSize * 3 / 8).mean({2, 3}, true);
    const Tensor& example = groups.front();
    return {{"power", power},
            {"noise", noise},
            {"grain", random.normal({1, example.size(3), example.size(1), example.size(2)})}};
}

Tensor applyTexture(const Layers& layers, const Tensor& images, const TransformBatch& batch)
{
    const auto from = [&](const char* name) { return layers.stored(name).index_select(0, batch.from); };
    const auto to = [&](const char* name) { return layers.stored(name).index_select(0, batch.to); };
    // Noise is added, not amplified; a filter gives the rest of the target's power.
    const Tensor added = (to("noise") - from("noise")).clamp_min(0);
    const Tensor ratio = (to("power") - added).maximum(to("power").minimum(from("power"))) / from("power");
    const Tensor logGain = at::softshrink(ratio.log() / 2, 0.05).clamp_max(std::log(largestGain));
    // A blur repeated is a wider blur, while sharpening grows in equal steps.
    const Tensor gain = at::where(logGain < 0, (logGain * batch.amount).expm1(), logGain.expm1() * batch.amount);

    const std::int64_t margin = computeMargin(images);
    const std::int64_t imageSize = images.size(2);
    const Tensor filtered =
        at::fft_irfft2(computeSpectrum(images) * gain, at::IntArrayRef{imageSize + 2 * margin, imageSize + 2 * margin},
                       {2, 3}, "ortho");
    const Tensor grain = layers.isTraining() ? layers.random().normal(images.sizes()) : layers.stored("grain");
    const Tensor change =
        filtered.narrow(2, margin, imageSize).narrow(3, margin, imageSize) + batch.amount * added.sqrt() * grain;
    return images + mixChannels(opponentAxes(images).t(), change);
}

} // namespace

const AttributeTransform textureTransform{TransformType::Texture, fitTexture, applyTexture};

} // namespace biaslens
