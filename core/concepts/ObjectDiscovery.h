#pragma once

#include "core/concepts/ConceptScores.h"

namespace biaslens {

/// The number of detectors that `discoverObjects` chooses from.
inline constexpr int objectCandidateCount = 72;

/// Finds regions that recur in the patches, without labels: each once, the best separated first. `yield` cancels by
/// throwing.
std::vector<ScoredConcept> discoverObjects(const FeatureList& features, const std::function<void()>& yield);

} // namespace biaslens
