#include "core/report/AuditTables.h"

#include "core/audit/ErrorContrasts.h"
#include "core/common/Format.h"
#include "core/report/AuditText.h"
#include "core/report/ShortcutText.h"

#include <ranges>

namespace biaslens {
namespace {

const QString undefinedCell = QStringLiteral("–");

/// Unlike `formatEstimate`, it gives the wide interval of a small group too.
QString formatRate(const Estimate& estimate)
{
    return estimate.imageCount == 0 ? undefinedCell
                                    : QObject::tr("%1 (%2 to %3)")
                                          .arg(formatPercent(estimate.fraction))
                                          .arg(qRound(100 * estimate.getLowerBound()))
                                          .arg(qRound(100 * estimate.getUpperBound()));
}

QString formatCountedRate(const Estimate& estimate)
{
    return QObject::tr("%1 of %2").arg(formatRate(estimate), formatCount(estimate.imageCount));
}

QString formatStatistic(double value)
{
    return std::isnan(value) ? undefinedCell : QLocale().toString(value, 'f', 2);
}

QString formatSignedChange(double value)
{
    return (qRound(100 * value) > 0 ? "+" : "") + QLocale().toString(qRound(100 * value));
}

QString formatGap(const ErrorContrast& contrast)
{
    const auto [lower, upper] = computeDifferenceInterval(contrast);
    return QObject::tr("%1 (%2 to %3)")
        .arg(formatSignedChange(contrast.getDifference()), formatSignedChange(lower), formatSignedChange(upper));
}

QString formatSignificance(bool isSignificant)
{
    return isSignificant ? QObject::tr("yes") : QObject::tr("no");
}

QStringList createEditRow(const QString& name, const EditEffect& effect)
{
    return {name,
            formatCountedRate(effect.edit.flipRate),
            formatRate(effect.control.flipRate),
            formatSignedChange(effect.edit.probabilityChange),
            formatSignedChange(effect.control.probabilityChange),
            formatSignificance(effect.isSignificant)};
}

} // namespace

Table createAuditSummaryTable(const AuditList& audits, const OperatingPoint& point)
{
    Table table{{QObject::tr("Model"), QObject::tr("Images"), QObject::tr("Accuracy"), QObject::tr("Sensitivity"),
                 QObject::tr("Specificity"), QObject::tr("AUC"), QObject::tr("Calibration error"),
                 QObject::tr("Relies on")}};
    for (const auto& audit : audits) {
        const ScoredImages& images = audit->images;
        const DiagnosticRates rates =
            measureDiagnosticRates(images, applyOperatingPoint(images, point), point.positiveClass);
        QStringList names;
        for (const ShortcutAudit& shortcut : audit->shortcuts | std::views::filter(&ShortcutAudit::isReliedOn))
            if (!shortcut.isConfounded())
                names += getShortcutPhrase(shortcut.id, audit->conceptNames);
        table.rows.push_back({getPredictorName(audit->request, audits),
                              formatCount(images.getRowCount()) + " (" + getAuditSplitName(audit->split) + ')',
                              formatRate(estimateAuditAccuracy(images)), formatRate(rates.sensitivity),
                              formatRate(rates.specificity), formatStatistic(rates.auc),
                              formatStatistic(measureCalibration(images, point.positiveClass).expectedError),
                              names.isEmpty() ? undefinedCell : names.join(", ")});
    }
    return table;
}

std::vector<std::pair<const ShortcutAudit*, const ErrorContrast*>> listContrasts(const Audit& audit, bool listsAll)
{
    std::vector<std::pair<const ShortcutAudit*, const ErrorContrast*>> contrasts;
    for (const ShortcutAudit& shortcut : audit.shortcuts)
        for (const ErrorContrast& contrast : shortcut.contrasts | std::views::take(listsAll ? INT_MAX : 1))
            contrasts.emplace_back(&shortcut, &contrast);
    return contrasts;
}

Table createContrastTable(const Dataset& dataset, const Audit& audit, bool listsAll)
{
    Table table{{QObject::tr("Shortcut"), QObject::tr("Class"), QObject::tr("Group"),
                 QObject::tr("Errors in the group"), QObject::tr("Errors in the others"), QObject::tr("Gap in points"),
                 QObject::tr("Significant")}};
    for (const auto& [shortcut, contrast] : listContrasts(audit, listsAll))
        table.rows.push_back({getShortcutName(shortcut->id, audit.conceptNames), dataset.classes[contrast->label],
                              shortcut->partition.names[contrast->group], formatCountedRate(contrast->inside),
                              formatCountedRate(contrast->outside), formatGap(*contrast),
                              formatSignificance(contrast->isSignificant) +
                                  (shortcut->isSignal ? " (" + QObject::tr("real signal") + ')' : QString())});
    return table;
}

Table createEditTable(const Dataset& dataset, const Audit& audit)
{
    constexpr std::size_t maxListedTargetCount = 3;
    Table table{{QObject::tr("Edit"), QObject::tr("Predictions changed"), QObject::tr("By the control"),
                 QObject::tr("Probability, in points"), QObject::tr("By the control"), QObject::tr("Significant")}};
    for (const ShortcutAudit& shortcut : audit.shortcuts) {
        if (!shortcut.effect.isMeasured() || !shortcut.editorId.empty())
            continue;
        table.rows.push_back(createEditRow(getShortcutName(shortcut.id, audit.conceptNames), shortcut.effect));
        if (shortcut.targetEffects.size() > 1 && shortcut.targetEffects.size() <= maxListedTargetCount)
            for (const auto& [target, effect] : shortcut.targetEffects)
                table.rows.push_back(
                    createEditRow("  → " + QObject::tr("typical of %1").arg(dataset.classes[target]), effect));
    }
    for (const auto& [probe, effect] : audit.probes)
        table.rows.push_back(createEditRow(getProbeName(probe), effect));
    return table;
}

Table createSliceTable(const Dataset& dataset, const Audit& audit)
{
    Table table{{QObject::tr("Slice"), QObject::tr("Class"), QObject::tr("Errors in the group"),
                 QObject::tr("Errors in the others"), QObject::tr("Gap in points")}};
    for (const FailingSlice& slice : audit.slices)
        table.rows.push_back({QString::number(table.rows.size() + 1), dataset.classes[slice.contrast.label],
                              formatCountedRate(slice.contrast.inside), formatCountedRate(slice.contrast.outside),
                              formatGap(slice.contrast)});
    return table;
}

Table createUnmatchedTable(const Audit& audit)
{
    Table table{{QObject::tr("Row"), QObject::tr("File"), QObject::tr("Reason")}};
    for (const UnmatchedRow& row : audit.unmatchedRows)
        table.rows.push_back({QString::number(row.rowNumber), row.file, row.reason});
    return table;
}

Table createConfusionTable(const Dataset& dataset, const Audit& audit, const OperatingPoint& point)
{
    Table table{QStringList{QObject::tr("Label ↓, predicted →")} + dataset.classes};
    for (const std::vector<int>& counts : countConfusions(audit.images, applyOperatingPoint(audit.images, point))) {
        QStringList row{dataset.classes[std::ssize(table.rows)]};
        std::ranges::transform(counts, std::back_inserter(row), formatCount);
        table.rows.push_back(row);
    }
    return table;
}

Table createRateTable(const Dataset& dataset, const Audit& audit, const OperatingPoint& point,
                      const ShortcutAudit* shortcut)
{
    const std::vector<int> predictions = applyOperatingPoint(audit.images, point);
    Table table{{QObject::tr("Class"),
                 shortcut ? getShortcutName(shortcut->id, audit.conceptNames) : QObject::tr("Group"),
                 QObject::tr("Sensitivity"), QObject::tr("Specificity"), QObject::tr("Positive predictive value"),
                 QObject::tr("AUC")}};
    const auto addRow = [&](int label, const QString& groupName, const DiagnosticRates& rates) {
        if (rates.sensitivity.imageCount + rates.specificity.imageCount > 0)
            table.rows.push_back({dataset.classes[label], groupName, formatRate(rates.sensitivity),
                                  formatRate(rates.specificity), formatRate(rates.positivePredictiveValue),
                                  formatStatistic(rates.auc)});
    };
    const int classCount = audit.images.classCount;
    for (int offset = 0; offset < (classCount == 2 ? 1 : classCount); ++offset) {
        const int label = (point.positiveClass + offset) % classCount;
        addRow(label, QObject::tr("all"), measureDiagnosticRates(audit.images, predictions, label));
        for (int group = 0; shortcut && group < shortcut->partition.names.size(); ++group)
            addRow(label, shortcut->partition.names[group],
                   measureDiagnosticRates(audit.images, predictions, label, &shortcut->partition, group));
    }
    return table;
}

} // namespace biaslens
