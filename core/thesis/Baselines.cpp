#include "core/thesis/Baselines.h"

#include "core/nn/ModelAdapters.h"
#include "core/nn/TrainingLoop.h"
#include "core/thesis/Difficulty.h"
#include "core/thesis/ThesisSetUp.h"

namespace biaslens {
namespace {

struct BaselinePass {
    Tensor signal;
    Tensor bias;
    std::map<Classifier, Tensor> logits;
};

/// DisEnt's classifiers read both latents, and train only their own.
std::map<Classifier, Tensor> crossedLogits(const ThesisNetworks& networks, const Tensor& signal, const Tensor& bias)
{
    return {{Classifier::Debiased, networks.classify("signal", at::cat({signal, bias.detach()}, 1))},
            {Classifier::Shortcut, networks.classify("bias", at::cat({signal.detach(), bias}, 1))}};
}

BaselinePass baselinePass(const std::string& method, const ThesisNetworks& networks, const Tensor& images)
{
    const Tensor signal = networks.encode("signal", images).mean;
    if (method == "vanilla")
        return {signal, {}, {{Classifier::Ordinary, networks.classify("signal", signal)}}};
    const Tensor bias = networks.encode("bias", images).mean;
    if (method == "disent")
        return {signal, bias, crossedLogits(networks, signal, bias)};
    return {signal,
            bias,
            {{Classifier::Debiased, networks.classify("signal", signal)},
             {Classifier::Shortcut, networks.classify("bias", bias)}}};
}

class BaselineMethod final : public Method {
public:
    explicit BaselineMethod(const MethodContext& context) : m_context(context), m_method(context.settings.method) {}

    void train() override
    {
        m_setUp = std::make_unique<ThesisSetUp>(m_context, m_weights);
        ThesisSetUp& setUp = *m_setUp;
        Difficulty difficulty(setUp.train.labels, setUp.spec.classCount);
        const ThesisNetworks networks(setUp.spec, Layers::training(m_weights, m_context.random));
        const BaselinePass first = baselinePass(m_method, networks, setUp.example); // creates the weights
        std::vector<Classifier> classifiers;
        classifiers.reserve(first.logits.size());
        for (const auto& [classifier, logits] : first.logits)
            classifiers.push_back(classifier);

        const RunSettings& settings = m_context.settings;
        const bool disent = m_method == "disent";
        const int epochs = settings.epochs > 0 ? settings.epochs : setUp.isResnet() ? 200 : 100;
        const int steps = disent && settings.epochs == 0 ? 50'000 : epochs * setUp.stepsPerEpoch();
        const double rate = settings.learningRate > 0     ? settings.learningRate
                            : disent && !setUp.isResnet() ? 1e-2
                                                          : 1e-3;
        // After a fifth of its steps DisEnt starts to swap, and its rate halves with each further fifth.
        const auto fifthsDone = [=](int step) { return disent ? static_cast<int>(std::int64_t{5} * step / steps) : 0; };
        m_context.loop.run({.name = m_method,
                            .parameters = collectParameters(m_weights),
                            .memory = setUp.memory(classifiers).with(m_weights).with(difficulty.state()),
                            .batchSize = setUp.batchSize,
                            .stepsPerEpoch = static_cast<double>(setUp.stepsPerEpoch()),
                            .steps = steps,
                            .stepsPerPoint = std::clamp(steps / 400, 1, setUp.stepsPerEpoch()),
                            .stepsPerValidation = std::max(setUp.stepsPerEpoch(), steps / 50),
                            .rate = [&](int step) { return rate / (1 << std::max(0, fifthsDone(step) - 1)); },
                            .loss =
                                [&](int step) {
                                    return computeLoss(networks, setUp.getBatch(step), difficulty,
                                                       fifthsDone(step) > 0);
                                },
                            .validate = [&] { return validate(); }});
    }

    Snapshot current() const override
    {
        if (!m_setUp)
            return {};
        return {openBaseline(m_setUp->spec, cloneDetached(m_weights)),
                m_setUp->predictions(),
                {.choice = {m_method == "vanilla" ? Classifier::Ordinary : Classifier::Debiased,
                            ChoiceReason::OnlyClassifier},
                 .usedCuda = m_context.device.is_cuda()}};
    }

private:
    Tensor computeLoss(const ThesisNetworks& networks, const Tensor& batch, Difficulty& difficulty, bool swaps)
    {
        const BaselinePass pass = baselinePass(m_method, networks, m_setUp->trainingImages(batch));
        const Tensor labels = m_setUp->train.labels.index_select(0, batch);
        std::map<Classifier, Tensor> errors;
        for (const auto& [classifier, logits] : pass.logits) {
            m_setUp->recordPredictions(classifier, m_setUp->train, batch, logits);
            errors[classifier] = crossEntropies(logits, labels);
            m_context.loop.track("loss." + getKey(classifier), errors[classifier].mean());
        }
        if (m_method == "vanilla")
            return errors.at(Classifier::Ordinary).mean();

        // Only the generalised cross-entropy trains the bias branch, so under Adam a factor on it would change nothing.
        const Tensor weights =
            difficulty.weigh(batch, errors.at(Classifier::Shortcut), errors.at(Classifier::Debiased));
        const auto combineLosses = [&](const std::map<Classifier, Tensor>& logits, const Tensor& biasLabels) {
            return (weights * crossEntropies(logits.at(Classifier::Debiased), labels)).mean() +
                   generalisedCrossEntropy(logits.at(Classifier::Shortcut), biasLabels);
        };
        if (!swaps)
            return combineLosses(pass.logits, labels);
        const Tensor donors = m_context.random.permutation(batch.size(0));
        return combineLosses(pass.logits, labels) +
               combineLosses(crossedLogits(networks, pass.signal, pass.bias.index_select(0, donors)),
                             labels.index_select(0, donors));
    }

    bool validate()
    {
        const Samples& validation = m_setUp->validation;
        std::map<Classifier, double> sums;
        for (const Tensor& batch : validation.all().split(m_setUp->batchSize)) {
            m_context.loop.yield();
            const ThesisNetworks networks(m_setUp->spec, Layers::evaluating(m_weights));
            for (const auto& [classifier, logits] : baselinePass(m_method, networks, validation.images(batch)).logits) {
                m_setUp->recordPredictions(classifier, validation, batch, logits);
                sums[classifier] +=
                    crossEntropies(logits, validation.labels.index_select(0, batch)).sum().item<double>();
            }
        }
        for (const auto& [classifier, sum] : sums)
            m_context.loop.plot("loss." + getKey(classifier), true, sum / static_cast<double>(validation.count()));
        m_setUp->plotAccuracies();
        m_context.loop.checkpoint(current());
        return true;
    }

    MethodContext m_context;
    std::string m_method;
    Weights m_weights;
    std::unique_ptr<ThesisSetUp> m_setUp;
};

} // namespace

std::unique_ptr<Method> createBaseline(const MethodContext& context)
{
    return std::make_unique<BaselineMethod>(context);
}

std::shared_ptr<const Model> openBaseline(const ModelSpec& spec, Weights weights)
{
    ModelBuilder builder(spec, std::move(weights));
    const bool isVanilla = spec.method == "vanilla";
    for (const Classifier classifier : allClassifiers)
        if ((classifier == Classifier::Ordinary) == isVanilla)
            builder.addPredictor(classifier, [spec, classifier](const Layers& layers, const Tensor& images) {
                return baselinePass(spec.method, ThesisNetworks(spec, layers), images).logits.at(classifier);
            });
    builder.addEmbedder(Branch::Signal, createEncoderFunction(spec, Branch::Signal));
    if (!isVanilla)
        builder.addEmbedder(Branch::Bias, createEncoderFunction(spec, Branch::Bias));
    return builder.build();
}

} // namespace biaslens
