#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// AdamW as one fused pass over all parameters, which libtorch's own optimiser classes do not offer. Without weight
/// decay it is Adam.
class Optimizer {
public:
    /// With a `muonBoost`, the kernels of all convolutions but the first follow Muon instead, at so many times the
    /// rate.
    Optimizer(const std::vector<Tensor>& parameters, double weightDecay, double muonBoost = 0);

    /// Differentiates `loss`, which must depend on every parameter, and takes one step.
    void minimise(const Tensor& loss, double rate);
    /// What its steps change, besides the parameters.
    std::vector<Tensor> state() const;

private:
    std::vector<Tensor> m_parameters;
    std::vector<Tensor> m_means;
    std::vector<Tensor> m_squares;
    std::vector<Tensor> m_kernels;
    std::vector<Tensor> m_momenta;
    Tensor m_steps;
    double m_weightDecay;
    double m_muonBoost;
};

} // namespace biaslens
