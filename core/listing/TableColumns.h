#pragma once

#include "core/listing/Columns.h"
#include "core/listing/FileFinder.h"

namespace biaslens {

enum class CellTarget { File, Directory };

/// Whether a sample of the column's cells names files or directories.
bool namesTargets(const Table& table, qsizetype column, CellTarget target, FileFinder& finder);

/// Assigns each column its purpose. Labels that several columns encode are appended to the rows of `table` as a cell
/// beyond the header. `training` is the listing that a validation or test table extends, or null. Throws
/// AmbiguousColumnError.
Columns chooseColumns(Table& table, DataSource& source, Labels labels, FileFinder& finder, const Listing* training);

} // namespace biaslens
