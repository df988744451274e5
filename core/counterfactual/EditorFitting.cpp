#include "core/counterfactual/EditorFitting.h"

#include "core/counterfactual/AttributeTransforms.h"
#include "core/discovery/ProbeTrainer.h"
#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"

namespace biaslens {
namespace {

/// The bias latent has an element per class, so groups and classes are mapped to each other.
struct GroupMapping {
    Tensor classGroups;  ///< the group in which each class is most over-represented
    Tensor groupClasses; ///< a class that represents each group
};

GroupMapping mapGroupsToClasses(const TaskContext& context, const BiasGroups& groups)
{
    const int classCount = groups.classCount;
    const int groupCount = groups.getGroupCount();
    const Tensor labels = toTensor(context.task.labels, context.device);
    const Tensor counts = (toTensor(groups.imageGroups, context.device) * classCount + labels)
                              .bincount({}, groupCount * classCount)
                              .view({groupCount, classCount});
    const Tensor rates = counts / counts.sum(0).clamp_min(1);
    const Tensor isAligned = at::tensor(groups.alignment).view({groupCount, classCount}).to(context.device);
    const Tensor excess = rates - rates.mean(1, true) + 2 * isAligned;
    const Tensor classGroups = excess.argmax(0);
    const Tensor isTypical = classGroups == at::arange(groupCount, labels.options()).unsqueeze(1);
    return {classGroups, (excess + 4 * isTypical).argmax(1)};
}

/// Of several types, a later one must have clearly fewer validation errors.
TrainedProbe trainGroupProbe(ProbeTrainer& trainer, const std::vector<ProbeType>& types)
{
    const Tensor isValidation = ~trainer.getTrainMask();
    TrainedProbe best;
    double bestErrorCount = INFINITY;
    for (const ProbeType type : types) {
        TrainedProbe probe =
            trainer.train(type, trainer.getTrainMask(), type == ProbeType::Patches ? precisePatchLengthFactor : 1);
        const auto errorCount = ((probe.logits.argmax(1) != trainer.getTargets()) & isValidation).sum().item<double>();
        if (errorCount < 0.85 * bestErrorCount)
            std::tie(best, bestErrorCount) = std::tuple(std::move(probe), errorCount);
    }
    return best;
}

/// Examples come from all classes as evenly as possible, so that the groups differ in their bias and not their signal.
std::vector<int> selectExamples(const TaskContext& context, const Tensor& candidates, int groupCount, int imageSize)
{
    constexpr std::int64_t minCount = 64;
    const std::int64_t maxCount = std::clamp<std::int64_t>((1 << 24) / imageSize / imageSize / groupCount, 8, 256);
    const Tensor labels = toTensor(context.task.labels, context.device).index_select(0, candidates);
    const Tensor sizes = labels.bincount();
    const auto minorityCount = (sizes.sum() - sizes.max()).item<std::int64_t>();
    return toInts(candidates.index_select(
        0, sampleStratified(labels, std::min(maxCount, std::max(minCount, 2 * minorityCount)), context.random)));
}

/// For each group, the three quarters of its sampled training images that the probe assigns to it most confidently.
std::vector<Tensor> selectConfidentMembers(const ProbeTrainer& trainer, const TrainedProbe& probe,
                                           const Tensor& imageGroups, const Tensor& groupClasses)
{
    const Tensor indices = trainer.getIndices().index({trainer.getTrainMask()});
    const Tensor logits = probe.logits.index({trainer.getTrainMask()});
    const Tensor groups = imageGroups.index_select(0, indices);
    std::vector<Tensor> members;
    for (const int label : toInts(groupClasses)) {
        const Tensor isMember = groups == std::ssize(members);
        // An empty group takes the images that are nearest to it.
        const Tensor rows = (isMember | ~isMember.any()).nonzero().flatten();
        const Tensor own = logits.index_select(0, rows);
        const Tensor logOdds =
            own.select(1, label) - own.index_fill(1, at::full({1}, label, rows.options()), -INFINITY).logsumexp(1);
        const std::int64_t count = std::max<std::int64_t>(1, isMember.sum().item<std::int64_t>() * 3 / 4);
        members.push_back(indices.index_select(0, rows.index_select(0, std::get<1>(logOdds.topk(count)))));
    }
    return members;
}

/// The linear classifier on the bias latent. Its confidence in a typical image equals the shortcut's `accuracy`.
Weights createBiasHead(double accuracy, int classCount, at::Device device)
{
    const double confidence = std::clamp(accuracy, 1.0 / classCount + 0.05, 0.995);
    const double scale = std::log(confidence * (classCount - 1) / (1 - confidence));
    return {{"weight", scale * at::eye(classCount, device)}, {"offset", at::zeros({classCount}, device)}};
}

TransformType getTransformType(Cue cue)
{
    if (cue == Cue::Sharpness || cue == Cue::Noise)
        return TransformType::Texture;
    return cue == Cue::Border || cue == Cue::Region ? TransformType::Region : TransformType::Colour;
}

} // namespace

std::vector<Tensor> loadExamples(const TaskContext& context, const std::vector<std::vector<int>>& examples,
                                 int imageSize, int targetSize)
{
    std::vector<Tensor> images;
    for (const std::vector<int>& indices : examples) {
        const Samples samples(context, toTensor(indices, context.device), imageSize, targetSize, INT64_MAX);
        images.push_back(samples.bytes(samples.all()));
    }
    return images;
}

FittedEditor fitEditor(const TaskContext& context, const Shortcut& shortcut, int imageSize)
{
    const GroupMapping mapping = mapGroupsToClasses(context, shortcut.groups);
    const Tensor imageGroups = toTensor(shortcut.groups.imageGroups, context.device);
    const std::vector probeTypes = shortcut.probeType
                                       ? std::vector{*shortcut.probeType}
                                       : std::vector{ProbeType::Colour, ProbeType::Texture, ProbeType::Region};
    const std::optional<Cue> singleCue = shortcut.isRemovable() ? shortcut.cue : std::nullopt;
    std::vector featureTypes = probeTypes;
    if (!singleCue) // `selectTransforms` compares cells
        featureTypes.push_back(ProbeType::Region);
    ProbeTrainer trainer(context, toInts(mapping.groupClasses.index_select(0, imageGroups)), imageSize, featureTypes);
    const TrainedProbe probe = trainGroupProbe(trainer, probeTypes);

    const at::NoGradGuard noGradients;
    context.loop.announce("pictures");
    FittedEditor editor;
    for (const Tensor& members : selectConfidentMembers(trainer, probe, imageGroups, mapping.groupClasses))
        editor.examples.push_back(selectExamples(context, members, shortcut.groups.getGroupCount(), imageSize));
    std::vector<Tensor> examples = loadExamples(context, editor.examples, imageSize, imageSize);
    // A colour transform that is fitted to grey images leaves the hue unchanged.
    if (singleCue == Cue::Brightness || singleCue == Cue::Contrast)
        for (Tensor& images : examples)
            images = images.to(at::kFloat).mean(3, true).round_().to(at::kByte).expand_as(images).contiguous();
    // The subjects of two sources differ in shape, which an edit of fixed places would draw as blotches.
    const std::vector<TransformType> fixedTypes = singleCue ? std::vector{getTransformType(*singleCue)}
                                                  : shortcut.detector
                                                      ? std::vector{TransformType::Colour, TransformType::Texture}
                                                      : std::vector<TransformType>();
    const Weights transforms = !fixedTypes.empty()
                                   ? fitTransforms(fixedTypes, examples, context.random)
                                   : selectTransforms(examples, trainer.selectCells(trainer.getTrainMask()),
                                                      context.random, [&] { context.loop.yield(); });

    editor.spec = {probe.spec, toInts(mapping.classGroups), listTransformTypes(transforms)};
    insertWithPrefix(editor.weights, "shortcut", probe.weights);
    insertWithPrefix(editor.weights, "bias",
                     createBiasHead(shortcut.evidence.accuracy.fraction, context.task.classCount, context.device));
    insertWithPrefix(editor.weights, "looks", transforms);
    return editor;
}

} // namespace biaslens
