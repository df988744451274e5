#include "core/nn/FastOps.h"
#include "core/nn/Winograd.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

using LayerFunction = std::function<Tensor(const Tensor& x, const Tensor& weight, const Tensor& offset)>;

/// Compares the values, and the gradients of all three arguments.
void checkSame(const LayerFunction& fast, const LayerFunction& plain, at::IntArrayRef input, at::IntArrayRef weight)
{
    std::array<std::vector<Tensor>, 2> results;
    for (std::size_t way = 0; way < 2; ++way) {
        Random random(0, at::kCPU);
        const std::vector arguments{random.normal(input).requires_grad_(), random.normal(weight).requires_grad_(),
                                    random.normal({weight[0]}).requires_grad_()};
        const Tensor output = (way == 0 ? fast : plain)(arguments[0], arguments[1], arguments[2]);
        output.backward(random.normal(output.sizes()));
        results.at(way) = {output.detach(), arguments[0].grad(), arguments[1].grad(), arguments[2].grad()};
    }
    for (std::size_t part = 0; part < results[0].size(); ++part)
        ASSERT_NEAR(((results[0][part] - results[1][part]).norm() / results[1][part].norm()).item<double>(), 0, 1e-5);
}

TEST(FastOps, ReshapedLayersEqualThePlainOnes)
{
    const auto conv = [](const Tensor& x, const Tensor& weight, const Tensor& offset) {
        return at::conv2d(x, weight, offset, 1, 1);
    };
    const auto linear = [](const Tensor& x, const Tensor& weight, const Tensor& offset) {
        return at::linear(x, weight, offset);
    };
    const auto doubled = [&](const Tensor& x, const Tensor& weight, const Tensor& offset) {
        return conv(x.repeat_interleave(2, 2).repeat_interleave(2, 3), weight, offset);
    };
    for (const int batch : {1, 35}) {
        checkSame(fastLinear, linear, {batch, 401}, {300, 401});
        for (const int imageSize : {1, 2, 3, 4, 5, 14}) {
            checkSame(convOfDoubled, doubled, {batch, 6, imageSize, imageSize}, {4, 6, 3, 3});
            for (const bool doubles : {false, true})
                checkSame(
                    [&](const Tensor& x, const Tensor& weight, const Tensor& offset) {
                        return winogradConv(x, weight, doubles) + offset.view({-1, 1, 1});
                    },
                    doubles ? LayerFunction(doubled) : conv, {batch, 64, imageSize, imageSize}, {128, 64, 3, 3});
        }
    }
}

TEST(FastOps, TheFusedBernoulliLossEqualsThePlainOne)
{
    const Tensor targets = Random(1, at::kCPU).uniform({5, 9});
    const auto logitsOf = [](const Tensor& x, const Tensor& weight, const Tensor& offset) {
        return 30 * at::linear(x, weight, offset);
    };
    checkSame(
        [&](const auto&... arguments) { return bernoulliLoss(logitsOf(arguments...), targets); },
        [&](const auto&... arguments) { return at::binary_cross_entropy_with_logits(logitsOf(arguments...), targets); },
        {5, 4}, {9, 4});
}

} // namespace
} // namespace biaslens::test
