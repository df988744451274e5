#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

// Each function takes scores with a row per image and a column per concept, and returns a value per concept.

/// Otsu's thresholds, which prefer groups of similar size.
Tensor computeOtsuThresholds(const Tensor& scores);

/// The midpoints of a mixture of two Gaussians with a shared variance, which also finds rare groups.
Tensor computeMixtureThresholds(const Tensor& scores);

/// The distance between the scores above and below the threshold, in pooled standard deviations. A Gaussian gives 2.6.
Tensor computeSeparations(const Tensor& scores, const Tensor& thresholds);

} // namespace biaslens
