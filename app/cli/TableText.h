#pragma once

#include "core/dataset/Table.h"

namespace biaslens {

/// A line for the header and for each row, with aligned columns.
QStringList formatAsText(const Table& table);

} // namespace biaslens
