#include "core/thesis/Difficulty.h"
#include "tests/learning/Bars.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

TEST(Baseline, DifficultyIsAveragedOverTimeAndScaledWithinEachClass)
{
    Difficulty difficulty(toTensor({0, 0, 1}, at::kCPU), 2);
    difficulty.weigh(toTensor({0, 1, 2}, at::kCPU), at::tensor({1.F, 4.F, 9.F}), at::tensor({2.F, 2.F, 1.F}));
    const Tensor weight = difficulty.weigh(toTensor({0}, at::kCPU), at::tensor({2.F}), at::tensor({0.F}));
    // Biased: 0.7 · 0.3 + 0.3 · 2 of 1.2. Debiased: 0.7 · 0.6 of 0.6.
    ASSERT_NEAR(weight.item<double>(), 0.675 / (0.675 + 0.7), 1e-6);
}

TEST(Baseline, BaselinesLearnOnBothNetworksAndDebiasingOnesLeanLessOnColour)
{
    const Bars bars(1300, 25);
    const Bars against(260, 1);
    const TrainingData data = bars.data();
    std::map<std::string, double> shortcutShare;
    for (const std::string method : {"vanilla", "lff", "disent"}) {
        const Snapshot trained = train(data, {.method = method, .epochs = 20}, {}, {}).best;
        const Model& model = *trained.model;
        ASSERT_TRUE(!model.editor && model.predictors.contains(Classifier::Ordinary) == (method == "vanilla"));
        const auto scores = model.predictors.at(method == "vanilla" ? Classifier::Ordinary : Classifier::Debiased)
                                ->predict(against.draw(data.validation, 28));
        for (const int image : data.validation)
            shortcutShare[method] += scores[image][against.colours[image]] / 260.0;

        const Bars few(20, 5);
        ASSERT_TRUE((train(few.data(), {.method = method, .network = "resnet", .epochs = 1}, {}, {}).outcome ==
                     RunOutcome::Finished));
    }
    ASSERT_TRUE(shortcutShare["lff"] < shortcutShare["vanilla"] && shortcutShare["disent"] < shortcutShare["vanilla"]);
}

} // namespace
} // namespace biaslens::test
