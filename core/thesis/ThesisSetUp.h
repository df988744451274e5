#pragma once

#include "core/nn/ModelAdapters.h"
#include "core/nn/Samples.h"
#include "core/nn/TrainingState.h"
#include "core/thesis/ThesisNetworks.h"

namespace biaslens {

/// What the thesis's method and its baselines share: data, network, batches and the latest predictions.
class ThesisSetUp {
public:
    /// Adds the input's mean and spread to `weights`.
    ThesisSetUp(const MethodContext& context, Weights& weights);

    bool isResnet() const { return spec.network == "resnet"; }
    int stepsPerEpoch() const { return static_cast<int>(train.count() / batchSize); }
    /// Goes through the images in a new order each epoch. Steps must come in turn.
    Tensor getBatch(int step);
    /// Augmented where the network calls for it.
    Tensor trainingImages(const Tensor& batch);

    /// Its own part of a stage's. Predictions can be noted for `classifiers` from then on.
    TrainingState memory(const std::vector<Classifier>& classifiers);
    void recordPredictions(Classifier classifier, const Samples& samples, const Tensor& batch, const Tensor& logits);
    Predictions predictions() const;
    void plotAccuracies() const;

    ModelSpec spec;
    Samples train;
    Samples validation;
    std::int64_t batchSize = 0;
    Tensor example; ///< a few images

private:
    MethodContext m_context;
    Tensor m_order;
    std::map<Classifier, Tensor> m_predicted;
};

/// The prefix of a branch's weights.
inline std::string getBranchName(Branch branch)
{
    return branch == Branch::Bias ? "bias" : "signal";
}

/// Maps images to the branch's posterior means.
inline NetworkFunction createEncoderFunction(const ModelSpec& spec, Branch branch)
{
    return [spec, branch](const Layers& layers, const Tensor& images) {
        return ThesisNetworks(spec, layers).encode(getBranchName(branch), images).mean;
    };
}

/// For the thesis's method and its baselines.
std::int64_t estimateThesisMemory(const TrainingData& data, const RunSettings& settings);

} // namespace biaslens
