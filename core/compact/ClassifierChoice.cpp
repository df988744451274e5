#include "core/compact/ClassifierChoice.h"

#include "core/statistics/Accuracy.h"
#include "core/statistics/Conflicts.h"

namespace biaslens {
namespace {

/// See `ClassifierChoice::separation`.
double computeSeparation(const TrainingData& data, const std::vector<Probabilities>& probabilities)
{
    std::vector<std::vector<std::size_t>> groupRows(data.groups.getGroupCount());
    for (std::size_t row = 0; row < data.validation.size(); ++row)
        groupRows[data.groups.imageGroups[data.validation[row]]].push_back(row);
    std::vector<double> separations;
    for (const std::vector<std::size_t>& rows : groupRows) {
        std::map<int, std::vector<float>> rivalScores; // by label, ascending
        for (const std::size_t row : rows) {
            const int label = data.labels[data.validation[row]];
            if (!data.groups.isConflicting(data.validation[row], label))
                continue;
            const auto [entry, isNew] = rivalScores.try_emplace(label);
            std::vector<float>& scores = entry->second;
            if (isNew) {
                for (const std::size_t rival : rows)
                    if (data.labels[data.validation[rival]] != label)
                        scores.push_back(probabilities[rival][label]);
                std::ranges::sort(scores);
            }
            const auto ties = std::ranges::equal_range(scores, probabilities[row][label]);
            const double wins =
                static_cast<double>(ties.begin() - scores.begin()) + static_cast<double>(ties.size()) / 2;
            separations.push_back((wins + 0.5) / static_cast<double>(scores.size() + 1));
        }
    }
    return separations.empty() ? 0.5 : computeMean(separations);
}

ChoiceReason findReason(const TrainingData& data, const Predictions& predictions, double separation, double tolerance)
{
    if (std::ranges::any_of(data.targets, &TargetShortcut::isNamed))
        return ChoiceReason::Requested;
    if (std::ranges::none_of(data.targets, &TargetShortcut::needsDebiasing))
        return ChoiceReason::NoStrongShortcut;
    const ConflictCounts counts = countConflicts(data, data.groups);
    if (!counts.canTrain() || !counts.canValidate())
        return ChoiceReason::TooFewConflicts;
    // A one-sided rank test at 1%.
    if (separation < 0.65 || (separation - 0.5) * std::sqrt(12 * counts.validationClusterCount) < 2.33)
        return ChoiceReason::Inseparable;
    const std::vector<int> conflicting = selectConflicting(data, data.groups, data.validation);
    const std::vector<int>& debiased = predictions.at(Classifier::Debiased);
    const std::vector<int>& ordinary = predictions.at(Classifier::Ordinary);
    const bool gains = estimateAccuracy(data, debiased, conflicting).fraction >
                           estimateAccuracy(data, ordinary, conflicting).fraction &&
                       computeBalancedAccuracy(data, debiased) + tolerance > computeBalancedAccuracy(data, ordinary);
    return gains ? ChoiceReason::Gain : ChoiceReason::NoGain;
}

} // namespace

double computeBalancedAccuracy(const TrainingData& data, const std::vector<int>& predictions)
{
    AccuracyMeter meter;
    for (const int image : data.validation)
        meter.add(data.labels[image], data.groups.imageGroups[image], predictions[image]);
    return meter.getBalancedAccuracy();
}

ClassifierChoice chooseClassifier(const TrainingData& data, const Predictions& predictions,
                                  const std::vector<Probabilities>& debiasedProbabilities, double tolerance)
{
    const double separation = computeSeparation(data, debiasedProbabilities);
    const ChoiceReason reason = findReason(data, predictions, separation, tolerance);
    const bool usesDebiased = reason == ChoiceReason::Requested || reason == ChoiceReason::Gain;
    return {usesDebiased ? Classifier::Debiased : Classifier::Ordinary, reason, separation};
}

} // namespace biaslens
