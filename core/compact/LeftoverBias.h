#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// How much of the shortcut a debiased classifier still follows, from 0 for none to 1 for all of it. It follows some
/// once it has memorized the bias-conflicting training images, so this takes validation images.
///
/// `priors` are the logs of each class's frequency in each image's group. Adding them to unbiased logits gives the best
/// guess on data with the bias; whatever must be taken off again is in the logits already. Where the images say little,
/// the answer stays near 0. `weights` are how many images each one stands for.
double estimateResidualBias(const Tensor& logits, const Tensor& priors, const Tensor& labels, const Tensor& weights);

} // namespace biaslens
