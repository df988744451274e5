#pragma once

#include "core/domain/Classifier.h"

namespace biaslens {

/// Why new images get the classifier that they do. Stored in project files by number.
enum class ChoiceReason {
    Unfinished,
    OnlyClassifier,
    Requested, ///< the user named a bias
    NoStrongShortcut,
    TooFewConflicts,
    Inseparable, ///< the bias-conflicting images show no signal besides the shortcut
    NoGain,
    Gain,
};

/// The name in JSON.
inline std::string getKey(ChoiceReason reason)
{
    return std::array{"unfinished", "only", "asked", "weak", "few", "inseparable", "unneeded", "signal"}.at(
        static_cast<std::size_t>(reason));
}

struct ClassifierChoice {
    Classifier classifier = Classifier::Ordinary;
    ChoiceReason reason = ChoiceReason::Unfinished;
    /// The probability that a bias-conflicting validation image outscores, for its label, an image of the same group
    /// and another label. It is 0.5 if only the shortcut predicts the label.
    double separation = 0.5;
};

/// What a method determined during training.
struct TrainingSummary {
    ClassifierChoice choice;
    bool usedCuda = false;
    int bestEpoch = 0; ///< 0 where the last weights are kept
    int classifierSteps = 0;
    int residualSteps = 0;   ///< 0 without a residual ensemble
    int headImageCount = 0;  ///< the images that the heads on the backbone were fitted to; 0 without heads
    double residualBias = 0; ///< the fraction of the shortcut that is subtracted from the debiased logits
};

} // namespace biaslens
