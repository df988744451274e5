#pragma once

#include "core/nn/Layers.h"

namespace biaslens {

// Adapters from functions on tensors to the interfaces of core/domain, which take plain buffers.

/// Maps N × C × H × W images from 0 to 1 to a row per image, using the weights in `layers`.
using NetworkFunction = std::function<Tensor(const Layers& layers, const Tensor& images)>;
using SharedWeights = std::shared_ptr<const Weights>;

/// Collects the parts of a model around one set of weights.
class ModelBuilder {
public:
    ModelBuilder(const ModelSpec& spec, Weights weights);

    const SharedWeights& getWeights() const { return m_weights; }
    void addPredictor(Classifier classifier, NetworkFunction computeLogits);
    void addEmbedder(Branch branch, NetworkFunction computeEmbedding);
    void addPredictor(Classifier classifier, std::shared_ptr<const Predictor> predictor)
    {
        m_model.predictors[classifier] = std::move(predictor);
    }
    void addEmbedder(Branch branch, std::shared_ptr<const Embedder> embedder)
    {
        m_model.embedders[branch] = std::move(embedder);
    }
    std::shared_ptr<const Model> build(std::shared_ptr<const CounterfactualEditor> editor = nullptr);

private:
    SharedWeights m_weights;
    Model m_model;
};

class TensorEditor : public CounterfactualEditor {
public:
    InputShape getInputShape() const final { return m_inputShape; }
    std::vector<Latents> encode(const Pixels& images) const final;
    Pictures decode(std::span<const Latents> latents) const final;
    const LatentClassifier& getBiasClassifier() const final { return m_biasClassifier; }

protected:
    /// `headName` names the linear layer that classifies the bias latent.
    TensorEditor(InputShape inputShape, SharedWeights weights, const std::string& headName, bool isRectified);

    Layers getLayers() const { return Layers::evaluating(*m_weights); }
    /// The signal and the bias latents, a row per image.
    virtual std::pair<Tensor, Tensor> encodeTensor(const Tensor& images) const = 0;
    virtual Tensor decodeTensor(const Tensor& signal, const Tensor& bias) const = 0;

private:
    InputShape m_inputShape;
    SharedWeights m_weights;
    LatentClassifier m_biasClassifier;
};

} // namespace biaslens
