#pragma once

#include "core/nn/Layers.h"
#include "core/thesis/ThesisLoss.h"

namespace biaslens {

/// The thesis's two-encoder VAE with a classifier on each latent, as an MLP or a ResNet18.
class ThesisNetworks {
public:
    ThesisNetworks(ModelSpec spec, Layers layers);

    struct Posterior {
        Tensor mean;
        Tensor logVariance;
    };

    /// `branch` is "signal" or "bias".
    Posterior encode(const std::string& branch, const Tensor& images) const;
    Tensor classify(const std::string& branch, const Tensor& latent) const;
    Tensor pixelLogits(const Tensor& joinedLatents) const;

    /// Samples the latents if given `random`, else takes their means.
    VaePass pass(const Tensor& images, Random* random) const;

    bool isResnet() const { return m_spec.network == "resnet"; }
    PixelModel pixelModel() const { return isResnet() ? PixelModel::Gaussian : PixelModel::Bernoulli; }

private:
    ModelSpec m_spec;
    Layers m_layers;
};

} // namespace biaslens
