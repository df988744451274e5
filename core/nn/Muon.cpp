#include "core/nn/Muon.h"

#include "core/nn/FastOps.h"

namespace biaslens {

Tensor orthogonalised(const Tensor& matrix)
{
    if (matrix.size(0) > matrix.size(1))
        return orthogonalised(matrix.t()).t();
    Tensor x = (matrix / (matrix.norm() + 1e-7)).to(getFastPrecision(matrix.device()));
    // Newton–Schulz, with the published coefficients, which favour speed over convergence.
    for (int round = 0; round < 4; ++round) {
        const Tensor gram = x.mm(x.t());
        x = at::addmm(x, at::addmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
    }
    return x.to(at::kFloat);
}

void muonStep(const Tensor& kernels, const Tensor& gradient, const Tensor& momentum, double rate)
{
    constexpr double inertia = 0.9;
    constexpr double weightDecay = 0.05;
    momentum.mul_(inertia).add_(gradient);
    // Kernels are stored channels-last.
    const Tensor ahead = gradient.add(momentum, inertia).permute({0, 2, 3, 1});
    const Tensor step = orthogonalised(ahead.flatten(1)).reshape(ahead.sizes()).permute({0, 3, 1, 2});
    kernels.mul_(1 - rate * weightDecay).sub_(step, rate);
}

} // namespace biaslens
