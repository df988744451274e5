#include "app/cli/AuditJson.h"
#include "app/cli/Console.h"
#include "app/cli/ProjectOptions.h"
#include "app/cli/TableText.h"
#include "core/findings/GroupScores.h"
#include "core/onnx/OnnxPreprocessing.h"
#include "core/report/AuditTables.h"
#include "core/report/AuditText.h"
#include "core/workflow/Audits.h"

namespace biaslens {
namespace {

struct AuditOptions {
    ProjectOptions project;
    AuditRequest request;
    QString modelPath;
    QString tablePath;
    QString positiveClass;
    std::optional<double> threshold;
    bool includesClassifiers = false;
};

/// The first is the one whose details are printed.
std::vector<AuditRequest> listRequests(const Study& study, const AuditOptions& options)
{
    AuditRequest request = options.request;
    request.threadCount = options.project.settings.threads;
    request.path = options.modelPath + options.tablePath;
    request.type = !options.modelPath.isEmpty()   ? PredictorType::Model
                   : !options.tablePath.isEmpty() ? PredictorType::Table
                                                  : PredictorType::Classifier;
    std::vector<AuditRequest> classifiers = listClassifierRequests(study, request);
    if (options.project.classifier && !classifiers.empty()) {
        classifiers.resize(1);
        classifiers.front().classifier = *options.project.classifier;
    }
    const bool isImported = request.type != PredictorType::Classifier;
    if (isImported && !options.includesClassifiers)
        return {request};
    if (classifiers.empty())
        throw UserError(QObject::tr("The project has no trained classifier. Train one, or name a model or a table of "
                                    "predictions."));
    if (isImported)
        classifiers.insert(classifiers.begin(), request);
    return classifiers;
}

QStringList formatAuditAsText(const Dataset& dataset, const Audit& audit, const AuditList& audits,
                              const OperatingPoint& point)
{
    constexpr std::size_t maxUnmatchedRowCount = 20;
    QStringList lines{getPredictorName(audit.request, audits) + ": " + getAuditHeadline(audit)};
    lines << describeAudit(dataset, audit) << audit.notes << describePositiveClass(dataset);
    Table unmatched = createUnmatchedTable(audit);
    unmatched.rows.resize(std::min(unmatched.rows.size(), maxUnmatchedRowCount));
    const bool hasReliance = !audit.shortcuts.empty() && audit.shortcuts.front().isReliedOn();
    for (const Table& table :
         {createContrastTable(dataset, audit, false), createEditTable(dataset, audit), createSliceTable(dataset, audit),
          dataset.classes.size() <= 20 ? createConfusionTable(dataset, audit, point) : Table(),
          createRateTable(dataset, audit, point, hasReliance ? &audit.shortcuts.front() : nullptr), unmatched,
          createAuditSummaryTable(audits, point)})
        if (!table.rows.empty())
            lines << QString() << formatAsText(table);
    return lines;
}

CommandResult runAuditCommand(const AuditOptions& options)
{
    const Study study = choosePositiveClass(openStudy(options.project), options.positiveClass);
    AuditList audits;
    for (const AuditRequest& request : listRequests(study, options))
        audits.push_back(runAudit(study, request, printProgress));
    for (const auto& saved : loadAudits(study))
        if (std::ranges::none_of(audits,
                                 [&](const auto& audit) { return audit->request.hasSamePredictor(saved->request); }))
            audits.push_back(saved);
    const Audit& audit = *audits.front();
    if (options.threshold && audit.images.probabilities.empty())
        printMessage(QObject::tr("The table has no scores, so a threshold changes nothing."));
    const OperatingPoint point{findPositiveClass(*study.dataset), options.threshold};
    return {formatAuditAsJson(*study.dataset, audit, audits, point),
            formatAuditAsText(*study.dataset, audit, audits, point)};
}

} // namespace

void addAuditCommand(Parser& parser)
{
    auto [command, options] =
        parser.addCommand("audit", Help::tr("Test whether a model uses the shortcuts"), runAuditCommand);
    addProjectOptions(command, options.project);
    CLI::App* app = command.app;
    AuditRequest& request = options.request;
    CLI::Option* model =
        addText(app, "--model", options.modelPath, Help::tr("An .onnx file. Default: the run's classifiers"));
    addText(app, "--predictions", options.tablePath, Help::tr("A table of files with predicted classes or scores"))
        ->excludes(model);
    addText(app, "--preprocess", request.preprocessing, Help::tr("Default: what the model declares"))
        ->check(CLI::IsMember(Json(normalizationPresets).get<std::vector<std::string>>()))
        ->needs(model);
    app->add_option("--input-size", request.inputSize, Help::tr("In pixels, for a model with a free input size"))
        ->check(between(1, maxModelInputSize))
        ->needs(model);
    app->add_option_function<std::vector<std::string>>(
           "--classes", [&request](const auto& names) { request.classes = Json(names).get<QStringList>(); },
           Help::tr("The class of each output, in order, separated by commas"))
        ->delimiter(',');
    asWords<ScoreType>(app->add_option("--scores", request.scoreType, Help::tr("Default: inferred from their range")),
                       {{"logits", ScoreType::Logits}, {"probabilities", ScoreType::Probabilities}});
    asWords<AuditSplit>(app->add_option("--split", request.split, Help::tr("Default: the test set, if there is one")),
                        {{"test", AuditSplit::Test}, {"validation", AuditSplit::Validation}, {"all", AuditSplit::All}});
    app->add_option("--max-images", request.maxImageCount, Help::tr("Default: 5000 for a model, 20000 for a table"))
        ->check(between(1, 1e6));
    app->add_option("--edited-images", request.editedImageCount, Help::tr("How many images get each edit; 0 for none"))
        ->capture_default_str()
        ->check(between(0, 5000));
    app->add_flag("--with-classifiers", options.includesClassifiers, Help::tr("Audit the run's classifiers too"));
    addText(app, "--positive", options.positiveClass, Help::tr("The positive class, which the project remembers"));
    app->add_option("--threshold", options.threshold, Help::tr("The probability from which an image is positive"))
        ->check(between(0, 1));
}

} // namespace biaslens
