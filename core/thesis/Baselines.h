#pragma once

#include "core/nn/Method.h"

namespace biaslens {

/// The thesis's section 5.2, by the method's name: vanilla, lff (Nam et al. 2020) or disent (Lee et al. 2021). They use
/// its encoders, have no decoder, and keep their last weights.
std::unique_ptr<Method> createBaseline(const MethodContext& context);
std::shared_ptr<const Model> openBaseline(const ModelSpec& spec, Weights weights);

} // namespace biaslens
