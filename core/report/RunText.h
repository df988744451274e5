#pragma once

#include "core/findings/Findings.h"
#include "core/findings/Run.h"

namespace biaslens {

// A run as sentences, for the window, the command line and the report alike.

QString getClassifierName(Classifier classifier);
QString describeProgress(const TrainingProgress& progress);

/// The verdict, the choice of classifier, its accuracy, and how the run ended, as short paragraphs.
QStringList describeRun(const Run& run, const Findings& findings);

/// That the leading or a named shortcut is a file fact, and so is not in the pictures. Empty otherwise.
QString describeUndrawable(const Assessment& assessment);

/// Such as "Balanced over colour".
QString getBalancedLabel(const RunSummary& run);

/// What the user called bias and signal, if anything.
QString describeUserDecisions(const RunSummary& run);

} // namespace biaslens
