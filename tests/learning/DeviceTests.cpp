#include "tests/learning/Bars.h"

#include <gtest/gtest.h>
#include <numeric>

namespace biaslens::test {
namespace {

/// Trains, and compares the model's answers with those that its weights give on the CPU.
void checkAgainstTheCpu(const RunSettings& settings, double tolerance)
{
    const Bars bars(settings.network == "resnet" ? 80 : 700, 10);
    const TrainingResult result = train(bars.data(), settings, {}, {});
    ASSERT_TRUE(result.outcome == RunOutcome::Finished) << settings.method + ": " + result.failure;
    const Model& trained = *result.best.model;
    const auto moved = loadModel(trained.spec, trained.exportWeights(), "cpu");
    std::vector<int> indices(32);
    std::ranges::iota(indices, 0);
    const Pixels batch = bars.draw(indices, trained.spec.imageSize);
    for (const Classifier classifier : allClassifiers) {
        if (!trained.predictors.contains(classifier))
            continue;
        ASSERT_TRUE(trained.predictors.at(classifier)->exportGraph().floats.size() ==
                    moved->predictors.at(classifier)->exportGraph().floats.size());
        const auto answers = trained.predictors.at(classifier)->predict(batch);
        // Single images take the plain operations.
        for (const int index : {0, 1, 31}) {
            const Pixels single = bars.draw(std::array{index}, batch.imageSize);
            ASSERT_NEAR(moved->predictors.at(classifier)->predict(single)[0][0], answers[index][0], tolerance);
        }
    }
    if (!trained.editor)
        return;
    const auto latents = trained.editor->encode(batch);
    const Pictures here = trained.editor->decode(latents);
    const Pictures there = moved->editor->decode(std::span(latents).first(1));
    for (std::size_t i = 0; i < there.values.size(); ++i)
        ASSERT_NEAR(here.values[i], there.values[i], tolerance);
}

TEST(Device, BatchesGiveWhatSingleImagesDo)
{
    checkAgainstTheCpu({.method = "thesis", .network = "resnet", .epochs = 1, .device = "cpu"}, 1e-4);
}

TEST(Device, CudaAgreesWithTheCpu)
{
    if (!isCudaAvailable())
        GTEST_SKIP() << "no CUDA device";
    for (const std::string& method : methodNames())
        for (const char* network : {"mlp", "resnet"}) // cuDNN multiplies in TensorFloat-32
            checkAgainstTheCpu({.method = method, .network = network, .epochs = 3, .device = "cuda"}, 1e-2);

    const Bars bars(700, 10);
    const auto model = train(bars.data(), {.device = "cuda"}, {}, {}).best.model;
    const std::array conflicting{0, 1, 20, 21, 40, 41};
    const auto answers = model->predictors.at(Classifier::Debiased)->predict(bars.draw(conflicting, 28));
    for (std::size_t i = 0; i < conflicting.size(); ++i)
        ASSERT_EQ(findMostLikelyClass(answers[i]), bars.labels[conflicting.at(i)]);
}

} // namespace
} // namespace biaslens::test
