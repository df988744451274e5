#pragma once

#include "core/recipes/BiasedSet.h"

namespace biaslens {

/// Generated tiles that look like stained tissue. Tumour has large, pale, crowded nuclei, and is mostly stained purple.
BiasedSet demoTissue(const RecipeOptions& options, const Progress& progress);

/// `stain` is 0 for pink and 1 for purple.
cv::Mat drawTissueTile(bool tumour, int stain, cv::RNG& generator);

} // namespace biaslens
