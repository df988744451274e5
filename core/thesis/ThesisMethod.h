#pragma once

#include "core/nn/Method.h"

namespace biaslens {

/// Chapter 4 of the thesis: everything is trained at once, until the validation loss stops falling.
std::unique_ptr<Method> createThesisMethod(const MethodContext& context);
std::shared_ptr<const Model> openThesisModel(const ModelSpec& spec, Weights weights);

} // namespace biaslens
