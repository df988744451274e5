#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// Learning from Failure's weights (Nam et al. 2020): biased / (biased + debiased), where each is an image's loss,
/// averaged over time with a decay of 0.7, as a fraction of the largest in its class.
class Difficulty {
public:
    Difficulty(Tensor labels, int classCount)
        : m_labels(std::move(labels)), m_classCount(classCount),
          m_losses(at::zeros({m_labels.size(0), 2}, m_labels.device()))
    {
    }

    Tensor weigh(const Tensor& batch, const Tensor& biased, const Tensor& debiased)
    {
        const Tensor averaged = m_losses.index_select(0, batch).lerp(at::stack({biased, debiased}, 1).detach(), 0.3);
        m_losses.index_copy_(0, batch, averaged);
        const Tensor largest = m_losses.new_zeros({m_classCount, 2})
                                   .scatter_reduce(0, m_labels.unsqueeze(1).expand({-1, 2}), m_losses, "amax");
        const Tensor fractions = averaged / largest.index_select(0, m_labels.index_select(0, batch)).clamp_min(1e-30);
        return fractions.select(1, 0) / (fractions.sum(1) + 1e-8);
    }

    std::vector<Tensor> state() const { return {m_losses}; }

private:
    Tensor m_labels;
    int m_classCount;
    Tensor m_losses;
};

} // namespace biaslens
