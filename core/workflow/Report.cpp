#include "core/workflow/Report.h"

#include "core/common/Format.h"
#include "core/dataset/DatasetText.h"
#include "core/dataset/Duplicates.h"
#include "core/figure/Document.h"
#include "core/project/FeatureCache.h"
#include "core/report/ConceptText.h"
#include "core/report/FindingsTables.h"
#include "core/report/FindingsText.h"
#include "core/report/RunText.h"
#include "core/workflow/AuditReport.h"
#include "core/workflow/CompareRuns.h"
#include "core/workflow/FigureExport.h"
#include "core/workflow/StudyFindings.h"

#include <QDate>

namespace biaslens {
namespace {

void addFigureTo(Document& report, const Study& study, FigurePlan plan, const QStringList& panels,
                 const Progress& progress)
{
    plan.preset = "plos";
    plan.widthMm = 170;
    plan.layout = "rows";
    plan.panels = panels;
    plan.title.clear();
    plan.count = std::min(plan.count, 6);
    plan.pins.resize(std::min<std::size_t>(plan.pins.size(), 12));
    Figure figure = buildFigure(study, plan, progress);
    figure.style.maxHeightMm = 140; // leaves room for the verdict on the first page
    report.addFigure(figure);
}

void addData(Document& report, const Dataset& dataset)
{
    report.addHeading(QObject::tr("The data"));
    report.addTable(createCountTable(dataset));
    const auto sets = findDuplicates(dataset);
    const QString problems = QObject::tr("Skipped files: %1. Sets of duplicates: %2, of which %3 cross the split "
                                         "and %4 have different labels.")
                                 .arg(formatCount(std::ssize(dataset.skipped)), formatCount(std::ssize(sets)),
                                      formatCount(std::ranges::count(sets, true, &DuplicateSet::acrossSplit)),
                                      formatCount(std::ranges::count(sets, true, &DuplicateSet::differentLabels)));
    report.addParagraphs(
        {(getDatasetNotes(dataset) << problems).join(' '),
         dataset.synthetic ? QObject::tr("The images are generated, not real specimens.") : QString()});
}

void addColumns(Document& report, const Findings& findings, const QStringList& requestedColumns)
{
    const std::vector<RankedShortcut> columns = findings.listByKind(ShortcutKind::Column);
    if (columns.empty())
        return;
    report.addHeading(QObject::tr("Columns"));
    report.addParagraphs({QObject::tr("The share of the uncertainty about the label, and about the shortcut, that a "
                                      "column removes for patients that it has not seen.")});
    Table ranking = createColumnTable(findings);
    ranking.rows.resize(std::min<std::size_t>(ranking.rows.size(), 12));
    report.addTable(ranking);
    constexpr int defaultColumnCount = 2;
    int shownCount = 0;
    for (const RankedShortcut& column : columns) {
        const QString name = getColumnName(*column.shortcut);
        if (shownCount >= defaultColumnCount && !requestedColumns.contains(name, Qt::CaseInsensitive))
            continue;
        const ColumnGroups groups = getPrintableGroups(findings, *column.shortcut);
        if (groups.names.isEmpty())
            continue;
        ++shownCount;
        report.addSubheading(name);
        if (findings.dataset->classes.size() <= 10)
            report.addTable(createLabelCountTable(findings, groups, name));
        if (!findings.hasScores())
            continue;
        report.addParagraphs({getGroupScoreNote(findings)});
        report.addTable(createGroupScoreTable(findings, groups, name));
    }
}

void addPictures(Document& report, const Study& study, const Progress& progress)
{
    FigurePlan plan = loadFigurePlan(study, study.project->state(study.run->id, figureStateKey));
    if (plan.drawsAtRandom() && std::ranges::all_of(study.dataset->images, [](const ImageRecord& image) {
            return image.facts.hasBurnedInText;
        }))
        report.addParagraphs({QObject::tr("The files declare burnt-in text in these images, so none is picked "
                                          "automatically. Check some in Explore, and pin them.")});
    else
        addFigureTo(report, study, std::move(plan), {"pictures"}, progress);
}

void addRun(Document& report, const Study& study, const Findings& findings)
{
    const RunSettings& settings = study.run->settings;
    report.addHeading(QObject::tr("The classifiers"));
    report.addParagraphs(describeRun(*study.run, findings));
    report.addTable(runTable(scoreRuns(study), findings.imported));
    QStringList chosen;
    const Json usual = RunSettings();
    const Json used = settings;
    for (const auto& [name, value] : used.items())
        if ((value != usual[name] && !name.starts_with("backbone")) || name == "seed")
            chosen += QString::fromStdString(name + " = " + value.dump());
    report.addParagraphs({QObject::tr("This report is about run %1. Its settings were the defaults, with %2.")
                              .arg(QString::number(study.run->id), chosen.join(", "))});
    if (findings.detection->conceptSearch == ConceptSearch::Done || study.model().spec.hasHeads())
        report.addParagraphs({QObject::tr("Its backbone is %1, with the SHA-256 %2.")
                                  .arg(getBackboneName(*study.project, settings.backboneHash),
                                       QString::fromStdString(settings.backboneHash))});
}

void addMethodAndLimits(Document& report)
{
    report.addHeading(QObject::tr("Method"));
    report.addParagraphs(
        {QObject::tr(
             "Each cue and column is judged on every image but the test set, by five-fold cross-validation, with every "
             "class counting alike. Images of one known patient or source file, and duplicates, stay in one fold and "
             "count as one in the 95% intervals in brackets. A verdict is corrected for the number of cues or columns "
             "tried. A single cue is called strong where it gets 70% of the way from chance to perfect, or 90% for a "
             "single class, or 50% if the images form separate clusters."),
         QObject::tr(
             "The pictures and the debiased classifier build on Vandenhirtz, “Interpretable Approach to Discover and "
             "Remove Hidden Biases” (ETH Zürich, 2022). The test set never steers training. Made with BiasLens %1.")
             .arg(BIASLENS_VERSION)});
    report.addHeading(QObject::tr("Limits"));
    report.addParagraphs(
        {QObject::tr(
             "BiasLens cannot know whether a cue is a true sign of disease. It looks at colour, brightness, contrast, "
             "sharpness, noise, the border, fixed regions and facts of the files and, with a backbone, at objects, "
             "backgrounds and sources. A faint or rare shortcut can escape it. Finding none does not show that a model "
             "will work elsewhere."),
         QObject::tr("Generated pictures are not for diagnosis, and the classifiers are small research models. "
                     "BiasLens is not a medical device."),
         QObject::tr(
             "This report names no image files. It prints the values of a column only if they are of a harmless kind "
             "or were approved, and "
             "only those that five or more patients share. Text that is burnt into a picture without its file "
             "saying so is shown with it.")});
}

} // namespace

void writeReport(const Study& baseStudy, const QString& path, const QStringList& shownColumns, const Progress& progress)
{
    Document::checkName(path);
    const Study study = discloseColumns(baseStudy, shownColumns, progress);
    const auto findings = getFindings(study, progress);
    Document report(QObject::tr("Shortcut audit: %1").arg(study.dataset->name));
    report.addParagraphs({QDate::currentDate().toString(Qt::ISODate)});
    report.addHeading(getVerdictHeadline(*findings));
    report.addParagraphs(describeFindings(*findings));
    if (study.canDraw())
        addPictures(report, study, progress);
    if (!findings->listByKind(ShortcutKind::Concept).empty()) {
        report.addHeading(QObject::tr("Concepts"));
        if (!std::ranges::all_of(study.dataset->images,
                                 [](const ImageRecord& image) { return image.facts.hasBurnedInText; }))
            addFigureTo(report, study, {}, {"concepts"}, progress);
        report.addTable(createConceptTable(*findings));
    }
    addData(report, *study.dataset);
    report.addHeading(QObject::tr("Cues"));
    report.addTable(createCueTable(*findings));
    addFigureTo(report, study, {},
                study.canDraw() ? QStringList{"cues", "region", "bias-map"} : QStringList{"cues", "region"}, progress);
    addColumns(report, *findings, shownColumns);
    if (study.isTrained())
        addRun(report, study, *findings);
    addAuditSections(report, study, progress);
    addMethodAndLimits(report);
    report.write(path);
}

} // namespace biaslens
