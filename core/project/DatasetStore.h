#pragma once

#include "core/common/Progress.h"
#include "core/dataset/Dataset.h"
#include "core/domain/Images.h"
#include "core/project/Project.h"

#include <opencv2/core/mat.hpp>

#include <span>

namespace biaslens {

/// Adds the data to the project, unless it holds the very same already. A refusal leaves the project as it was.
Dataset importDataset(Project& project, const DataSource& source, const Progress& progress);

Dataset loadDataset(const Project& project, qint64 id);

/// All of it but its images.
void saveDescription(Project& project, const Dataset& dataset);

/// 0 if there is none.
qint64 latestDatasetId(const Project& project);

/// The project's copy of an image, in 8 bits.
cv::Mat loadCachedImage(const Project& project, const Dataset& dataset, int index);

std::vector<cv::Mat> loadCachedImages(const Project& project, const Dataset& dataset, std::span<const int> indices);

/// The source file at its full size, if it is still there and unchanged.
std::optional<cv::Mat> loadSourceImage(const Project& project, const Dataset& dataset, int index);

/// That, or else the project's copy.
cv::Mat loadFullImage(const Project& project, const Dataset& dataset, int index);

Pixels loadPixels(const Project& project, const Dataset& dataset, std::span<const int> indices, int side);

/// Writes a whole copy of the project, which still finds the source files. Replaces `path` once it is complete.
void copyProject(const Project& project, const QString& path);

} // namespace biaslens
