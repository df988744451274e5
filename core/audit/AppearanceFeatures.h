#pragma once

#include <opencv2/core/mat.hpp>

#include <span>

namespace biaslens {

/// The layout takes the last columns.
inline constexpr int layoutFeatureCount = 16;

/// A row of hand-made features per 8-bit image: the distribution of its colours, the energy at several scales and
/// orientations, and a coarse layout. They are measured at `imageSize`, so that resolution does not matter.
cv::Mat1f computeAppearanceFeatures(std::span<const cv::Mat> images, int imageSize);

/// Scales each column by the mean and standard deviation that it has in `reference`.
cv::Mat1f standardizeColumns(const cv::Mat1f& features, const cv::Mat1f& reference);

} // namespace biaslens
