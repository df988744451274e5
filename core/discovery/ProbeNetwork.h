#pragma once

#include "core/nn/Layers.h"

namespace biaslens {

/// The fixed features that a probe of this type reads. `cellIndices` select the features of `ProbeType::Region`.
Tensor computeProbeFeatures(ProbeType type, const Tensor& images, const Tensor& cellIndices);

/// `patchImages` are for `ProbeType::Patches`, and undefined otherwise. The layers hold the features' "centre" and
/// "spread".
Tensor computeProbeLogits(const Layers& layers, const Tensor& features, const Tensor& patchImages, int classCount);

/// Applies a trained probe, whose layers also hold its "cells".
Tensor applyProbe(const Layers& layers, const ProbeSpec& spec, const Tensor& images, int classCount);

/// The input of its last layer, before the rectifier.
Tensor computeProbeEmbedding(const Layers& layers, const ProbeSpec& spec, const Tensor& images, int classCount);

} // namespace biaslens
