#include "core/discovery/ShortcutEvaluator.h"

namespace biaslens {
namespace {

/// The Bonferroni bound on the probability that any candidate of one kind passes the one-sided test by chance.
constexpr double familyErrorRate = 0.02;

/// The prediction that is correct for `label`.
int getExpectedPrediction(const std::vector<int>& markedClasses, int label)
{
    return markedClasses.empty() || std::ranges::contains(markedClasses, label) ? label
                                                                                : CandidatePrediction::unmarkedClass;
}

float computeQuantile(std::vector<float> values, double fraction)
{
    if (values.empty())
        return 0;
    const auto position =
        values.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, position);
    return *position;
}

/// For each class, the median margin of a probe's predictions of it.
std::vector<float> computeMedianMargins(const Task& task, const Candidate& probe)
{
    std::vector<std::vector<float>> margins(task.classCount);
    for (const CandidatePrediction& prediction : probe.predictions)
        if (prediction.predictedClass >= 0)
            margins[prediction.predictedClass].push_back(prediction.margin);
    std::vector<float> medians(task.classCount);
    std::ranges::transform(margins, medians.begin(), [](const auto& values) { return computeQuantile(values, 0.5); });
    return medians;
}

/// How a probe errs. A stain or a scanner is as distinct in the bias-conflicting images as in the rest, whereas errors
/// on real signal are near misses. Every class is weighted equally.
struct ErrorProfile {
    double confidentErrors = 0; ///< the fraction of the errors whose margin is above the median
    double unlikelyErrors = 0;  ///< the fraction of the errors whose label ranks in the lower half
    double ambiguousImages = 0; ///< the fraction of the images whose margin is under a third of the median
};

ErrorProfile computeErrorProfile(const Task& task, const Candidate& probe)
{
    const std::vector<float> medians = computeMedianMargins(task, probe);
    std::vector<double> classSizes(task.classCount);
    for (int image = 0; image < task.getImageCount(); ++image)
        classSizes[task.labels[image]] += probe.predictions[image].predictedClass >= 0 ? 1 : 0;
    ErrorProfile sums;
    double errorWeight = 1e-12;
    for (int image = 0; image < task.getImageCount(); ++image) {
        const CandidatePrediction& prediction = probe.predictions[image];
        if (prediction.predictedClass < 0)
            continue;
        const double weight = 1 / classSizes[task.labels[image]];
        const float median = medians[prediction.predictedClass];
        sums.ambiguousImages += prediction.margin < median / 3 ? weight : 0;
        if (prediction.predictedClass == task.labels[image])
            continue;
        errorWeight += weight;
        sums.confidentErrors += prediction.margin >= median ? weight : 0;
        sums.unlikelyErrors += prediction.isLabelUnlikely ? weight : 0;
    }
    return {sums.confidentErrors / errorWeight, sums.unlikelyErrors / errorWeight,
            sums.ambiguousImages / task.classCount};
}

/// The normalized accuracy from which a candidate is strong. It is higher the more real signal the candidate can see.
double getStrongThreshold(const Candidate& candidate, const ShortcutEvidence& evidence, const ErrorProfile& profile,
                          int classCount)
{
    if (const auto& detector = candidate.shortcut.detector)
        return !detector->isDiscrete() ? INFINITY : evidence.markedClasses.empty() ? 0.5 : 0.7;
    if (!evidence.markedClasses.empty())
        return 0.9;
    if (evidence.isBimodal)
        return 0.5;
    const bool hasLowerHalf = classCount >= 4;
    if (!candidate.isProbe || candidate.shortcut.probeType == ProbeType::Colour ||
        (hasLowerHalf && profile.unlikelyErrors >= 0.1))
        return 0.7;
    return hasLowerHalf ? 0.92 : 0.85;
}

/// Marks, for each value of a categorical candidate, the classes that are most over-represented in it.
void alignValues(BiasGroups& groups, const Task& task, const std::vector<int>& markedClasses)
{
    const int groupCount = std::ranges::max(groups.imageGroups) + 1;
    const auto getColumn = [&](int label) { return getExpectedPrediction(markedClasses, label) + 1; };
    std::vector<double> totals(task.classCount + 1);
    for (const int label : task.labels)
        ++totals[getColumn(label)];
    std::vector rates(groupCount, std::vector<double>(totals.size()));
    for (int image = 0; image < task.getImageCount(); ++image)
        rates[groups.imageGroups[image]][getColumn(task.labels[image])] += 1 / totals[getColumn(task.labels[image])];
    for (const std::vector<double>& groupRates : rates) {
        const auto bestColumn = std::ranges::max_element(groupRates) - groupRates.begin();
        for (int label = 0; label < task.classCount; ++label)
            groups.alignment.push_back(getColumn(label) == bestColumn);
    }
}

} // namespace

ShortcutEvaluator::ShortcutEvaluator(const Task& task, const std::map<ShortcutKind, int>& candidateCounts)
    : m_task(task)
{
    // With more than two classes, a candidate is also tried on each class against the rest.
    const int testsPerCandidate = task.classCount > 2 ? task.classCount + 1 : 1;
    for (const auto& [kind, count] : candidateCounts)
        m_criticalValues[kind] = computeNormalQuantile(familyErrorRate / std::max(2, count * testsPerCandidate));
}

ProportionMeter ShortcutEvaluator::measureBalancedAccuracy(const Candidate& candidate) const
{
    const auto getExpected = [&](int image) {
        return getExpectedPrediction(candidate.shortcut.evidence.markedClasses, m_task.labels[image]);
    };
    std::vector<double> sizes(m_task.classCount + 1);
    for (int image = 0; image < m_task.getImageCount(); ++image)
        sizes[getExpected(image) + 1] += candidate.predictions[image].isOutOfFold ? 1 : 0;
    ProportionMeter meter;
    for (int image = 0; image < m_task.getImageCount(); ++image)
        if (const CandidatePrediction& prediction = candidate.predictions[image]; prediction.isOutOfFold)
            meter.add(m_task.clusterIds[image], prediction.predictedClass == getExpected(image),
                      1 / sizes[getExpected(image) + 1]);
    return meter;
}

ShortcutEvidence ShortcutEvaluator::measure(const Candidate& candidate) const
{
    ShortcutEvidence evidence = candidate.shortcut.evidence;
    const ProportionMeter meter = measureBalancedAccuracy(candidate);
    evidence.accuracy = meter.getEstimate();
    evidence.chance = 1.0 / static_cast<double>(evidence.markedClasses.empty() ? m_task.classCount
                                                                               : evidence.markedClasses.size() + 1);
    const double accuracy = evidence.getNormalizedAccuracy();
    const double criticalValue = m_criticalValues.at(candidate.shortcut.kind);
    const double lowerBound = evidence.normalize(evidence.accuracy.getBound(-criticalValue));
    const ErrorProfile profile = candidate.isProbe ? computeErrorProfile(m_task, candidate) : ErrorProfile();
    evidence.isBimodal =
        candidate.isProbe && accuracy >= 0.5 && (profile.confidentErrors >= 0.42 || profile.ambiguousImages <= 0.04);
    const double threshold = getStrongThreshold(candidate, evidence, profile, m_task.classCount);
    if (meter.computeScoreStatistic(evidence.chance) < criticalValue)
        evidence.verdict = Verdict::None;
    else if (accuracy >= threshold && lowerBound >= threshold - 0.25 && !evidence.accuracy.hasTooFewClusters())
        evidence.verdict = Verdict::Strong;
    else
        evidence.verdict = accuracy >= 0.2 && lowerBound >= 0.1 ? Verdict::Possible : Verdict::None;
    return evidence;
}

BiasGroups ShortcutEvaluator::createGroups(const Candidate& candidate) const
{
    const ShortcutEvidence& evidence = candidate.shortcut.evidence;
    const std::vector<int>& marked = evidence.markedClasses;
    BiasGroups groups{m_task.classCount, candidate.shortcut.groups.imageGroups};
    if (!groups.imageGroups.empty()) {
        alignValues(groups, m_task, marked);
        return groups;
    }
    // The unmarked classes share the last group.
    const auto getGroup = [&](int label) {
        return marked.empty() ? label : static_cast<int>(std::ranges::find(marked, label) - marked.begin());
    };
    groups.alignment.resize((marked.empty() ? m_task.classCount : marked.size() + 1) * m_task.classCount);
    for (int label = 0; label < m_task.classCount; ++label)
        groups.alignment[getGroup(label) * m_task.classCount + label] = 1;

    // Unless a probe is bimodal, its near misses outnumber the truly bias-conflicting images, so the label wins them.
    float nearMissMargin = 0;
    if (candidate.isProbe && !evidence.isBimodal) {
        std::vector<float> margins(candidate.predictions.size());
        std::ranges::transform(candidate.predictions, margins.begin(), &CandidatePrediction::margin);
        nearMissMargin = computeQuantile(std::move(margins), 0.05);
    }
    for (int image = 0; image < m_task.getImageCount(); ++image) {
        const CandidatePrediction& prediction = candidate.predictions[image];
        groups.imageGroups.push_back(
            getGroup(prediction.labelDeficit < nearMissMargin ? m_task.labels[image] : prediction.predictedClass));
    }
    return groups;
}

Shortcut ShortcutEvaluator::evaluate(Candidate candidate) const
{
    candidate.shortcut.evidence = measure(candidate);
    candidate.shortcut.groups = createGroups(candidate);
    for (const CandidatePrediction& prediction : candidate.predictions)
        candidate.shortcut.labelSupport.push_back(prediction.labelProbability);
    return std::move(candidate.shortcut);
}

bool ShortcutEvaluator::isBetterProbe(const Candidate& challenger, const Candidate& incumbent) const
{
    const ShortcutEvidence challengerEvidence = measure(challenger);
    const ShortcutEvidence incumbentEvidence = measure(incumbent);
    if ((challengerEvidence.verdict == Verdict::Strong) != (incumbentEvidence.verdict == Verdict::Strong))
        return challengerEvidence.verdict == Verdict::Strong;
    // A better view of the same shortcut still errs on the images that clearly conflict with it. A probe that gets
    // those right sees real signal.
    const std::vector<float> medians = computeMedianMargins(m_task, incumbent);
    int confidentErrorCount = 0;
    int correctedCount = 0;
    for (int image = 0; image < m_task.getImageCount(); ++image) {
        const CandidatePrediction& prediction = incumbent.predictions[image];
        const int label = m_task.labels[image];
        if (prediction.predictedClass >= 0 && prediction.predictedClass != label &&
            prediction.margin >= medians[prediction.predictedClass]) {
            ++confidentErrorCount;
            correctedCount += challenger.predictions[image].predictedClass == label ? 1 : 0;
        }
    }
    const bool seesSignal = (incumbentEvidence.isBimodal || incumbentEvidence.getNormalizedAccuracy() >= 0.9) &&
                            correctedCount > 0.2 * confidentErrorCount;
    return !seesSignal && 1 - challengerEvidence.accuracy.fraction < 0.85 * (1 - incumbentEvidence.accuracy.fraction);
}

} // namespace biaslens
