#pragma once

#include "core/backbone/FeatureTensors.h"
#include "core/domain/Concept.h"

namespace biaslens {

/// An image's score is the mean of this many of its highest patch scores.
inline constexpr std::int64_t pooledPatchCount = 3;
/// A patch with a higher score shows the concept.
inline constexpr double patchThreshold = 0.5;

/// Subtracts each position's mean, without which clusters follow position, and scales each patch to unit length.
Tensor normalizePatches(const Tensor& patches, const Tensor& positionMeans);

/// Pools the last axis, which holds the patches.
Tensor poolPatchScores(const Tensor& patchScores);

/// Linear detectors on normalized patches.
struct PatchDetectors {
    Tensor weights; ///< a row per detector
    Tensor offsets;

    /// Returns images × detectors × patches.
    Tensor computeScores(const Tensor& normalizedPatches) const;
};

/// The normalized patches of evenly spaced images, and their statistics.
struct PatchSample {
    PatchSample(const FeatureList& features, std::int64_t maxPatchCount, Random& random);

    /// Fisher's discriminants between mean patches, a row per detector. They score 1 and 0.
    PatchDetectors fitDetectors(const Tensor& positiveMeans, const Tensor& negativeMeans) const;

    /// The scores of all `features`, as images × detectors × patches.
    Tensor scoreAll(const FeatureList& features, const PatchDetectors& detectors) const;

    /// A concept with the region statistics of `patchScores`, which are images × patches.
    Concept createConcept(const PatchDetectors& detectors, std::int64_t index, const Tensor& patchScores,
                          float threshold) const;

    std::vector<int> indices; ///< into the features
    Tensor positionMeans;
    Tensor patches;       ///< images × patches × hiddenSize
    Tensor imageMeans;    ///< images × hiddenSize
    Tensor randomPatches; ///< rows, in random order
    Tensor eigenvalues;   ///< of the covariance, divided by their mean
    Tensor eigenvectors;
};

} // namespace biaslens
