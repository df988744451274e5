#pragma once

#include "core/domain/DeepFool.h"
#include "core/domain/Images.h"
#include "core/domain/ModelSpec.h"

#include <span>

namespace biaslens {

struct Latents {
    Latent signal;
    Latent bias;
};

/// Draws an image with a shortcut moved towards a target class. Immutable, so any thread may use it.
class CounterfactualEditor {
public:
    virtual ~CounterfactualEditor() = default;

    virtual InputShape getInputShape() const = 0;
    /// Posterior means.
    virtual std::vector<Latents> encode(const Pixels& images) const = 0;
    virtual Pictures decode(std::span<const Latents> latents) const = 0;
    virtual const LatentClassifier& getBiasClassifier() const = 0;
    virtual BiasPath findPath(const Latent& bias, int target) const = 0;
    /// Whether a path reaches the target's typical bias at an overshoot of 200%.
    virtual bool reachesTypicalBias() const = 0;
    /// What its edits change. Empty for a learned decoder, which may change anything.
    virtual std::vector<TransformType> listTransforms() const = 0;
};

} // namespace biaslens
