#pragma once

#include "core/compact/SignalNetwork.h"
#include "core/nn/Samples.h"

namespace biaslens {

/// A sample of images with their bias groups. Rare (group, label) pairs are kept whole.
struct GroupedSamples : Samples {
    int groupCount = 0;
    int classCount = 0;
    Tensor groups;
    Tensor isConflicting;
    Tensor sampleWeights; ///< how many images of the data each one represents

    static GroupedSamples load(const MethodContext& context, const std::vector<int>& indices, int imageSize,
                               int targetSize, std::int64_t maxCount);
};

/// Augmentation that moves each image to a random group of one shortcut.
struct GroupAugmentation {
    Weights transforms;
    Tensor imageGroups; ///< for every image of the task
    int groupCount = 0;
};

struct ClassifierPlan {
    Classifier classifier = Classifier::Ordinary;
    std::string stage;
    double fraction = 0; ///< of the run's time
    SignalShape shape;
    int steps = 0;
    std::vector<GroupAugmentation> augmentations;
    CueRemoval removal;
    Weights removalWeights;
    bool isTwin = false; ///< of another network, whose curves represent both
};

inline constexpr int classifierBatch = 64;
/// Images beyond this are read batch by batch.
inline constexpr std::int64_t classifierBytes = 300'000'000;

/// The logarithm of the count of each (group, label) pair, a row per group.
Tensor computeLogPairCounts(const GroupedSamples& train);

/// The step count from which the debiased classifier memorizes the bias-conflicting images.
int computeMaxStepCount(const GroupedSamples& train);

/// Trains the network in `weights`, which starts empty.
///
/// The debiased classifier corrects the imbalance between (group, label) pairs partly by oversampling rare pairs, and
/// partly by logit adjustment (Menon et al. 2021).
void trainClassifier(const MethodContext& context, const ClassifierPlan& plan, const GroupedSamples& train,
                     const GroupedSamples& validation, Weights& weights);

/// The same for two networks at once. `second` is modified on another thread.
void trainConcurrently(const MethodContext& context, const std::array<ClassifierPlan, 2>& plans,
                       const GroupedSamples& train, const GroupedSamples& validation, Weights& first, Weights& second);

} // namespace biaslens
