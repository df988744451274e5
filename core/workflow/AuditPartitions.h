#pragma once

#include "core/audit/Audit.h"
#include "core/findings/Assessment.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// Groups the images at `indices`, which ascend, by each shortcut and column that has 2 to 30 groups. Sets `id`,
/// `partition`, `isEditIndirect` and `isSignal`. The backbone runs on `featureIndices` at most, an ascending subset.
std::vector<ShortcutAudit> partitionByShortcuts(const Study& study, const Assessment& assessment,
                                                const std::vector<int>& indices, const std::vector<int>& featureIndices,
                                                const Progress& progress);

} // namespace biaslens
