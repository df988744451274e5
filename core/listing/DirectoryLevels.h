#pragma once

#include "core/listing/Columns.h"

namespace biaslens {

/// Works out which level of folders names the split, the class and the patient. `table` has a file, then its folders
/// from the top. Throws AmbiguousColumnError where two levels could be the class.
Columns chooseLevels(const Table& table, const DataSource& source);

} // namespace biaslens
