#include "core/thesis/ThesisNetworks.h"

#include "core/nn/Augmentation.h"

namespace biaslens {
namespace {

constexpr int resnetImageSize = 32;

/// How often a larger image is halved before it meets the ResNet's body, which is made for 32 × 32.
int extraLevels(int imageSize)
{
    return std::max(0, static_cast<int>(std::ceil(std::log2(static_cast<double>(imageSize) / resnetImageSize))));
}

/// Outer levels are narrower, so that memory grows more slowly than the image.
int levelWidth(int level)
{
    return std::max(16, 64 >> level);
}

/// On the CPU, Winograd's convolutions in float32 save more.
Tensor inMixedPrecision(const Layers& layers, const Tensor& x)
{
    return x.is_cpu() ? x : layers.inFastPrecision(x);
}

Tensor doubledConvNorm(const Layers& layers, const Tensor& x, std::int64_t outputs)
{
    return layers.batchNorm(layers.doubledConv(x, outputs, false));
}

Tensor sameBlock(const Layers& layers, const Tensor& x)
{
    const Tensor inner = layers["first"].convNorm(x, x.size(1)).relu_();
    return (layers["second"].convNorm(inner, x.size(1)) + x).relu_();
}

Tensor downBlock(const Layers& layers, const Tensor& x)
{
    const std::int64_t width = 2 * x.size(1);
    const Tensor main = layers["second"].convNorm(layers["first"].convNorm(x, width, 3, 2).relu_(), width);
    return (main + layers["skip"].convNorm(x, width, 1, 2)).relu_();
}

Tensor upBlock(const Layers& layers, const Tensor& x)
{
    const std::int64_t width = x.size(1) / 2;
    const Tensor main = doubledConvNorm(layers["second"], layers["first"].convNorm(x, x.size(1)).relu_(), width);
    return (main + doubledConvNorm(layers["skip"], x, width)).relu_();
}

Tensor resnetEncoder(const Layers& layers, const Tensor& images)
{
    const int levels = extraLevels(static_cast<int>(images.size(2)));
    Tensor x = resized(images, resnetImageSize << levels);
    for (int level = levels; level >= 0; --level)
        x = layers["stem" + std::to_string(level)].convNorm(x, levelWidth(level), 4, 2).relu_();
    x = sameBlock(layers["entry"], x);
    for (int stage = 0; stage < 4; ++stage) {
        const Layers blocks = layers["stage" + std::to_string(stage)];
        x = sameBlock(blocks["same"], stage == 0 ? x : downBlock(blocks["down"], x));
    }
    return layers["latent"].conv(x, 1024, 2).flatten(1);
}

Tensor resnetDecoder(const Layers& layers, const Tensor& latents, const ModelSpec& spec)
{
    Tensor x = inMixedPrecision(layers, latents.view({latents.size(0), -1, 1, 1}));
    for (int stage = 0; stage < 4; ++stage) {
        const Layers blocks = layers["stage" + std::to_string(stage)];
        x = upBlock(blocks["up"], sameBlock(blocks["same"], x));
    }
    for (int level = 1; level <= extraLevels(spec.imageSize); ++level)
        x = doubledConvNorm(layers["grow" + std::to_string(level)], x, levelWidth(level)).relu_();
    return resized(layers["pixels"].doubledConv(x, spec.channels, true).to(at::kFloat), spec.imageSize);
}

Tensor perceptron(const Layers& layers, const Tensor& x, std::array<std::int64_t, 3> widths)
{
    const Tensor first = layers["first"].linear(x, widths[0]).relu_();
    return layers["third"].linear(layers["second"].linear(first, widths[1]).relu_(), widths[2]);
}

} // namespace

ThesisNetworks::ThesisNetworks(ModelSpec spec, Layers layers) : m_spec(std::move(spec)), m_layers(std::move(layers)) {}

ThesisNetworks::Posterior ThesisNetworks::encode(const std::string& branch, const Tensor& images) const
{
    const Layers encoder = m_layers[branch]["encoder"];
    if (!isResnet()) {
        const auto halves = perceptron(encoder, images.permute({0, 2, 3, 1}).flatten(1), {100, 100, 200}).chunk(2, 1);
        return {halves[0], halves[1]};
    }
    const Tensor standardised = (images - m_layers.stored("input.mean")) / m_layers.stored("input.spread");
    const auto halves = resnetEncoder(encoder, inMixedPrecision(encoder, standardised)).to(at::kFloat).chunk(2, 1);
    return {halves[0], halves[1].clamp_max(5)};
}

Tensor ThesisNetworks::classify(const std::string& branch, const Tensor& latent) const
{
    return m_layers[branch]["classifier"].linear(latent.relu(), m_spec.classCount);
}

Tensor ThesisNetworks::pixelLogits(const Tensor& joinedLatents) const
{
    if (isResnet())
        return resnetDecoder(m_layers["decoder"], joinedLatents, m_spec);
    return perceptron(m_layers["decoder"], joinedLatents,
                      {512, 1024, m_spec.imageSize * m_spec.imageSize * m_spec.channels})
        .view({-1, m_spec.imageSize, m_spec.imageSize, m_spec.channels})
        .permute({0, 3, 1, 2});
}

VaePass ThesisNetworks::pass(const Tensor& images, Random* random) const
{
    const Posterior signal = encode("signal", images);
    const Posterior bias = encode("bias", images);
    const Tensor mean = at::cat({signal.mean, bias.mean}, 1);
    const Tensor logVariance = at::cat({signal.logVariance, bias.logVariance}, 1);
    const Tensor latents = random ? mean + random->normal(mean.sizes()) * (logVariance / 2).exp() : mean;
    const auto parts = latents.chunk(2, 1);
    return {mean, logVariance, pixelLogits(latents), classify("signal", parts[0]), classify("bias", parts[1])};
}

} // namespace biaslens
