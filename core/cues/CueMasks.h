#pragma once

#include "core/domain/Images.h"

#include <opencv2/core.hpp>

namespace biaslens {

// Both take a difference map of `RegionSearch`.

/// The connected area around `box` in which the classes differ, with a margin.
Pixels createRegionMask(const cv::Mat1f& map, cv::Rect box);

/// The outer rings, as far inwards as the classes differ.
Pixels createBorderMask(const cv::Mat1f& map);

} // namespace biaslens
