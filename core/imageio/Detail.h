#pragma once

#include "core/imageio/SourceFacts.h"

#include <opencv2/core/mat.hpp>

namespace biaslens {

/// The piece by which detail is judged. It lies above the middle, since a JPEG must be decoded down to it.
cv::Rect getDetailRegion(cv::Size image);

/// Sharpness is the share of the gradients' energy that a slight blur removes, so contrast does not change it. Noise is
/// a standard deviation, from the lower quartile of Immerkær's (1996) mask.
Detail measureDetail(const cv::Mat& detailRegion);

} // namespace biaslens
