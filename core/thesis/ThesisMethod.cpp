#include "core/thesis/ThesisMethod.h"

#include "core/nn/ModelAdapters.h"
#include "core/nn/TrainingLoop.h"
#include "core/thesis/Plateau.h"
#include "core/thesis/ThesisSetUp.h"

namespace biaslens {
namespace {

class ThesisEditor final : public TensorEditor {
public:
    ThesisEditor(const ModelSpec& spec, SharedWeights weights)
        : TensorEditor(spec.getInputShape(), std::move(weights), "bias.classifier", true), m_networks(spec, getLayers())
    {
    }

    bool reachesTypicalBias() const override { return false; }
    std::vector<TransformType> listTransforms() const override { return {}; }
    BiasPath findPath(const Latent& bias, int target) const override
    {
        return deepFool(getBiasClassifier(), bias, target);
    }

protected:
    std::pair<Tensor, Tensor> encodeTensor(const Tensor& images) const override
    {
        return {m_networks.encode("signal", images).mean, m_networks.encode("bias", images).mean};
    }
    Tensor decodeTensor(const Tensor& signal, const Tensor& bias) const override
    {
        return m_networks.pixelLogits(at::cat({signal, bias}, 1)).sigmoid();
    }

private:
    ThesisNetworks m_networks;
};

std::map<std::string, Tensor> getLossTerms(const ThesisLoss& loss)
{
    return {{"loss.reconstruction", loss.reconstruction},
            {"loss.divergence", loss.divergence},
            {"loss.debiased", loss.signal},
            {"loss.shortcut", loss.bias},
            {"loss.total", loss.total()}};
}

class ThesisMethod final : public Method {
public:
    explicit ThesisMethod(const MethodContext& context) : m_context(context) {}

    void train() override
    {
        m_setUp = std::make_unique<ThesisSetUp>(m_context, m_weights);
        ThesisSetUp& setUp = *m_setUp;
        learningNetworks().pass(setUp.example, nullptr); // creates the weights
        const RunSettings& settings = m_context.settings;
        const bool resnet = setUp.isResnet();
        const int stepsPerEpoch = setUp.stepsPerEpoch();
        const double rate = settings.learningRate > 0 ? settings.learningRate : 1e-3;
        const int typicalEpochs = resnet ? 100 : 50;
        Plateau plateau(resnet ? 20 : 2);
        int epochsDone = 0;

        m_context.loop.run(
            {.name = "thesis",
             .parameters = collectParameters(m_weights),
             .memory = setUp.memory({Classifier::Debiased, Classifier::Shortcut})
                           .with(m_weights)
                           .withValue(plateau)
                           .withValue(epochsDone)
                           .withValue(m_bestEpoch),
             .batchSize = setUp.batchSize,
             .stepsPerEpoch = static_cast<double>(stepsPerEpoch),
             .steps = stepsPerEpoch * (settings.epochs > 0 ? settings.epochs : 1000),
             .stepsPerPoint = std::max(1, stepsPerEpoch / (resnet ? 30 : 4)),
             .stepsPerValidation = stepsPerEpoch,
             .rate = [&](int) { return rate * plateau.rateFactor(); },
             .loss = [&](int step) { return trainingLoss(setUp.getBatch(step)); },
             .validate =
                 [&] {
                     ++epochsDone;
                     if (plateau.record(computeValidationLoss())) {
                         m_bestEpoch = epochsDone;
                         m_context.loop.checkpoint(current());
                     }
                     return plateau.epochsLeft() > 0;
                 },
             .expectedSteps =
                 [&] { return stepsPerEpoch * std::max(typicalEpochs, epochsDone + plateau.epochsLeft()); }});
    }

    Snapshot current() const override
    {
        if (!m_setUp)
            return {};
        return {openThesisModel(m_setUp->spec, cloneDetached(m_weights)),
                m_setUp->predictions(),
                {.choice = {Classifier::Debiased, ChoiceReason::OnlyClassifier},
                 .usedCuda = m_context.device.is_cuda(),
                 .bestEpoch = m_bestEpoch}};
    }

    Snapshot best() const override { return m_bestEpoch > 0 ? m_context.loop.lastCheckpoint() : current(); }

private:
    ThesisNetworks learningNetworks() { return {m_setUp->spec, Layers::training(m_weights, m_context.random)}; }

    /// Also notes each image's predictions, which the passes give for free.
    ThesisLoss computeLoss(const Samples& samples, const Tensor& batch, bool learning)
    {
        const auto networks =
            learning ? learningNetworks() : ThesisNetworks(m_setUp->spec, Layers::evaluating(m_weights));
        const Tensor images = learning ? m_setUp->trainingImages(batch) : samples.images(batch);
        const VaePass pass = networks.pass(images, learning ? &m_context.random : nullptr);
        m_setUp->recordPredictions(Classifier::Debiased, samples, batch, pass.signalLogits);
        m_setUp->recordPredictions(Classifier::Shortcut, samples, batch, pass.biasLogits);
        return thesisLoss(pass, images, samples.labels.index_select(0, batch), networks.pixelModel());
    }

    Tensor trainingLoss(const Tensor& batch)
    {
        const auto curves = getLossTerms(computeLoss(m_setUp->train, batch, true));
        for (const auto& [series, value] : curves)
            m_context.loop.track(series, value);
        return curves.at("loss.total");
    }

    double computeValidationLoss()
    {
        const Samples& validation = m_setUp->validation;
        std::map<std::string, double> means;
        for (const Tensor& batch : validation.all().split(m_setUp->batchSize)) {
            m_context.loop.yield();
            const double weight = static_cast<double>(batch.size(0)) / static_cast<double>(validation.count());
            for (const auto& [series, value] : getLossTerms(computeLoss(validation, batch, false)))
                means[series] += weight * value.item<double>();
        }
        for (const auto& [series, value] : means)
            m_context.loop.plot(series, true, value);
        m_setUp->plotAccuracies();
        return means.at("loss.total");
    }

    MethodContext m_context;
    Weights m_weights;
    std::unique_ptr<ThesisSetUp> m_setUp;
    int m_bestEpoch = 0;
};

} // namespace

std::unique_ptr<Method> createThesisMethod(const MethodContext& context)
{
    return std::make_unique<ThesisMethod>(context);
}

std::shared_ptr<const Model> openThesisModel(const ModelSpec& spec, Weights weights)
{
    ModelBuilder builder(spec, std::move(weights));
    for (const Branch branch : {Branch::Signal, Branch::Bias}) {
        builder.addEmbedder(branch, createEncoderFunction(spec, branch));
        builder.addPredictor(branch == Branch::Bias ? Classifier::Shortcut : Classifier::Debiased,
                             [spec, branch](const Layers& layers, const Tensor& images) {
                                 return ThesisNetworks(spec, layers)
                                     .classify(getBranchName(branch),
                                               createEncoderFunction(spec, branch)(layers, images));
                             });
    }
    return builder.build(std::make_shared<ThesisEditor>(spec, builder.getWeights()));
}

} // namespace biaslens
