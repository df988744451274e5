#include "core/backbone/VisionTransformer.h"

#include "core/nn/FastOps.h"

#include <ATen/Parallel.h>

#include <cmath>

namespace biaslens {

VisionTransformer::Projection::Projection(Tensor weights, Tensor biases)
    : weight(std::move(weights)), bias(std::move(biases))
{
    // AVX-512's bfloat16 without AMX is no faster than the 8-bit product.
    const bool hasMatrixUnit = weight.is_cuda() || __builtin_cpu_supports("amx-bf16");
    if (hasMatrixUnit && getFastPrecision(weight.device()) == at::kBFloat16)
        halfWeight = weight.to(at::kBFloat16);
    else if (QuantizedLinear::isSupported(weight))
        quantized.emplace(weight, bias);
}

Tensor VisionTransformer::Projection::apply(const Tensor& rows, Precision precision) const
{
    if (precision == Precision::Fast && quantized)
        return quantized->apply(rows);
    if (precision == Precision::Fast && halfWeight.defined())
        return at::linear(rows.to(at::kBFloat16), halfWeight, bias.to(at::kBFloat16));
    return at::linear(rows, weight, bias);
}

VisionTransformer::VisionTransformer(const BackboneCheckpoint& checkpoint, at::Device device)
    : m_config(checkpoint.config)
{
    const Weights weights = fromArrays(checkpoint.weights, device);
    const auto toChannels = [&](const std::array<float, 3>& values) {
        return at::tensor(at::ArrayRef(values)).view({1, 3, 1, 1}).to(device);
    };
    m_patchWeight =
        weights.at("embeddings.patch_embeddings.projection.weight") / toChannels(m_config.channelDeviations);
    m_patchBias = weights.at("embeddings.patch_embeddings.projection.bias") -
                  (m_patchWeight * toChannels(m_config.channelMeans)).sum({1, 2, 3});
    const Tensor& positions = weights.at("embeddings.position_embeddings");
    const auto gridSize = static_cast<std::int64_t>(std::lround(std::sqrt(positions.size(1) - 1)));
    m_positions = positions.slice(1, 1).reshape({1, gridSize, gridSize, -1}).permute({0, 3, 1, 2});
    m_classToken = weights.at("embeddings.cls_token") + positions.slice(1, 0, 1);
    if (m_config.registerCount > 0)
        m_classToken = at::cat({m_classToken, weights.at("embeddings.register_tokens")}, 1);
    m_normWeight = weights.at("layernorm.weight");
    m_normBias = weights.at("layernorm.bias");

    for (int index = 0; index < m_config.layerCount; ++index) {
        const auto get = [&](const std::string& name) {
            return weights.at("encoder.layer." + std::to_string(index) + '.' + name);
        };
        const auto foldNorm = [&](const std::string& norm, const Tensor& weight, const Tensor& bias) {
            return Projection(weight * get(norm + ".weight"), bias + weight.mv(get(norm + ".bias")));
        };
        const auto foldScale = [&](const std::string& layer, const std::string& scale) {
            const Tensor factors = get(scale + ".lambda1");
            return Projection(get(layer + ".weight") * factors.unsqueeze(1), get(layer + ".bias") * factors);
        };
        const auto joinHeads = [&](const std::string& part) {
            return at::cat({get("attention.attention.query." + part), get("attention.attention.key." + part),
                            get("attention.attention.value." + part)});
        };
        const std::string expansion = m_config.usesSwiGlu ? "mlp.weights_in" : "mlp.fc1";
        m_blocks.push_back({foldNorm("norm1", joinHeads("weight"), joinHeads("bias")),
                            foldScale("attention.output.dense", "layer_scale1"),
                            foldNorm("norm2", get(expansion + ".weight"), get(expansion + ".bias")),
                            foldScale(m_config.usesSwiGlu ? "mlp.weights_out" : "mlp.fc2", "layer_scale2")});
    }
}

Tensor VisionTransformer::getPatchPositions(std::int64_t gridSize) const
{
    const std::scoped_lock lock(m_mutex);
    Tensor& positions = m_resizedPositions[gridSize];
    // Checkpoints with registers were trained with antialiasing here.
    if (!positions.defined())
        positions = m_config.registerCount > 0
                        ? at::_upsample_bicubic2d_aa(m_positions.contiguous(), {gridSize, gridSize}, false)
                        : at::upsample_bicubic2d(m_positions, {gridSize, gridSize}, false);
    return positions;
}

Tensor VisionTransformer::embedPatches(const Tensor& images) const
{
    const Tensor kernels = images.size(1) == 1 ? m_patchWeight.sum(1, true) : m_patchWeight;
    const Tensor grid = at::conv2d(images, kernels, m_patchBias, m_config.patchSize);
    const Tensor patches = (grid + getPatchPositions(grid.size(2))).flatten(2).permute({0, 2, 1});
    // Broadcasting keeps the batch size free in an exported graph.
    return at::cat({patches.slice(1, 0, 1) * 0 + m_classToken, patches}, 1);
}

Tensor VisionTransformer::applyBlock(const Block& block, const Tensor& tokens, Precision precision) const
{
    const std::int64_t width = m_config.hiddenSize;
    const std::int64_t tokenCount = tokens.size(1);
    const auto normalize = [&](const Tensor& rows) {
        return at::layer_norm(rows, {width}, {}, {}, m_config.layerNormEpsilon);
    };
    Tensor rows = tokens.reshape({-1, width});
    const Tensor heads = block.queryKeyValue.apply(normalize(rows), precision)
                             .view({-1, tokenCount, 3, m_config.headCount, width / m_config.headCount})
                             .permute({2, 0, 3, 1, 4});
    const Tensor attended =
        at::scaled_dot_product_attention(heads.select(0, 0), heads.select(0, 1), heads.select(0, 2));
    rows = rows + block.attentionOutput.apply(attended.permute({0, 2, 1, 3}).reshape({-1, width}), precision);

    Tensor hidden = block.expansion.apply(normalize(rows), precision);
    if (m_config.usesSwiGlu) {
        const std::vector<Tensor> halves = hidden.chunk(2, 1);
        hidden = at::silu(halves[0]) * halves[1];
    } else {
        at::gelu_(hidden);
    }
    return rows.add_(block.contraction.apply(hidden, precision)).view({-1, tokenCount, width});
}

Tensor VisionTransformer::computeBatch(const Tensor& images, const std::vector<int>& depths, Precision precision) const
{
    std::vector<Tensor> outputs;
    Tensor tokens = embedPatches(images);
    int blockIndex = 0;
    for (const int depth : depths) {
        for (; blockIndex < depth; ++blockIndex)
            tokens = applyBlock(m_blocks.at(blockIndex), tokens, precision);
        const Tensor kept = m_config.registerCount > 0
                                ? at::cat({tokens.slice(1, 0, 1), tokens.slice(1, 1 + m_config.registerCount)}, 1)
                                : tokens;
        outputs.push_back(
            at::layer_norm(kept, {m_config.hiddenSize}, m_normWeight, m_normBias, m_config.layerNormEpsilon)
                .unsqueeze(1));
    }
    return at::cat(outputs, 1);
}

Tensor VisionTransformer::computeTokens(const Tensor& images, const std::vector<int>& depths, Precision precision) const
{
    if (precision == Precision::Exact || !images.is_cpu())
        return computeBatch(images, depths, precision);

    // Each thread takes whole images, about 256 tokens at a time, so that activations stay in its cache.
    const std::int64_t gridSize = images.size(2) / m_config.patchSize;
    const std::vector<Tensor> batches = images.split(std::max<std::int64_t>(1, 256 / (gridSize * gridSize)));
    std::vector<Tensor> outputs(batches.size());
    at::parallel_for(0, std::ssize(batches), 1, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t index = begin; index < end; ++index)
            outputs[index] = computeBatch(batches[index], depths, precision);
    });
    return at::cat(outputs);
}

} // namespace biaslens
