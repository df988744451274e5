#include "core/compact/CompactMethod.h"

#include "core/compact/ClassifierChoice.h"
#include "core/compact/CompactModel.h"
#include "core/compact/HeadTraining.h"
#include "core/compact/LeftoverBias.h"
#include "core/compact/ResidualEnsemble.h"
#include "core/compact/SymmetryProbe.h"
#include "core/counterfactual/AttributeTransforms.h"
#include "core/counterfactual/CueRemoval.h"
#include "core/counterfactual/EditorFitting.h"
#include "core/discovery/ProbeTrainer.h"
#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"
#include "core/statistics/Conflicts.h"
#include "core/statistics/Folds.h"

#include <c10/util/ScopeExit.h>

namespace biaslens {
namespace {

/// With fewer bias-conflicting training clusters, a named cue is removed from the images.
constexpr int minConflictsWithoutRemoval = 100;
constexpr std::int64_t maxValidationCount = 10'000;
/// On small images, heads join the networks only below this balanced validation accuracy.
constexpr double maxAccuracyWithoutHeads = 0.88;
/// Where the ordinary head is shown to be misled, a balanced accuracy within this noise does not speak for it.
constexpr double headChoiceTolerance = 0.03;

/// The editor keeps the images' size, so that no small mark is lost. The classifiers use a smaller one.
struct CompactSizes {
    CompactSizes(const Task& task, int requestedSize)
        : editor(requestedSize > 0 ? requestedSize : task.getWorkingSize()),
          classifiers(requestedSize > 0 ? requestedSize : getNetworkImageSize(editor))
    {
    }

    int editor;
    int classifiers;
};

class CompactMethod final : public Method {
public:
    explicit CompactMethod(const MethodContext& context)
        : m_context(context), m_data(context.data), m_sizes(m_data, context.settings.size),
          m_spec{"compact", "cnn", m_sizes.editor, m_data.channels, m_data.classCount},
          m_summary{.usedCuda = context.device.is_cuda()}
    {
    }

    void train() override
    {
        if (!m_data.drawnShortcut || m_data.targets.empty())
            throw std::invalid_argument("The method compact needs TrainingData::targets and drawnShortcut.");
        m_context.loop.announce("loading");
        const bool drawsRegion = m_data.drawnShortcut->hasRegion();
        const bool canUseHeads = m_data.featureStore && m_sizes.editor >= minBackboneImageSize && !needsCueRemoval();
        const bool usesHeadsAlone = canUseHeads && m_sizes.editor >= minDefaultBackboneImageSize;
        if (!drawsRegion) {
            m_editor = usesHeadsAlone ? getSharedEditor() : fitEditor(m_context, *m_data.drawnShortcut, m_sizes.editor);
            m_spec.editor = m_editor.spec;
            m_context.loop.checkpoint(current());
        }
        if (usesHeadsAlone) {
            trainHeadsAlone();
            return;
        }
        trainClassifiers();
        const bool gainsFromHeads =
            canUseHeads &&
            computeBalancedAccuracy(m_data, m_predictions.at(m_summary.choice.classifier)) < maxAccuracyWithoutHeads;
        if (gainsFromHeads || drawsRegion)
            addHeads(canUseHeads);
    }

    Snapshot current() const override
    {
        ModelSpec spec = m_spec;
        Weights weights = m_editor.weights;
        for (const auto& [classifier, state] : m_classifiers)
            if (!state.weights.empty()) {
                spec.classifiers[getKey(classifier)] = state.spec;
                insertWithPrefix(weights, getKey(classifier), cloneDetached(state.weights));
            }
        if (weights.empty())
            return {};
        return {openCompactModel(spec, std::move(weights), m_data.featureStore), m_predictions, m_summary,
                m_crossValidated};
    }

private:
    struct ClassifierState {
        ClassifierSpec spec;
        Weights weights;
    };

    /// Fitting the editor takes longer than fitting heads. So it has a fixed seed, and later runs copy it.
    FittedEditor getSharedEditor() const
    {
        const Model* source = m_data.editorSource.get();
        if (source == nullptr || source->spec.network != headsAloneNetwork) {
            Random random(0, m_context.device);
            return fitEditor({m_context.task, m_context.device, random, m_context.loop}, *m_data.drawnShortcut,
                             m_sizes.editor);
        }
        WeightArrays arrays = source->exportWeights();
        std::erase_if(arrays, [](const auto& entry) { return entry.first.contains(".pretrained."); });
        return {source->spec.editor, fromArrays(arrays, m_context.device)};
    }

    /// Only the convolutional networks can be trained on images from which a cue is removed.
    bool needsCueRemoval() const
    {
        return std::ranges::any_of(m_data.targets, [&](const TargetShortcut& target) {
            return target.isNamed && target.shortcut->isRemovable() &&
                   !countConflicts(m_data, target.shortcut->groups).canTrain();
        });
    }

    /// The images of the feature sample that are in `split`.
    std::vector<int> selectSampled(std::vector<int> split) const
    {
        std::ranges::sort(split);
        std::vector<int> sampled;
        std::ranges::set_intersection(split, selectFeatureSample(m_data, m_sizes.editor), std::back_inserter(sampled));
        return sampled;
    }

    FeatureList loadSampledFeatures(const std::vector<int>& indices) const
    {
        return loadFeatures(
            *m_data.featureStore, [&](std::span<const int> chunk) { return m_data.load(chunk, m_sizes.editor); },
            indices,
            [&](std::int64_t done) {
                m_context.loop.beginEpoch("features", 0, static_cast<double>(done) / std::ssize(indices));
            });
    }

    void adoptHead(Classifier classifier, const TrainedHeads& trained)
    {
        ClassifierState& state = m_classifiers[classifier];
        insertWithPrefix(state.weights, "pretrained",
                         fromArrays(toArrays(trained.heads.at(classifier).weights), m_context.device));
        state.spec.hasHead = true;
        state.spec.removesRegions = trained.removesRegions && classifier == Classifier::Debiased;
    }

    /// The heads are fitted to the training and the validation images, and judged on all of them out of fold.
    void trainHeadsAlone()
    {
        TrainingData judged = m_data;
        std::ranges::copy(m_data.train, std::back_inserter(judged.validation));
        judged.validation = judged.train = selectSampled(judged.validation);
        const std::vector<int>& indices = judged.validation;
        const TrainedHeads trained = trainHeads(m_context, indices, loadSampledFeatures(indices), true);

        const auto crossValidated = std::make_shared<std::map<Classifier, std::vector<Probabilities>>>();
        for (const auto& [classifier, head] : trained.heads) {
            adoptHead(classifier, trained);
            const std::vector<Probabilities> rows = toRows(head.outOfFold.softmax(1));
            m_predictions[classifier].assign(m_data.labels.size(), notPredicted);
            std::vector<Probabilities> imageRows(m_data.labels.size());
            for (std::size_t row = 0; row < indices.size(); ++row) {
                m_predictions[classifier][indices[row]] = findMostLikelyClass(rows[row]);
                imageRows[indices[row]] = rows[row];
            }
            if (classifier != Classifier::Shortcut)
                (*crossValidated)[classifier] = std::move(imageRows);
        }
        m_crossValidated = crossValidated;
        m_spec.network = headsAloneNetwork;
        m_summary.headImageCount = static_cast<int>(indices.size());
        m_summary.choice =
            chooseClassifier(judged, m_predictions, toRows(trained.heads.at(Classifier::Debiased).outOfFold.softmax(1)),
                             headChoiceTolerance);
        if (m_summary.choice.reason == ChoiceReason::Gain && !trained.isOrdinaryMisled)
            m_summary.choice = {Classifier::Ordinary, ChoiceReason::NoGain, m_summary.choice.separation};
        m_context.loop.checkpoint(current());
    }

    /// Without `joinsNetworks`, only the shortcut classifier gets a head.
    void addHeads(bool joinsNetworks)
    {
        TrainingData judged = m_data;
        judged.validation = selectSampled(m_data.validation);
        loadSampledFeatures(judged.validation);
        const std::vector<int> indices = selectSampled(m_data.train);
        const TrainedHeads trained = trainHeads(m_context, indices, loadSampledFeatures(indices), false);
        const auto measureAccuracy = [&] {
            return computeBalancedAccuracy(judged, m_predictions.at(m_summary.choice.classifier));
        };
        const double networkAccuracy = measureAccuracy();
        if (trained.heads.contains(Classifier::Shortcut))
            adoptHead(Classifier::Shortcut, trained);
        const auto withoutHeads = std::tuple(m_classifiers, m_predictions, m_summary);
        if (joinsNetworks) {
            for (const Classifier classifier : {Classifier::Ordinary, Classifier::Debiased})
                adoptHead(classifier, trained);
            m_summary.headImageCount = static_cast<int>(indices.size());
            m_predictions.clear();
            validate(judged, {Classifier::Ordinary, Classifier::Debiased});
        }
        // The margin allows for the noise of few bias-conflicting validation images.
        if (measureAccuracy() < networkAccuracy - 0.05)
            std::tie(m_classifiers, m_predictions, m_summary) = withoutHeads;
        m_context.loop.checkpoint(current());
    }

    void trainClassifiers()
    {
        m_context.loop.announce("loading");
        m_train = GroupedSamples::load(m_context, m_data.train, m_sizes.editor, m_sizes.classifiers,
                                       std::ssize(m_data.train));
        m_validation =
            GroupedSamples::load(m_context, m_data.validation, m_sizes.editor, m_sizes.classifiers, maxValidationCount);
        const Symmetry symmetry = findSymmetry(m_context, m_train, m_validation);

        const int epochs = m_context.settings.epochs;
        const int steps = epochs > 0 ? computeStepCount(epochs) : std::clamp(computeStepCount(20), 400, 2000);
        const SignalShape shape{
            .imageSize = m_sizes.classifiers, .width = symmetry.turn ? 24 : 16, .symmetry = symmetry};
        ClassifierPlan ordinary{Classifier::Ordinary, "classifiers", 0.9, shape, steps};
        const ClassifierPlan debiased = createDebiasedPlan(ordinary);
        ordinary.steps = debiased.steps;
        trainPair(ordinary, debiased);
        m_summary.classifierSteps = debiased.steps;
        validate(m_data, {Classifier::Ordinary, Classifier::Debiased});

        const ClassifierPlan& chosen = m_summary.choice.classifier == Classifier::Debiased ? debiased : ordinary;
        const double accuracy =
            estimateAccuracy(m_data, m_predictions.at(chosen.classifier), toInts(m_validation.indices)).fraction;
        if (epochs == 0 && needsResidualEnsemble(accuracy, std::ssize(m_data.train)))
            addResidualEnsemble(chosen);
    }

    int computeStepCount(int epochs) const
    {
        return static_cast<int>(std::max<std::int64_t>(1, epochs * std::ssize(m_data.train) / classifierBatch));
    }

    ClassifierPlan createDebiasedPlan(ClassifierPlan plan) const
    {
        plan.classifier = Classifier::Debiased;
        if (std::ranges::none_of(m_data.targets, &TargetShortcut::needsDebiasing))
            return plan;
        // The colours of a texture are often its signal, so only upright subjects get colour jitter. Without that
        // variety, the bias-conflicting images are memorized sooner.
        const bool isUpright = !plan.shape.symmetry.turn;
        plan.shape.standardises = isUpright && !m_data.preservesLighting;
        if (!isUpright && m_context.settings.epochs == 0)
            plan.steps = std::clamp(computeMaxStepCount(m_train), plan.steps / 2, plan.steps);
        for (const auto& [shortcut, isNamed] : m_data.targets) {
            // A mask costs little. The other edits also remove real signal, so they are the last resort.
            if (isNamed && !shortcut->detector &&
                (!shortcut->mask.values.empty() ||
                 countConflicts(m_data, shortcut->groups).trainClusterCount < minConflictsWithoutRemoval))
                addCueRemoval(plan.removal, plan.removalWeights, *shortcut, m_sizes.classifiers, m_context.device);
            // Against learned patches, the transforms add nothing to colour jitter.
            if (shortcut->isDrawable() && !shortcut->hasRegion() &&
                (!isUpright || shortcut->probeType != ProbeType::Patches))
                plan.augmentations.push_back(createAugmentation(*shortcut));
        }
        return plan;
    }

    GroupAugmentation createAugmentation(const Shortcut& shortcut) const
    {
        const FittedEditor editor =
            &shortcut == m_data.drawnShortcut.get() ? m_editor : fitEditor(m_context, shortcut, m_sizes.editor);
        const auto examples = loadExamples(m_context, editor.examples, m_sizes.editor, m_sizes.classifiers);
        return {fitTransforms(editor.spec.transforms, examples, m_context.random),
                toTensor(shortcut.groups.imageGroups, m_context.device), shortcut.groups.getGroupCount()};
    }

    void trainPair(const ClassifierPlan& ordinary, const ClassifierPlan& debiased)
    {
        for (const ClassifierPlan* plan : {&ordinary, &debiased})
            m_classifiers[plan->classifier].spec = {{plan->shape}, plan->removal};
        // Snapshots get the ordinary weights once the other thread has released them, also after a stop.
        Weights ordinaryWeights;
        const auto adoptWeights =
            c10::make_scope_exit([&] { m_classifiers[Classifier::Ordinary].weights = ordinaryWeights; });
        trainConcurrently(m_context, {debiased, ordinary}, m_train, m_validation,
                          m_classifiers[Classifier::Debiased].weights, ordinaryWeights);
    }

    /// Predicts for every validation image with the model that users get, so that the choice rests on the figures
    /// that they see.
    void validate(const TrainingData& data, const std::vector<Classifier>& classifiers)
    {
        constexpr std::size_t chunkSize = 512;
        const std::shared_ptr<const Model> model = current().model;
        std::map<Classifier, std::vector<Probabilities>> probabilities;
        for (std::size_t start = 0; start < data.validation.size(); start += chunkSize) {
            const auto indices =
                std::span(data.validation).subspan(start, std::min(chunkSize, data.validation.size() - start));
            const Pixels images = data.load(indices, m_sizes.editor);
            for (const Classifier classifier : classifiers)
                std::ranges::move(model->predictors.at(classifier)->predict(images),
                                  std::back_inserter(probabilities[classifier]));
        }
        for (auto& [classifier, rows] : probabilities) {
            m_predictions[classifier].resize(data.labels.size(), notPredicted);
            for (std::size_t row = 0; row < rows.size(); ++row)
                m_predictions[classifier][data.validation[row]] = findMostLikelyClass(rows[row]);
            if (classifier == Classifier::Debiased)
                m_debiasedProbabilities = std::move(rows);
        }
        m_summary.choice = chooseClassifier(data, m_predictions, m_debiasedProbabilities);
        m_context.loop.checkpoint(current());
    }

    void addResidualEnsemble(const ClassifierPlan& basePlan)
    {
        m_context.loop.restartProgress();
        ClassifierState& state = m_classifiers[basePlan.classifier];
        trainResidualEnsemble(m_context, basePlan, residualStepCount, m_train, m_validation, state.spec, state.weights);
        m_summary.residualSteps = residualStepCount;
        // At prediction time, only the editor's probe can tell an image's group.
        const bool editorKnowsGroups = m_data.targets.size() == 1 &&
                                       m_data.targets.front().shortcut == m_data.drawnShortcut &&
                                       !m_editor.weights.empty();
        if (basePlan.classifier == Classifier::Debiased && !basePlan.removal.isActive() && editorKnowsGroups)
            subtractResidualBias(state);
        validate(m_data, {basePlan.classifier});
    }

    void subtractResidualBias(ClassifierState& state)
    {
        const at::NoGradGuard noGradients;
        const Tensor logits = mapInChunks(m_validation.bytes(m_validation.all()), [&](const Tensor& images) {
            return classifyBySignal(Layers::evaluating(state.weights), state.spec, images, m_data.classCount);
        });
        const Tensor logPriors = computeLogPairCounts(m_train).log_softmax(1);
        m_summary.residualBias = estimateResidualBias(logits, logPriors.index_select(0, m_validation.groups),
                                                      m_validation.labels, m_validation.sampleWeights);
        state.weights["leftover.logits"] =
            m_summary.residualBias * logPriors.index_select(0, toTensor(m_editor.spec.classGroups, m_context.device));
    }

    MethodContext m_context;
    const TrainingData& m_data;
    CompactSizes m_sizes;
    ModelSpec m_spec;
    TrainingSummary m_summary;
    FittedEditor m_editor;
    GroupedSamples m_train;
    GroupedSamples m_validation;
    std::map<Classifier, ClassifierState> m_classifiers;
    Predictions m_predictions;
    std::vector<Probabilities> m_debiasedProbabilities;
    decltype(Snapshot::crossValidated) m_crossValidated;
};

} // namespace

std::int64_t estimateCompactMemory(const TrainingData& data, const RunSettings& settings)
{
    const CompactSizes sizes(data, settings.size);
    const std::int64_t pixelCount = std::int64_t{sizes.classifiers} * sizes.classifiers;
    const std::int64_t imageBytes = std::min(classifierBytes, pixelCount * data.channels * std::ssize(data.labels));
    // The editor's probe keeps up to 2^26 pixels. Two networks train at once.
    const std::int64_t probeBytes =
        150'000'000 +
        2 * data.channels *
            std::min<std::int64_t>(1 << 26, std::int64_t{sizes.editor} * sizes.editor * std::ssize(data.labels));
    constexpr std::int64_t bytesPerPixel = 110;
    // Each patch of the feature sample takes about 500 bytes, including the pooled features.
    const std::int64_t gridSize = getPatchGridSize(sizes.editor);
    const std::int64_t featureBytes =
        data.featureStore && sizes.editor >= minBackboneImageSize
            ? 500 * gridSize * gridSize *
                  std::min<std::int64_t>(getMaxFeatureCount(sizes.editor), std::ssize(data.labels))
            : 0;
    return featureBytes + probeBytes + imageBytes + 2 * pixelCount * classifierBatch * bytesPerPixel;
}

std::unique_ptr<Method> createCompactMethod(const MethodContext& context)
{
    return std::make_unique<CompactMethod>(context);
}

} // namespace biaslens
