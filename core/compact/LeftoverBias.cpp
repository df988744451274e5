#include "core/compact/LeftoverBias.h"

#include "core/nn/Losses.h"

namespace biaslens {

double estimateResidualBias(const Tensor& logits, const Tensor& priors, const Tensor& labels, const Tensor& weights)
{
    constexpr double usualSpread = 0.2;
    const Tensor fractions = at::linspace(-0.6, 0.6, 41, logits.options());
    const Tensor counted = weights / weights.mean();
    std::vector<Tensor> likelihoods;
    for (const float fraction : toFloats(fractions))
        // A network may also be too sure, or not sure enough.
        for (const double sureness : {0.4, 0.5, 0.63, 0.8, 1.0, 1.25, 1.6, 2.0})
            likelihoods.push_back(
                -crossEntropies(sureness * (logits - fraction * priors) + priors, labels).dot(counted));
    const Tensor posterior =
        at::stack(likelihoods).view({fractions.size(0), -1}).logsumexp(1) - (fractions / usualSpread).square() / 2;
    return std::max(0.0, posterior.softmax(0).dot(fractions).item<double>());
}

} // namespace biaslens
