#include "tests/learning/Bars.h"

#include <algorithm>
#include <future>
#include <gtest/gtest.h>
#include <mutex>

namespace biaslens::test {
namespace {

TrainingResult trainOnBars(const RunSettings& settings, const TrainingObserver& observer = {},
                           const RunControl& control = {})
{
    const Bars bars(80, 10);
    return train(bars.data(), settings, observer, control);
}

TEST(Training, TheSeedAloneDecidesARun)
{
    for (const std::string& method : methodNames()) {
        RunSettings settings{.method = method, .epochs = 2, .seed = 5, .device = "cpu"};
        const auto first = trainOnBars(settings).best.model->exportWeights();
        // Neither watching a run nor drawing from its snapshots may change it.
        const TrainingObserver watcher{.snapshot = [](const Snapshot& snapshot) {
            if (snapshot.model->editor)
                snapshot.model->editor->decode(snapshot.model->editor->encode(Bars(1, 1).draw(std::array{0}, 28)));
        }};
        ASSERT_EQ(trainOnBars(settings, watcher).best.model->exportWeights(), first);
        settings.seed = 6;
        ASSERT_NE(trainOnBars(settings).best.model->exportWeights(), first);
    }
}

TEST(Training, ThesisStopsEarlyAndRestoresItsBestWeights)
{
    std::vector<double> losses;
    WeightArrays checkpointed;
    const TrainingObserver observer{
        .curves =
            [&](const std::vector<CurvePoint>& points) {
                for (const CurvePoint& point : points)
                    if (point.validation && point.series == "loss.total")
                        losses.push_back(point.value);
            },
        .checkpoint = [&](const Snapshot& snapshot) { checkpointed = snapshot.model->exportWeights(); }};
    const TrainingResult result = trainOnBars({.method = "thesis", .learningRate = 0.01}, observer);
    const auto bestEpoch = std::ranges::min_element(losses) - losses.begin() + 1;
    ASSERT_EQ(result.outcome, RunOutcome::Finished);
    ASSERT_EQ(result.best.model->spec.network, "mlp");
    ASSERT_TRUE(std::ssize(losses) == bestEpoch + 2);
    ASSERT_EQ(result.best.summary.bestEpoch, bestEpoch);
    ASSERT_EQ(result.best.model->exportWeights(), checkpointed);
}

TEST(Training, StoppingKeepsTheBestWeightsSoFar)
{
    RunControl control;
    std::shared_ptr<const Model> checkpointed;
    const TrainingObserver observer{.checkpoint = [&](const Snapshot& snapshot) {
        checkpointed = snapshot.model;
        control.requestStop();
    }};
    const TrainingResult result = trainOnBars({.method = "thesis"}, observer, control);
    ASSERT_EQ(result.outcome, RunOutcome::Stopped);
    ASSERT_EQ(result.best.model, checkpointed);
}

/// Interrupts each method repeatedly, and compares the weights with those of an uninterrupted run.
void checkResumedWeights(const std::string& device,
                         const std::function<void(const WeightArrays&, const WeightArrays&)>& compare)
{
    const Bars bars(700, 10);
    for (const std::string& method : methodNames()) {
        const RunSettings settings{.method = method, .epochs = 3, .device = device};
        const auto whole = train(bars.data(), settings, {}, {}).best.model->exportWeights();

        // Each attempt dies after a few steps, so a run that did not resume would never end.
        std::mutex mutex;
        std::map<std::string, TrainingStateStore::Parts> kept;
        std::map<std::string, int> saves;
        Snapshot latest;
        TrainingObserver observer{.checkpoint = [&](const Snapshot& snapshot) { latest = snapshot; }};
        const int savesPerAttempt = method == "compact" ? 9 : 1;
        const auto save = [&](const std::string& stage, const std::vector<std::span<const std::byte>>& parts) {
            const std::scoped_lock lock(mutex);
            if (++saves[stage] > savesPerAttempt)
                throw std::runtime_error("cut off");
            kept[stage].clear();
            for (const auto& part : parts)
                kept[stage].emplace_back(part.begin(), part.end());
        };
        const auto load = [&](const std::string& stage) {
            const std::scoped_lock lock(mutex);
            return kept[stage];
        };
        observer.store = {save, load, 0};
        TrainingResult result;
        int attempts = 0;
        for (; result.outcome != RunOutcome::Finished && attempts < 12; ++attempts) {
            saves.clear();
            observer.resumedFrom = latest;
            result = train(bars.data(), settings, observer, {});
        }
        ASSERT_TRUE(attempts > 2 && result.outcome == RunOutcome::Finished);
        compare(result.best.model->exportWeights(), whole);
    }
}

TEST(Training, AResumedRunEndsWithTheSameWeights)
{
    checkResumedWeights("cpu",
                        [](const WeightArrays& resumed, const WeightArrays& whole) { EXPECT_TRUE(resumed == whole); });
}

TEST(Training, CudaResumesEveryMethod)
{
    if (!isCudaAvailable())
        GTEST_SKIP() << "no CUDA device";
    // CUDA kernels are not deterministic, so the weights agree only approximately.
    checkResumedWeights("cuda", [](const WeightArrays& resumed, const WeightArrays& whole) {
        double squaredDistance = 0;
        double squaredNorm = 0;
        for (const auto& [name, array] : whole)
            for (std::size_t i = 0; i < array.values.size(); ++i) {
                squaredDistance += std::pow(resumed.at(name).values.at(i) - array.values[i], 2);
                squaredNorm += std::pow(array.values[i], 2);
            }
        EXPECT_LT(squaredDistance, 0.01 * squaredNorm);
    });
}

TEST(Training, APausedRunWaitsAndThenEndsAsAnyOther)
{
    const RunSettings settings{.method = "thesis", .epochs = 2, .device = "cpu"};
    RunControl control;
    control.setPaused(true);
    auto paused = std::async(std::launch::async, [&] { return trainOnBars(settings, {}, control); });
    const TrainingResult unpaused = trainOnBars(settings);
    ASSERT_EQ(paused.wait_for(std::chrono::milliseconds(300)), std::future_status::timeout);
    control.setPaused(false);
    ASSERT_EQ(paused.get().best.model->exportWeights(), unpaused.best.model->exportWeights());
}

TEST(Training, ALossThatTurnsNanFailsByName)
{
    const TrainingResult result = trainOnBars({.method = "thesis", .learningRate = 1e6});
    ASSERT_EQ(result.outcome, RunOutcome::Failed);
    ASSERT_NE(result.failure.find("NaN"), std::string::npos);
}

TEST(Training, AFailedRunKeepsItsLastCheckpoint)
{
    std::shared_ptr<const Model> checkpointed;
    const TrainingObserver observer{.curves =
                                        [&](const std::vector<CurvePoint>&) {
                                            if (checkpointed)
                                                throw std::runtime_error("disk full");
                                        },
                                    .checkpoint = [&](const Snapshot& snapshot) { checkpointed = snapshot.model; }};
    const TrainingResult result = trainOnBars({.method = "thesis"}, observer);
    ASSERT_TRUE(result.outcome == RunOutcome::Failed && result.failure == "disk full");
    ASSERT_TRUE(checkpointed && result.best.model == checkpointed);
}

TEST(Training, AModelReopensFromPlainArrays)
{
    for (const std::string& method : methodNames()) {
        const auto model = trainOnBars({.method = method, .epochs = 1, .device = "cpu"}).best.model;
        const auto reopened = loadModel(model->spec, model->exportWeights(), "cpu");
        const Pixels images = Bars(4, 2).draw(std::array{0, 1, 2, 3}, 28);
        for (const Classifier classifier : allClassifiers)
            ASSERT_TRUE(!model->predictors.contains(classifier) ||
                        reopened->predictors.at(classifier)->predict(images) ==
                            model->predictors.at(classifier)->predict(images));
        if (!model->editor)
            continue;
        ASSERT_EQ(reopened->editor->decode(reopened->editor->encode(images)).values,
                  model->editor->decode(model->editor->encode(images)).values);
        // The slider's classifier is the one that was trained.
        ASSERT_NEAR(model->editor->getBiasClassifier().probabilities(model->editor->encode(images)[1].bias)[0],
                    model->predictors.at(Classifier::Shortcut)->predict(images)[1][0], 1e-4);
    }
}

} // namespace
} // namespace biaslens::test
