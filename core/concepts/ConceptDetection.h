#pragma once

#include "core/concepts/ConceptScores.h"
#include "core/discovery/Ranking.h"
#include "core/domain/Detector.h"

namespace biaslens {

/// The features of some of a task's images.
struct FeatureSample {
    std::vector<int> indices;
    FeatureList features;
};

/// Discovers objects, backgrounds and sources, and evaluates them on the sample. Each cause is listed once: a concept
/// that repeats another, or a strong one of `cues`, is left out. The best separated come first.
ShortcutList detectConcepts(const Task& task, const FeatureSample& sample, const ShortcutList& cues,
                            const std::function<void()>& yield);

/// Evaluates a concept whose scores are those of the images at `indices`. Group 1 holds the images that have it.
Shortcut evaluateConcept(const Task& task, const std::vector<int>& indices, ScoredConcept scored);

} // namespace biaslens
