#include "app/cli/FindingsJson.h"

#include "core/report/ConceptText.h"
#include "core/report/FindingsTables.h"
#include "core/report/FindingsText.h"
#include "core/report/ShortcutText.h"
#include "core/workflow/ConceptPictures.h"

namespace biaslens {
namespace {

Json serializeEstimate(const Estimate& estimate)
{
    return {{"share", estimate.fraction},        {"low", estimate.getLowerBound()},
            {"high", estimate.getUpperBound()},  {"images", estimate.imageCount},
            {"patients", estimate.clusterCount}, {"too_few", estimate.hasTooFewClusters()}};
}

QString getPlainName(const Findings& findings, const Shortcut& shortcut)
{
    const ConceptNames& names = findings.detection->conceptNames;
    if (shortcut.kind == ShortcutKind::Column)
        return getColumnName(shortcut);
    return names.contains(shortcut.id) ? QString::fromStdString(names.at(shortcut.id))
                                       : getShortcutName(shortcut.id, {});
}

Json serializeConcept(const Dataset& dataset, const Shortcut& shortcut)
{
    const Concept& detector = *shortcut.detector;
    Json result{{"type", getKey(detector.type)}, {"likely_sign", detector.isLikelySign},
                {"taught", detector.isTaught},   {"separation", detector.separation},
                {"area", detector.areaFraction}, {"central", detector.centreFraction},
                {"examples", Json::array()}};
    for (int label = 0; const double prevalence : computePrevalences(dataset, shortcut))
        result["prevalence"][dataset.classes[label++].toStdString()] = prevalence;
    for (const int image : selectConceptExamples(dataset, shortcut, true, 5))
        result["examples"].push_back(dataset.images[image].file);
    return result;
}

Json serializeShortcuts(const Findings& findings)
{
    Json list = Json::array();
    for (const auto& [shortcut, strength, isSignal] : findings.ranking) {
        list.push_back({{"id", shortcut->id},
                        {"kind", getKey(shortcut->kind)},
                        {"name", getPlainName(findings, *shortcut)},
                        {"strength", strength},
                        {"verdict", getKey(shortcut->evidence.verdict)},
                        {"accuracy", serializeEstimate(shortcut->evidence.accuracy)},
                        {"signal", isSignal},
                        {"drawable", shortcut->isDrawable()}});
        if (shortcut->detector)
            list.back().update(serializeConcept(*findings.dataset, *shortcut));
    }
    return list;
}

Json serializeCues(const Findings& findings)
{
    Json list = Json::array();
    for (const auto& [shortcut, strength, isSignal] : findings.listByKind(ShortcutKind::Cue)) {
        const ShortcutEvidence& evidence = shortcut->evidence;
        const auto change = findings.run->changes.find(shortcut->cue.value_or(Cue::Mixture));
        list.push_back({{"name", shortcut->id},
                        {"strength", strength},
                        {"accuracy", serializeEstimate(evidence.accuracy)},
                        {"chance", evidence.chance},
                        {"change", change == findings.run->changes.end() ? Json() : Json(change->second)},
                        {"kept", isSignal},
                        {"class", evidence.markedClasses.empty()
                                      ? Json()
                                      : Json(findings.dataset->classes[evidence.markedClasses.front()])}});
    }
    return list;
}

Json serializeColumns(const Findings& findings)
{
    Json list = Json::array();
    for (const auto& [shortcut, strength, isSignal] : findings.listByKind(ShortcutKind::Column)) {
        Json groups = Json::array();
        for (const GroupScore& score :
             findings.scoreBy(findings.hasScores() ? getPrintableGroups(findings, *shortcut) : ColumnGroups()))
            groups.push_back({{"value", score.group},
                              {"classifier", score.importedName.isEmpty() ? Json(getKey(score.classifier))
                                                                          : Json(score.importedName)},
                              {"accuracy", serializeEstimate(score.accuracy)},
                              {"sensitivity", score.sensitivity},
                              {"specificity", score.specificity},
                              {"auc", score.auc}});
        list.push_back({{"name", getColumnName(*shortcut)},
                        {"strength", strength},
                        {"with_label", shortcut->evidence.labelInformation},
                        {"with_bias", shortcut->evidence.cueInformation},
                        {"groups", groups}});
    }
    return list;
}

} // namespace

Json serializeFindings(const Findings& findings)
{
    const bool isInconclusive = findings.gap != DataGap::None;
    Json result{{"verdict", getKey(findings.verdict)},
                {"outcome", isInconclusive ? "inconclusive" : getKey(findings.verdict)},
                {"collect", isInconclusive ? Json(describeDataToCollect(findings)) : Json()},
                {"too_few", findings.gap == DataGap::TooFewClusters},
                {"patients", findings.dataset->patientCount > 0 ? Json(findings.dataset->patientCount) : Json()},
                {"headline", getVerdictHeadline(findings)},
                {"text", describeFindings(findings).join(' ')},
                {"shortcuts", serializeShortcuts(findings)},
                {"concept_images", findings.detection->conceptImageCount},
                {"cues", serializeCues(findings)},
                {"columns", serializeColumns(findings)},
                {"targets", findings.listTargetIds()},
                {"conflicting", findings.conflicting.size()},
                {"on_conflicting", Json::object()},
                {"cross_validated", findings.run->isCrossValidated}};
    for (const auto& [classifier, estimate] : findings.run->conflictingAccuracies)
        result["on_conflicting"][getKey(classifier)] = serializeEstimate(estimate);
    return result;
}

} // namespace biaslens
