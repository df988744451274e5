#pragma once

#include "core/domain/Shortcut.h"
#include "core/domain/Task.h"

namespace biaslens {

/// What a candidate alone predicts for one image.
struct CandidatePrediction {
    static constexpr int unmarkedClass = -1;

    int predictedClass = unmarkedClass;
    float labelProbability = 0;
    /// Whether the prediction was made without the labels of the image's cluster. Only those count as evidence.
    bool isOutOfFold = false;

    // Only from probes, in logits:
    float margin = 0;             ///< of the predicted class over the runner-up
    float labelDeficit = 0;       ///< of the label under the predicted class
    bool isLabelUnlikely = false; ///< the label ranks in the lower half of the classes
};

/// A possible shortcut before evaluation.
struct Candidate {
    /// The detector sets the identity, the scores, the mask and `evidence.markedClasses`. It sets `groups.imageGroups`
    /// only for categorical values; otherwise the groups follow the predictions.
    Shortcut shortcut;
    std::vector<CandidatePrediction> predictions;
    /// Where classes are marked: the prediction among all classes for each image.
    std::vector<int> allClassPredictions;
    bool isProbe = false;
};

class ShortcutEvaluator;

/// Called during long work. It cancels the work by throwing.
using DetectionProgress = std::function<void(std::int64_t done, std::int64_t total)>;

/// Proposes candidates. It gives no verdict of its own.
class Detector {
public:
    virtual ~Detector() = default;

    virtual ShortcutKind getKind() const = 0;
    /// How many candidates it tries, including those that it does not return.
    virtual int getCandidateCount() const = 0;
    /// `evaluator` lets a detector skip expensive candidates.
    virtual std::vector<Candidate> detect(const Task& task, const ShortcutEvaluator& evaluator,
                                          const DetectionProgress& progress) = 0;
};

} // namespace biaslens
