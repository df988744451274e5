#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// `matrix` with all its singular values brought near 1.
Tensor orthogonalised(const Tensor& matrix);

/// One step of Muon (Jordan et al. 2024) on a layer's kernels: momentum that is orthogonalised, so that rare
/// directions are learned as fast as common ones.
void muonStep(const Tensor& kernels, const Tensor& gradient, const Tensor& momentum, double rate);

} // namespace biaslens
