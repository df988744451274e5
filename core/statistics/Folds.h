#pragma once

#include "core/domain/Task.h"

namespace biaslens {

/// A fold per image, from `task.labels` and `task.clusterIds`. Each cluster lies in one fold, and the clusters of each
/// class are spread evenly.
std::vector<int> assignFolds(const Task& task);

/// At most `count` indices in ascending order, drawn at random from each class in turn.
std::vector<int> sampleByClass(const Task& task, int count);

/// The images of a task whose backbone features are computed at this working size.
std::vector<int> selectFeatureSample(const Task& task, int imageSize);

/// The task with only the images at `indices`, which become its training split.
Task selectImages(const Task& task, const std::vector<int>& indices);

/// At most `count` evenly spaced elements.
std::vector<int> sampleEvenlySpaced(const std::vector<int>& indices, std::size_t count);

} // namespace biaslens
