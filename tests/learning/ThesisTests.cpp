#include "core/thesis/Plateau.h"
#include "core/thesis/ThesisNetworks.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

constexpr int batch = 3;
constexpr int classes = 4;

std::span<const double> valuesOf(const Tensor& tensor)
{
    return {tensor.data_ptr<double>(), static_cast<std::size_t>(tensor.numel())};
}

/// A small pass in double precision, and section 4.2.3 worked out in plain loops.
struct LossCase {
    Random random{3, at::kCPU};
    Tensor images = random.uniform({batch, 3, 2, 2}).to(at::kDouble);
    std::vector<int> labels{2, 0, 3};
    VaePass pass{leaf({batch, 6}), leaf({batch, 6}), leaf({batch, 3, 2, 2}), leaf({batch, classes}),
                 leaf({batch, classes})};

    Tensor leaf(at::IntArrayRef shape) { return random.normal(shape).to(at::kDouble).requires_grad_(); }
    ThesisLoss loss(PixelModel model) const { return thesisLoss(pass, images, toTensor(labels, at::kCPU), model); }

    double labelProbability(const Tensor& logits, int image) const
    {
        double total = 0;
        for (const double logit : valuesOf(logits).subspan(image * classes, classes))
            total += std::exp(logit);
        return std::exp(valuesOf(logits)[image * classes + labels[image]]) / total;
    }

    /// `weighting` gives the bias logits behind the weights, which the thesis holds constant.
    double byHand(PixelModel model, const Tensor& weighting) const
    {
        double sum = 0;
        for (int i = 0; i < images.numel(); ++i) {
            const double x = valuesOf(images)[i];
            const double p = 1 / (1 + std::exp(-valuesOf(pass.pixelLogits)[i]));
            const double bernoulli = -x * std::log(p) - (1 - x) * std::log(1 - p);
            sum += 100 * (model == PixelModel::Bernoulli ? bernoulli : (x - p) * (x - p)) / 12;
        }
        for (int i = 0; i < pass.mean.numel(); ++i) {
            const double variance = std::exp(valuesOf(pass.logVariance)[i]);
            sum -= (1 + std::log(variance) - std::pow(valuesOf(pass.mean)[i], 2) - variance) / 2 / 12;
        }
        for (int image = 0; image < batch; ++image) {
            const double ease = labelProbability(weighting, image);
            sum -= std::pow(1 - ease, 0.7) * std::log(labelProbability(pass.signalLogits, image));
            sum -= std::pow(ease, 0.7) * std::log(labelProbability(pass.biasLogits, image));
        }
        return sum / batch;
    }
};

TEST(Thesis, LossAndGradientsMatchPlainLoops)
{
    for (const PixelModel model : {PixelModel::Bernoulli, PixelModel::Gaussian}) {
        const LossCase example;
        const VaePass& pass = example.pass;
        const Tensor weighting = pass.biasLogits.detach().clone();
        const Tensor total = example.loss(model).total();
        ASSERT_NEAR(total.item<double>(), example.byHand(model, weighting), 1e-9);

        total.backward();
        for (const Tensor& input : {pass.mean, pass.logVariance, pass.pixelLogits, pass.signalLogits, pass.biasLogits})
            for (int i = 0; i < input.numel(); ++i) {
                double& value = input.data_ptr<double>()[i];
                value += 1e-6;
                const double above = example.byHand(model, weighting);
                value -= 2e-6;
                const double below = example.byHand(model, weighting);
                value += 1e-6;
                ASSERT_NEAR(input.grad().flatten()[i].item<double>(), (above - below) / 2e-6, 1e-6);
            }
    }
}

TEST(Thesis, TheWeightsAreDetached)
{
    const LossCase example;
    example.loss(PixelModel::Bernoulli).signal.backward();
    ASSERT_TRUE(example.pass.signalLogits.grad().defined());
    ASSERT_TRUE(!example.pass.biasLogits.grad().defined());

    // With its weight held constant, the bias term has the gradient of the generalised cross-entropy, (1 − p^q) / q.
    example.loss(PixelModel::Bernoulli).bias.backward();
    const Tensor logits = example.pass.biasLogits.detach().clone().requires_grad_();
    const Tensor p = logits.softmax(1).gather(1, toTensor(example.labels, at::kCPU).unsqueeze(1));
    ((1 - p.pow(0.7)) / 0.7).mean().backward();
    ASSERT_TRUE(at::allclose(example.pass.biasLogits.grad(), logits.grad(), 1e-9, 1e-12));
}

/// Checks the shapes of a pass, and returns the number of parameters.
std::int64_t parameterCount(const ModelSpec& spec)
{
    const at::NoGradGuard noGradients;
    Random random(0, at::kCPU);
    Weights weights{{"input.mean", at::zeros({1})}, {"input.spread", at::ones({1})}};
    const Tensor images = random.uniform({2, spec.channels, spec.imageSize, spec.imageSize});
    const VaePass pass = ThesisNetworks(spec, Layers::training(weights, random)).pass(images, &random);
    EXPECT_TRUE(pass.pixelLogits.sizes() == images.sizes());
    EXPECT_TRUE(pass.signalLogits.size(1) == spec.classCount);
    std::int64_t count = 0;
    for (const Tensor& parameter : collectParameters(weights))
        count += parameter.numel();
    return count;
}

TEST(Thesis, NetworksHaveTheThesissSizes)
{
    const int encoder = 2353 * 100 + 101 * 100 + 101 * 200;
    const int decoder = 201 * 512 + 513 * 1024 + 1025 * 2352;
    ASSERT_TRUE((parameterCount({"thesis", "mlp", 28, 3, 10}) == 2 * (encoder + 101 * 10) + decoder));
    ASSERT_NEAR(static_cast<double>(parameterCount({"thesis", "resnet", 32, 3, 10})), 77e6, 0.5e6);
}

TEST(Thesis, TheResnetFitsOtherSizesWithoutGrowing)
{
    for (const int imageSize : {28, 97, 256})
        ASSERT_NEAR(static_cast<double>(parameterCount({"thesis", "resnet", imageSize, 1, 3})), 77e6, 1e6);
}

TEST(Thesis, APlateauLowersTheRateAndThenEndsTraining)
{
    Plateau plateau(4);
    ASSERT_TRUE(plateau.record(1));
    ASSERT_TRUE(!plateau.record(1 - 1e-6) && plateau.rateFactor() == 1);
    ASSERT_TRUE(!plateau.record(2) && plateau.rateFactor() == 0.1);
    ASSERT_TRUE(plateau.record(0.5) && plateau.epochsLeft() == 4);
    for (int epoch = 0; epoch < 4; ++epoch)
        plateau.record(0.5);
    ASSERT_EQ(plateau.epochsLeft(), 0);
}

} // namespace
} // namespace biaslens::test
