#include "app/cli/ProjectOptions.h"

#include "app/cli/Console.h"
#include "core/common/UserError.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/Relink.h"

namespace biaslens {

void addDeviceOptions(CLI::App* command, RunSettings& settings)
{
    command->add_option("--device", settings.device, Help::tr("Where to compute"))
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    command->add_option("--threads", settings.threads, Help::tr("Default: one per core"))->check(between(1, 1024));
}

void addProjectOptions(Command& command, ProjectOptions& options)
{
    command.projectPath = &options.path;
    addText(command.app, "project", options.path, Help::tr("A project"))->required();
    command.app->add_option("--run", options.runId, Help::tr("Default: the latest"))->check(between(1, 1e9));
    asWords<Classifier>(
        command.app->add_option("--classifier", options.classifier, Help::tr("Default: the run's own choice")),
        {{"debiased", Classifier::Debiased}, {"ordinary", Classifier::Ordinary}, {"shortcut", Classifier::Shortcut}});
    addDeviceOptions(command.app, options.settings);
}

void addShowColumnOption(CLI::App* command, QStringList& columnNames)
{
    addRepeated(command, "--show-column", Help::tr("A column whose values may be printed"),
                [&columnNames](const QString& name) { columnNames += name; });
}

Study importIntoProject(const QString& projectPath, const DataSource& source)
{
    Study study = importStudy(projectPath, source, printProgress);
    printMessage(QObject::tr("%1 contains copies of the images, so share it only as you would them.").arg(projectPath));
    return study;
}

Study openTrainedStudy(const ProjectOptions& options)
{
    checkSettings(options.settings);
    setThreadCount(options.settings.threads);
    const auto project = std::make_shared<Project>(options.path, Project::Opening::Existing);
    Study study = createStudyForRun(project, loadTrainedRun(*project, options.runId, options.settings.device));
    if (options.runId == 0 && study.dataset->id != latestDatasetId(*project))
        printMessage(QObject::tr("This is run %1, on the earlier import “%2”.")
                         .arg(QString::number(study.run->id), study.dataset->name));
    return study;
}

Study openStudy(const ProjectOptions& options)
{
    setThreadCount(options.settings.threads);
    const auto project = std::make_shared<Project>(options.path, Project::Opening::Existing);
    const qint64 current = project->state(0, "current").value("dataset", latestDatasetId(*project));
    const qint64 trained = latestTrainedRun(*project, current);
    if (options.runId != 0 || trained != 0) {
        ProjectOptions named = options;
        named.runId = options.runId != 0 ? options.runId : trained;
        return openTrainedStudy(named);
    }
    if (current == 0)
        throw UserError(QObject::tr("%1 holds no data. Import some first.").arg(options.path));
    Study study{project, std::make_shared<Dataset>(loadDataset(*project, current))};
    if (latestTrainedRun(*project, 0) != 0)
        printMessage(QObject::tr("This is the import “%1”, which has no run yet. --run names a run on an earlier one.")
                         .arg(study.dataset->name));
    return study;
}

void printMissingSourcesNote(const Study& study)
{
    if (const QString note = missingSourcesNote(*study.dataset); !note.isEmpty())
        printMessage(note + ' ' + QObject::tr("The command relink finds them."));
}

} // namespace biaslens
