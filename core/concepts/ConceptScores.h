#pragma once

#include "core/domain/Concept.h"
#include "core/domain/FeatureStore.h"

namespace biaslens {

/// A concept, and its score for each image of a `FeatureList`.
struct ScoredConcept {
    Concept detector;
    std::vector<float> scores;
};

/// Positive for an image that has the concept.
std::vector<float> computeImageScores(const Concept& detector, const FeatureList& features);

/// For a concept with a region: a score per patch, row by row.
std::vector<float> computePatchScores(const Concept& detector, const FeatureList::value_type& features);

/// A score per patch, which is positive where the patch resembles others at the edge of its image, and negative on a
/// subject that lies within the image.
std::vector<float> computeSurroundingScores(const FeatureList::value_type& features);

/// For each of `candidates`, the cosine similarity of its subject to that of `query`. The candidates' mean is
/// subtracted from all of them.
std::vector<float> computeSubjectSimilarities(const FeatureList::value_type& query, const FeatureList& candidates);

/// The features that represent an image's subject.
std::vector<float> getSubjectEmbedding(const FeatureList::value_type& features);

} // namespace biaslens
