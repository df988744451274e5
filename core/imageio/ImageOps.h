#pragma once

#include "core/domain/Images.h"
#include "core/imageio/SourceFacts.h"

#include <opencv2/core/mat.hpp>

#include <functional>

namespace biaslens {

inline constexpr int maxCachedImageSize = 256;

/// Shrinks, keeping the shape, until no side is longer than `imageSize`.
cv::Mat downsampleToFit(const cv::Mat& image, int imageSize = maxCachedImageSize);

/// Averages areas when it shrinks, so that nothing aliases.
cv::Mat resizeImage(const cv::Mat& image, cv::Size size);

IntensityRange computeRange(const cv::Mat& image);

/// 8-bit images pass as they are. Deeper ones are mapped from `range`, or from their own if that is empty.
cv::Mat toEightBit(const cv::Mat& image, const IntensityRange& range);

/// Maps `low` to 0 and `high` to 255, at any depth. An empty interval gives black.
cv::Mat mapToEightBit(const cv::Mat& image, double low, double high);

cv::Mat convertChannels(const cv::Mat& image, int channels);

/// What a network sees of some 8-bit images: the whole of each, squeezed to a square. Calls `image` from many threads.
Pixels toPixels(int count, const std::function<cv::Mat(int)>& image, int imageSize, int channels);

} // namespace biaslens
