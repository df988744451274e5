#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// The exponent q of the generalised cross-entropy.
inline constexpr double gceExponent = 0.7;

/// One per image.
inline Tensor crossEntropies(const Tensor& logits, const Tensor& labels)
{
    return at::cross_entropy_loss(logits, labels, {}, at::Reduction::None);
}

/// The mean of p^q · CE, with p the probability of the label, held constant. It favours what is easy to learn.
inline Tensor generalisedCrossEntropy(const Tensor& logits, const Tensor& labels)
{
    const Tensor errors = crossEntropies(logits, labels);
    return ((-gceExponent * errors.detach()).exp() * errors).mean();
}

} // namespace biaslens
