#pragma once

#include "core/concepts/ConceptScores.h"

namespace biaslens {

/// Finds splits of the images into two clearly separate clusters of shallow features, without labels: each once, the
/// best separated first. The search also starts from the presence of `objects`.
std::vector<ScoredConcept> discoverSources(const FeatureList& features, const std::vector<ScoredConcept>& objects);

} // namespace biaslens
