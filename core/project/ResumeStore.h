#pragma once

#include "core/domain/TrainingStateStore.h"
#include "core/project/Project.h"

namespace biaslens {

/// One transaction, which replaces the stage's earlier state.
void saveStage(Project& project, qint64 run, const std::string& stage,
               const std::vector<std::span<const std::byte>>& parts);
/// Empty if there is none.
TrainingStateStore::Parts loadStage(const Project& project, qint64 run, const std::string& stage);
/// For a run that has finished. Gives the space back.
void removeStages(Project& project, qint64 run);

} // namespace biaslens
