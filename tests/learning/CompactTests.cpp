#include "core/compact/ClassifierChoice.h"
#include "core/nn/Sampling.h"
#include "core/nn/TrainingLoop.h"
#include "core/statistics/Conflicts.h"
#include "tests/learning/Bars.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

/// Simulated validation predictions on bars, of which 5% are bias-conflicting.
class ChoiceExample {
public:
    explicit ChoiceExample(int imageCount = 5000) : bars(imageCount, 20), data(bars.data()) {}

    ChoiceReason getReason(const std::vector<int>& debiased, const std::vector<int>& ordinary) const
    {
        std::mt19937 generator(1);
        std::uniform_real_distribution<float> confidence(0.6F, 1);
        std::vector<Probabilities> probabilities;
        for (const int image : data.validation) {
            const float second = debiased[image] == 1 ? confidence(generator) : 1 - confidence(generator);
            probabilities.push_back({1 - second, second});
        }
        return chooseClassifier(data, {{Classifier::Debiased, debiased}, {Classifier::Ordinary, ordinary}},
                                probabilities)
            .reason;
    }

    Bars bars;
    TrainingData data;
};

TEST(Compact, TheDebiasedClassifierIsChosenOnlyOnEvidence)
{
    const ChoiceExample example;
    const std::vector<int>& labels = example.bars.labels;
    const std::vector<int>& colours = example.bars.colours;
    std::vector<int> reversed = colours;
    for (int& prediction : reversed)
        prediction = 1 - prediction;
    EXPECT_EQ(example.getReason(labels, colours), ChoiceReason::Gain);
    EXPECT_EQ(example.getReason(reversed, colours), ChoiceReason::Inseparable);
    EXPECT_EQ(example.getReason(labels, labels), ChoiceReason::NoGain);

    std::vector<int> nearlyPerfect = labels;
    nearlyPerfect[0] = colours[0];
    EXPECT_EQ(example.getReason(labels, nearlyPerfect), ChoiceReason::Gain);

    // The two classifiers fail on equally many bias-conflicting images.
    std::vector<int> halfWrong = labels;
    for (std::size_t image = 0; image < labels.size(); image += 80)
        std::copy_n(&colours[image], 2, &halfWrong[image]);
    EXPECT_EQ(example.getReason(halfWrong, halfWrong), ChoiceReason::NoGain);
}

TEST(Compact, ConflictsAreCountedByCluster)
{
    ChoiceExample example;
    for (const int image : example.data.validation)
        example.data.clusterIds[image] = image % 4;
    EXPECT_EQ(example.getReason(example.bars.labels, example.bars.colours), ChoiceReason::TooFewConflicts);
}

TEST(Compact, AnEvenDrawKeepsRareKindsWhole)
{
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed, at::kCPU);
        const Tensor strata = (random.uniform({300}).pow(6) * 8).to(at::kLong);
        const Tensor taken = sampleStratified(strata, 10 + 12 * seed, random);
        ASSERT_TRUE(taken.size(0) == 10 + 12 * seed && taken.bincount().max().item<int>() == 1);
        const Tensor counts = strata.index_select(0, taken).bincount({}, 8);
        ASSERT_TRUE((((counts == strata.bincount({}, 8)) | (counts >= counts.max() - 1)).all().item<bool>()));
    }
}

double computeRedFraction(const Pictures& pictures)
{
    const Tensor colour = at::tensor(pictures.values).view({-1, 3}).sum(0);
    return (colour[0] / colour.sum()).item<double>();
}

TEST(Compact, CompactSeesPastTheColourAndDrawsIt)
{
    const Bars bars(1000, 12);
    const Snapshot trained = train(bars.data(), {.method = "compact", .epochs = 12}, {}, {}).best;
    const ModelSpec& spec = trained.model->spec;
    ASSERT_EQ(spec.editor.transforms, std::vector{TransformType::Colour});
    const Symmetry symmetry = spec.classifiers.at("debiased").networks.front().symmetry;
    ASSERT_TRUE(symmetry.mirror && !symmetry.turn); // a turn would change the class
    const TrainingData data = bars.data();
    ASSERT_GT(estimateAccuracy(data, trained.predictions.at(Classifier::Debiased),
                               selectConflicting(data, data.groups, data.validation))
                  .fraction,
              0.9);

    // Image 2 is upright and red.
    const Model& model = *trained.model;
    const Latents latents = model.editor->encode(bars.draw(std::array{2}, 28)).front();
    const BiasPath path = model.editor->findPath(latents.bias, 1);
    const auto picture = [&](double overshoot) {
        return model.editor->decode(std::array{Latents{latents.signal, path.at(overshoot)}});
    };
    ASSERT_NEAR(computeRedFraction(picture(0)), 1, 1e-6);
    ASSERT_NEAR(computeRedFraction(picture(1)), 0.5, 0.05);
    ASSERT_NEAR(computeRedFraction(picture(2)), 0, 0.02);
    ASSERT_NEAR(model.editor->getBiasClassifier().probabilities(path.at(1))[1], 0.5, 0.01);
}

TEST(Compact, CompactKeepsAnEasyCueThatIsTheTruth)
{
    // The shapes say nothing here, and the images that go against the colour are mislabelled.
    const Bars bars(1000, 12);
    Bars pictured = bars;
    std::mt19937 generator(3);
    std::ranges::shuffle(pictured.labels, generator);
    TrainingData data = pictured.data();
    data.labels = bars.labels;
    const ClassifierChoice choice = train(data, {.method = "compact", .epochs = 6}, {}, {}).best.summary.choice;
    ASSERT_TRUE(choice.classifier == Classifier::Ordinary && choice.reason == ChoiceReason::Inseparable);
}

TEST(Compact, ANamedCueIsRemovedEvenWhereNoImageGoesAgainstIt)
{
    Bars bars(400, 1);
    const Bars against = bars;
    bars.colours = bars.labels;
    const TrainingData data = bars.data(true);
    const Snapshot trained = train(data, {.epochs = 15, .bias = "colour"}, {}, {}).best;
    const auto countCorrect = [&](Classifier classifier) {
        const auto scores = trained.model->predictors.at(classifier)->predict(against.draw(data.validation, 28));
        return std::ranges::count_if(
            data.validation, [&](int image) { return findMostLikelyClass(scores[image]) == bars.labels[image]; });
    };
    ASSERT_EQ(trained.summary.choice.classifier, Classifier::Debiased);
    ASSERT_TRUE(countCorrect(Classifier::Debiased) >= 78 && countCorrect(Classifier::Ordinary) < 60);
}

TEST(Compact, StreamedSamplesEqualThoseInMemory)
{
    const Bars bars(50, 5);
    const TrainingData data = bars.data();
    const TrainingObserver observer;
    const RunControl control;
    TrainingLoop loop(observer, control);
    Random random(0, at::kCPU);
    const auto samples = [&](std::int64_t budget) {
        return Samples({data, at::kCPU, random, loop}, toTensor(data.train, at::kCPU), 56, 28, budget);
    };
    const Tensor batch = random.integers({16}, 40);
    ASSERT_TRUE(samples(0).bytes(batch).equal(samples(1 << 30).bytes(batch)));
}

TEST(Compact, OnOneThreadTheProgressCoversBothClassifiers)
{
    std::vector<double> starts;
    const TrainingObserver observer{.progress = [&](const TrainingProgress& progress) {
        if (progress.stage == "classifiers" && progress.epoch == 0)
            starts.push_back(progress.fraction);
    }};
    train(Bars(200, 10).data(), {.epochs = 1, .threads = 1}, observer, {});
    ASSERT_TRUE(starts.size() == 2);
    ASSERT_NEAR(starts[1] - starts[0], 0.45, 1e-9);
}

TEST(Compact, CompactStoppedEarlyStillDraws)
{
    const Bars bars(200, 10);
    RunControl control;
    const TrainingResult result = train(bars.data(), {.method = "compact"},
                                        {.checkpoint = [&](const Snapshot&) { control.requestStop(); }}, control);
    const Model& model = *result.best.model;
    ASSERT_TRUE(result.outcome == RunOutcome::Stopped && !model.predictors.contains(Classifier::Debiased));
    ASSERT_TRUE((model.editor->decode(model.editor->encode(bars.draw(std::array{0, 1}, 28))).count() == 2));
}

} // namespace
} // namespace biaslens::test
