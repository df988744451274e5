#include "app/cli/Console.h"
#include "app/cli/DatasetDescription.h"
#include "app/cli/ProjectOptions.h"
#include "app/cli/SourceOptions.h"
#include "core/report/AuditText.h"
#include "core/report/RunText.h"
#include "core/report/TrainingText.h"
#include "core/workflow/ModelExport.h"
#include "core/workflow/Predict.h"

namespace biaslens {
namespace {

struct PredictOptions {
    ProjectOptions project;
    DataSource source;
    QString outputPath;
};

struct ModelExportOptions {
    ProjectOptions project;
    QString outputPath;
};

CommandResult runPredict(const PredictOptions& options)
{
    const Study study = openTrainedStudy(options.project);
    const Classifier classifier = options.project.classifier.value_or(study.run->getChosenClassifier());
    const QString reason = options.project.classifier
                               ? QObject::tr("%1 classifier, as asked for.").arg(getClassifierName(classifier))
                               : explainChoice(*study.run);
    const PredictionReport report =
        predictToTable(study, classifier, options.source, options.outputPath, printProgress);
    printSkippedFiles(report.skipped);
    if (report.outOfDistributionCount > 0)
        printMessage(describeOutOfDistribution(report.outOfDistributionCount));
    return {
        {{"out", options.outputPath},
         {"images", report.images},
         {"out_of_distribution", report.outOfDistributionCount},
         {"classifier", getKey(classifier)},
         {"reason", reason},
         {"skipped", serializeSkippedFiles(report.skipped)}},
        {reason, QObject::tr("Images classified into %1: %2").arg(options.outputPath, QString::number(report.images))}};
}

CommandResult runExportModel(const ModelExportOptions& options)
{
    const Study study = openTrainedStudy(options.project);
    const Classifier classifier = options.project.classifier.value_or(study.run->getChosenClassifier());
    exportModel(study, classifier, options.outputPath);
    return {{{"out", options.outputPath},
             {"classifier", getKey(classifier)},
             {"classes", study.dataset->classes},
             {"size", study.model().spec.imageSize},
             {"channels", study.model().spec.channels}},
            {options.outputPath}};
}

} // namespace

void addModelCommands(Parser& parser)
{
    auto [predict, predictOptions] = parser.addCommand("predict", Help::tr("Classify images"), runPredict);
    addProjectOptions(predict, predictOptions.project);
    addDataArgument(predict.app, predictOptions.source);
    addFileOptions(predict.app, predictOptions.source);
    predict.addOutput("--out", predictOptions.outputPath, Help::tr("The CSV file"))->required();

    auto [exporter, exportOptions] =
        parser.addCommand("export-model", Help::tr("Write a classifier as ONNX"), runExportModel);
    addProjectOptions(exporter, exportOptions.project);
    exporter.addOutput("--out", exportOptions.outputPath, Help::tr("The .onnx file"))->required();
}

} // namespace biaslens
