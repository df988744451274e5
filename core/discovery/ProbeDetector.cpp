#include "core/discovery/ProbeDetector.h"

#include "core/discovery/CellClassifier.h"
#include "core/discovery/ProbeTrainer.h"
#include "core/discovery/ShortcutEvaluator.h"
#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"

namespace biaslens {
namespace {

/// A candidate, and the probes that predict for each fold.
struct ProbeCandidate {
    Candidate candidate;
    std::vector<TrainedProbe> foldProbes; ///< for patches, one probe trained without the validation images
};

void recordLogits(Candidate& candidate, const Task& task, const Tensor& indices, const Tensor& logits, bool isOutOfFold)
{
    const Tensor denseLogits = logits.contiguous();
    const Tensor probabilities = denseLogits.softmax(1);
    const auto getRow = [&](const Tensor& matrix, std::size_t row) {
        return std::span(matrix.const_data_ptr<float>() + row * task.classCount, task.classCount);
    };
    for (std::size_t row = 0; const int image : toInts(indices)) {
        const auto values = getRow(denseLogits, row);
        const int label = task.labels[image];
        std::array<float, 2> highest{};
        std::ranges::partial_sort_copy(values, highest, std::greater());
        const auto labelRank = std::ranges::count_if(values, [&](float value) { return value > values[label]; });
        candidate.predictions[image] = {.predictedClass =
                                            static_cast<int>(std::ranges::max_element(values) - values.begin()),
                                        .labelProbability = getRow(probabilities, row)[label],
                                        .isOutOfFold = isOutOfFold,
                                        .margin = highest[0] - highest[1],
                                        .labelDeficit = highest[0] - values[label],
                                        .isLabelUnlikely = 2 * labelRank >= task.classCount};
        candidate.shortcut.scores[image] = computeClassScore(getRow(probabilities, row++));
    }
}

class ProbeSearch {
public:
    explicit ProbeSearch(const TaskContext& context)
        : m_context(context), m_task(context.task),
          m_imageSize(std::clamp(m_task.nativeSize, minWorkingSize, maxWorkingSize)),
          m_trainer(context, m_task.labels, m_imageSize,
                    {ProbeType::Colour, ProbeType::Texture, ProbeType::Region, ProbeType::Patches})
    {
    }

    /// Empty if a fold holds all images of the sample.
    std::optional<ProbeCandidate> crossValidate(ProbeType type)
    {
        ProbeCandidate result = createCandidate(type);
        const Tensor folds = toTensor(m_task.folds, at::kCPU).index_select(0, m_trainer.getIndices());
        for (int fold = 0; fold < foldCount; ++fold) {
            const Tensor isInFold = folds == fold;
            if (isInFold.all().item<bool>())
                return std::nullopt;
            result.foldProbes.push_back(m_trainer.train(type, ~isInFold, 0.5));
            record(result, isInFold, true);
        }
        return result;
    }

    /// Patches are too slow for five folds, so only the validation images are out of fold.
    ProbeCandidate trainPatches(double lengthFactor)
    {
        ProbeCandidate result = createCandidate(ProbeType::Patches);
        result.foldProbes.push_back(m_trainer.train(ProbeType::Patches, m_trainer.getTrainMask(), lengthFactor));
        record(result, m_trainer.getTrainMask(), false);
        record(result, ~m_trainer.getTrainMask(), true);
        return result;
    }

    /// Predicts for the images outside the sample.
    void extendToAllImages(ProbeCandidate& result) const
    {
        const at::NoGradGuard noGradients;
        const bool isCrossValidated = result.foldProbes.size() > 1;
        std::vector<std::vector<int>> missing(result.foldProbes.size());
        for (int image = 0; image < m_task.getImageCount(); ++image)
            if (result.candidate.predictions[image].predictedClass < 0)
                missing[isCrossValidated ? m_task.folds[image] : 0].push_back(image);
        for (std::size_t fold = 0; fold < missing.size(); ++fold) {
            if (missing[fold].empty())
                continue;
            const TrainedProbe& probe = result.foldProbes[fold];
            const Tensor indices = toTensor(missing[fold], at::kCPU);
            std::int64_t done = 0;
            forEachImageChunk(m_context, indices, m_imageSize, [&](const Tensor& images) {
                recordLogits(result.candidate, m_task, indices.narrow(0, done, images.size(0)),
                             applyProbe(Layers::evaluating(probe.weights), probe.spec, images, m_task.classCount),
                             isCrossValidated);
                done += images.size(0);
                m_context.loop.announce("shortcut");
            });
        }
    }

private:
    ProbeCandidate createCandidate(ProbeType type) const
    {
        return {{.shortcut = {.id = getKey(Cue::Mixture),
                              .cue = Cue::Mixture,
                              .probeType = type,
                              .scores = std::vector<float>(m_task.labels.size())},
                 .predictions = std::vector<CandidatePrediction>(m_task.labels.size()),
                 .isProbe = true}};
    }

    void record(ProbeCandidate& result, const Tensor& mask, bool isOutOfFold) const
    {
        recordLogits(result.candidate, m_task, m_trainer.getIndices().index({mask}),
                     result.foldProbes.back().logits.index({mask}), isOutOfFold);
    }

    TaskContext m_context;
    const Task& m_task;
    int m_imageSize;
    ProbeTrainer m_trainer;
};

} // namespace

std::vector<Candidate> ProbeDetector::detect(const Task& task, const ShortcutEvaluator& evaluator,
                                             const DetectionProgress& progress)
{
    if (task.getClusterCount() < minClusterCount) // no candidate can be strong
        return {};
    const TrainingObserver observer{.progress = [&](const TrainingProgress&) { progress(0, 0); }};
    const RunControl control;
    TrainingLoop loop(observer, control);
    Random random(0, at::kCPU);
    ProbeSearch search({task, at::kCPU, random, loop});

    std::optional<ProbeCandidate> best;
    for (const ProbeType type : {ProbeType::Colour, ProbeType::Texture, ProbeType::Region})
        if (auto probe = search.crossValidate(type);
            probe && (!best || evaluator.isBetterProbe(probe->candidate, best->candidate)))
            best = std::move(probe);
    if (!best)
        return {};
    const auto isStrong = [&](const ProbeCandidate& probe) {
        return evaluator.measure(probe.candidate).verdict == Verdict::Strong;
    };
    if (!evaluator.measure(best->candidate).isBimodal && std::ssize(task.validation) >= minClusterCount)
        if (const ProbeCandidate patches = search.trainPatches(1);
            isStrong(patches) && evaluator.isBetterProbe(patches.candidate, best->candidate))
            best =
                patches.foldProbes.front().reachedEpochLimit ? patches : search.trainPatches(precisePatchLengthFactor);
    if (!isStrong(*best))
        return {};
    search.extendToAllImages(*best);
    return {std::move(best->candidate)};
}

} // namespace biaslens
