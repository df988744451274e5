#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// Maps parameters, a row per problem, to a loss per problem. It must be differentiable.
using BatchObjective = std::function<Tensor(const Tensor& parameters)>;

/// Minimizes many independent convex problems at once with L-BFGS, each with its own history and step length.
/// `onIteration` gets the number of completed iterations and the parameters, and cancels by throwing.
Tensor minimizeLbfgs(const BatchObjective& objective, const Tensor& start, int iterationCount,
                     const std::function<void(int, const Tensor&)>& onIteration = {});

} // namespace biaslens
