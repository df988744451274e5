#pragma once

#include "core/imageio/ReadOptions.h"
#include "core/imageio/SourceFacts.h"

#include <opencv2/core/mat.hpp>

#include <expected>
#include <span>

namespace biaslens {

// A dataset's mapping from decoded values to 8 bits. Equal fractions of full scale get equal grey levels at every bit
// depth, so that the depth of a file causes no difference in brightness or contrast.

/// One image's decoded values. Those of 8-bit images need no inspection, and keep the defaults.
struct ValueSummary {
    int bitDepth = 8;
    double low = 0;
    double high = UINT8_MAX;
    double mean = 0;
};

ValueSummary summarizeValues(const cv::Mat& image, int bitDepth);

struct LearnedScale {
    IntensityRange range;
    QStringList notes;
};

/// `images` must not include test images.
LearnedScale learnIntensityScale(std::span<const ValueSummary> images, const ReadOptions& options);

/// The range for an image that `scale` was not learned from, or the reason why it has none.
std::expected<DepthRange, QString> findRangeForNewImage(const IntensityRange& scale, const ValueSummary& image);

/// The range for one of the dataset's own images. Empty only for a legacy project without a range.
DepthRange getDepthRange(const IntensityRange& scale, int bitDepth);

/// Converts one of the dataset's own images to 8 bits.
cv::Mat applyIntensityScale(const cv::Mat& image, const IntensityRange& scale, int bitDepth);

} // namespace biaslens
