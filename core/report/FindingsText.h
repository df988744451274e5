#pragma once

#include "core/findings/Findings.h"

namespace biaslens {

// Findings as sentences, for the window, the command line and the report alike.

QString getVerdictHeadline(const Assessment& assessment);
/// The evidence, then what to check, as short paragraphs.
QStringList describeFindings(const Findings& findings);

/// Why the data cannot answer the question. Empty for `DataGap::None`.
QString describeDataGap(const Findings& findings);
/// The images that would close the gap. Empty for `DataGap::None`.
QString describeDataToCollect(const Findings& findings);

/// Both classifiers' accuracy on the bias-conflicting images. Empty if none has been tested.
QString describeConflictingAccuracy(const Findings& findings);

/// The names of the columns that predict the label clearly better than the leading cue, and are no target.
QStringList listUnexplainedColumns(const Assessment& assessment);

/// Skips empty sentences.
QString joinSentences(QStringList sentences);

} // namespace biaslens
