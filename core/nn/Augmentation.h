#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// `matrix` lists the six entries of each image's affine map, row by row, on coordinates from −1 to 1.
Tensor resampled(const Tensor& images, at::TensorList matrix);

/// Section 5.1 of the thesis: a random crop of at least half the area, at 3:4 to 4:3, resized; mirrored half the time.
Tensor cropAndMirror(const Tensor& images, Random& random);

/// Bilinear, and free of aliasing when it shrinks.
Tensor resized(const Tensor& images, std::int64_t imageSize);

} // namespace biaslens
