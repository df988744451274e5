#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

// Fixed features that cannot represent a shape. Each function returns a row per image.

/// Mean colour and hue.
Tensor computeColourFeatures(const Tensor& images);
/// How much detail there is, by direction, at the three finest scales.
Tensor computeTextureFeatures(const Tensor& images);
/// Brightness and detail in every cell of a fine grid, and shading over a coarse one.
Tensor computeCellFeatures(const Tensor& images);

/// The colour features, the texture features and the features of `cells`, in that order.
std::array<Tensor, 3> computeAllFeatures(const Tensor& images, const Tensor& cells);

/// The columns of `computeCellFeatures` that set each class furthest apart from the others. Negative labels are
/// ignored.
Tensor selectDiscriminativeCells(const Tensor& cues, const Tensor& labels, int classCount);

} // namespace biaslens
