#pragma once

#include "core/cues/ColumnGroups.h"
#include "core/domain/Classifier.h"
#include "core/domain/Estimate.h"

namespace biaslens {

/// For each classifier and image, probabilities from weights that never learned from that image; else none.
using OutOfSampleScores = std::map<Classifier, std::vector<Probabilities>>;

struct GroupScore {
    QString group;
    Classifier classifier = Classifier::Debiased;
    Estimate accuracy;
    /// Of the positive class, or with more than two classes the mean over those present. NaN where undefined.
    double sensitivity = 0;
    double specificity = 0;
    double auc = 0;
    QString importedName; ///< if set, the row is that predictor's, and not `classifier`'s
};

/// An audited model or table of predictions, on the test images. It may have been trained on any others.
struct ImportedScores {
    QString name;
    std::vector<Probabilities> scores; ///< per image; empty for one without a prediction
    bool hasProbabilities = true;      ///< otherwise each score is 1 for the predicted class
    Estimate accuracy;
};

/// The user's choice. Without one: of two classes, the one that is not called normal, benign or the like;
/// else the second.
int findPositiveClass(const Dataset& dataset);

/// Over those of `images` that have a score.
Estimate estimateScoreAccuracy(const Dataset& dataset, const std::vector<int>& clusterIds,
                               const std::vector<Probabilities>& scores, const std::vector<int>& images);

/// The group on which `chosen` does worst comes first; without classifiers, that of the first imported predictor.
std::vector<GroupScore> scoreGroups(const Dataset& dataset, const std::vector<int>& clusterIds,
                                    const ColumnGroups& groups, const OutOfSampleScores& scores, Classifier chosen,
                                    const std::vector<ImportedScores>& imported);

} // namespace biaslens
