#pragma once

#include "core/imageio/ImageStack.h"

namespace biaslens {

struct SlideGeometry {
    qint64 width = 0; ///< at full resolution
    qint64 height = 0;
    std::vector<double> downsamples; ///< of each pyramid level, ascending from 1
    double pixelMicrons = 0;         ///< 0 if unknown
    double objectivePower = 0;       ///< 0 if unknown
};

/// A slide's pyramid, in any file format. Everything throws UserError with the cause alone.
class SlideSource {
public:
    virtual ~SlideSource() = default;

    virtual SlideGeometry getGeometry() const = 0;
    /// Everything but the parts.
    virtual Contents getMetadata() = 0;
    /// `region` is in pixels of `level`, and may exceed it by rounding. Any thread may call this.
    virtual Decoded readRegion(int level, const cv::Rect& region, cv::Size outputSize) = 0;
};

/// Cuts a slide into tissue tiles at the magnification of `options`. Annotations are looked for beside `path`.
StackPointer createSlideTiler(std::unique_ptr<SlideSource> source, const QString& path, const ReadOptions& options);

/// A level's downsample factor from its width, which is rounded: an integer if one explains that width.
double computeLevelDownsample(int fullWidth, int levelWidth);

/// For a grid of equal tiles that covers `image`: nonzero where at least half of the tile is tissue.
cv::Mat1b findTissueTiles(const cv::Mat& image, cv::Size gridSize);

} // namespace biaslens
