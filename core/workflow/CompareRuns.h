#pragma once

#include "core/findings/GroupScores.h"
#include "core/workflow/Study.h"

namespace biaslens {

struct RunScores {
    RunSummary run;
    QString data; ///< its name
    std::optional<Classifier> chosen;
    std::map<Classifier, double> test;
    std::map<Classifier, double> validationBalanced;
};

std::vector<RunScores> scoreRuns(const Study& study);

/// A row for each run, with what it was told and how its classifiers did; then one for each imported predictor.
Table runTable(const std::vector<RunScores>& runs, const std::vector<ImportedScores>& imported = {});

} // namespace biaslens
