#pragma once

#include "core/audit/ClinicalMetrics.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

/// A row per audit.
Table createAuditSummaryTable(const AuditList& audits, const OperatingPoint& point);

/// The rows of `createContrastTable`: every contrast, or only each shortcut's first.
std::vector<std::pair<const ShortcutAudit*, const ErrorContrast*>> listContrasts(const Audit& audit, bool listsAll);
Table createContrastTable(const Dataset& dataset, const Audit& audit, bool listsAll);

/// A row per edited shortcut and target class, then per probe.
Table createEditTable(const Dataset& dataset, const Audit& audit);
Table createSliceTable(const Dataset& dataset, const Audit& audit);
/// It names files, so it belongs in no report.
Table createUnmatchedTable(const Audit& audit);

/// A row per label, and a column per predicted class.
Table createConfusionTable(const Dataset& dataset, const Audit& audit, const OperatingPoint& point);
/// Each class against the rest, over all images and in each group of `shortcut`, which may be null. Of two classes,
/// only the positive one is listed.
Table createRateTable(const Dataset& dataset, const Audit& audit, const OperatingPoint& point,
                      const ShortcutAudit* shortcut);

} // namespace biaslens
