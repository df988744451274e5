#pragma once

#include "core/recipes/Recipes.h"

class QWidget;

namespace biaslens {

/// Asks for what `make-dataset` takes. Empty if the user cancels.
std::optional<RecipeOptions> askForRecipe(QWidget* parent);

} // namespace biaslens
