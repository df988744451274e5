#pragma once

#include "core/dataset/Dataset.h"
#include "core/domain/Cue.h"

#include <opencv2/core.hpp>

namespace biaslens {

/// Summary statistics of an image. All but the border exclude the edge, so that a frame or a corner marker is not
/// mistaken for a change to the whole image.
struct ImageMeasurements {
    cv::Vec3f colour;
    float brightness = 0;
    float contrast = 0;
    Detail detail; ///< at full resolution
    float cachedSharpness = 0;
    cv::Vec3f border; ///< brightness at top and bottom, at the sides, and the spread along the edge
    cv::Size size;
};

/// From an 8-bit cached image alone.
ImageMeasurements measureImage(const cv::Mat& image);
/// Adds the measurements that were taken from the source file at import.
void addSourceFacts(ImageMeasurements& measurements, const ImageRecord& image, const IntensityRange& range);

/// At most three, for any cue but format, region and mixture.
cv::Vec3f computeFeatures(Cue cue, const ImageMeasurements& measurements);

} // namespace biaslens
