#pragma once

#include "core/recipes/BiasedSet.h"

namespace biaslens {

/// Generated images that look like dermoscopy. Melanoma tends to be irregular and multicoloured, and mostly has a
/// ruler.
BiasedSet createRulerDemo(const RecipeOptions& options, const Progress& progress);

/// 224 × 224 pixels, RGB.
cv::Mat drawSkinImage(bool isMelanoma, bool hasRuler, cv::RNG& generator);

} // namespace biaslens
