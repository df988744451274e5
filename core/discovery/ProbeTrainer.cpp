#include "core/discovery/ProbeTrainer.h"

#include "core/discovery/ProbeFeatures.h"
#include "core/nn/Losses.h"
#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"

namespace biaslens {
namespace {

constexpr std::int64_t maxSamplePixels = 1 << 26;
constexpr int probeBatchSize = 128;

/// Kish's effective sample size when every class is weighted equally.
double computeEffectiveCount(const Tensor& labels)
{
    const Tensor weights = 1 / computeStratumSizes(labels);
    return (weights.sum().square() / weights.square().sum()).item<double>();
}

} // namespace

int getNetworkImageSize(int imageSize)
{
    return std::min(imageSize, std::clamp(imageSize / 32 * 16, 32, 64));
}

ProbeTrainer::ProbeTrainer(const TaskContext& context, const std::vector<int>& targets, int imageSize,
                           const std::vector<ProbeType>& types)
    : m_context(context), m_patchImageSize(getNetworkImageSize(imageSize))
{
    const Tensor allTargets = toTensor(targets, context.device);
    const std::int64_t maxCount = std::max<std::int64_t>(2048, maxSamplePixels / (imageSize * imageSize));
    const auto drawSample = [&](const std::vector<int>& population, std::int64_t count) {
        const Tensor indices = toTensor(population, context.device);
        const Tensor drawn = sampleStratified(allTargets.index_select(0, indices), count, context.random);
        return std::get<0>(indices.index_select(0, drawn).sort());
    };
    const Tensor trainIndices = drawSample(context.task.train, maxCount);
    m_indices = at::cat({trainIndices, drawSample(context.task.validation, maxCount / 4)});
    m_targets = allTargets.index_select(0, m_indices);
    m_trainMask = at::arange(m_indices.size(0), allTargets.options()) < trainIndices.size(0);

    const auto isRequested = [&](ProbeType type) { return std::ranges::contains(types, type); };
    const bool needsPatches = isRequested(ProbeType::Patches);
    RowCollector colours(m_indices.size(0));
    RowCollector textures(m_indices.size(0));
    RowCollector cells(m_indices.size(0));
    RowCollector patches(m_indices.size(0));
    forEachImageChunk(context, m_indices, imageSize, [&](const Tensor& images) {
        colours.add(computeColourFeatures(images));
        if (needsPatches || isRequested(ProbeType::Texture))
            textures.add(computeTextureFeatures(images));
        if (isRequested(ProbeType::Region))
            cells.add(computeCellFeatures(images).to(at::kHalf));
        if (needsPatches)
            patches.add(fromUnitRange(downsampleImages(images, m_patchImageSize)));
    });
    m_colourFeatures = colours.whole();
    m_textureFeatures = textures.whole();
    m_cellFeatures = cells.whole();
    m_patchBytes = patches.whole();
}

Tensor ProbeTrainer::selectCells(const Tensor& mask) const
{
    if (!m_cellFeatures.defined())
        return at::zeros({1}, m_targets.options());
    return selectDiscriminativeCells(m_cellFeatures, m_targets.masked_fill(~mask, -1), m_context.task.classCount);
}

TrainedProbe ProbeTrainer::train(ProbeType type, const Tensor& mask, double lengthFactor)
{
    const int classCount = m_context.task.classCount;
    const bool usesPatches = type == ProbeType::Patches;
    const Tensor cells = type == ProbeType::Region ? selectCells(mask) : at::zeros({1}, m_targets.options());
    const Tensor features = usesPatches                  ? at::cat({m_colourFeatures, m_textureFeatures}, 1)
                            : type == ProbeType::Colour  ? m_colourFeatures
                            : type == ProbeType::Texture ? m_textureFeatures
                                                         : m_cellFeatures.index_select(1, cells).to(at::kFloat);
    const Tensor trainFeatures = features.index({mask});
    Weights weights{{"centre", trainFeatures.mean(0)},
                    {"spread", trainFeatures.std(0, false) + 1e-3},
                    {"cells", cells.to(at::kFloat)}};
    const auto computeLogits = [&](const Layers& layers, const Tensor& batch) {
        const Tensor images = usesPatches ? toUnitRange(m_patchBytes.index_select(0, batch)) : Tensor();
        return computeProbeLogits(layers, features.index_select(0, batch), images, classCount);
    };

    // At most 20 epochs: a longer run on few images would memorize the bias-conflicting ones.
    const int standardSteps = usesPatches ? 500 * 32 / std::max(32, m_patchImageSize) : 560 + 20 * classCount;
    const int maxSteps = static_cast<int>(lengthFactor * standardSteps);
    const int steps = std::clamp(static_cast<int>(20 * computeEffectiveCount(m_targets.index({mask})) / probeBatchSize),
                                 60, maxSteps);
    const Tensor batches = m_context.random.draw(mask / computeStratumSizes(m_targets), steps * probeBatchSize);
    const Layers layers = Layers::training(weights, m_context.random);
    computeLogits(layers, batches.slice(0, 0, probeBatchSize)); // creates the weights

    const std::string series = "loss." + getKey(type);
    m_context.loop.run({.name = "shortcut",
                        .continues = series,
                        .fraction = usesPatches ? 0.03 : 0.003,
                        .parameters = collectParameters(weights),
                        .batchSize = probeBatchSize,
                        .stepsPerEpoch = static_cast<double>(trainFeatures.size(0)) / probeBatchSize,
                        .steps = steps,
                        .stepsPerPoint = steps / 10,
                        .rate = createOneCycleSchedule(1e-2, steps),
                        .loss = [&](int step) {
                            const Tensor batch = batches.narrow(0, step * probeBatchSize, probeBatchSize);
                            Tensor loss =
                                generalisedCrossEntropy(computeLogits(layers, batch), m_targets.index_select(0, batch));
                            m_context.loop.track(series, loss);
                            return loss;
                        }});

    const at::NoGradGuard noGradients;
    RowCollector logits(m_targets.size(0));
    for (const Tensor& batch : at::arange(m_targets.size(0), m_targets.options())
                                   .split(usesPatches ? getChunkSize(m_patchImageSize) : 8192)) {
        m_context.loop.yield();
        logits.add(computeLogits(Layers::evaluating(weights), batch));
    }
    return {{type, m_patchImageSize}, cloneDetached(weights), logits.whole(), steps < maxSteps};
}

} // namespace biaslens
