#include "core/backbone/QuantizedLinear.h"

#include <gtest/gtest.h>

namespace biaslens {
namespace {

/// The largest error of an output, relative to the product of the norms that bounds the output.
double computeQuantizationError(const Tensor& input, const Tensor& weight)
{
    const Tensor bias = at::linspace(-1, 1, weight.size(0));
    const Tensor bounds = at::outer(input.norm(2, 1), weight.norm(2, 1)) + 1e-3;
    return ((QuantizedLinear(weight, bias).apply(input) - at::linear(input, weight, bias)).abs() / bounds)
        .max()
        .item<double>();
}

TEST(QuantizedLinear, MatchesFloatAtAnyRowCount)
{
    Random random(0, at::kCPU);
    const Tensor weight = random.normal({48, 192});
    if (!QuantizedLinear::isSupported(weight))
        GTEST_SKIP() << "This processor has no AVX2.";
    for (const int rowCount : {1, 5, 6, 7, 133, 300})
        EXPECT_LT(computeQuantizationError(random.normal({rowCount, 192}), weight), 0.008) << rowCount;
    EXPECT_FALSE(QuantizedLinear::isSupported(random.normal({48, 100})));
}

TEST(QuantizedLinear, NoInputOverflowsTheAccumulators)
{
    Random random(1, at::kCPU);
    if (!QuantizedLinear::isSupported(random.normal({16, 64})))
        GTEST_SKIP() << "This processor has no AVX2.";
    // Inputs that equal the weights reach the bound of Cauchy-Schwarz. Powers of the noise add outliers.
    for (const Tensor& weight : {at::ones({32, 128}), random.normal({32, 128}).sign(), random.normal({32, 128}).pow(5),
                                 random.uniform({32, 128}).pow(9), at::eye(32, 128), at::zeros({32, 128})})
        for (const double scale : {1.0, -1.0, 1e6, -1e-3})
            EXPECT_LT(computeQuantizationError(scale * weight, weight), 0.04) << scale;
}

} // namespace

} // namespace biaslens
