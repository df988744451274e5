#pragma once

#include "core/nn/Method.h"
#include "core/training/Training.h"

namespace biaslens {

/// How to train one method, and how to open what it trained.
struct MethodEntry {
    std::string name;
    std::function<std::unique_ptr<Method>(const MethodContext&)> create;
    std::function<std::shared_ptr<const Model>(const ModelSpec&, Weights, const std::shared_ptr<FeatureStore>&)> open;
    std::int64_t (*memory)(const TrainingData&, const RunSettings&);
};

/// Throws std::invalid_argument for an unknown name.
const MethodEntry& findMethod(const std::string& name);

} // namespace biaslens
