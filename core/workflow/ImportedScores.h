#pragma once

#include "core/findings/GroupScores.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// From the saved audits that cover test images. It runs no model.
std::vector<ImportedScores> loadImportedScores(const Study& study);

} // namespace biaslens
