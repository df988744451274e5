#include "app/cli/Console.h"
#include "app/cli/DatasetDescription.h"
#include "app/cli/ProjectOptions.h"
#include "app/cli/SourceOptions.h"
#include "core/common/Format.h"
#include "core/dataset/DatasetText.h"
#include "core/findings/Evaluation.h"
#include "core/report/RunDecisions.h"
#include "core/report/RunText.h"
#include "core/report/ShortcutText.h"
#include "core/report/TrainingText.h"
#include "core/weights/BackboneStore.h"
#include "core/workflow/StudyFindings.h"
#include "core/workflow/TrainStudy.h"

#include <csignal>

namespace biaslens {
namespace {

struct TrainOptions {
    ProjectOptions project;
    DataSource source; ///< only for `train`
    bool resumes = false;
};

RunControl interruptible;

/// Ctrl+C, or a scheduler's request to end, stops as the window's button does.
void stopOnSignals()
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { interruptible.requestStop(); });
}

Json serializeAccuracy(const Tally& tally)
{
    return tally.total > 0 ? Json(tally.getFraction()) : Json();
}

void addClassifier(CommandResult& result, const Study& study, Classifier classifier, const GroupColumns& columns)
{
    const Run& run = *study.run;
    const Evaluation test = evaluate(*study.dataset, run, classifier, Split::Test, columns);
    const Evaluation validation = evaluate(*study.dataset, run, classifier, Split::Validation);
    Json groups = Json::array();
    QString line = QObject::tr("%1 classifier: held out %2 (%3 balanced over %4)")
                       .arg(getClassifierName(classifier), formatPercent(validation.overall.getFraction(), 1),
                            formatPercent(validation.balanced, 1), listTargetPhrases(run));
    if (test.overall.total > 0)
        line += QObject::tr(", test %1").arg(formatPercent(test.overall.getFraction(), 1));
    if (validation.overall.total > 0)
        result.lines += line;
    for (const GroupAccuracy& group : test.groups) {
        groups.push_back({{"label", study.dataset->classes[group.label]},
                          {"images", group.tally.total},
                          {"test_accuracy", group.tally.getFraction()}});
        if (!group.column.isEmpty())
            groups.back().update({{"column", group.column}, {"value", group.value}});
        if (classifier == run.getChosenClassifier() && test.groups.size() <= 30)
            result.lines +=
                "  " + getGroupName(*study.dataset, group) + ": " + formatPercent(group.tally.getFraction(), 1);
    }
    result.json["classifiers"][getKey(classifier)] = {
        {"test_accuracy", serializeAccuracy(test.overall)},
        {"held_out_accuracy", serializeAccuracy(validation.overall)},
        {"held_out_balanced_accuracy", validation.overall.total > 0 ? Json(validation.balanced) : Json()},
        {"groups", groups}};
}

/// The latest run on this data with these settings or, if none are given, the latest that has not finished. Without
/// any there is nothing to resume, so that one command serves a job's first start and its restarts.
std::optional<RunSummary> findRunToResume(const Study& study, const TrainOptions& options)
{
    const auto withoutHardware = [](RunSettings settings) {
        settings.device.clear();
        settings.threads = 0;
        settings.backboneHash.clear();
        return settings;
    };
    std::optional<RunSummary> same;
    std::optional<RunSummary> unfinished;
    for (const RunSummary& run : listRuns(*study.project)) {
        if (run.id == options.project.runId)
            return run;
        if (run.datasetId == study.dataset->id &&
            withoutHardware(run.settings) == withoutHardware(options.project.settings))
            same = run;
        if (run.datasetId == study.dataset->id && run.canResume())
            unfinished = run;
    }
    const bool unspecified = withoutHardware(options.project.settings) == withoutHardware({});
    return unspecified && unfinished && !(same && same->canResume()) ? unfinished : same;
}

Study trainOrResume(const Study& imported, const TrainOptions& options, const RunObserver& observer)
{
    std::optional<RunSummary> run = options.resumes ? findRunToResume(imported, options) : std::nullopt;
    if (!run) {
        if (options.resumes)
            printMessage(QObject::tr("No run has this data and these settings, so a new one starts."));
        return trainStudy(imported, options.project.settings, observer, interruptible);
    }
    printMessage((run->canResume() ? QObject::tr("Resuming run %1.") : QObject::tr("Run %1 has finished already."))
                     .arg(run->id));
    run->settings.device =
        options.project.settings.device == "auto" ? run->settings.device : options.project.settings.device;
    run->settings.threads =
        options.project.settings.threads == 0 ? run->settings.threads : options.project.settings.threads;
    return resumeStudy({imported.project, imported.dataset, std::make_shared<Run>(Run{*run})}, observer, interruptible);
}

CommandResult trainAndDescribe(const Study& imported, const TrainOptions& options)
{
    stopOnSignals();
    const RunObserver observer{
        .progress = [](const TrainingProgress& progress) { tellProgress(describeProgress(progress)); }};
    Study study;
    try {
        study = trainOrResume(imported, options, observer);
    } catch (const Cancelled&) {
        return {.failure = QObject::tr("Stopped before training began.")};
    }
    const Run& run = *study.run;
    const Findings findings = getFindingsWithoutScores(study, printProgress);
    CommandResult result{{{"project", options.project.path},
                          {"run", run.id},
                          {"outcome", getKey(run.outcome)},
                          {"method", run.settings.method},
                          {"seconds", run.seconds},
                          {"images_per_second", run.imagesPerSecond},
                          {"skipped", serializeSkippedFiles(study.dataset->skipped)},
                          {"verdict", getKey(findings.verdict)},
                          {"inconclusive", findings.gap != DataGap::None},
                          {"balanced_over", run.targetIds},
                          {"test_accuracy", nullptr}},
                         describeRun(run, findings),
                         run.failure};
    if (!study.isTrained())
        return result;
    const GroupColumns columns = listGroupColumns(*study.dataset);
    for (const auto& [classifier, predictor] : study.model().predictors)
        addClassifier(result, study, classifier, columns);
    result.json.update(
        {{"network", study.model().spec.network},
         {"size", study.model().spec.imageSize},
         {"decisions", listDecisions(run, findings)},
         {"classifier", getKey(run.getChosenClassifier())},
         {"reason", explainChoice(run)},
         {"test_accuracy",
          serializeAccuracy(evaluate(*study.dataset, run, run.getChosenClassifier(), Split::Test).overall)}});
    return result;
}

CommandResult runTrain(const TrainOptions& options)
{
    checkSettings(options.project.settings);
    if (options.project.settings.backbone != RunSettings().backbone) // a wrong name is refused before the import
        resolveBackbone(QString::fromStdString(options.project.settings.backbone));
    const Study imported = importIntoProject(options.project.path, options.source);
    std::ranges::for_each(getDatasetNotes(*imported.dataset) + getDatasetWarnings(*imported.dataset), printMessage);
    return trainAndDescribe(imported, options);
}

CommandResult runRetrain(const TrainOptions& options)
{
    // A run that was cut off may have no weights yet.
    if (options.resumes && options.project.runId != 0) {
        const auto project = std::make_shared<Project>(options.project.path, Project::Opening::Existing);
        return trainAndDescribe(createStudyForRun(project, loadResults(*project, options.project.runId)), options);
    }
    return trainAndDescribe(openStudy(options.project), options);
}

void addRunSettings(CLI::App* train, TrainOptions& options)
{
    RunSettings& settings = options.project.settings;
    train->add_option("--method", settings.method, Help::tr("Default: ") + settings.method)
        ->check(CLI::IsMember(methodNames()));
    train->add_flag("--resume", options.resumes, Help::tr("Go on with a run that was stopped or cut off"));
    train->add_option("--network", settings.network, Help::tr("For all methods but compact"))
        ->check(CLI::IsMember({"auto", "mlp", "resnet"}));
    train->add_option("--size", settings.size, Help::tr("The working size in pixels"))
        ->check(between(minWorkingSize, maxWorkingSize));
    train->add_option("--epochs", settings.epochs, Help::tr("Passes over the images; for thesis, at most"))
        ->check(between(1, 10'000));
    train->add_option("--learning-rate", settings.learningRate, Help::tr("Default: the method's own"))
        ->check(between(0, 1e9));
    train->add_option("--seed", settings.seed, Help::tr("Default: 0"))->check(between(0, 1e9));
    train->add_option("--backbone", settings.backbone,
                      Help::tr("auto, none, the name of a pretrained backbone, or its directory"));
    train->add_option("--bias", settings.bias,
                      Help::tr("The ids of the shortcuts to train against, separated by commas"));
    train
        ->add_option("--signal", settings.signal,
                     Help::tr("The ids of the shortcuts that are real signal, separated by commas"))
        ->delimiter(',')
        ->allow_extra_args(false);
}

} // namespace

void addTrainCommands(Parser& parser)
{
    auto [trainer, trainOptions] =
        parser.addCommand("train", Help::tr("Train, and add the run to a project"), runTrain);
    addDataArgument(trainer.app, trainOptions.source);
    addSourceOptions(trainer.app, trainOptions.source);
    addText(trainer.app, "--out", trainOptions.project.path, Help::tr("The project, new or existing"))->required();
    addDeviceOptions(trainer.app, trainOptions.project.settings);
    addRunSettings(trainer.app, trainOptions);

    auto [retrainer, retrainOptions] =
        parser.addCommand("retrain", Help::tr("Add a run on the data that a project holds"), runRetrain);
    addProjectOptions(retrainer, retrainOptions.project);
    addRunSettings(retrainer.app, retrainOptions);
}

} // namespace biaslens
