#pragma once

#include "core/domain/BackboneCheckpoint.h"
#include "core/domain/Images.h"

#include <functional>
#include <memory>
#include <span>

namespace biaslens {

/// What a pretrained backbone computes for one image.
struct ImageFeatures {
    /// A token per patch of a square grid, from the block that represents objects best. Row by row, in units of the
    /// patch's scale.
    std::vector<std::int8_t> patches;
    std::vector<float> patchScales;
    std::vector<float> pooled; ///< see `poolTokens`
};

using FeatureList = std::vector<std::shared_ptr<const ImageFeatures>>;

/// Images of a smaller working size have too few patches for objects, and gain nothing from a backbone.
inline constexpr int minBackboneImageSize = 48;
/// Below this working size, a backbone is used only where cues and the convolutional classifiers are not enough.
inline constexpr int minDefaultBackboneImageSize = 96;

/// The number of patches along one side of an image of this working size.
int getPatchGridSize(int imageSize);

/// The limit on the images of a task, and on the test images, whose features are computed.
int getMaxFeatureCount(int imageSize);

/// A backbone behind a cache that is keyed by the pixels. Any thread may use it. `getFeatures` and `loadCheckpoint`
/// throw if they need the backbone's weights and those are not installed.
class FeatureStore {
public:
    enum class Retention { Temporary, Permanent };

    virtual ~FeatureStore() = default;

    virtual FeatureList getFeatures(const Pixels& images, Retention retention) = 0;
    virtual bool isInstalled() = 0;
    /// Null if the features of `image` are not cached and the weights are not installed.
    virtual std::shared_ptr<const ImageFeatures> findFeatures(const Pixels& image) = 0;
    virtual BackboneCheckpoint loadCheckpoint() = 0;
};

using PixelLoader = std::function<Pixels(std::span<const int> indices)>;

/// Retains the features permanently, a chunk at a time, so that cancelled work resumes. `progress` gets the number of
/// images that are done, and cancels by throwing.
FeatureList loadFeatures(FeatureStore& store, const PixelLoader& loadPixels, std::span<const int> indices,
                         const std::function<void(std::int64_t done)>& progress);

} // namespace biaslens
