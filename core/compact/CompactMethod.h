#pragma once

#include "core/nn/Method.h"

namespace biaslens {

/// Finds the shortcut, works out how to draw it, and trains an ordinary and a debiased classifier. See docs/methods.md.
std::unique_ptr<Method> createCompactMethod(const MethodContext& context);
std::int64_t estimateCompactMemory(const TrainingData& data, const RunSettings& settings);

} // namespace biaslens
