#pragma once

#include "core/domain/TrainingData.h"
#include "core/domain/TrainingSummary.h"

namespace biaslens {

/// Chooses the classifier for new images. An easy cue may be the disease itself, so the debiased one is chosen only on
/// evidence from the validation images. `predictions` cover those for both classifiers, and `debiasedProbabilities`
/// has a row for each, in the order of `data.validation`.
/// `tolerance` is how much lower the debiased classifier's balanced accuracy may be.
ClassifierChoice chooseClassifier(const TrainingData& data, const Predictions& predictions,
                                  const std::vector<Probabilities>& debiasedProbabilities, double tolerance = 0);

/// On the validation images, with every pair of class and group weighted equally.
double computeBalancedAccuracy(const TrainingData& data, const std::vector<int>& predictions);

} // namespace biaslens
