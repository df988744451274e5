#include "core/compact/LeftoverBias.h"
#include "core/compact/ResidualEnsemble.h"
#include "core/nn/Muon.h"
#include "core/nn/Optimizer.h"
#include "core/nn/TrainingLoop.h"
#include "tests/learning/Bars.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

TEST(ResidualEnsemble, OrthogonalisingKeepsTheDirectionsAndEvensOutTheirSizes)
{
    Random random(0, at::kCPU);
    for (const auto& [rows, columns] : {std::pair(8, 40), std::pair(40, 8)}) {
        const auto [left, sizes, right] = at::linalg_svd(random.normal({rows, columns}), false);
        const Tensor uneven = (left * at::logspace(-4, -3, 8)).mm(right);
        const Tensor within = left.t().mm(orthogonalised(uneven)).mm(right.t());
        ASSERT_TRUE(within.diagonal().min().item<double>() > 0.6 && within.diagonal().max().item<double>() < 1.3);
        ASSERT_NEAR((within - within.diagonal().diag()).abs().max().item<double>(), 0, 0.05);
    }
}

TEST(ResidualEnsemble, MuonFitsKernelsAndKeepsItsMomentum)
{
    Random random(0, at::kCPU);
    const Tensor x = random.normal({4, 8, 6, 6});
    const Tensor requested = at::conv2d(x, random.normal({4, 8, 3, 3}) / 9, {}, 1, 1);
    Weights weights;
    const auto loss = [&] { return (Layers::training(weights, random).conv(x, 4, 3) - requested).square().mean(); };
    const auto before = loss().item<double>();
    Optimizer optimizer(collectParameters(weights), 0, 100);
    for (int step = 0; step < 60; ++step)
        optimizer.minimise(loss(), 1e-3 * (60 - step) / 60);
    ASSERT_LT(loss().item<double>(), before / 50);
    ASSERT_TRUE((std::ranges::count_if(optimizer.state(), [](const Tensor& kept) { return kept.dim() == 4; }) == 1));
}

TEST(ResidualEnsemble, LargerNetworksJoinTheSmallOneAtAnySize)
{
    for (const bool turns : {false, true})
        for (const int imageSize : {28, 50, 100}) {
            Random random(imageSize, at::kCPU);
            const Tensor images = random.uniform({3, 1, imageSize, imageSize});
            const auto createWeights = [&](const SignalShape& shape) {
                Weights weights;
                signalLogits(Layers::training(weights, random), shape, downsampleImages(images, shape.imageSize), 5);
                return weights;
            };
            const auto computeLogits = [&](const Weights& weights, const std::vector<SignalShape>& shapes) {
                return classifyBySignal(Layers::evaluating(weights), {shapes}, images, 5);
            };
            const SignalShape smallShape{.imageSize = 28, .symmetry = {true, turns}};
            const SignalShape largeShape{.imageSize = imageSize, .symmetry = {true, turns}, .isLarge = true};
            const Weights small = createWeights(smallShape);
            const Weights large = createWeights(largeShape);
            Weights both = small;
            insertWithPrefix(both, getEnsembleMemberName(0), large);
            ASSERT_TRUE(computeLogits(both, {smallShape, largeShape})
                            .allclose((computeLogits(small, {smallShape}) + 2 * computeLogits(large, {largeShape})) / 3,
                                      1e-4, 1e-5));
        }
}

TEST(ResidualEnsemble, LargerNetworksLearnToIgnoreTheShortcut)
{
    const Bars bars(500, 5);
    const TrainingData data = bars.data();
    const RunSettings settings;
    const TrainingObserver observer;
    const RunControl control;
    TrainingLoop loop(observer, control);
    const at::Device device = chooseDevice(settings.device);
    Random random(0, device);
    const MethodContext context{{data, device, random, loop}, data, settings};
    const auto train = GroupedSamples::load(context, data.train, 28, 28, 400);
    const auto validation = GroupedSamples::load(context, data.validation, 28, 28, 100);

    ClassifierSpec spec;
    Weights weights;
    trainResidualEnsemble(context, {.classifier = Classifier::Debiased, .shape = {.imageSize = 28}}, 40, train,
                          validation, spec, weights);
    ASSERT_TRUE(validation.isConflicting.any().item<bool>());
    for (std::size_t member = 0; member < 2; ++member) {
        const Layers layers = Layers::evaluating(weights)[getEnsembleMemberName(member)];
        EXPECT_TRUE(classifyBySignal(layers, {{spec.networks.at(member)}}, validation.images(validation.all()), 2)
                        .argmax(1)
                        .equal(validation.labels));
    }
}

TEST(ResidualEnsemble, TheShareOfTheShortcutInLogitsIsRecovered)
{
    for (const double fraction : {0.0, 0.15, 0.4}) {
        Random random(0, at::kCPU);
        const Tensor frequencies = 0.88 * at::eye(4) + 0.03;
        const Tensor groups = random.integers({6000}, 4);
        const Tensor labels = at::where(random.uniform({6000}) < 0.12, random.integers({6000}, 4), groups);
        const Tensor priors = frequencies.log().index_select(0, groups);
        const Tensor unbiased = 2 * (2 * at::one_hot(labels) + random.normal({6000, 4}));
        const Tensor logits = 1.5 * unbiased + fraction * priors;
        ASSERT_NEAR(estimateResidualBias(logits, priors, labels, at::ones({6000})), fraction, 0.06);
    }
}

TEST(ResidualEnsemble, OnlyHardAndPlentifulDataGetsLargerNetworks)
{
    ASSERT_TRUE(needsResidualEnsemble(0.6, 45'000));
    ASSERT_TRUE(!needsResidualEnsemble(0.88, 60'000) && !needsResidualEnsemble(0.6, 9'000));
}

} // namespace
} // namespace biaslens::test
