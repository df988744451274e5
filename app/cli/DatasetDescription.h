#pragma once

#include "app/cli/CommandResult.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

/// CSV files to write; an empty path writes none.
struct InspectOutputs {
    QString skippedPath;
    QString duplicatesPath;
};

/// The result of `inspect` and `import`.
CommandResult describeDataset(const Dataset& dataset, const InspectOutputs& outputs);

Json serializeSkippedFiles(const std::vector<SkippedFile>& skipped);
void printSkippedFiles(const std::vector<SkippedFile>& skipped);

} // namespace biaslens
