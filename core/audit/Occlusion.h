#pragma once

#include "core/domain/Classifier.h"

#include <opencv2/core/mat.hpp>

#include <functional>
#include <span>

namespace biaslens {

using ImageScorer = std::function<std::vector<Probabilities>(std::span<const cv::Mat> images)>;

struct OcclusionMap {
    int predictedClass = 0;
    /// At the image's size: the mean fall in the predicted class's log-odds when a patch over the pixel is hidden.
    cv::Mat1f drops;
};

/// Slides a patch of a quarter of the image's width and height, in its mean colour, over 49 positions.
OcclusionMap computeOcclusionMap(const cv::Mat& image, const ImageScorer& scoreImages);

} // namespace biaslens
