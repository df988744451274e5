#include "core/nn/Lbfgs.h"

#include <torch/csrc/autograd/autograd.h>

#include <deque>
#include <ranges>

namespace biaslens {
namespace {

struct ObjectiveValue {
    Tensor parameters;
    Tensor losses; ///< a column
    Tensor gradients;
};

struct CurvaturePair {
    Tensor step;
    Tensor gradientChange;
    Tensor inverseProduct; ///< 0 for a problem whose pair is to be skipped
};

Tensor multiplyRows(const Tensor& first, const Tensor& second)
{
    return (first * second).sum(1, true);
}

ObjectiveValue evaluateObjective(const BatchObjective& objective, const Tensor& parameters)
{
    const at::AutoGradMode gradients(true);
    const Tensor leaf = parameters.detach().requires_grad_();
    const Tensor losses = objective(leaf);
    return {parameters, losses.detach().unsqueeze(1), torch::autograd::grad({losses.sum()}, {leaf}).front()};
}

/// The two-loop recursion.
Tensor computeDirection(const std::deque<CurvaturePair>& history, const Tensor& gradients, const Tensor& scales)
{
    Tensor direction = -gradients;
    std::vector<Tensor> coefficients;
    for (const CurvaturePair& pair : history | std::views::reverse) {
        coefficients.push_back(multiplyRows(pair.step, direction) * pair.inverseProduct);
        direction.addcmul_(pair.gradientChange, coefficients.back(), -1);
    }
    direction.mul_(scales);
    for (const CurvaturePair& pair : history) {
        direction.addcmul_(pair.step,
                           coefficients.back() - multiplyRows(pair.gradientChange, direction) * pair.inverseProduct);
        coefficients.pop_back();
    }
    return direction;
}

} // namespace

Tensor minimizeLbfgs(const BatchObjective& objective, const Tensor& start, int iterationCount,
                     const std::function<void(int, const Tensor&)>& onIteration)
{
    constexpr std::size_t historySize = 6;
    const at::NoGradGuard noGradients;
    ObjectiveValue current = evaluateObjective(objective, start);
    Tensor scales = at::ones_like(current.losses);
    Tensor stepLengths = at::ones_like(current.losses);
    std::deque<CurvaturePair> history;
    for (int iteration = 1; iteration <= iterationCount; ++iteration) {
        const Tensor step = computeDirection(history, current.gradients, scales) * stepLengths;
        const ObjectiveValue trial = evaluateObjective(objective, current.parameters + step);
        // A problem whose loss rises stays where it is and tries a shorter step next, so no line search holds up the
        // rest.
        const Tensor isAccepted = trial.losses <= current.losses;
        stepLengths = at::where(isAccepted, 1.0, stepLengths / 4);
        const Tensor gradientChange = at::where(isAccepted, trial.gradients - current.gradients, 0.0);
        const Tensor product = multiplyRows(step, gradientChange);
        const Tensor isCurved = product > 1e-14;
        history.push_back({step, gradientChange, at::where(isCurved, product.reciprocal(), 0.0)});
        if (history.size() > historySize)
            history.pop_front();
        scales = at::where(isCurved, product / multiplyRows(gradientChange, gradientChange), scales);
        current = {at::where(isAccepted, trial.parameters, current.parameters),
                   at::where(isAccepted, trial.losses, current.losses),
                   at::where(isAccepted, trial.gradients, current.gradients)};
        if (onIteration)
            onIteration(iteration, current.parameters);
    }
    return current.parameters;
}

} // namespace biaslens
