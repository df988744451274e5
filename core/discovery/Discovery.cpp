#include "core/discovery/Discovery.h"

#include "core/discovery/ShortcutEvaluator.h"
#include "core/statistics/Folds.h"
#include "core/statistics/Information.h"

namespace biaslens {
namespace {

using MutableShortcuts = std::vector<std::shared_ptr<Shortcut>>;

/// A strong probe and the cue that explains it are one shortcut, with the cue's name and the probe's more precise
/// groups. A probe stays as a mixture only if it is clearly better than every cue.
void mergeProbe(const Task& task, MutableShortcuts& shortcuts, Shortcut probe)
{
    const double probeAccuracy = probe.evidence.getNormalizedAccuracy();
    for (const RankedShortcut& entry : rankShortcuts(task, {shortcuts.begin(), shortcuts.end()})) {
        Shortcut& cue = **std::ranges::find(shortcuts, entry.shortcut);
        const double accuracy = cue.evidence.getNormalizedAccuracy();
        const bool isStrong = cue.evidence.verdict == Verdict::Strong;
        if (cue.kind != ShortcutKind::Cue || !cue.evidence.markedClasses.empty())
            continue;
        if (cue.probeType == probe.probeType && accuracy >= 0.85 * probeAccuracy) {
            if (!isStrong || 1 - probeAccuracy <= 1.25 * (1 - accuracy))
                std::tie(cue.groups, cue.labelSupport, cue.evidence) =
                    std::tie(probe.groups, probe.labelSupport, probe.evidence);
            return;
        }
        if ((isStrong && accuracy >= 0.94 * probeAccuracy) ||
            cue.evidence.accuracy.fraction >= probe.evidence.accuracy.getLowerBound())
            return;
    }
    shortcuts.push_back(std::make_shared<Shortcut>(std::move(probe)));
}

/// A model never sees a column. So a column is strong only if a strong cue shows that the images reveal it.
/// `allClassPredictions` are those of the cues by id, since a cue may follow a column outside its marked classes too.
void relateColumnsToCue(const Task& task, const MutableShortcuts& shortcuts,
                        const std::map<std::string, std::vector<int>>& allClassPredictions)
{
    const ShortcutList cues = selectIndependentCues(task, rankShortcuts(task, {shortcuts.begin(), shortcuts.end()}));
    for (const auto& column : shortcuts) {
        if (column->kind != ShortcutKind::Column)
            continue;
        // The score of a column is the index of its value.
        const std::vector<int> values(column->scores.begin(), column->scores.end());
        ShortcutEvidence& evidence = column->evidence;
        evidence.labelInformation = computeInformationFraction(task, values, task.labels);
        bool isRevealed = false;
        for (const auto& cue : cues) {
            const double information = computeInformationFraction(task, values, cue->groups.imageGroups);
            evidence.cueInformation = std::max(evidence.cueInformation, information);
            if (const auto found = allClassPredictions.find(cue->id); found != allClassPredictions.end())
                evidence.cueInformation =
                    std::max(evidence.cueInformation, computeInformationFraction(task, values, found->second));
            isRevealed = isRevealed || (cue->evidence.verdict == Verdict::Strong && information >= 0.5);
        }
        if (!isRevealed)
            evidence.verdict = std::min(evidence.verdict, Verdict::Possible);
    }
}

/// The fraction of the entropy of a concept's groups that a column removes, on the images that it was measured on.
double computeConceptInformation(const Task& task, const Shortcut& column, const Shortcut& conceptShortcut)
{
    std::vector<int> indices;
    std::vector<int> values;
    std::vector<int> groups;
    for (int image = 0; image < task.getImageCount(); ++image)
        if (conceptShortcut.isMeasured(image)) {
            indices.push_back(image);
            values.push_back(static_cast<int>(column.scores[image]));
            groups.push_back(conceptShortcut.groups.imageGroups[image]);
        }
    return computeInformationFraction(selectImages(task, indices), values, groups);
}

} // namespace

ShortcutList addConcepts(const Task& task, const ShortcutList& shortcuts, const ShortcutList& concepts)
{
    ShortcutList merged;
    ShortcutList gradual;
    ShortcutList claimed;
    bool hasStrongConcept = false;
    for (const auto& shortcut : concepts) {
        // A discrete concept is a more specific explanation than any cue.
        (shortcut->detector->isDiscrete() ? merged : gradual).push_back(shortcut);
        if (shortcut->detector->isLikelySign || shortcut->evidence.verdict == Verdict::None)
            continue;
        claimed.push_back(shortcut);
        hasStrongConcept = hasStrongConcept || shortcut->evidence.verdict == Verdict::Strong;
    }
    for (const auto& shortcut : shortcuts) {
        if (shortcut->kind == ShortcutKind::Column) {
            const auto column = std::make_shared<Shortcut>(*shortcut);
            for (const auto& conceptShortcut : claimed)
                column->evidence.cueInformation = std::max(column->evidence.cueInformation,
                                                           computeConceptInformation(task, *column, *conceptShortcut));
            merged.push_back(column);
        } else if (shortcut->cue != Cue::Mixture || !hasStrongConcept) {
            merged.push_back(shortcut);
        }
    }
    std::ranges::copy(gradual, std::back_inserter(merged));
    return merged;
}

ShortcutList detectShortcuts(const Task& task, const std::vector<Detector*>& detectors,
                             const DetectionProgress& progress)
{
    std::map<ShortcutKind, int> candidateCounts;
    for (const Detector* detector : detectors)
        candidateCounts[detector->getKind()] += detector->getCandidateCount();
    const ShortcutEvaluator evaluator(task, candidateCounts);

    MutableShortcuts shortcuts;
    std::vector<Shortcut> probes;
    std::map<std::string, std::vector<int>> allClassPredictions;
    for (Detector* detector : detectors)
        for (Candidate& candidate : detector->detect(task, evaluator, progress)) {
            if (!candidate.allClassPredictions.empty())
                allClassPredictions[candidate.shortcut.id] = std::move(candidate.allClassPredictions);
            if (candidate.isProbe)
                probes.push_back(evaluator.evaluate(std::move(candidate)));
            else
                shortcuts.push_back(std::make_shared<Shortcut>(evaluator.evaluate(std::move(candidate))));
        }
    for (Shortcut& probe : probes)
        if (probe.evidence.verdict == Verdict::Strong)
            mergeProbe(task, shortcuts, std::move(probe));
    relateColumnsToCue(task, shortcuts, allClassPredictions);
    return {shortcuts.begin(), shortcuts.end()};
}

} // namespace biaslens
