#include "core/discovery/CellClassifier.h"
#include "core/discovery/Discovery.h"
#include "core/discovery/ProbeDetector.h"
#include "core/discovery/ShortcutEvaluator.h"
#include "core/statistics/Auc.h"
#include "core/statistics/Proportion.h"
#include "tests/learning/Bars.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

/// A probe for two classes whose logit is `getMean` of the image plus unit noise.
Candidate simulateProbe(const Task& task, const std::function<float(int image)>& getMean)
{
    std::mt19937 generator(0);
    std::normal_distribution<float> noise;
    Candidate probe{.shortcut = {.probeType = ProbeType::Texture}, .isProbe = true};
    for (int image = 0; image < task.getImageCount(); ++image) {
        const float logit = getMean(image) + noise(generator);
        probe.predictions.push_back(
            {.predictedClass = logit > 0 ? 1 : 0, .isOutOfFold = true, .margin = std::abs(logit)});
    }
    return probe;
}

ShortcutList detectWithProbes(const Task& task)
{
    ProbeDetector detector;
    return detectShortcuts(task, {&detector}, [](std::int64_t, std::int64_t) {});
}

TEST(Evaluator, AStainIsToldFromRealSignalOfTheSameAccuracy)
{
    const Bars bars(8400, 7);
    const Task task = bars.createTask();
    const ShortcutEvaluator evaluator(task, {{ShortcutKind::Cue, 13}});
    const auto stain =
        evaluator.measure(simulateProbe(task, [&](int image) { return bars.colours[image] == 1 ? 5.F : -5.F; }));
    const auto signal =
        evaluator.measure(simulateProbe(task, [&](int image) { return bars.labels[image] == 1 ? 1.07F : -1.07F; }));
    EXPECT_NEAR(stain.accuracy.fraction, 6.0 / 7, 0.02);
    EXPECT_NEAR(signal.accuracy.fraction, 6.0 / 7, 0.02);
    EXPECT_EQ(stain.verdict, Verdict::Strong);
    EXPECT_EQ(signal.verdict, Verdict::Possible);
}

TEST(Evaluator, TheClusterIsTheUnitAndManyCandidatesNeedMoreEvidence)
{
    const Bars bars(96, 4);
    Task task = bars.createTask();
    const Candidate candidate = classifyByCells(task, [&](int) { return bars.colours; });
    const auto getVerdict = [&](int candidateCount) {
        return ShortcutEvaluator(task, {{ShortcutKind::Cue, candidateCount}}).measure(candidate).verdict;
    };
    EXPECT_EQ(getVerdict(10), Verdict::Possible);
    EXPECT_EQ(getVerdict(100'000), Verdict::None);
    for (int image = 0; image < task.getImageCount(); ++image)
        task.clusterIds[image] = image % 8;
    EXPECT_EQ(getVerdict(10), Verdict::None);
}

TEST(Evaluator, OnlyOutOfFoldPredictionsCount)
{
    const Bars bars(400, 10);
    const Task task = bars.createTask();
    Candidate memorized;
    for (int image = 0; image < task.getImageCount(); ++image)
        memorized.predictions.push_back(
            {.predictedClass = image < 80 ? 0 : task.labels[image], .isOutOfFold = image < 80});
    EXPECT_EQ(ShortcutEvaluator(task, {{ShortcutKind::Cue, 1}}).measure(memorized).verdict, Verdict::None);
}

TEST(ProbeDetector, FindsTheTrueGroups)
{
    const Bars bars(600, 12);
    const ShortcutList shortcuts = detectWithProbes(bars.createTask());
    ASSERT_EQ(shortcuts.size(), 1U);
    EXPECT_EQ(shortcuts[0]->probeType, ProbeType::Colour);
    EXPECT_EQ(shortcuts[0]->groups.imageGroups, bars.colours);
}

TEST(ProbeDetector, DoesNotMemorizePatients)
{
    // Each of 32 patients has 10 identical images, and a label that is unrelated to them.
    const Bars bars(320, 2);
    Task task = bars.createTask();
    std::mt19937 generator(5);
    for (int image = 0; image < task.getImageCount(); ++image) {
        task.clusterIds[image] = image / 10;
        task.labels[image] = image % 10 == 0 ? static_cast<int>(generator() % 2) : task.labels[image - 1];
    }
    task.folds = assignFolds(task);
    task.load = [&](std::span<const int> indices, int imageSize) {
        std::vector<int> patients(indices.size());
        std::ranges::transform(indices, patients.begin(), [](int image) { return image / 10; });
        return bars.draw(patients, imageSize);
    };
    EXPECT_TRUE(detectWithProbes(task).empty());
}

TEST(BiasGroups, AnImageConflictsWithAnIntersectionIfItConflictsWithEitherPart)
{
    std::mt19937 generator(2);
    const auto createGroups = [&](int groupCount) {
        BiasGroups groups{3, std::vector<int>(50), std::vector<std::uint8_t>(3UL * groupCount)};
        std::ranges::generate(groups.imageGroups, [&] { return static_cast<int>(generator() % groupCount); });
        std::ranges::generate(groups.alignment, [&] { return generator() % 2; });
        return groups;
    };
    for (int trial = 0; trial < 20; ++trial) {
        const BiasGroups first = createGroups(1 + trial % 4);
        const BiasGroups second = createGroups(3);
        const BiasGroups both = intersectGroups(first, second);
        for (int image = 0; image < 50; ++image)
            for (int label = 0; label < 3; ++label)
                ASSERT_EQ(both.isConflicting(image, label),
                          first.isConflicting(image, label) || second.isConflicting(image, label));
    }
}

TEST(Statistics, IntervalsMatchWilsonAndWidenForClusters)
{
    ProportionMeter independent;
    ProportionMeter clustered;
    for (int image = 0; image < 400; ++image) {
        independent.add(image, image < 300);
        clustered.add(image / 10, image < 300);
    }
    // From the closed form, for 300 of 400 and for 30 of 40.
    EXPECT_NEAR(independent.getEstimate().getLowerBound(), 0.7053, 1e-4);
    EXPECT_NEAR(independent.getEstimate().getUpperBound(), 0.7899, 1e-4);
    EXPECT_NEAR(clustered.getEstimate().getLowerBound(), 0.5981, 1e-4);
    EXPECT_EQ(clustered.getEstimate().clusterCount, 40);
    EXPECT_NEAR(computeNormalQuantile(0.025), 1.95996, 1e-5);
}

TEST(Statistics, EightClustersAreNeverSignificantHoweverManyImagesTheyHave)
{
    ProportionMeter meter;
    for (int image = 0; image < 800; ++image)
        meter.add(image % 8, image >= 16);
    EXPECT_NEAR(meter.computeScoreStatistic(0.5), std::sqrt(8), 1e-9);
}

TEST(Statistics, TheAucCountsPairs)
{
    std::mt19937 generator(1);
    for (int trial = 0; trial < 50; ++trial) {
        std::vector<std::pair<float, bool>> scores{{0, true}, {1, false}};
        for (auto remaining = generator() % 30; remaining > 0; --remaining)
            scores.emplace_back(generator() % 5, generator() % 2 == 1);
        double wins = 0;
        double pairCount = 0;
        for (const auto& [first, isFirstPositive] : scores)
            for (const auto& [second, isSecondPositive] : scores)
                if (isFirstPositive && !isSecondPositive) {
                    wins += first == second ? 0.5 : static_cast<double>(first > second);
                    ++pairCount;
                }
        ASSERT_DOUBLE_EQ(computeAuc(scores), wins / pairCount);
    }
}

} // namespace
} // namespace biaslens::test
