#include "app/cli/AuditJson.h"

#include "core/audit/ErrorContrasts.h"
#include "core/audit/Plausibility.h"
#include "core/report/AuditText.h"
#include "core/report/ShortcutText.h"

namespace biaslens {
namespace {

Json formatRateAsJson(const Estimate& estimate)
{
    return estimate.imageCount == 0 ? Json()
                                    : Json{{"value", estimate.fraction},
                                           {"interval", {estimate.getLowerBound(), estimate.getUpperBound()}},
                                           {"images", estimate.imageCount},
                                           {"patients", estimate.clusterCount}};
}

Json formatContrastAsJson(const Dataset& dataset, const ErrorContrast& contrast)
{
    return {{"class", dataset.classes[contrast.label]},
            {"error_rate", formatRateAsJson(contrast.inside)},
            {"error_rate_of_others", formatRateAsJson(contrast.outside)},
            {"difference", contrast.getDifference()},
            {"interval", computeDifferenceInterval(contrast)},
            {"p_value", contrast.pValue},
            {"significant", contrast.isSignificant}};
}

Json formatEffectAsJson(const EditEffect& effect)
{
    if (!effect.isMeasured())
        return {{"flip_rate", nullptr}, {"control_flip_rate", nullptr}};
    return {{"flip_rate", effect.edit.flipRate.fraction},
            {"flip_rate_interval", {effect.edit.flipRate.getLowerBound(), effect.edit.flipRate.getUpperBound()}},
            {"control_flip_rate", effect.control.flipRate.fraction},
            {"probability_change", effect.edit.probabilityChange},
            {"control_probability_change", effect.control.probabilityChange},
            {"accuracy_before", effect.originalAccuracy},
            {"accuracy_after", effect.edit.accuracy},
            {"edited_images", effect.edit.flipRate.imageCount},
            {"flips_p_value", effect.pValue},
            {"flips_significant", effect.isSignificant}};
}

Json formatRatesAsJson(const Dataset& dataset, const ScoredImages& images, const std::vector<int>& predictions,
                       int label, const Partition* partition = nullptr, int group = 0)
{
    const DiagnosticRates rates = measureDiagnosticRates(images, predictions, label, partition, group);
    return {{"class", dataset.classes[label]},
            {"sensitivity", formatRateAsJson(rates.sensitivity)},
            {"specificity", formatRateAsJson(rates.specificity)},
            {"positive_predictive_value", formatRateAsJson(rates.positivePredictiveValue)},
            {"auc", rates.auc}};
}

Json formatRelianceAsJson(const Audit& audit, const ShortcutAudit& shortcut)
{
    Json entry{{"shortcut", shortcut.id},
               {"name", getShortcutName(shortcut.id, audit.conceptNames)},
               {"error_gap", shortcut.getErrorGap()},
               {"errors_significant", shortcut.isObserved()},
               {"explained_by", shortcut.confounderId.empty() ? Json() : Json(shortcut.confounderId)}};
    if (audit.request.type != PredictorType::Table)
        entry.update(formatEffectAsJson(shortcut.effect));
    return entry;
}

Json formatShortcutAsJson(const Dataset& dataset, const Audit& audit, const ShortcutAudit& shortcut,
                          const OperatingPoint& point)
{
    Json entry = formatRelianceAsJson(audit, shortcut);
    entry.update({{"editor", shortcut.editorId.empty() ? shortcut.id : shortcut.editorId},
                  {"relied_on", shortcut.isReliedOn()},
                  {"signal", shortcut.isSignal},
                  {"errors", Json::array()},
                  {"edits", Json::array()},
                  {"groups", Json::array()}});
    const QStringList& names = shortcut.partition.names;
    for (const ErrorContrast& contrast : shortcut.contrasts)
        entry["errors"].emplace_back(formatContrastAsJson(dataset, contrast))["group"] = names[contrast.group];
    for (const auto& [target, effect] : shortcut.targetEffects)
        entry["edits"].emplace_back(formatEffectAsJson(effect))["target"] = dataset.classes[target];
    const std::vector<int> predictions = applyOperatingPoint(audit.images, point);
    for (int group = 0; group < names.size(); ++group)
        entry["groups"].emplace_back(formatRatesAsJson(dataset, audit.images, predictions, point.positiveClass,
                                                       &shortcut.partition, group))["group"] = names[group];
    return entry;
}

Json formatMetricsAsJson(const Dataset& dataset, const ScoredImages& images, const OperatingPoint& point)
{
    const std::vector<int> predictions = applyOperatingPoint(images, point);
    const Calibration calibration = measureCalibration(images, point.positiveClass);
    Json metrics{{"positive_class", dataset.classes[point.positiveClass]},
                 {"threshold", point.threshold ? Json(*point.threshold) : Json()},
                 {"confusion", countConfusions(images, predictions)},
                 {"classes", Json::array()},
                 {"roc", Json::array()},
                 {"calibration", Json::array()},
                 {"calibration_error", calibration.expectedError},
                 {"brier_score", calibration.brierScore}};
    for (int label = 0; label < images.classCount; ++label)
        metrics["classes"].push_back(formatRatesAsJson(dataset, images, predictions, label));
    for (const QPointF& corner : computeRocCurve(images, point.positiveClass))
        metrics["roc"].push_back({corner.x(), corner.y()});
    for (const Calibration::Bin& bin : calibration.bins)
        metrics["calibration"].push_back(
            {{"probability", bin.meanProbability}, {"observed", formatRateAsJson(bin.positiveFraction)}});
    return metrics;
}

Json formatAuditSummaryAsJson(const Audit& audit, const AuditList& audits)
{
    const bool isOwn = audit.request.type == PredictorType::Classifier;
    Json summary{
        {"type", getKey(audit.request.type)},
        {"name", isOwn ? Json(getKey(audit.request.classifier)) : Json(getPredictorName(audit.request, audits))},
        {"split", getKey(audit.split)},
        {"images", audit.images.getRowCount()},
        {"accuracy", estimateAuditAccuracy(audit.images).fraction},
        {"reliance", Json::array()}};
    for (const ShortcutAudit& shortcut : audit.shortcuts)
        if (shortcut.isReliedOn())
            summary["reliance"].push_back(formatRelianceAsJson(audit, shortcut));
    return summary;
}

} // namespace

Json formatAuditAsJson(const Dataset& dataset, const Audit& audit, const AuditList& audits, const OperatingPoint& point)
{
    const Plausibility plausibility = checkPlausibility(audit.images);
    Json json = formatAuditSummaryAsJson(audit, audits);
    json.update({{"headline", getAuditHeadline(audit)},
                 {"balanced_accuracy", plausibility.balancedAccuracy.fraction},
                 {"near_chance", plausibility.isNearChance},
                 {"classes_permuted", !plausibility.permutation.empty()},
                 {"warnings", listAuditWarnings(dataset, audit)},
                 {"notes", audit.notes},
                 {"metrics", formatMetricsAsJson(dataset, audit.images, point)}});
    for (const char* key : {"shortcuts", "probes", "slices", "unmatched_rows", "others"})
        json[key] = Json::array();
    for (const ShortcutAudit& shortcut : audit.shortcuts)
        json["shortcuts"].push_back(formatShortcutAsJson(dataset, audit, shortcut, point));
    for (const auto& [probe, effect] : audit.probes)
        json["probes"].emplace_back(formatEffectAsJson(effect))["probe"] = getKey(probe);
    for (const FailingSlice& slice : audit.slices) {
        Json& entry = json["slices"].emplace_back(formatContrastAsJson(dataset, slice.contrast));
        for (const int row : slice.rows)
            entry["files"].push_back(dataset.images[audit.images.indices[row]].file);
    }
    json["unmatched"] = audit.unmatchedRows.size();
    for (const UnmatchedRow& row : audit.unmatchedRows)
        json["unmatched_rows"].push_back({{"row", row.rowNumber}, {"file", row.file}, {"reason", row.reason}});
    for (const auto& other : audits)
        if (!other->request.hasSamePredictor(audit.request))
            json["others"].push_back(formatAuditSummaryAsJson(*other, audits));
    return json;
}

} // namespace biaslens
