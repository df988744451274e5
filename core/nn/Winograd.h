#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// Whether `winogradConv` can take these, and would be the quicker way.
bool suitsWinograd(const Tensor& x, const Tensor& weight);

/// A padded 3 × 3 convolution, after nearest upsampling by two if `doubles`. Winograd's minimal filtering (Lavin and
/// Gray 2016) gives the same values and gradients with a quarter of the multiplications, or fewer.
Tensor winogradConv(const Tensor& x, const Tensor& weight, bool doubles);

} // namespace biaslens
