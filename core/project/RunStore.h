#pragma once

#include "core/project/Project.h"
#include "core/project/RunJson.h"

namespace biaslens {

/// One transaction. Gives a new run its id.
void saveRun(Project& project, Run& run);

std::vector<RunSummary> listRuns(const Project& project);

/// Throws UserError if there is no such run.
Run loadRun(const Project& project, qint64 id, const std::string& device = "auto");

/// The latest that has weights, on that data set or for 0 on any. 0 if there is none.
qint64 latestTrainedRun(const Project& project, qint64 dataset);

/// Run `id`, or for 0 the latest that has weights. Throws UserError if it has none.
Run loadTrainedRun(const Project& project, qint64 id, const std::string& device = "auto");

/// Without its weights and curves.
Run loadResults(const Project& project, qint64 id);

/// Cross-validated probabilities, for each classifier and image. Empty if there are none.
using StoredScores = std::map<Classifier, std::vector<Probabilities>>;
void saveScores(Project& project, qint64 run, const StoredScores& scores);
StoredScores loadScores(const Project& project, qint64 run, qsizetype classCount);

std::string getKey(RunOutcome outcome);

} // namespace biaslens
