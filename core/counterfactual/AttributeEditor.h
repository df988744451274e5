#pragma once

#include "core/nn/ModelAdapters.h"

namespace biaslens {

/// `weights` hold the probe under "shortcut", the linear classifier of the bias latent under "bias", and the
/// transforms under "looks".
std::shared_ptr<const CounterfactualEditor> createAttributeEditor(const EditorSpec& spec, InputShape inputShape,
                                                                  SharedWeights weights);

/// The fraction of each class's bias in each image.
Tensor computeBiasLatents(const Layers& layers, const EditorSpec& spec, const Tensor& images);

} // namespace biaslens
