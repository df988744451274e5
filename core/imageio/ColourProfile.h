#pragma once

#include <QByteArray>
#include <opencv2/core/mat.hpp>

namespace biaslens {

/// Converts grey, RGB or inverse CMYK samples of `bitDepth` bits from an ICC profile to sRGB. Grey stays grey.
/// Returns an empty matrix if there is nothing to apply: the profile is equivalent to sRGB, is unreadable or describes
/// another colour space, or the samples are not unsigned integers of at most 16 bits.
cv::Mat convertToSrgb(const cv::Mat& samples, int bitDepth, const QByteArray& iccProfile);

} // namespace biaslens
