#pragma once

#include "core/recipes/BiasedSet.h"

namespace biaslens {

/// Section 5.1.1 of the thesis: each class of MNIST, or of Fashion-MNIST, mostly wears one colour.
BiasedSet coloredMnist(const RecipeOptions& options, const Progress& progress);

/// RGB from 0 to 1, by class.
const std::vector<cv::Vec3d>& mnistPalette();

} // namespace biaslens
