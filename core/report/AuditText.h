#pragma once

#include "core/audit/Audit.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

// An audit as sentences, for the window, the command line and the report alike.

/// A classifier's name, or a file's name: with its directory if another of `audits` has the same.
QString getPredictorName(const AuditRequest& request, const AuditList& audits);
QString getProbeName(Probe probe);
QString getAuditSplitName(AuditSplit split);

/// The main result in a few words. A doubt about the set-up comes before any finding.
QString getAuditHeadline(const Audit& audit);
/// That the accuracy is near chance, or that the classes look permuted.
QStringList listAuditWarnings(const Dataset& dataset, const Audit& audit);
/// The warnings, the images used, and the findings, as short paragraphs.
QStringList describeAudit(const Dataset& dataset, const Audit& audit);

/// Which class counts as positive, and whether the user chose it.
QString describePositiveClass(const Dataset& dataset);
/// Empty for a count of 0.
QString describeOutOfDistribution(int imageCount);

} // namespace biaslens
