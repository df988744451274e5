#pragma once

#include "core/discovery/Ranking.h"
#include "core/domain/Detector.h"

namespace biaslens {

/// Runs the detectors and evaluates all their candidates. The result is in the order that `rankShortcuts` expects.
ShortcutList detectShortcuts(const Task& task, const std::vector<Detector*>& detectors,
                             const DetectionProgress& progress);

/// Adds evaluated concepts to the result of `detectShortcuts`, and relates the columns to them. A strong concept
/// replaces the mixture of cues, which it explains.
ShortcutList addConcepts(const Task& task, const ShortcutList& shortcuts, const ShortcutList& concepts);

} // namespace biaslens
