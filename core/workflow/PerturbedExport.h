#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

/// Into a new directory: each image at its full size with another class's shortcut, and a table of them. It omits test
/// images, returns the ways in which it falls short, and throws UserError.
QStringList exportPerturbed(const Study& study, const QString& directory, const Progress& progress);

} // namespace biaslens
