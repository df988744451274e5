#pragma once

#include "core/compact/SignalNetwork.h"
#include "core/nn/Samples.h"

namespace biaslens {

/// A change is a symmetry if a network that knows the label cannot tell a changed validation image from its original.
Symmetry findSymmetry(const MethodContext& context, const Samples& train, const Samples& validation);

} // namespace biaslens
