#pragma once

#include <vector>

namespace biaslens {

using Latent = std::vector<float>;

/// A classifier on the bias latent: an optional ReLU, then one linear layer.
struct LatentClassifier {
    std::vector<Latent> weights; ///< one row per class
    std::vector<float> offsets;
    bool rectified = false;

    std::vector<double> logits(const Latent& latent) const;
    std::vector<float> probabilities(const Latent& latent) const;
    int predict(const Latent& latent) const;
};

/// The way that the overshoot slider takes through the bias latents.
struct BiasPath {
    enum class Outcome { Reached, AlreadyThere, Unreachable };

    Outcome outcome = Outcome::Unreachable;
    Latent start;
    Latent step;   ///< from the start to the target's boundary; zero unless that was reached
    Latent onward; ///< what each further 100% adds

    /// `overshoot` is 1 at the boundary.
    Latent at(double overshoot) const;
};

/// Targeted DeepFool: the shortest step that just carries `latent` into the target class.
BiasPath deepFool(const LatentClassifier& classifier, const Latent& latent, int target);

} // namespace biaslens
