#include "app/cli/Console.h"
#include "app/cli/FindingsJson.h"
#include "app/cli/ProjectOptions.h"
#include "app/cli/TableText.h"
#include "core/report/ConceptText.h"
#include "core/report/FindingsTables.h"
#include "core/report/FindingsText.h"
#include "core/workflow/Audits.h"
#include "core/workflow/CompareRuns.h"
#include "core/workflow/Exports.h"
#include "core/workflow/ImportedScores.h"
#include "core/workflow/PerturbedExport.h"
#include "core/workflow/Report.h"
#include "core/workflow/StudyFindings.h"

namespace biaslens {
namespace {

struct FindingsOptions {
    ProjectOptions project;
    QStringList shownColumns;
    bool crossValidates = false;
    QString positiveClass;
};

struct ReportOptions {
    ProjectOptions project;
    QStringList shownColumns;
    QString outputPath;
};

struct ExportOptions {
    ProjectOptions project;
    std::string kind;
    QString outputPath;
};

const std::map<std::string, QStringList (*)(const Study&, const QString&, const Progress&)> exporters{
    {"weights", exportWeights},
    {"balanced", exportBalancedSubset},
    {"conflicting", exportConflicting},
    {"shortcuts", exportShortcutScores},
    {"perturbed", exportPerturbed}};

CommandResult runFindings(const FindingsOptions& options)
{
    const Study study = discloseColumns(
        choosePositiveClass(options.crossValidates ? openTrainedStudy(options.project) : openStudy(options.project),
                            options.positiveClass),
        options.shownColumns, printProgress);
    if (options.crossValidates)
        crossValidate(study, printProgress);
    const auto findings = getFindings(study, printProgress);
    CommandResult result{serializeFindings(*findings),
                         QStringList{getVerdictHeadline(*findings)} + describeFindings(*findings)};
    if (!findings->listByKind(ShortcutKind::Concept).empty())
        result.lines << QString() << formatAsText(createConceptTable(*findings));
    result.lines << QString() << formatAsText(createCueTable(*findings));
    const std::vector<RankedShortcut> columns = findings->listByKind(ShortcutKind::Column);
    if (!columns.empty())
        result.lines << QString() << formatAsText(createColumnTable(*findings));
    for (bool isFirst = true; const RankedShortcut& column : columns) {
        const QString name = getColumnName(*column.shortcut);
        const ColumnGroups groups = isFirst || options.shownColumns.contains(name, Qt::CaseInsensitive)
                                        ? getPrintableGroups(*findings, *column.shortcut)
                                        : ColumnGroups();
        if (groups.names.isEmpty())
            continue;
        isFirst = false;
        result.lines << QString() << formatAsText(createLabelCountTable(*findings, groups, name));
        if (findings->hasScores())
            result.lines << QString() << getGroupScoreNote(*findings)
                         << formatAsText(createGroupScoreTable(*findings, groups, name));
    }
    return result;
}

CommandResult runRuns(const ProjectOptions& options)
{
    const Study study = openStudy(options);
    const std::vector<RunScores> runs = scoreRuns(study);
    const std::vector<ImportedScores> imported = loadImportedScores(study);
    CommandResult result{{{"runs", Json::array()}, {"imported", Json::array()}},
                         formatAsText(runTable(runs, imported))};
    for (const ImportedScores& predictor : imported)
        result.json["imported"].push_back({{"name", predictor.name}, {"test_accuracy", predictor.accuracy.fraction}});
    for (const RunScores& scores : runs) {
        Json classifiers = Json::object();
        for (const auto& [classifier, accuracy] : scores.test)
            classifiers[getKey(classifier)]["test_accuracy"] = accuracy;
        for (const auto& [classifier, accuracy] : scores.validationBalanced)
            classifiers[getKey(classifier)]["held_out_balanced_accuracy"] = accuracy;
        result.json["runs"].push_back(
            {{"run", scores.run.id},
             {"import", scores.run.datasetId},
             {"data", scores.data},
             {"settings", scores.run.settings},
             {"outcome", getKey(scores.run.outcome)},
             {"classifier",
              scores.chosen.transform([](Classifier chosen) { return Json(getKey(chosen)); }).value_or(Json())},
             {"balanced_over", scores.run.targetIds},
             {"classifiers", classifiers}});
    }
    return result;
}

CommandResult runReport(const ReportOptions& options)
{
    writeReport(openStudy(options.project), options.outputPath, options.shownColumns, printProgress);
    return {{{"out", options.outputPath}}, {options.outputPath}};
}

CommandResult runExport(const ExportOptions& options)
{
    const bool draws = options.kind == "perturbed";
    const Study study = draws ? openTrainedStudy(options.project) : openStudy(options.project);
    if (draws)
        printMissingSourcesNote(study);
    const QStringList warnings = exporters.at(options.kind)(study, options.outputPath, printProgress);
    std::ranges::for_each(warnings, printMessage);
    return {{{"out", options.outputPath}, {"warnings", warnings}}, {options.outputPath}};
}

} // namespace

void addFindingsCommands(Parser& parser)
{
    auto [findings, findingsOptions] = parser.addCommand("findings", Help::tr("Name the shortcut"), runFindings);
    addProjectOptions(findings, findingsOptions.project);
    addShowColumnOption(findings.app, findingsOptions.shownColumns);
    addText(findings.app, "--positive", findingsOptions.positiveClass,
            Help::tr("The positive class, which the project remembers"));
    findings.app->add_flag("--cross-validate", findingsOptions.crossValidates,
                           Help::tr("Train five times more, to judge the classifiers on every image"));

    auto [runs, runsOptions] = parser.addCommand("runs", Help::tr("Compare a project's runs"), runRuns);
    addProjectOptions(runs, runsOptions);

    auto [report, reportOptions] =
        parser.addCommand("report", Help::tr("Write the whole audit as one file"), runReport);
    report.needsFonts = true;
    addProjectOptions(report, reportOptions.project);
    addShowColumnOption(report.app, reportOptions.shownColumns);
    report.addOutput("--out", reportOptions.outputPath, Help::tr("A .pdf or .html file"))->required();

    auto [exporter, exportOptions] =
        parser.addCommand("export", Help::tr("Write what others need to train without the shortcut"), runExport);
    addProjectOptions(exporter, exportOptions.project);
    exporter.app->add_option("what", exportOptions.kind)->required()->check(CLI::IsMember(exporters));
    exporter.addOutput("--out", exportOptions.outputPath, Help::tr("A CSV file, or for perturbed a new folder"))
        ->required();
}

} // namespace biaslens
