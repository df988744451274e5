#pragma once

#include "core/domain/FeatureStore.h"
#include "core/nn/Tensors.h"

namespace biaslens {

/// `weights` hold those of the editor, and those of each classifier in `spec.classifiers` under its key.
/// A model with heads needs `store`.
std::shared_ptr<const Model> openCompactModel(const ModelSpec& spec, Weights weights,
                                              const std::shared_ptr<FeatureStore>& store);

} // namespace biaslens
