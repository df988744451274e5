#pragma once

#include "core/common/Progress.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

/// Returns `dataset` with `columnNames` approved for printing. Values that are stored as pseudonyms are restored from
/// the source table. Throws UserError if a column is unknown or was not stored, or if the table is missing or changed.
Dataset approveColumns(Dataset dataset, const QStringList& columnNames, const Progress& progress);

} // namespace biaslens
