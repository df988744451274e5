#include "core/compact/LinearFit.h"

#include "core/domain/Task.h"
#include "core/nn/Lbfgs.h"

namespace biaslens {
namespace {

/// A row of normalized sample weights for each fold, which leaves that fold out, and a last row with all images.
Tensor createFoldWeights(const Tensor& folds, const Tensor& sampleWeights)
{
    const Tensor weights = (folds != at::arange(foldCount + 1).unsqueeze(1)) * sampleWeights;
    return weights / weights.sum(1, true).clamp_min(1e-12);
}

/// From folds × … × images, the values of the fit that left each image out.
Tensor selectOutOfFold(const Tensor& values, const Tensor& folds)
{
    return values.gather(0, folds.expand(values.narrow(0, 0, 1).sizes()))[0];
}

} // namespace

Tensor computeWeightedLoss(const Tensor& logits, const Tensor& labels, const Tensor& sampleWeights)
{
    const Tensor isLabel = at::one_hot(labels, logits.size(-1));
    return -(logits.log_softmax(-1) * isLabel).sum(-1).matmul(sampleWeights / sampleWeights.sum());
}

std::vector<LinearFit> fitLogistic(const LinearProblem& problem, const Tensor& sampleWeights,
                                   const std::vector<double>& penalties, const FitObserver& observer)
{
    const std::int64_t componentCount = problem.components.size(1);
    const std::vector<std::int64_t> shape{foldCount + 1, std::ssize(penalties), problem.classCount, componentCount};
    const Tensor transposed = problem.components.t().contiguous();
    // Images are the last axis, along which the softmax is vectorized.
    const auto computeLogits = [&](const Tensor& parameters) { return parameters.view(shape).matmul(transposed); };
    const Tensor labelWeights = createFoldWeights(problem.folds, sampleWeights).view({foldCount + 1, 1, 1, -1}) *
                                at::one_hot(problem.labels, problem.classCount).t();
    const Tensor halfPenalties = at::tensor(penalties).to(at::kFloat) / 2;
    const auto objective = [&](const Tensor& parameters) {
        const Tensor norms = parameters.view(shape).slice(3, 0, -1).square().sum({2, 3});
        return (halfPenalties * norms - (computeLogits(parameters).log_softmax(2) * labelWeights).sum({2, 3}))
            .flatten();
    };
    const auto onIteration = [&](int iteration, const Tensor& parameters) {
        if (iteration % 10 != 0 && iteration != 2 && iteration != 5)
            return;
        const Tensor logits = computeLogits(parameters);
        observer(iteration, selectOutOfFold(logits, problem.folds).transpose(1, 2), logits[-1].transpose(1, 2));
    };
    const Tensor parameters = minimizeLbfgs(objective, at::zeros({shape[0] * shape[1], shape[2] * shape[3]}),
                                            logisticIterationCount, onIteration);
    const Tensor outOfFold = selectOutOfFold(computeLogits(parameters), problem.folds);
    std::vector<LinearFit> fits;
    fits.reserve(penalties.size());
    for (std::int64_t index = 0; index < std::ssize(penalties); ++index)
        fits.push_back({parameters.view(shape)[-1][index].t(), outOfFold[index].t()});
    return fits;
}

LinearFit fitRidge(const LinearProblem& problem, const Tensor& targets, double penalty)
{
    const Tensor& components = problem.components;
    const Tensor penalties = at::full({components.size(1)}, penalty * static_cast<double>(components.size(0)));
    penalties[-1].fill_(1e-3);
    const Tensor gram = components.t().matmul(components) + penalties.diag();
    const Tensor moments = components.t().matmul(targets);
    const Tensor outOfFold = at::zeros_like(targets);
    for (int fold = 0; fold < foldCount; ++fold) {
        const Tensor rows = (problem.folds == fold).nonzero().flatten();
        const Tensor left = components.index_select(0, rows);
        const Tensor weights =
            at::linalg_solve(gram - left.t().matmul(left), moments - left.t().matmul(targets.index_select(0, rows)));
        outOfFold.index_copy_(0, rows, left.matmul(weights));
    }
    return {at::linalg_solve(gram, moments), outOfFold};
}

LinearFit equalizeGroups(const LinearProblem& problem, const LinearFit& fit, const Tensor& groups,
                         const LinearFit& predictedGroups, const Tensor& sampleWeights)
{
    const Tensor classes = at::one_hot(problem.labels, problem.classCount).to(at::kFloat);
    const Tensor classWeights = classes * sampleWeights.unsqueeze(1);
    const Tensor classMeans = (classWeights / classWeights.sum(0).clamp_min(1e-9)).t().matmul(groups);
    const Tensor instruments = ((groups - classes.matmul(classMeans)) * sampleWeights.unsqueeze(1)).t();
    const Tensor moments = instruments.matmul(predictedGroups.outOfFold);
    // The indicators of one shortcut add up to 1, so the system is singular without a penalty.
    const Tensor gram = moments.t().matmul(moments);
    const Tensor coefficients = at::linalg_solve(gram + (0.02 * gram.diag().mean() + 1e-9) * at::eye(gram.size(0)),
                                                 moments.t().matmul(instruments.matmul(fit.outOfFold)));
    return {fit.weights - predictedGroups.weights.matmul(coefficients),
            fit.outOfFold - predictedGroups.outOfFold.matmul(coefficients)};
}

std::vector<LinearFit> recalibrate(const LinearProblem& problem, const std::vector<LinearFit>& fits,
                                   const LinearFit& covariates, const Tensor& sampleWeights)
{
    // The intercept is one more covariate.
    const Tensor intercept = at::zeros({problem.components.size(1), 1});
    intercept[-1].fill_(1 / interceptValue);
    const Tensor covariateWeights = at::cat({covariates.weights, intercept}, 1);
    const Tensor covariateValues = at::cat({covariates.outOfFold, at::ones({problem.labels.size(0), 1})}, 1);
    std::vector<Tensor> logitList;
    logitList.reserve(fits.size());
    for (const LinearFit& fit : fits)
        logitList.push_back(fit.outOfFold);
    const Tensor logits = at::stack(logitList);
    const Tensor spreads = (logits - logits.mean(2, true)).square().mean({1, 2}, true).sqrt() + 1e-6;

    const auto getScales = [&](const Tensor& parameters) { return parameters.slice(1, 0, 1).unsqueeze(2) / spreads; };
    const auto getCoefficients = [&](const Tensor& parameters) {
        return parameters.slice(1, 1).reshape({std::ssize(fits), -1, problem.classCount});
    };
    const auto computeLogits = [&](const Tensor& parameters) {
        return getScales(parameters) * logits + covariateValues.matmul(getCoefficients(parameters));
    };
    const Tensor parameters = minimizeLbfgs(
        [&](const Tensor& trial) {
            return computeWeightedLoss(computeLogits(trial), problem.labels, sampleWeights) +
                   1e-4 * trial.square().sum(1);
        },
        at::zeros({std::ssize(fits), 1 + covariateValues.size(1) * problem.classCount}), 30);

    const Tensor outOfFold = computeLogits(parameters);
    std::vector<LinearFit> results;
    results.reserve(fits.size());
    for (std::int64_t index = 0; index < std::ssize(fits); ++index)
        results.push_back({getScales(parameters)[index] * fits[index].weights +
                               covariateWeights.matmul(getCoefficients(parameters)[index]),
                           outOfFold[index]});
    return results;
}

} // namespace biaslens
