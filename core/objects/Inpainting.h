#pragma once

#include <opencv2/core.hpp>

namespace biaslens {

/// Interpolates the pixels where `hole` is nonzero from the rest. Takes any depth, and returns floats.
cv::Mat fillSmoothly(const cv::Mat& image, const cv::Mat1b& hole);

/// The same in 8 bits, with the texture of similar parts of the image added, so that a wide hole is not a smear.
/// `blockSize` is the side of the copied blocks, and `excluded` marks pixels not to copy from besides the hole.
cv::Mat fillWithTexture(const cv::Mat& image, const cv::Mat1b& hole, int blockSize, const cv::Mat1b& excluded);

} // namespace biaslens
