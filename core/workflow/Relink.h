#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

/// Empty unless source files have gone that are sharper than the project's copies. Then it says what that costs.
QString missingSourcesNote(const Dataset& dataset);

/// Finds the source files in or around `directory`, and returns the study with its new place. Files are recognised by
/// their pixels, and labels stay with the project's copies, so no label can reach another image. Throws UserError.
Study relinked(const Study& study, const QString& directory, const Progress& progress);

} // namespace biaslens
