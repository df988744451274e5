#pragma once

#include "core/nn/Layers.h"

namespace biaslens {

/// `images` are of the shape's size.
Tensor signalLogits(const Layers& layers, const SignalShape& shape, const Tensor& images, std::int64_t outputs);

/// The prefix of a residual network's weights among the small network's.
std::string getEnsembleMemberName(std::size_t index);

/// Takes images of any size, and averages over the networks and over the views that the symmetry allows.
Tensor classifyBySignal(const Layers& layers, const ClassifierSpec& spec, const Tensor& images, int classCount);

/// The weighted mean of a small network's logits, which come first, and those of residual ones, which count twice.
Tensor combineLogits(const std::vector<Tensor>& logits);

/// The input of the small network's last layer.
Tensor signalEmbedding(const Layers& layers, const ClassifierSpec& spec, const Tensor& images, int classCount);

} // namespace biaslens
