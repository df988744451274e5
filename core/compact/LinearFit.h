#pragma once

#include "core/nn/PrincipalAxes.h"

namespace biaslens {

/// Rows of images with their labels.
struct LinearProblem {
    Tensor components; ///< principal components, then a constant column
    Tensor labels;
    Tensor folds;
    std::int64_t classCount = 0;
};

/// A linear function of the components, and its out-of-fold values.
struct LinearFit {
    Tensor weights;   ///< components × outputs
    Tensor outOfFold; ///< images × outputs
};

/// The value of the last column of `LinearProblem::components`.
inline constexpr double interceptValue = 0.3;

/// Gets the iteration, and the out-of-fold and the in-sample logits, both as penalties × images × classes.
using FitObserver = std::function<void(int iteration, const Tensor& outOfFold, const Tensor& inSample)>;

inline constexpr int logisticIterationCount = 60;

/// A weighted multinomial logistic regression for each L2 penalty. `observer` is called every few iterations.
std::vector<LinearFit> fitLogistic(const LinearProblem& problem, const Tensor& sampleWeights,
                                   const std::vector<double>& penalties, const FitObserver& observer);

LinearFit fitRidge(const LinearProblem& problem, const Tensor& targets, double penalty);

/// Rescales each of `fits`, and adds the multiple of `covariates` that minimizes the weighted out-of-fold
/// cross-entropy. That cancels what a fit has learned from the covariates.
std::vector<LinearFit> recalibrate(const LinearProblem& problem, const std::vector<LinearFit>& fits,
                                   const LinearFit& covariates, const Tensor& sampleWeights);

/// Subtracts from `fit` the multiple of `predictedGroups` after which, within each class, its mean out-of-fold logits
/// are equal in all groups. `groups` are the true indicators, and serve as instruments for their noisy predictions.
LinearFit equalizeGroups(const LinearProblem& problem, const LinearFit& fit, const Tensor& groups,
                         const LinearFit& predictedGroups, const Tensor& sampleWeights);

/// The weighted mean cross-entropy of `logits`, which are … × images × classes.
Tensor computeWeightedLoss(const Tensor& logits, const Tensor& labels, const Tensor& sampleWeights);

} // namespace biaslens
