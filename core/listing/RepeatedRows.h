#pragma once

#include "core/listing/Listing.h"

namespace biaslens {

/// Merges the rows of one split that name the same file, as in a table with a row per box or reader. Different labels
/// are joined by `findingSeparator`. Columns that describe the rows rather than the images are removed.
void mergeRepeatedRows(Listing& listing);

} // namespace biaslens
