#pragma once

#include "core/audit/Audit.h"

#include <opencv2/core/mat.hpp>

namespace biaslens {

/// Two 8-bit images of the original's size and type.
struct EditedPair {
    cv::Mat edited;
    cv::Mat control;
};

/// An image that differs from `original` by as much as `edited` does, in the L2 norm before clipping, but without the
/// edit's content. A local edit becomes smooth noise at the mirrored position. Of a global edit, the shift in hue
/// becomes one in brightness, and the rest is multiplied by a ramp of zero mean, so that it cancels over the image.
cv::Mat createControlEdit(const cv::Mat& original, const cv::Mat& edited, int seed);

bool needsMask(Probe probe);
/// The probes that can change an image with `channelCount` channels.
std::vector<Probe> listProbes(int channelCount, bool hasMasks);

/// `mask` has the image's size, and is nonzero on the object. Only the probes for which `needsMask` holds read it.
EditedPair applyProbe(Probe probe, const cv::Mat& image, const cv::Mat1b& mask, int seed);

} // namespace biaslens
