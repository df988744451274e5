#pragma once

#include "core/compact/SignalNetwork.h"

namespace biaslens {

/// The convolutions of a signal network. Returns the maps that its last layers may read, the deepest last.
std::vector<Tensor> computeFeatureMaps(const Layers& layers, const SignalShape& shape, const Tensor& input);

} // namespace biaslens
