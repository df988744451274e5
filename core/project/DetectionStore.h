#pragma once

#include "core/cues/Detection.h"
#include "core/project/Project.h"

namespace biaslens {

/// Empty unless the project holds a detection of the current `detectionVersion` for this data set.
std::optional<Detection> loadDetection(const Project& project, qint64 datasetId);

/// Does nothing for a project that is read-only or of an older format, since reading one must not modify it.
void saveDetection(Project& project, qint64 datasetId, const Detection& detection);

} // namespace biaslens
