#include "core/workflow/AuditReport.h"

#include "core/dataset/DatasetText.h"
#include "core/findings/GroupScores.h"
#include "core/project/DatasetStore.h"
#include "core/report/AuditTables.h"
#include "core/report/AuditText.h"
#include "core/views/Change.h"
#include "core/workflow/AuditCharts.h"
#include "core/workflow/Audits.h"
#include "core/workflow/FigureExport.h"

#include <ranges>

namespace biaslens {
namespace {

constexpr int reportWidthMm = 170;

void addTruncatedTable(Document& report, Table table, std::size_t maxRowCount)
{
    table.rows.resize(std::min(table.rows.size(), maxRowCount));
    if (!table.rows.empty())
        report.addTable(table);
}

/// A row of misclassified images per slice. Images that declare burnt-in text are left out.
void addSliceImages(Document& report, const Study& study, const Audit& audit)
{
    constexpr int columnCount = 6;
    const ScoredImages& images = audit.images;
    PicturePanel panel{.columns = std::vector<PicturePanel::Column>(columnCount)};
    for (const FailingSlice& slice : audit.slices) {
        panel.rowLabels += QObject::tr("Slice %1").arg(panel.rowLabels.size() + 1);
        std::vector<int> rows = slice.rows;
        std::erase_if(rows, [&](int row) {
            return !images.isError(row) || study.dataset->images[images.indices[row]].facts.hasBurnedInText;
        });
        for (int column = 0; column < columnCount; ++column) {
            PicturePanel::Cell& cell = panel.columns[column].cells.emplace_back(QImage(), "–");
            if (column >= std::ssize(rows))
                continue;
            const cv::Mat image = loadCachedImage(*study.project, *study.dataset, images.indices[rows[column]]);
            cell = {toQImage(image), {}, image.size().aspectRatio()};
        }
    }
    report.addFigure({.style = FigureStyle::preset("plos", reportWidthMm),
                      .panels = {panel},
                      .caption = QObject::tr("Misclassified images of each failing slice.")});
}

void addAuditDetails(Document& report, const Study& study, const Audit& audit, const AuditList& audits)
{
    const Dataset& dataset = *study.dataset;
    const OperatingPoint point{findPositiveClass(dataset)};
    report.addSubheading(getPredictorName(audit.request, audits) + ": " + getAuditHeadline(audit));
    for (const QString& paragraph : describeAudit(dataset, audit) << audit.notes.join(' '))
        report.addParagraphs({removeOptionHints(paragraph)});
    addTruncatedTable(report, createContrastTable(dataset, audit, false), 6);
    if (const Table edits = createEditTable(dataset, audit); !edits.rows.empty())
        report.addTable(edits);
    if (!audit.slices.empty()) {
        report.addTable(createSliceTable(dataset, audit));
        addSliceImages(report, study, audit);
    }
    if (dataset.classes.size() <= 10)
        report.addTable(createConfusionTable(dataset, audit, point));
    const bool hasReliance = !audit.shortcuts.empty() && audit.shortcuts.front().isReliedOn();
    addTruncatedTable(report, createRateTable(dataset, audit, point, hasReliance ? &audit.shortcuts.front() : nullptr),
                      30);
}

} // namespace

void addAuditSections(Document& report, const Study& study, const Progress& progress)
{
    const AuditList audits = loadAudits(study);
    if (audits.empty())
        return;
    const int positiveClass = findPositiveClass(*study.dataset);
    report.addHeading(QObject::tr("Audited models"));
    report.addParagraphs({describePositiveClass(*study.dataset)});
    report.addTable(createAuditSummaryTable(audits, {positiveClass}));
    FigurePlan plan{.widthMm = reportWidthMm, .preset = "plos", .panels = auditPanelKinds};
    plan.panels.removeIf(
        [&](const QString& kind) { return buildAuditChart(kind, audits, positiveClass).series.empty(); });
    if (!plan.panels.isEmpty())
        report.addFigure(buildFigure(study, plan, progress));
    for (const auto& audit : audits)
        addAuditDetails(report, study, *audit, audits);
}

} // namespace biaslens
