#pragma once

#include "core/domain/Concept.h"

#include <opencv2/core.hpp>

namespace biaslens {

/// Where an image shows a concept, to the precision of a patch: 255 there, else 0.
cv::Mat1b computeRegion(const Concept& detector, const std::vector<float>& patchScores, cv::Size size);

/// An RGB copy of `image` with the outline of `region`.
cv::Mat drawOutline(const cv::Mat& image, const cv::Mat1b& region);

/// Tells an object's pixels from the rest of its region, by their local contrast and their chroma.
class PixelClassifier {
public:
    struct Example {
        cv::Mat image;
        cv::Mat1b region;
    };

    /// The controls are images without the object, with the regions of other images.
    PixelClassifier(const std::vector<Example>& examples, const std::vector<Example>& controls);

    cv::Mat1b computeMask(const cv::Mat& image, const cv::Mat1b& region) const;

private:
    /// For each histogram bin, its frequency in the regions divided by its frequency elsewhere.
    std::vector<float> m_ratios;
};

} // namespace biaslens
