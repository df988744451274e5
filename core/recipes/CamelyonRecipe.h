#pragma once

#include "core/recipes/BiasedSet.h"

namespace biaslens {

/// The thesis's section 5.1.3, from WILDS's folder: centre 0 is mostly normal and centre 2 mostly tumour, and the other
/// three give the test set. Tiles are cropped to their central 32 × 32.
BiasedSet camelyon17(const RecipeOptions& options, const Progress& progress);

} // namespace biaslens
