#pragma once

#include "core/domain/TrainingData.h"
#include "core/nn/Method.h"
#include "core/nn/Tensors.h"

namespace biaslens {

struct TrainedHead {
    Weights weights;  ///< see `applyHead`
    Tensor outOfFold; ///< logits, a row per image
};

struct TrainedHeads {
    /// The shortcut classifier's is there only if the drawn shortcut has a region.
    std::map<Classifier, TrainedHead> heads;
    /// Whether, out of fold, the ordinary head is clearly worse on the images that conflict with some target.
    bool isOrdinaryMisled = false;
    bool removesRegions = false;
};

/// Fits the heads to the images at `indices`, whose features are `features`. Cross-validation chooses the features and
/// the penalties. With `plots`, each iteration is an epoch of the run's curves.
TrainedHeads trainHeads(const MethodContext& context, const std::vector<int>& indices, const FeatureList& features,
                        bool plots);

} // namespace biaslens
