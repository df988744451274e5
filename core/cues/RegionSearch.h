#pragma once

#include "core/domain/Task.h"

#include <opencv2/core.hpp>

namespace biaslens {

/// A small fixed region in which one class differs most from the others.
struct Region {
    cv::Rect box; ///< in the thumbnail
    cv::Mat1f typical;

    /// The distance of a thumbnail from the class's mean pattern in the region, and its brightness there.
    cv::Vec3f computeFeatures(const cv::Mat1b& thumbnail) const;
};

/// Compares the classes pixel by pixel, on grey thumbnails of one size.
class RegionSearch {
public:
    /// `thumbnails` are those of the images in `sample`.
    RegionSearch(const Task& task, const std::vector<int>& sample, const std::vector<cv::Mat1b>& thumbnails);

    /// Found without the images of this fold.
    Region findRegionWithoutFold(int fold) const;
    /// How far a class lies from the rest at each pixel, in standard deviations; for -1, the class that differs most.
    cv::Mat1f computeDifferenceMap(int label) const;

private:
    struct Moments {
        cv::Mat1f sum;
        cv::Mat1f squares;
        double count = 0;

        void add(const Moments& other, double sign);
    };

    std::vector<Moments> sumClassesWithoutFold(int fold) const;
    /// Fisher's ratio for each class against the rest.
    static std::vector<cv::Mat1f> computeSeparations(const std::vector<Moments>& classes);

    std::vector<std::vector<Moments>> m_folds;
};

} // namespace biaslens
