#pragma once

#include "core/compact/ClassifierTraining.h"

namespace biaslens {

/// The extra minutes pay off only where the small network errs often and there are enough images to do better.
bool needsResidualEnsemble(double validationAccuracy, std::int64_t imageCount);

/// Longer runs only memorize the bias-conflicting images, so a second network is the better use of a second core.
inline constexpr int residualStepCount = 3000;

/// Trains two residual networks with the settings of `basePlan`, and adds them to the small network's `spec` and
/// `weights` once both are finished.
void trainResidualEnsemble(const MethodContext& context, ClassifierPlan basePlan, int steps,
                           const GroupedSamples& train, const GroupedSamples& validation, ClassifierSpec& spec,
                           Weights& weights);

} // namespace biaslens
