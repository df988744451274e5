#include "core/compact/ClassifierTraining.h"

#include "core/compact/Distortions.h"
#include "core/counterfactual/AttributeTransforms.h"
#include "core/counterfactual/CueRemoval.h"
#include "core/nn/Losses.h"
#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"

namespace biaslens {
namespace {

/// An image that is drawn more often than this is memorized, and then no longer counteracts the shortcut.
constexpr double maxRepeatCount = 80;

constexpr double defaultSamplingPower = 0.5;

struct Balancing {
    Tensor odds;   ///< of drawing each image
    Tensor shifts; ///< of the logits, a row per group
};

/// How often each (group, label) pair occurs in the data.
class PairCounts {
public:
    explicit PairCounts(const GroupedSamples& train)
        : m_conflicting(train.isConflicting), m_pairs(train.groups * train.classCount + train.labels),
          m_counts(m_pairs.bincount({}, train.groupCount * train.classCount).to(at::kFloat) + 0.5)
    {
    }

    Tensor logs() const { return m_counts.log(); }
    /// `power` is 0 for drawing images as they occur, and 1 for drawing all pairs alike.
    Tensor odds(double power) const { return m_counts.pow(-power).index_select(0, m_pairs); }
    double computeMaxStepCount(double power) const
    {
        const Tensor all = odds(power);
        const Tensor each = (all * m_conflicting).sum() / all.sum() / m_conflicting.sum().clamp_min(1);
        return maxRepeatCount / classifierBatch / std::max(1e-9, each.item<double>());
    }

private:
    Tensor m_conflicting;
    Tensor m_pairs;
    Tensor m_counts;
};

Balancing computeBalancing(const ClassifierPlan& plan, const GroupedSamples& train)
{
    const PairCounts counts(train);
    double sampled = 0;
    double shifted = 0;
    if (plan.classifier == Classifier::Debiased) {
        // A large network memorizes twice as fast.
        const bool isLarge = plan.shape.isLarge;
        sampled = defaultSamplingPower;
        while (sampled > 0.26 && counts.computeMaxStepCount(sampled) < (isLarge ? 2 : 1) * plan.steps)
            sampled -= 0.05;
        // Colour jitter hides part of the shortcut, and that part needs no correction.
        shifted = (!plan.shape.standardises ? 1 : isLarge ? 0.9 : 0.8) - sampled;
        // Adjusted logits leave only the bias-conflicting images to learn from, and a removed cue needs no correction.
        if (plan.removal.isActive())
            shifted = 0;
    }
    return {counts.odds(sampled), shifted * counts.logs().view({train.groupCount, -1})};
}

Tensor loadAugmentedImages(const ClassifierPlan& plan, const GroupedSamples& train, const Tensor& batch,
                           std::vector<GroupAugmentation>& augmentations, Random& random)
{
    Tensor images = train.images(batch);
    for (GroupAugmentation& augmentation : augmentations)
        images = applyTransforms(Layers::training(augmentation.transforms, random), images,
                                 {augmentation.imageGroups.index_select(0, train.indices.index_select(0, batch)),
                                  random.integers({classifierBatch}, augmentation.groupCount),
                                  random.uniform({classifierBatch, 1, 1, 1}, 0.7, 1.1)});
    const Layers removalLayers = Layers::evaluating(plan.removalWeights);
    images = removeCues(plan.removal, removalLayers, images);
    if (plan.shape.standardises)
        images = applyColourJitter(images, random);
    if (plan.shape.symmetry.turn)
        images = applyOverlayAugmentation(
            images,
            removeCues(plan.removal, removalLayers, train.images(random.integers({classifierBatch}, train.count()))),
            random);
    return applyGeometricAugmentation(images, plan.shape.symmetry, random);
}

} // namespace

GroupedSamples GroupedSamples::load(const MethodContext& context, const std::vector<int>& indices, int imageSize,
                                    int targetSize, std::int64_t maxCount)
{
    const BiasGroups& groups = context.data.groups;
    const Tensor population = toTensor(indices, context.device);
    const Tensor imageGroups = toTensor(groups.imageGroups, context.device);
    const Tensor pairs =
        (imageGroups * groups.classCount + toTensor(context.data.labels, context.device)).index_select(0, population);
    const Tensor drawn = std::get<0>(sampleStratified(pairs, maxCount, context.random).sort());
    const Tensor drawnIndices = population.index_select(0, drawn);
    const Tensor drawnPairs = pairs.index_select(0, drawn);
    return {Samples(context, drawnIndices, imageSize, targetSize, classifierBytes),
            groups.getGroupCount(),
            groups.classCount,
            imageGroups.index_select(0, drawnIndices),
            at::tensor(groups.alignment).to(context.device).index_select(0, drawnPairs) == 0,
            computeStratumSizes(pairs).index_select(0, drawn) / computeStratumSizes(drawnPairs)};
}

Tensor computeLogPairCounts(const GroupedSamples& train)
{
    return PairCounts(train).logs().view({train.groupCount, -1});
}

int computeMaxStepCount(const GroupedSamples& train)
{
    return static_cast<int>(PairCounts(train).computeMaxStepCount(defaultSamplingPower));
}

void trainClassifier(const MethodContext& context, const ClassifierPlan& plan, const GroupedSamples& train,
                     const GroupedSamples& validation, Weights& weights)
{
    const int classCount = context.data.classCount;
    const Balancing balancing = computeBalancing(plan, train);
    const Tensor order = context.random.draw(balancing.odds, std::int64_t{plan.steps} * classifierBatch);
    const Layers learning = Layers::training(weights, context.random);
    signalLogits(learning, plan.shape, train.images(order.slice(0, 0, classifierBatch)), classCount); // creates weights
    insertWithPrefix(weights, "removal", plan.removalWeights);
    std::vector<GroupAugmentation> augmentations = plan.augmentations;
    const std::string lossSeries = "loss." + getKey(plan.classifier);

    const auto computeLoss = [&](const Tensor& logits, const GroupedSamples& samples, const Tensor& batch) {
        return crossEntropies(logits + balancing.shifts.index_select(0, samples.groups.index_select(0, batch)),
                              samples.labels.index_select(0, batch));
    };
    // Plots are drawn from images taken as they occur in the data, and the same ones each time.
    const auto drawPlottedSample = [&](const GroupedSamples& samples, std::int64_t count) {
        return (context.random.uniform({samples.count()}) / samples.sampleWeights).argsort().slice(0, 0, count);
    };
    const std::array plotted{drawPlottedSample(train, 500), drawPlottedSample(validation, 1500)};
    const auto validate = [&] {
        for (const bool isValidation : {false, true}) {
            const GroupedSamples& samples = isValidation ? validation : train;
            const Tensor& batch = plotted.at(isValidation ? 1 : 0);
            const Tensor logits = mapInChunks(samples.bytes(batch), [&](const Tensor& images) {
                return signalLogits(Layers::evaluating(weights), plan.shape,
                                    removeCues(plan.removal, Layers::evaluating(plan.removalWeights), images),
                                    classCount);
            });
            context.loop.plotAccuracy(plan.classifier, isValidation, context.data,
                                      samples.indices.index_select(0, batch), logits.argmax(1));
            if (isValidation)
                context.loop.plot(lossSeries, true, computeLoss(logits, samples, batch).mean().item<double>());
        }
        return true;
    };

    const double rate = context.settings.learningRate > 0 ? context.settings.learningRate : 6e-3;
    context.loop.run(
        {.name = plan.stage,
         .continues = plan.isTwin ? "twin" : getKey(plan.classifier),
         .fraction = plan.fraction,
         .parameters = collectParameters(weights),
         .memory = TrainingState(context.random).with(weights),
         .weightDecay = 0.1,
         .muonBoost = plan.shape.isLarge ? 3.0 : 0,
         .batchSize = classifierBatch,
         .stepsPerEpoch = static_cast<double>(context.data.train.size()) / classifierBatch,
         .steps = plan.steps,
         .stepsPerPoint = std::clamp(plan.steps / 40, 1, 100),
         .stepsPerValidation = plan.isTwin ? 0 : std::clamp(plan.steps / 8, 1, 600),
         .rate = createOneCycleSchedule(rate, plan.steps),
         .loss =
             [&](int step) {
                 const Tensor batch = order.narrow(0, std::int64_t{step} * classifierBatch, classifierBatch);
                 const Tensor images = loadAugmentedImages(plan, train, batch, augmentations, context.random);
                 Tensor loss = computeLoss(signalLogits(learning, plan.shape, images, classCount), train, batch).mean();
                 if (!plan.isTwin)
                     context.loop.track(lossSeries, loss);
                 return loss;
             },
         .validate = validate});
}

void trainConcurrently(const MethodContext& context, const std::array<ClassifierPlan, 2>& plans,
                       const GroupedSamples& train, const GroupedSamples& validation, Weights& first, Weights& second)
{
    Random secondRandom(context.random.integers({}, 1 << 30).item<int>(), context.device);
    context.loop.runConcurrently(
        [&] { trainClassifier(context, plans[0], train, validation, first); },
        [&](TrainingLoop& loop) {
            const MethodContext secondContext{
                {context.task, context.device, secondRandom, loop}, context.data, context.settings};
            trainClassifier(secondContext, plans[1], train, validation, second);
        });
}

} // namespace biaslens
