#pragma once

#include "core/cues/ImageMeasurements.h"
#include "core/cues/RegionSearch.h"

#include <map>

namespace biaslens {

/// One class compared with all others.
struct ClassContrast {
    ImageMeasurements classMedians;
    ImageMeasurements restMedians;
};

/// What describing and drawing the cues needs, besides their shortcuts.
struct CueStatistics {
    std::map<int, ClassContrast> contrasts; ///< for both of two classes, and for every marked class
    std::map<Cue, cv::Vec3f> spreads;       ///< of the cues' features
    Region region;
    cv::Mat1f regionMap; ///< see `RegionSearch::computeDifferenceMap`

    /// How far each cue of the pixels differs between two cached images, in standard deviations of the set.
    std::map<Cue, double> measureChange(const cv::Mat& before, const cv::Mat& after) const;
    /// The upper end of the region map's colour scale. It is at least 2, so that noise stays dark.
    double getRegionScale() const;
};

cv::Mat1b createGreyThumbnail(const cv::Mat& image, cv::Size size);

} // namespace biaslens
