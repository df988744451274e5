#include "core/nn/Optimizer.h"

#include "core/nn/Muon.h"

namespace biaslens {

Optimizer::Optimizer(const std::vector<Tensor>& parameters, double weightDecay, double muonBoost)
    : m_steps(at::zeros({}, parameters.front().device())), m_weightDecay(weightDecay), m_muonBoost(muonBoost)
{
    for (const Tensor& parameter : parameters) {
        if (muonBoost > 0 && parameter.dim() == 4 && parameter.size(1) > 3) {
            m_kernels.push_back(parameter);
            m_momenta.push_back(at::zeros_like(parameter));
            continue;
        }
        m_parameters.push_back(parameter);
        m_means.push_back(at::zeros_like(parameter));
        m_squares.push_back(at::zeros_like(parameter));
    }
}

std::vector<Tensor> Optimizer::state() const
{
    std::vector<Tensor> all = m_means;
    all.insert(all.end(), m_squares.begin(), m_squares.end());
    all.insert(all.end(), m_momenta.begin(), m_momenta.end());
    all.push_back(m_steps);
    return all;
}

void Optimizer::minimise(const Tensor& loss, double rate)
{
    loss.backward();
    const at::NoGradGuard noGradients;
    std::vector<Tensor> gradients;
    gradients.reserve(m_parameters.size());
    for (Tensor& parameter : m_parameters)
        gradients.push_back(std::exchange(parameter.mutable_grad(), Tensor()));
    m_steps += 1;
    at::_fused_adamw_(m_parameters, gradients, m_means, m_squares, {}, std::vector(m_parameters.size(), m_steps), rate,
                      0.9, 0.999, m_weightDecay, 1e-8, false, false);
    for (std::size_t i = 0; i < m_kernels.size(); ++i)
        muonStep(m_kernels[i], std::exchange(m_kernels[i].mutable_grad(), Tensor()), m_momenta[i], m_muonBoost * rate);
}

} // namespace biaslens
