#pragma once

#include "core/common/Progress.h"
#include "core/cues/CueDetector.h"
#include "core/discovery/Ranking.h"

namespace biaslens {

/// Increase it when a detector or the evaluator changes, so that detections that projects have cached are repeated.
inline constexpr int detectionVersion = 1;

/// Whether objects, backgrounds and sources were looked for, or why not.
enum class ConceptSearch { NoBackbone, SmallImages, Done };

/// The evaluated shortcuts of a data set. They depend on its training and validation images alone, and on no run.
struct Detection {
    ShortcutList shortcuts; ///< in the order that `rankShortcuts` expects
    CueStatistics cueStatistics;
    ConceptSearch conceptSearch = ConceptSearch::NoBackbone;
    int conceptImageCount = 0; ///< the size of the sample that concepts are measured on
    ConceptNames conceptNames;
};

/// The data set without its test images and metadata. The caller sets `load`.
Task createTask(const Dataset& dataset);

/// Runs every detector.
Detection runDetection(const Dataset& dataset, const Task& task, const ImageLoader& loadImages,
                       const Progress& progress);

} // namespace biaslens
