#pragma once

#include "core/domain/DeepFool.h"
#include "core/domain/Images.h"

namespace biaslens {

/// Maps images to the features that a classifier reads. Immutable, so any thread may use it.
class Embedder {
public:
    virtual ~Embedder() = default;

    virtual std::vector<Latent> embed(const Pixels& images) const = 0;
};

} // namespace biaslens
