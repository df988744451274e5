#include "core/nn/Augmentation.h"
#include "core/nn/Optimizer.h"
#include "core/statistics/Accuracy.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

TEST(Engine, OptimizerFollowsAdamsFormula)
{
    const Tensor parameter = at::full({1}, 2.0).requires_grad_();
    Optimizer optimizer({parameter}, 0);
    double value = 2;
    double mean = 0;
    double square = 0;
    for (int step = 1; step <= 20; ++step) {
        optimizer.minimise(parameter.pow(3).sum(), 0.05);
        const double gradient = 3 * value * value;
        mean = 0.9 * mean + 0.1 * gradient;
        square = 0.999 * square + 0.001 * gradient * gradient;
        value -= 0.05 * mean / (1 - std::pow(0.9, step)) / (std::sqrt(square / (1 - std::pow(0.999, step))) + 1e-8);
        ASSERT_NEAR(parameter.item<double>(), value, 1e-5);
    }
}

TEST(Engine, BalancedAccuracyDoesNotRewardTheShortcut)
{
    AccuracyMeter meter;
    for (int label = 0; label < 2; ++label)
        for (int i = 0; i < 100; ++i) {
            const int group = i < 98 ? label : 1 - label;
            meter.add(label, group, group);
        }
    ASSERT_NEAR(meter.getPlainAccuracy(), 0.98, 1e-12);
    ASSERT_NEAR(meter.getBalancedAccuracy(), 0.5, 1e-12);

    // Only one class has an exception here.
    AccuracyMeter shortcut;
    AccuracyMeter constant;
    for (const auto& [label, group] : {std::pair(0, 0), {0, 0}, {0, 1}, {1, 1}}) {
        shortcut.add(label, group, group);
        constant.add(label, group, 0);
    }
    ASSERT_NEAR(shortcut.getBalancedAccuracy(), 0.5, 1e-12);
    ASSERT_NEAR(constant.getBalancedAccuracy(), 0.5, 1e-12);
}

TEST(Engine, CropsKeepHalfTheAreaAndHalfAreMirrored)
{
    // Each pixel holds its own coordinates, so a crop shows where it was taken.
    const Tensor ramp = at::linspace(0, 1, 64).expand({64, 64});
    Random random(0, at::kCPU);
    const Tensor crops = cropAndMirror(at::stack({ramp, ramp.t()}).expand({500, 2, 64, 64}), random);
    const Tensor extent = crops.select(3, 63).select(2, 63) - crops.select(3, 0).select(2, 0);
    const Tensor area = extent.prod(1).abs();
    ASSERT_NEAR(area.min().item<double>(), 0.5, 0.02);
    ASSERT_NEAR(area.max().item<double>(), 1, 0.02);
    ASSERT_NEAR((extent.select(1, 0) < 0).sum().item<double>(), 250, 40);
    ASSERT_TRUE((extent.select(1, 1) > 0).all().item<bool>());
}

} // namespace
} // namespace biaslens::test
