#include "core/workflow/AuditCharts.h"

#include "core/audit/ClinicalMetrics.h"
#include "core/report/AuditText.h"
#include "core/report/ShortcutText.h"

namespace biaslens {
namespace {

constexpr int maxAuditBarCount = 8;

/// A bar per category and audit. The categories with the largest values come first.
Chart buildAuditBars(const QString& axisLabel, const std::vector<Chart::Series>& series,
                     const std::vector<QMap<QString, double>>& values)
{
    QMap<QString, double> maxValues;
    for (const QMap<QString, double>& auditValues : values)
        for (const auto& [category, value] : auditValues.asKeyValueRange())
            maxValues[category] = std::max(maxValues[category], value);
    Chart chart{Chart::Kind::Bars, axisLabel, {}, maxValues.keys(), series};
    std::ranges::stable_sort(chart.categories, std::greater(), [&](const QString& name) { return maxValues[name]; });
    chart.categories = chart.categories.mid(0, maxAuditBarCount);
    for (std::size_t audit = 0; audit < series.size(); ++audit)
        for (int position = 0; position < chart.categories.size(); ++position)
            if (const auto value = values[audit].find(chart.categories[position]); value != values[audit].end())
                chart.series[audit].points += QPointF(*value, position);
    return chart;
}

QMap<QString, double> listErrorGaps(const Audit& audit)
{
    QMap<QString, double> gaps;
    for (const ShortcutAudit& shortcut : audit.shortcuts)
        if (!shortcut.contrasts.empty())
            gaps[getShortcutName(shortcut.id, audit.conceptNames)] = shortcut.getErrorGap();
    return gaps;
}

QMap<QString, double> listExcessFlipRates(const Audit& audit)
{
    const auto getExcess = [](const EditEffect& effect) {
        return std::max(0.0, effect.edit.flipRate.fraction - effect.control.flipRate.fraction);
    };
    QMap<QString, double> rates;
    for (const ShortcutAudit& shortcut : audit.shortcuts)
        if (shortcut.effect.isMeasured() && shortcut.editorId.empty())
            rates[getShortcutName(shortcut.id, audit.conceptNames)] = getExcess(shortcut.effect);
    for (const auto& [probe, effect] : audit.probes)
        rates[getProbeName(probe)] = getExcess(effect);
    return rates;
}

} // namespace

QColor getPredictorColour(const AuditRequest& request, int position)
{
    return seriesColour(request.type == PredictorType::Classifier ? static_cast<int>(request.classifier)
                                                                  : static_cast<int>(allClassifiers.size()) + position);
}

Chart buildAuditChart(const QString& kind, const AuditList& audits, int positiveClass)
{
    std::vector<Chart::Series> series;
    std::vector<QMap<QString, double>> barValues;
    for (const auto& audit : audits) {
        series.push_back({getPredictorName(audit->request, audits),
                          getPredictorColour(audit->request, static_cast<int>(series.size()))});
        if (kind == "roc")
            series.back().points = computeRocCurve(audit->images, positiveClass);
        else if (kind == "calibration")
            for (const Calibration::Bin& bin : measureCalibration(audit->images, positiveClass).bins)
                series.back().points += QPointF(bin.meanProbability, bin.positiveFraction.fraction);
        else
            barValues.push_back(kind == "reliance" ? listErrorGaps(*audit) : listExcessFlipRates(*audit));
    }
    Chart chart =
        kind == "roc"
            ? Chart{Chart::Kind::Lines, QObject::tr("1 − specificity"), QObject::tr("Sensitivity"), {}, series}
        : kind == "calibration"
            ? Chart{Chart::Kind::Lines,
                    QObject::tr("Predicted probability"),
                    QObject::tr("Observed fraction"),
                    {},
                    series}
            : buildAuditBars(kind == "reliance" ? QObject::tr("Error gap") : QObject::tr("Flip rate above the control"),
                             series, barValues);
    std::erase_if(chart.series, [](const Chart::Series& each) { return each.points.isEmpty(); });
    if (chart.kind == Chart::Kind::Lines && !chart.series.empty())
        chart.series.push_back(
            {kind == "roc" ? QObject::tr("Chance") : QObject::tr("Ideal"), Qt::gray, {{0, 0}, {1, 1}}, true});
    return chart;
}

std::pair<Panel, QString> createAuditChart(const QString& kind, const Dataset& dataset, const AuditList& audits)
{
    const int positiveClass = findPositiveClass(dataset);
    const Chart chart = buildAuditChart(kind, audits, positiveClass);
    if (chart.series.empty())
        throw UserError(QObject::tr("No audit has the data for the panel “%1”. Audit a model first.").arg(kind));
    const QString& positive = dataset.classes[positiveClass];
    const QStringList captions{
        QObject::tr("The largest difference, within a class, between the error rates with and without each shortcut. "
                    "Small gaps arise by chance."),
        QObject::tr("The fraction of the predictions that each edit changes, minus that of its control edit."),
        QObject::tr("ROC curves for “%1”.").arg(positive),
        QObject::tr("The fraction of “%1” among the images in each of ten intervals of predicted probability.")
            .arg(positive)};
    return {chart, captions[auditPanelKinds.indexOf(kind)]};
}

} // namespace biaslens
