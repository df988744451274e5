#pragma once

#include "core/discovery/ProbeNetwork.h"
#include "core/nn/Method.h"

namespace biaslens {

struct TrainedProbe {
    ProbeSpec spec;
    Weights weights;
    Tensor logits;                  ///< a row per image of the trainer's sample
    bool reachedEpochLimit = false; ///< so a larger length factor would not train longer
};

/// Trains probes on a sample of a task's images, whose features it computes once. The loss is the generalised
/// cross-entropy, which favours what is easy to learn.
class ProbeTrainer {
public:
    /// `targets` hold a class per image of the task, and stratify the sample. Features are computed at `imageSize`, for
    /// `types` only.
    ProbeTrainer(const TaskContext& context, const std::vector<int>& targets, int imageSize,
                 const std::vector<ProbeType>& types);

    /// The sample, as indices into the task.
    const Tensor& getIndices() const { return m_indices; }
    const Tensor& getTargets() const { return m_targets; }
    /// Marks the sample's training images, as opposed to its validation images.
    const Tensor& getTrainMask() const { return m_trainMask; }

    /// Trains on the images that `mask` marks, for `lengthFactor` times the type's standard length.
    TrainedProbe train(ProbeType type, const Tensor& mask, double lengthFactor = 1);
    /// The cells of `computeCellFeatures` that best separate the targets of the marked images.
    Tensor selectCells(const Tensor& mask) const;

private:
    TaskContext m_context;
    int m_patchImageSize;
    Tensor m_indices;
    Tensor m_targets;
    Tensor m_trainMask;
    Tensor m_colourFeatures;
    Tensor m_textureFeatures;
    Tensor m_cellFeatures;
    Tensor m_patchBytes;
};

/// The length factor of a patch probe whose groups are used, since each misassigned image would count as
/// bias-conflicting.
inline constexpr double precisePatchLengthFactor = 5;

/// The input size of convolutional networks for images of `imageSize`: from 28 to 64.
int getNetworkImageSize(int imageSize);

} // namespace biaslens
