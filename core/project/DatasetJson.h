#pragma once

#include "core/dataset/Dataset.h"
#include "core/project/ImageJson.h"

namespace biaslens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DataSource, path, testPath, imageDirectory, fileColumn, labelColumn, patientColumn,
                                   splitColumn, sheet, relabel, siteColumn, site, reading, positiveFinding, encoding,
                                   patientPattern, labelPattern, maskColumn, approvedColumns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SkippedFile, file, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dataset, name, source, root, classes, columns, channels, range, patientCount,
                                   synthetic, testCopies, skipped, labelCounts, notes, omittedColumns)

} // namespace biaslens
