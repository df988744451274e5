#pragma once

#include <QStringList>
#include <opencv2/core.hpp>

namespace biaslens {

/// Ten of Hendrycks and Dietterich's CIFAR corruptions at severity 5, in the order of the classes that get them.
QStringList corruptionNames();

/// Takes and returns 8-bit RGB of 32 × 32.
cv::Mat corrupt(const cv::Mat& image, int corruption, cv::RNG& generator);

} // namespace biaslens
