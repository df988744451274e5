#pragma once

#include "core/recipes/BiasedSet.h"

namespace biaslens {

/// Section 5.1.2 of the thesis, from CIFAR-10's binary files or from train and test folders of class folders.
BiasedSet corruptedCifar(const RecipeOptions& options, const Progress& progress);

} // namespace biaslens
