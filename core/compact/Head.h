#pragma once

#include "core/backbone/FeatureTensors.h"
#include "core/domain/Shortcut.h"
#include "core/nn/ModelAdapters.h"

namespace biaslens {

// A head is a linear layer on a backbone's pooled features. If it removes regions, it also reads their mean patch.

/// The weights, under "regions.", with which `describeRegions` finds the concepts of `shortcuts`.
Weights createRegionWeights(const std::vector<std::shared_ptr<const Shortcut>>& shortcuts);

/// For each image, the mean of the normalized patches that show one of the concepts. It fades to zero without any.
Tensor describeRegions(const Layers& head, const Tensor& patches);

/// `features.patches` is needed only by a head that removes regions.
Tensor applyHead(const Layers& head, const FeatureTensors& features);

/// Averages the logits of the head under `prefix` with those of `network`, if that is set.
std::shared_ptr<const Predictor> createHeadPredictor(std::shared_ptr<FeatureStore> store, SharedWeights weights,
                                                     const std::string& prefix, InputShape inputShape,
                                                     NetworkFunction network);

/// `select` picks the embedding from the pooled features.
std::shared_ptr<const Embedder> createFeatureEmbedder(std::shared_ptr<FeatureStore> store,
                                                      Tensor (*select)(const Tensor& pooled));

} // namespace biaslens
