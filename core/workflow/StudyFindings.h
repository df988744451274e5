#pragma once

#include "core/findings/Findings.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// The study's shortcuts under the decisions in `settings`. They are detected once per data set, and cached in the
/// project. Throws UserError if `settings` name an unknown shortcut.
Assessment getAssessment(const Study& study, const RunSettings& settings, const Progress& progress);

/// The assessment under the run's settings and, once the run has ended, its accuracy on the bias-conflicting validation
/// images. It runs no classifier.
Findings getFindingsWithoutScores(const Study& study, const Progress& progress);

/// The same, with the scores by image and the changes in the run's pictures.
std::shared_ptr<const Findings> getFindings(const Study& study, const Progress& progress);

/// The same study, drawing the shortcut `name`; an empty name selects the run's own. Throws UserError for a file fact.
Study selectShortcut(Study study, const QString& name, const Progress& progress);

/// Trains the run's method once for each fold without that fold, and stores the scores on it. Findings then judge the
/// classifiers on every image.
void crossValidate(const Study& study, const Progress& progress);

} // namespace biaslens
