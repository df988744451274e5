#include "core/discovery/Ranking.h"

#include <tuple>

namespace biaslens {
namespace {

constexpr double nearTieFraction = 0.06;
/// A shortcut that must rank below another gets at most this fraction of the other's strength.
constexpr double demotionFactor = 0.98;

/// On the images that conflict with a reference shortcut, an echo agrees with the reference, and a shortcut with a
/// cause of its own agrees with the label.
struct AgreementCounts {
    int withReference = 0;
    int withLabel = 0;
};

AgreementCounts countAgreement(const Task& task, const Shortcut& shortcut, const Shortcut& reference)
{
    AgreementCounts counts;
    for (int image = 0; image < task.getImageCount(); ++image) {
        if (!reference.groups.isConflicting(image, task.labels[image]) || !shortcut.isMeasured(image))
            continue;
        bool agreesWithReference = false;
        for (int label = 0; label < task.classCount && !agreesWithReference; ++label)
            agreesWithReference =
                !reference.groups.isConflicting(image, label) && !shortcut.groups.isConflicting(image, label);
        const bool agreesWithLabel = !shortcut.groups.isConflicting(image, task.labels[image]);
        counts.withReference += agreesWithReference && !agreesWithLabel ? 1 : 0;
        counts.withLabel += agreesWithLabel && !agreesWithReference ? 1 : 0;
    }
    return counts;
}

bool isActiveCue(const RankedShortcut& entry)
{
    return entry.shortcut->kind != ShortcutKind::Column && !entry.isSignal;
}

/// A higher verdict leads. Among strong cues, one that separates all classes leads one that marks only some.
void demoteBelowLeader(std::vector<RankedShortcut>& ranking)
{
    const auto leader = std::ranges::max_element(ranking, {}, [](const RankedShortcut& entry) {
        const ShortcutEvidence& evidence = entry.shortcut->evidence;
        return std::tuple(isActiveCue(entry), evidence.verdict,
                          evidence.verdict == Verdict::Strong && evidence.markedClasses.empty(), entry.strength);
    });
    for (RankedShortcut& entry : ranking)
        if (isActiveCue(entry) && entry.strength > leader->strength)
            entry.strength = demotionFactor * leader->strength;
}

} // namespace

std::vector<RankedShortcut> rankShortcuts(const Task& task, const ShortcutList& shortcuts, const ShortcutList& signal, const ShortcutList& biases)
{
    std::vector<RankedShortcut> ranking;
    for (const auto& shortcut : shortcuts) {
        const ShortcutEvidence& evidence = shortcut->evidence;
        const double accuracy = evidence.getNormalizedAccuracy();
        RankedShortcut entry{shortcut, accuracy};
        entry.isSignal = std::ranges::any_of(signal, [&](const auto& reference) {
            if (reference == shortcut || shortcut->kind == ShortcutKind::Column)
                return reference == shortcut;
            const AgreementCounts counts = countAgreement(task, *shortcut, *reference);
            return counts.withReference - counts.withLabel >= 5;
        });
        if (shortcut->detector && shortcut->detector->isLikelySign && !std::ranges::contains(biases, shortcut))
            entry.isSignal = true;
        if (shortcut->kind == ShortcutKind::Column)
            entry.strength = std::sqrt(evidence.labelInformation * evidence.cueInformation);
        else
            for (const RankedShortcut& simpler : ranking)
                if (simpler.shortcut->kind != ShortcutKind::Column && simpler.isSignal == entry.isSignal &&
                    simpler.shortcut->evidence.verdict >= evidence.verdict &&
                    simpler.shortcut->evidence.getNormalizedAccuracy() >= (1 - nearTieFraction) * accuracy)
                    entry.strength = std::min(entry.strength, demotionFactor * simpler.strength);
        ranking.push_back(entry);
    }
    demoteBelowLeader(ranking);
    std::ranges::stable_sort(ranking, std::greater(),
                             [](const RankedShortcut& entry) { return std::pair(!entry.isSignal, entry.strength); });
    return ranking;
}

ShortcutList selectIndependentCues(const Task& task, const std::vector<RankedShortcut>& ranking)
{
    ShortcutList selected;
    for (const RankedShortcut& entry : ranking) {
        const Shortcut& shortcut = *entry.shortcut;
        const auto isIndependentOf = [&](const auto& other) {
            // A mixture includes every cue, and cues that one probe reads have one cause.
            if (shortcut.cue == Cue::Mixture || other->cue == Cue::Mixture ||
                (shortcut.probeType && shortcut.probeType == other->probeType))
                return false;
            return std::ranges::all_of(
                std::array{countAgreement(task, shortcut, *other), countAgreement(task, *other, shortcut)},
                [](const AgreementCounts& counts) {
                    return counts.withLabel >= std::max(10, 4 * counts.withReference);
                });
        };
        if (isActiveCue(entry) && (selected.empty() || (shortcut.evidence.verdict == Verdict::Strong &&
                                                        std::ranges::all_of(selected, isIndependentOf))))
            selected.push_back(entry.shortcut);
    }
    return selected;
}

} // namespace biaslens
