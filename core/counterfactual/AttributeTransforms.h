#pragma once

#include "core/nn/Layers.h"

namespace biaslens {

/// A transformation for each image of a batch. `amount` is N × 1 × 1 × 1: 0 is the identity, and 1 reaches group `to`.
struct TransformBatch {
    Tensor from; ///< group indices
    Tensor to;
    Tensor amount;
};

/// One attribute in which groups of images can differ, and the smallest edit that maps one group's to another's.
struct AttributeTransform {
    TransformType type;
    /// Takes each group's images as bytes, and returns tensors with a row per group.
    Weights (*fit)(const std::vector<Tensor>& groups, Random& random);
    Tensor (*apply)(const Layers& layers, const Tensor& images, const TransformBatch& batch);
};

/// The mean and covariance of the pixels' colours.
extern const AttributeTransform colourTransform;
/// The power at each spatial frequency: blur, sharpening and noise.
extern const AttributeTransform textureTransform;
/// The median and the spread at each pixel: markers, frames, stamps and shading.
extern const AttributeTransform regionTransform;

/// In the order of `TransformType`, which is the order of application. Marks come last, so that they keep their own
/// colour and sharpness.
inline constexpr std::array allTransforms{&colourTransform, &textureTransform, &regionTransform};

/// Applies the transforms whose weights the layers hold, under their keys.
Tensor applyTransforms(const Layers& layers, const Tensor& images, const TransformBatch& batch);

/// Fits the transforms that explain how the groups differ, and no others. `cells` is as for `computeAllFeatures`.
Weights selectTransforms(const std::vector<Tensor>& groups, const Tensor& cells, Random& random,
                         const std::function<void()>& yield);

/// Fits each transform to the difference that the previous ones leave.
Weights fitTransforms(const std::vector<TransformType>& types, std::vector<Tensor> groups, Random& random);

std::vector<TransformType> listTransformTypes(const Weights& transforms);

} // namespace biaslens
