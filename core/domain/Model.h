#pragma once

#include "core/domain/CounterfactualEditor.h"
#include "core/domain/Embedder.h"
#include "core/domain/Predictor.h"

#include <functional>
#include <memory>

namespace biaslens {

using WeightArrays = std::map<std::string, WeightArray>;

enum class Branch { Signal, Bias };

/// The trained parts of a run, which share one set of weights. Immutable, so any thread may use it during training.
struct Model {
    ModelSpec spec;
    std::map<Classifier, std::shared_ptr<const Predictor>> predictors;
    std::map<Branch, std::shared_ptr<const Embedder>> embedders;
    std::shared_ptr<const CounterfactualEditor> editor; ///< null for a method without a decoder
    std::function<WeightArrays()> exportWeights;
};

} // namespace biaslens
