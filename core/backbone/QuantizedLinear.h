#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// A linear layer in 8-bit integers for AVX2, with an error of about 1% of the output's norm.
///
/// libtorch's 8-bit products accumulate in 32 bits, which limits them to twice the rate of float, and use one scale per
/// tensor. This one accumulates 32 products in each 16-bit lane. Inputs are scaled per row and block of 64 columns so
/// that their Euclidean norms bound every sum (Cauchy-Schwarz), and no input can overflow it.
class QuantizedLinear {
public:
    /// Whether the processor and the shape of `weight` (outputs × inputs) allow it.
    static bool isSupported(const Tensor& weight);

    QuantizedLinear(const Tensor& weight, const Tensor& bias);

    /// `input` is rows × inputs, in float on the CPU.
    Tensor apply(const Tensor& input) const;

private:
    Tensor m_panels; ///< per 16 outputs and 64 inputs: the initial accumulators, then the weights
    Tensor m_scales;
    Tensor m_bias;
};

} // namespace biaslens
