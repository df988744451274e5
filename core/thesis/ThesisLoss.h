#pragma once

#include "core/nn/Losses.h"

namespace biaslens {

enum class PixelModel { Bernoulli, Gaussian };

/// What one pass through the VAE gives. The two latents are joined, signal first.
struct VaePass {
    Tensor mean;
    Tensor logVariance;
    Tensor pixelLogits;
    Tensor signalLogits;
    Tensor biasLogits;
};

/// Section 4.2.3, as means over the batch. With p the bias classifier's probability of the label, held constant:
///     100 · reconstruction / values + KL / values + (1 − p)^q · CE(signal) + p^q · CE(bias)
struct ThesisLoss {
    Tensor reconstruction;
    Tensor divergence;
    Tensor signal;
    Tensor bias;

    Tensor total() const { return reconstruction + divergence + signal + bias; }
};

ThesisLoss thesisLoss(const VaePass& pass, const Tensor& images, const Tensor& labels, PixelModel pixelModel);

/// KL(N(mean, variance) ‖ N(0, 1)), summed over everything.
Tensor divergenceFromPrior(const Tensor& mean, const Tensor& logVariance);

} // namespace biaslens
