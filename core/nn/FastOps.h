#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

// Quicker ways to the same values and gradients.

/// bfloat16 on a processor or GPU that multiplies those natively, else float.
at::ScalarType getFastPrecision(at::Device device);

/// Whether `x` is a batch of floats on the CPU. Single images take the plain operations, which an export translates.
bool suitsOneDnn(const Tensor& x);

/// a · bᵀ + offset, without gradients, through oneDNN. Unlike MKL, that is as quick on AMD's processors as on Intel's.
Tensor timesTransposed(const Tensor& a, const Tensor& b, const Tensor& offset = {});

/// at::linear, with large products through oneDNN.
Tensor fastLinear(const Tensor& x, const Tensor& weight, const Tensor& offset);

/// Nearest upsampling by two, then a 3 × 3 convolution, with four taps for each pixel instead of nine.
Tensor convOfDoubled(const Tensor& x, const Tensor& weight, const Tensor& offset);

/// at::binary_cross_entropy_with_logits, in fewer passes over the pixels. `targets` get no gradient.
Tensor bernoulliLoss(const Tensor& logits, const Tensor& targets);

} // namespace biaslens
