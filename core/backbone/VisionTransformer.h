#pragma once

#include "core/backbone/QuantizedLinear.h"
#include "core/domain/BackboneCheckpoint.h"

#include <mutex>
#include <optional>

namespace biaslens {

enum class Precision {
    Exact, ///< float, in operations that an ONNX export translates
    Fast,  ///< 8-bit integers or bfloat16, whichever the device multiplies faster
};

/// The forward pass of DINOv2. Any thread may use it.
class VisionTransformer {
public:
    VisionTransformer(const BackboneCheckpoint& checkpoint, at::Device device);

    const BackboneConfig& getConfig() const { return m_config; }
    at::Device getDevice() const { return m_classToken.device(); }

    /// `images` are N × C × S × S from 0 to 1, with 1 or 3 channels and S a multiple of the patch size. `depths` are
    /// ascending block counts. Returns N × depths × (1 + patches) × hiddenSize after the final normalization. Token 0
    /// is the class token; register tokens are dropped.
    Tensor computeTokens(const Tensor& images, const std::vector<int>& depths, Precision precision) const;

private:
    struct Projection {
        Tensor weight;
        Tensor bias;
        Tensor halfWeight; ///< bfloat16, where the device multiplies that natively
        std::optional<QuantizedLinear> quantized;

        Projection(Tensor weights, Tensor biases);
        Tensor apply(const Tensor& rows, Precision precision) const;
    };

    /// The affine parts of the normalizations, and the layer scales, are folded into the projections.
    struct Block {
        Projection queryKeyValue;
        Projection attentionOutput;
        Projection expansion;
        Projection contraction;
    };

    Tensor getPatchPositions(std::int64_t gridSize) const;
    Tensor embedPatches(const Tensor& images) const;
    Tensor applyBlock(const Block& block, const Tensor& tokens, Precision precision) const;
    Tensor computeBatch(const Tensor& images, const std::vector<int>& depths, Precision precision) const;

    BackboneConfig m_config;
    Tensor m_patchWeight; ///< includes the input normalization
    Tensor m_patchBias;
    Tensor m_classToken; ///< with its position embedding, followed by any register tokens
    Tensor m_positions;
    Tensor m_normWeight;
    Tensor m_normBias;
    std::vector<Block> m_blocks;
    mutable std::mutex m_mutex;
    mutable std::map<std::int64_t, Tensor> m_resizedPositions; ///< by grid size
};

} // namespace biaslens
