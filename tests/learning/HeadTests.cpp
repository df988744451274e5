#include "core/compact/LinearFit.h"
#include "core/concepts/ConceptDetection.h"
#include "core/statistics/Conflicts.h"
#include "core/training/Training.h"
#include "tests/learning/SyntheticFeatures.h"

#include <gtest/gtest.h>

namespace biaslens {
namespace {

LinearProblem createLinearProblem(Random& random)
{
    const Tensor components = random.normal({200, 6}) / 3;
    return {at::cat({components, at::full({200, 1}, interceptValue)}, 1),
            (components.slice(1, 0, 3) + random.normal({200, 3}) / 3).argmax(1), at::arange(200) % foldCount, 3};
}

TEST(LinearFit, LogisticFitsHaveAZeroGradient)
{
    Random random(0, at::kCPU);
    const LinearProblem problem = createLinearProblem(random);
    const Tensor sampleWeights = random.uniform({200}, 0.5, 2);
    const std::vector penalties{1e-4, 1e-2};
    const std::vector<LinearFit> fits =
        fitLogistic(problem, sampleWeights, penalties, [](int, const Tensor&, const Tensor&) {});
    for (std::size_t index = 0; index < fits.size(); ++index) {
        const Tensor residuals =
            problem.components.matmul(fits[index].weights).softmax(1) - at::one_hot(problem.labels);
        Tensor gradient = problem.components.t().matmul(residuals * (sampleWeights / sampleWeights.sum()).unsqueeze(1));
        gradient.slice(0, 0, -1) += penalties[index] * fits[index].weights.slice(0, 0, -1);
        EXPECT_LT(gradient.abs().max().item<double>(), 2e-4);
    }
}

TEST(LinearFit, OutOfFoldValuesIgnoreTheLabelsOfTheirFold)
{
    Random random(1, at::kCPU);
    LinearProblem problem = createLinearProblem(random);
    const Tensor isInFold = problem.folds == 2;
    const auto fitFold = [&] {
        const Tensor logistic =
            fitLogistic(problem, at::ones({200}), {1e-3}, [](int, const Tensor&, const Tensor&) {}).front().outOfFold;
        return at::cat({logistic, fitRidge(problem, at::one_hot(problem.labels).to(at::kFloat), 1e-3).outOfFold}, 1);
    };
    const Tensor before = fitFold();
    problem.labels = at::where(isInFold, (problem.labels + 1) % 3, problem.labels);
    const Tensor changes = (fitFold() - before).abs().amax(1);
    EXPECT_LT(changes.index({isInFold}).max().item<double>(), 1e-3);
    EXPECT_GT(changes.index({~isInFold}).mean().item<double>(), 0.05);
}

TEST(LinearFit, EqualizingRemovesTheGroupEffectDespiteNoisyPredictions)
{
    Random random(2, at::kCPU);
    const LinearProblem problem = createLinearProblem(random);
    const Tensor groups =
        at::one_hot((problem.labels == 0).ne(random.uniform({200}) < 0.25).to(at::kLong)).to(at::kFloat);
    const Tensor signal = at::one_hot(problem.labels).to(at::kFloat);
    const LinearFit biased{at::zeros({7, 3}), signal + 5 * groups.slice(1, 1)};
    const LinearFit predicted{at::zeros({7, 2}), 0.6 * groups + 0.1 * random.normal({200, 2})};
    const Tensor residuals = equalizeGroups(problem, biased, groups, predicted, at::ones({200})).outOfFold - signal;
    const Tensor groupMeans = (groups / groups.sum(0)).t().matmul(residuals);
    EXPECT_LT((groupMeans[1] - groupMeans[0]).abs().max().item<double>(), 0.3);
}

/// Trains against the leading concept.
Snapshot trainOnSyntheticFeatures(const std::shared_ptr<SyntheticFeatures>& set, bool isNamed)
{
    TrainingData data = set->data;
    data.drawnShortcut = detectConcepts(data, {set->listImages(), set->getAllFeatures()}, {}, [] {}).at(0);
    data.targets = {{data.drawnShortcut, isNamed}};
    data.groups = data.drawnShortcut->groups;
    data.featureStore = set;
    const TrainingResult result = train(data, {.device = "cpu"}, {}, {});
    EXPECT_EQ(result.failure, "");
    return result.best;
}

TEST(Heads, TheDebiasedHeadIsChosenWhereTheOrdinaryOneIsMisled)
{
    const auto set = std::make_shared<SyntheticFeatures>(0);
    const std::vector<int> presence = set->drawPresence(0.07);
    set->plantObject(presence, 0);
    set->shiftPooled(set->data.labels, 4);
    const Snapshot snapshot = trainOnSyntheticFeatures(set, false);
    std::vector<int> conflicting = set->listImages();
    std::erase_if(conflicting, [&](int image) { return presence[image] == set->data.labels[image]; });
    const auto getAccuracy = [&](Classifier classifier) {
        return estimateAccuracy(set->data, snapshot.predictions.at(classifier), conflicting).fraction;
    };
    EXPECT_EQ(snapshot.summary.choice.classifier, Classifier::Debiased);
    EXPECT_GT(getAccuracy(Classifier::Debiased), getAccuracy(Classifier::Ordinary) + 0.15);

    const Pixels images = set->data.load(conflicting, minDefaultBackboneImageSize);
    const auto reopened = loadModel(snapshot.model->spec, snapshot.model->exportWeights(), "cpu", set);
    for (const Classifier classifier : allClassifiers)
        EXPECT_EQ(reopened->predictors.at(classifier)->predict(images),
                  snapshot.model->predictors.at(classifier)->predict(images));
}

TEST(Heads, WithoutConflictsAConceptIsRemovedOnlyIfItIsNamed)
{
    for (const bool isNamed : {false, true}) {
        const auto set = std::make_shared<SyntheticFeatures>(1);
        set->plantObject(set->data.labels, 0);
        const Snapshot snapshot = trainOnSyntheticFeatures(set, isNamed);
        EXPECT_EQ(snapshot.summary.choice.classifier, isNamed ? Classifier::Debiased : Classifier::Ordinary);
        EXPECT_EQ(snapshot.model->spec.classifiers.at("debiased").removesRegions, isNamed);
    }
}

} // namespace

} // namespace biaslens
