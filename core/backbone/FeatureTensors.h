#pragma once

#include "core/backbone/VisionTransformer.h"
#include "core/domain/FeatureStore.h"

namespace biaslens {

/// The pooled features have this many parts of the backbone's hidden size: for a third, two thirds and all of its
/// blocks, the class token, the mean patch, and the mean patch weighted towards the centre.
inline constexpr std::int64_t pooledPartCount = 9;

/// The class token and the mean patch of the first third of the blocks, which reflect how an image was acquired.
Tensor selectShallowFeatures(const Tensor& pooled);
/// The class token of the last block, which reflects an image's subject.
Tensor selectSemanticFeatures(const Tensor& pooled);

struct FeatureTensors {
    Tensor pooled;  ///< images × (pooledPartCount × hiddenSize)
    Tensor patches; ///< images × patches × hiddenSize
};

/// `images` are N × C × S × S from 0 to 1, at any working size.
FeatureTensors computeFeatureTensors(const VisionTransformer& backbone, const Tensor& images, Precision precision);

// Both give float tensors on the CPU.
Tensor stackPooled(std::span<const FeatureList::value_type> features);
Tensor stackPatches(std::span<const FeatureList::value_type> features);

} // namespace biaslens
