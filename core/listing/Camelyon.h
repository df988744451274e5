#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// WILDS's metadata.csv for Camelyon17 names no files, and codes its split in numbers. If `table` is that one, this
/// adds the files and, unless the user holds out another site, WILDS's split: centre 1 is held out, and centre 2 is the
/// test.
void adaptCamelyon(Table& table, DataSource& source);

} // namespace biaslens
