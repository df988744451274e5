#pragma once

#include <opencv2/core/mat.hpp>

namespace biaslens {

/// How much two versions of one image may differ, in levels of 255.
struct ComparisonTolerance {
    double baseError = 0;      ///< root mean square
    double detailFraction = 0; ///< added to it, per level of detail in the images
    double peakFactor = 0;     ///< the largest local error, as a multiple of that sum
    bool allowsCrop = false;   ///< textured images may also be cropped differently by a few pixels
};

/// Compares two 8-bit grey images at the resolution that both have, ignoring the finest octave, in which codecs and
/// resampling filters differ.
bool matchWithinTolerance(const cv::Mat& first, const cv::Mat& second, const ComparisonTolerance& tolerance);

} // namespace biaslens
