#pragma once

#include "core/domain/Classifier.h"
#include "core/domain/Images.h"
#include "core/domain/OperatorGraph.h"

namespace biaslens {

/// Maps images to class probabilities. Immutable, so any thread may use it.
class Predictor {
public:
    virtual ~Predictor() = default;

    virtual std::vector<Probabilities> predict(const Pixels& images) const = 0;
    /// False if `predict` would throw for an image that it has not seen, since weights are not installed.
    virtual bool canPredictNewImages() const { return true; }
    /// The same function as operators. Throws std::runtime_error if an operation has no translation.
    virtual OperatorGraph exportGraph() const = 0;
};

} // namespace biaslens
