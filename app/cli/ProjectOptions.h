#pragma once

#include "app/cli/Parser.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// The options of every command that opens a project.
struct ProjectOptions {
    QString path;
    qint64 runId = 0; ///< 0 for the latest
    std::optional<Classifier> classifier;
    RunSettings settings; ///< all but `retrain` set only the device and the threads
};

void addDeviceOptions(CLI::App* command, RunSettings& settings);
void addProjectOptions(Command& command, ProjectOptions& options);
void addShowColumnOption(CLI::App* command, QStringList& columnNames);

/// The run that was named, or the latest that has weights.
Study openTrainedStudy(const ProjectOptions& options);
/// The same, unless data was imported after that run or there is none: then that data alone.
Study openStudy(const ProjectOptions& options);

/// Imports, and says what the project now contains.
Study importIntoProject(const QString& projectPath, const DataSource& source);

void printMissingSourcesNote(const Study& study);

} // namespace biaslens
