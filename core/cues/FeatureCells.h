#pragma once

#include "core/domain/Task.h"

#include <opencv2/core.hpp>

namespace biaslens {

/// Assigns every image to a cell of similar features, by k-means on the images of `sample` outside `fold`. Directions
/// in which the classes differ are weighted most.
std::vector<int> assignFeatureCells(const std::vector<cv::Vec3f>& features, const Task& task, std::vector<int> sample,
                                    int fold);

/// The standard deviation of each feature over the sample, or infinity for a constant feature.
cv::Vec3f computeSpread(const std::vector<cv::Vec3f>& features, const std::vector<int>& sample);

} // namespace biaslens
