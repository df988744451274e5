#pragma once

#include <opencv2/core.hpp>

namespace biaslens {

/// A rotated rectangle with ticks along one long edge. Lengths are in pixels.
struct Ruler {
    cv::Point2f centre;
    float angle = 0; ///< in radians; at 0 the ticks hang from the top edge
    float length = 0;
    float height = 0;
    int intervalCount = 10; ///< every fifth tick is longer
    float tickWidth = 1;
    float inkLevel = 20; ///< the grey level of the ticks
    /// An opaque, pale strip under the ticks. Without one, a baseline joins them.
    bool hasBody = true;
};

/// Draws with antialiasing into an 8-bit grey or RGB image. Returns each pixel's opacity from 0 to 255; where that is
/// 0, the pixel is unchanged.
cv::Mat1b drawRuler(cv::Mat& image, const Ruler& ruler);

} // namespace biaslens
