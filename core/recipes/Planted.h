#pragma once

#include "core/recipes/BiasedSet.h"

namespace biaslens {

/// Any data set, with one or two of `plantedBiasNames` planted in most images of one class. If it has no test set,
/// its held-out tenth becomes one.
BiasedSet planted(const RecipeOptions& options, const Progress& progress);

} // namespace biaslens
