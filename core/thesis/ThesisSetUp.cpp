#include "core/thesis/ThesisSetUp.h"

#include "core/nn/Augmentation.h"
#include "core/nn/TrainingLoop.h"

#include <bit>

namespace biaslens {
namespace {

constexpr std::int64_t residentBytes = 1'500'000'000;

ModelSpec createThesisSpec(const TrainingData& data, const RunSettings& settings)
{
    const int imageSize = settings.size > 0 ? settings.size : std::clamp(data.nativeSize, minWorkingSize, 32);
    ModelSpec spec{settings.method, settings.network, imageSize, data.channels, data.classCount};
    if (spec.network != "auto")
        return spec;
    std::vector<int> sample;
    for (std::size_t i = 0; i < data.train.size(); i += data.train.size() / 500 + 1)
        sample.push_back(data.train[i]);
    const Pixels pixels = data.load(sample, minWorkingSize);
    // Bernoulli pixels suit small drawings on black, which the thesis calls synthetic.
    const bool synthetic =
        data.nativeSize <= 64 && 3 * std::ranges::count(pixels.values, 0) > std::ssize(pixels.values);
    spec.network = synthetic ? "mlp" : "resnet";
    return spec;
}

/// The thesis's 256, except where the activations of larger images would not fit in a laptop's memory.
std::int64_t getThesisBatchSize(const TrainingData& data, int imageSize)
{
    return std::min<std::int64_t>(std::ssize(data.train), std::clamp(256 * 64 * 64 / (imageSize * imageSize), 32, 256));
}

} // namespace

std::int64_t estimateThesisMemory(const TrainingData& data, const RunSettings& settings)
{
    const ModelSpec spec = createThesisSpec(data, settings);
    const std::int64_t pixels = std::int64_t{spec.imageSize} * spec.imageSize;
    const std::int64_t values = pixels * spec.channels;
    const int encoders = settings.method == "vanilla" ? 1 : 2;
    const int decoders = settings.method == "thesis" ? 1 : 0;
    const bool resnet = spec.network == "resnet";
    const std::int64_t parameters =
        resnet ? 13'300'000 * encoders + 50'300'000 * decoders : values * (100 * encoders + 1024 * decoders);
    // Larger images are widened to the next power of two, and meet narrower layers first.
    const std::int64_t outer = spec.imageSize > 32 ? std::int64_t{56} << 2 * std::bit_width(spec.imageSize - 1U) : 0;
    const std::int64_t activations = 6 * values + (resnet ? (encoders + decoders) * (350'000 + outer) : 0);
    const std::int64_t images = values * std::ssize(data.labels);
    // A weight has a gradient, two moments, and copies for the checkpoint and for saving.
    return 4 * (6 * parameters + getThesisBatchSize(data, spec.imageSize) * activations) +
           (images > residentBytes ? 0 : images);
}

ThesisSetUp::ThesisSetUp(const MethodContext& context, Weights& weights)
    : spec(createThesisSpec(context.data, context.settings)),
      batchSize(getThesisBatchSize(context.data, spec.imageSize)), m_context(context)
{
    const int imageSize = spec.imageSize;
    context.loop.announce("loading");
    train = {context, toTensor(context.data.train, context.device), imageSize, imageSize, residentBytes};
    validation = {context, toTensor(context.data.validation, context.device), imageSize, imageSize, 200'000'000};
    m_order = train.all();

    const Tensor sample = train.images(context.random.integers({(1 << 21) / (imageSize * imageSize)}, train.count()));
    weights["input.mean"] = sample.mean({0, 2, 3}, true);
    weights["input.spread"] = sample.std({0, 2, 3}, true, true).clamp_min(1e-3);
    example = sample.narrow(0, 0, 8).clone();
}

Tensor ThesisSetUp::getBatch(int step)
{
    if (step % stepsPerEpoch() == 0)
        m_order.copy_(m_context.random.permutation(train.count()));
    return m_order.narrow(0, step % stepsPerEpoch() * batchSize, batchSize);
}

Tensor ThesisSetUp::trainingImages(const Tensor& batch)
{
    return isResnet() ? cropAndMirror(train.images(batch), m_context.random) : train.images(batch);
}

TrainingState ThesisSetUp::memory(const std::vector<Classifier>& classifiers)
{
    std::vector tensors{m_order};
    for (const Classifier classifier : classifiers)
        tensors.push_back(m_predicted[classifier] =
                              at::full({std::ssize(m_context.data.labels)}, notPredicted, train.labels.options()));
    return TrainingState(m_context.random).with(tensors);
}

void ThesisSetUp::recordPredictions(Classifier classifier, const Samples& samples, const Tensor& batch,
                                    const Tensor& logits)
{
    m_predicted.at(classifier).index_copy_(0, samples.indices.index_select(0, batch), logits.argmax(1));
}

Predictions ThesisSetUp::predictions() const
{
    Predictions all;
    for (const auto& [classifier, classes] : m_predicted)
        all[classifier] = toInts(classes);
    return all;
}

void ThesisSetUp::plotAccuracies() const
{
    for (const Samples* samples : {&train, &validation})
        for (const auto& [classifier, classes] : m_predicted)
            m_context.loop.plotAccuracy(classifier, samples == &validation, m_context.data, samples->indices,
                                        classes.index_select(0, samples->indices));
}

} // namespace biaslens
