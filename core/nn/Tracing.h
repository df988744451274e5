#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// Runs `network` on `example` and writes down each operation that depends on it, so that no network is described
/// twice. Throws std::runtime_error for an operation that has no translation.
OperatorGraph traced(const Tensor& example, const std::function<Tensor(const Tensor&)>& network);

} // namespace biaslens
