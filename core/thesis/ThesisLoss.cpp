#include "core/thesis/ThesisLoss.h"

#include "core/nn/FastOps.h"

namespace biaslens {

Tensor divergenceFromPrior(const Tensor& mean, const Tensor& logVariance)
{
    return (mean.square() + logVariance.exp() - 1 - logVariance).sum() / 2;
}

ThesisLoss thesisLoss(const VaePass& pass, const Tensor& images, const Tensor& labels, PixelModel pixelModel)
{
    // In memory order, where libtorch's element-wise kernels are vectorised.
    const Tensor logits = pass.pixelLogits.permute({0, 2, 3, 1});
    const Tensor pixels = images.permute({0, 2, 3, 1});
    const Tensor pixelLoss =
        pixelModel == PixelModel::Bernoulli ? bernoulliLoss(logits, pixels) : at::mse_loss(logits.sigmoid(), pixels);
    const Tensor ease = (-crossEntropies(pass.biasLogits.detach(), labels)).exp();
    return {.reconstruction = 100 * pixelLoss,
            .divergence = divergenceFromPrior(pass.mean, pass.logVariance) / images.numel(),
            .signal = ((1 - ease).pow(gceExponent) * crossEntropies(pass.signalLogits, labels)).mean(),
            .bias = generalisedCrossEntropy(pass.biasLogits, labels)};
}

} // namespace biaslens
