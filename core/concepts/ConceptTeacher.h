#pragma once

#include "core/concepts/ConceptScores.h"

namespace biaslens {

/// A rectangle in fractions of the image's width and height.
struct ConceptBox {
    int image = 0;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// What the user has said about a concept. Images are indices into the features.
struct ConceptFeedback {
    std::vector<ConceptBox> boxes;
    std::vector<int> accepted;
    std::vector<int> rejected;
};

/// Learns a concept from a few examples. Immutable, so any thread may use it.
class ConceptTeacher {
public:
    explicit ConceptTeacher(FeatureList features);
    ~ConceptTeacher();

    /// Throws std::invalid_argument if `feedback` has no box that overlaps its image.
    ScoredConcept learn(const ConceptFeedback& feedback) const;

private:
    struct State;
    std::unique_ptr<const State> m_state;
};

} // namespace biaslens
