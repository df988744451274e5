#include "core/concepts/ConceptDetection.h"

#include "core/concepts/ObjectDiscovery.h"
#include "core/concepts/SourceDiscovery.h"
#include "core/discovery/CellClassifier.h"
#include "core/discovery/ShortcutEvaluator.h"
#include "core/statistics/Folds.h"

#include <algorithm>
#include <cmath>

namespace biaslens {
namespace {

constexpr std::size_t maxConceptCount = 12;
/// A concept with a lower separation is listed only if it predicts the label.
constexpr double minListedSeparation = 3.9;

/// Pearson's correlation, after subtracting the mean of each stratum.
double correlateWithin(const std::vector<int>& strata, const std::vector<float>& first,
                       const std::vector<float>& second)
{
    std::map<int, std::array<double, 3>> sums;
    for (std::size_t row = 0; row < strata.size(); ++row) {
        auto& [firstSum, secondSum, count] = sums[strata[row]];
        firstSum += first[row];
        secondSum += second[row];
        ++count;
    }
    double product = 0;
    double firstSquares = 1e-12;
    double secondSquares = 1e-12;
    for (std::size_t row = 0; row < strata.size(); ++row) {
        const auto& [firstSum, secondSum, count] = sums[strata[row]];
        const double x = first[row] - firstSum / count;
        const double y = second[row] - secondSum / count;
        product += x * y;
        firstSquares += x * x;
        secondSquares += y * y;
    }
    return product / std::sqrt(firstSquares * secondSquares);
}

/// Whether two concepts have one cause. Independent shortcuts also correlate, but only through the label.
bool haveOneCause(const std::vector<int>& labels, const ScoredConcept& first, const ScoredConcept& second)
{
    const double overall = std::abs(correlateWithin(std::vector<int>(labels.size()), first.scores, second.scores));
    return overall >= 0.92 ||
           (overall >= 0.65 && std::abs(correlateWithin(labels, first.scores, second.scores)) >= 0.35);
}

/// A source changes many regions, and replaces them. An object that alone splits the images replaces that source.
std::vector<ScoredConcept> mergeSources(const std::vector<int>& labels, std::vector<ScoredConcept> objects,
                                        std::vector<ScoredConcept> sources)
{
    std::vector<ScoredConcept> merged;
    for (ScoredConcept& source : sources) {
        const auto isEcho = [&](const ScoredConcept& other) { return haveOneCause(labels, source, other); };
        const auto strongest = std::ranges::find_if(objects, isEcho);
        const bool isObject = strongest != objects.end() && strongest->detector.isDiscrete() &&
                              (std::ranges::count_if(objects, isEcho) < 3 ||
                               strongest->detector.separation >= 1.2 * source.detector.separation);
        if (isObject || std::ranges::any_of(merged, isEcho))
            continue;
        std::erase_if(objects, isEcho);
        merged.push_back(std::move(source));
    }
    // Parts of one object, such as its ends and its middle, occur in the same images.
    for (ScoredConcept& object : objects)
        if (std::ranges::none_of(merged, [&](const ScoredConcept& other) {
                return object.detector.type == other.detector.type && other.detector.isDiscrete() &&
                       haveOneCause(labels, object, other);
            }))
            merged.push_back(std::move(object));
    return merged;
}

/// A cue that predicts as well and errs on the same images is the simpler explanation.
bool repeatsCue(const Task& task, const Shortcut& candidate, const Shortcut& cue)
{
    if (!cue.isRemovable() || cue.evidence.verdict != Verdict::Strong ||
        cue.evidence.getNormalizedAccuracy() < candidate.evidence.getNormalizedAccuracy() - 0.03)
        return false;
    int conflictCount = 0;
    int sharedCount = 0;
    int measuredCount = 0;
    for (int image = 0; image < task.getImageCount(); ++image) {
        if (!candidate.isMeasured(image))
            continue;
        const bool isConflicting = candidate.groups.isConflicting(image, task.labels[image]);
        ++measuredCount;
        conflictCount += isConflicting ? 1 : 0;
        sharedCount += isConflicting && cue.groups.isConflicting(image, task.labels[image]) ? 1 : 0;
    }
    return 2 * sharedCount >= conflictCount || 200 * conflictCount <= measuredCount;
}

/// The subject of an image lies at its centre, and its signs vary by degree. Drawn marks are thin and discrete.
bool resemblesSign(const Concept& detector, const ShortcutEvidence& evidence)
{
    if (detector.type != ConceptType::Object || detector.isTaught)
        return false;
    const bool isPredictive = evidence.getNormalizedAccuracy() >= 0.4;
    if (!detector.isDiscrete())
        return detector.centreFraction >= 0.45 || (isPredictive && detector.centreFraction >= 0.1);
    if (detector.centreFraction >= 0.7 && detector.separation < 8)
        return true;
    return isPredictive && ((detector.centreFraction >= 0.35 && detector.separation < 5.5) ||
                            (detector.centreFraction >= 0.55 && detector.separation < 8));
}

/// From the images at `indices` to all images of the task.
void expandToTask(Shortcut& shortcut, const Task& task, const std::vector<int>& indices)
{
    std::vector<float> scores(task.labels.size(), NAN);
    std::vector<float> labelSupport(task.labels.size(), 1);
    std::vector<int> imageGroups(task.labels.size());
    for (int image = 0; image < task.getImageCount(); ++image)
        imageGroups[image] = shortcut.groups.isAligned(0, task.labels[image]) ? 0 : shortcut.groups.getGroupCount() - 1;
    for (std::size_t row = 0; row < indices.size(); ++row) {
        scores[indices[row]] = shortcut.scores[row];
        labelSupport[indices[row]] = shortcut.labelSupport[row];
        imageGroups[indices[row]] = shortcut.groups.imageGroups[row];
    }
    shortcut.scores = std::move(scores);
    shortcut.labelSupport = std::move(labelSupport);
    shortcut.groups.imageGroups = std::move(imageGroups);
}

} // namespace

Shortcut evaluateConcept(const Task& task, const std::vector<int>& indices, ScoredConcept scored)
{
    const Task subset = selectImages(task, indices);
    std::vector<int> presence(indices.size());
    std::ranges::transform(scored.scores, presence.begin(), [](float score) { return score > 0 ? 1 : 0; });
    Candidate candidate = classifyByCells(subset, [&](int) { return presence; });
    const auto detector = std::make_shared<Concept>(std::move(scored.detector));
    candidate.shortcut.kind = ShortcutKind::Concept;
    candidate.shortcut.detector = detector;
    candidate.shortcut.scores = std::move(scored.scores);
    candidate.shortcut.groups.imageGroups = presence;
    Shortcut shortcut =
        ShortcutEvaluator(subset, {{ShortcutKind::Concept, objectCandidateCount}}).evaluate(std::move(candidate));
    detector->isLikelySign = resemblesSign(*detector, shortcut.evidence);
    expandToTask(shortcut, task, indices);
    return shortcut;
}

ShortcutList detectConcepts(const Task& task, const FeatureSample& sample, const ShortcutList& cues,
                            const std::function<void()>& yield)
{
    if (std::ssize(sample.indices) < minClusterCount)
        return {};
    std::vector<ScoredConcept> objects = discoverObjects(sample.features, yield);
    std::vector<ScoredConcept> sources = discoverSources(sample.features, objects);
    std::vector<Shortcut> shortcuts;
    for (ScoredConcept& scored :
         mergeSources(selectImages(task, sample.indices).labels, std::move(objects), std::move(sources))) {
        Shortcut shortcut = evaluateConcept(task, sample.indices, std::move(scored));
        const bool isListed =
            shortcut.detector->separation >= minListedSeparation ||
            (shortcut.evidence.verdict != Verdict::None && shortcut.evidence.getNormalizedAccuracy() >= 0.4);
        if (isListed && shortcuts.size() < maxConceptCount &&
            std::ranges::none_of(cues, [&](const auto& cue) { return repeatsCue(task, shortcut, *cue); }))
            shortcuts.push_back(std::move(shortcut));
    }

    // Numbers follow the order in which users see the concepts.
    std::ranges::stable_sort(shortcuts, std::greater(), [](const Shortcut& shortcut) {
        return std::tuple(!shortcut.detector->isLikelySign, shortcut.evidence.verdict,
                          shortcut.evidence.getNormalizedAccuracy());
    });
    ShortcutList concepts;
    std::map<ConceptType, int> counts;
    for (Shortcut& shortcut : shortcuts) {
        const ConceptType type = shortcut.detector->type;
        shortcut.id = getKey(type) + ':' + std::to_string(++counts[type]);
        concepts.push_back(std::make_shared<Shortcut>(std::move(shortcut)));
    }
    return concepts;
}

} // namespace biaslens
