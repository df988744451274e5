#include "core/nn/ModelAdapters.h"

#include "core/nn/Sampling.h"
#include "core/nn/Tracing.h"

namespace biaslens {
namespace {

at::Device getDevice(const Weights& weights)
{
    return weights.begin()->second.device();
}

/// A function together with the weights that it reads.
struct BoundNetwork {
    SharedWeights weights;
    NetworkFunction function;

    Tensor operator()(const Tensor& images) const { return function(Layers::evaluating(*weights), images); }
    Tensor apply(const Pixels& images) const { return mapInChunks(toBytes(images, getDevice(*weights)), *this); }
};

class TensorPredictor final : public Predictor {
public:
    TensorPredictor(BoundNetwork network, InputShape inputShape)
        : m_network(std::move(network)), m_inputShape(inputShape)
    {
    }

    std::vector<Probabilities> predict(const Pixels& images) const override
    {
        return toRows(m_network.apply(images).softmax(1));
    }
    OperatorGraph exportGraph() const override
    {
        const auto [imageSize, channels] = m_inputShape;
        return traced(at::zeros({1, channels, imageSize, imageSize}, getDevice(*m_network.weights)),
                      [this](const Tensor& images) { return m_network(images).softmax(1); });
    }

private:
    BoundNetwork m_network;
    InputShape m_inputShape;
};

class TensorEmbedder final : public Embedder {
public:
    explicit TensorEmbedder(BoundNetwork network) : m_network(std::move(network)) {}

    std::vector<Latent> embed(const Pixels& images) const override { return toRows(m_network.apply(images)); }

private:
    BoundNetwork m_network;
};

} // namespace

ModelBuilder::ModelBuilder(const ModelSpec& spec, Weights weights)
    : m_weights(std::make_shared<const Weights>(std::move(weights))),
      m_model{.spec = spec, .exportWeights = [shared = m_weights] { return toArrays(*shared); }}
{
}

void ModelBuilder::addPredictor(Classifier classifier, NetworkFunction computeLogits)
{
    m_model.predictors[classifier] = std::make_shared<TensorPredictor>(
        BoundNetwork{m_weights, std::move(computeLogits)}, m_model.spec.getInputShape());
}

void ModelBuilder::addEmbedder(Branch branch, NetworkFunction computeEmbedding)
{
    m_model.embedders[branch] = std::make_shared<TensorEmbedder>(BoundNetwork{m_weights, std::move(computeEmbedding)});
}

std::shared_ptr<const Model> ModelBuilder::build(std::shared_ptr<const CounterfactualEditor> editor)
{
    m_model.editor = std::move(editor);
    return std::make_shared<const Model>(m_model);
}

TensorEditor::TensorEditor(InputShape inputShape, SharedWeights weights, const std::string& headName, bool isRectified)
    : m_inputShape(inputShape), m_weights(std::move(weights)),
      m_biasClassifier{toRows(getLayers()[headName].stored("weight")), toFloats(getLayers()[headName].stored("offset")),
                       isRectified}
{
}

std::vector<Latents> TensorEditor::encode(const Pixels& images) const
{
    const auto [signal, bias] = encodeTensor(toUnitRange(toBytes(images, getDevice(*m_weights))));
    std::vector<Latents> latents;
    latents.reserve(images.count());
    for (int i = 0; i < images.count(); ++i)
        latents.push_back({toFloats(signal[i]), toFloats(bias[i])});
    return latents;
}

Pictures TensorEditor::decode(std::span<const Latents> latents) const
{
    const auto stackPart = [&](Latent Latents::* part) {
        std::vector<Tensor> rows;
        for (const Latents& image : latents)
            rows.push_back(at::tensor(image.*part));
        return at::stack(rows).to(getDevice(*m_weights));
    };
    const Tensor pictures = decodeTensor(stackPart(&Latents::signal), stackPart(&Latents::bias));
    return {m_inputShape.imageSize, m_inputShape.channels, toFloats(pictures.clamp(0, 1).permute({0, 2, 3, 1}))};
}

} // namespace biaslens
