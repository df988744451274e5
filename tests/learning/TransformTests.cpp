#include "core/counterfactual/AttributeTransforms.h"
#include "core/nn/Sampling.h"

#include <gtest/gtest.h>

namespace biaslens::test {
namespace {

using Planter = std::function<Tensor(const Tensor&)>;

Tensor boxBlurred(const Tensor& images)
{
    return at::avg_pool2d(images, 3, 1, 1, false, false);
}

/// Mottled images with detail at several scales.
Tensor mottled(Random& random)
{
    const Tensor coarse = at::upsample_bilinear2d(random.normal({96, 3, 8, 8}), {32, 32}, false);
    const Tensor fine = random.normal({96, 1, 32, 32});
    return (0.5 + 0.08 * coarse + 0.15 * boxBlurred(fine) + 0.01 * fine).clamp(0, 1);
}

double rmsOf(const Tensor& values)
{
    return values.square().mean().sqrt().item<double>();
}

double detailIn(const Tensor& images)
{
    return rmsOf(images - boxBlurred(images));
}

/// Looks chosen from plain images (group 0) and from others with a planted bias (group 1), and new images to try.
struct PlantedBias {
    Random random{1, at::kCPU};
    Weights transforms;
    Tensor plain;
    Tensor biased;

    explicit PlantedBias(const Planter& plant) : plain(mottled(random)), biased(plant(plain).clamp(0, 1))
    {
        const std::vector groups{fromUnitRange(mottled(random)), fromUnitRange(plant(mottled(random)).clamp(0, 1))};
        transforms = selectTransforms(groups, toTensor({17, 18, 33, 34}, at::kCPU), random, [] {});
    }
    Tensor moved(const Tensor& images, int to, double amount = 1) const
    {
        const Tensor target = at::full({images.size(0)}, to, at::kLong);
        return applyTransforms(Layers::evaluating(transforms), images,
                               {1 - target, target, at::full({images.size(0), 1, 1, 1}, amount, at::kFloat)});
    }
    Tensor added() const { return moved(plain, 1); }
    Tensor removed() const { return moved(biased, 0); }
    bool uses(TransformType type) const { return listTransformTypes(transforms) == std::vector{type}; }
};

Tensor tinted(const Tensor& images)
{
    return images * 0.8 + at::tensor({0.2F, 0.1F, 0.F}).view({1, 3, 1, 1});
}

Tensor cornerOf(const Tensor& images, int margin = 0)
{
    return images.slice(2, 2 - margin, 6 + margin).slice(3, 2 - margin, 6 + margin);
}

Tensor marked(const Tensor& images)
{
    Tensor result = images.clone();
    cornerOf(result).fill_(1);
    return result;
}

TEST(AttributeTransform, ATintIsAddedAndRemoved)
{
    const PlantedBias bias(tinted);
    ASSERT_TRUE(bias.uses(TransformType::Colour));
    ASSERT_LT(rmsOf(bias.added() - bias.biased), 0.01);
    ASSERT_LT(rmsOf(bias.removed() - bias.plain), 0.01);
}

TEST(AttributeTransform, AMarkerIsAddedAndRemovedAndNothingElseChanges)
{
    const PlantedBias bias(marked);
    ASSERT_TRUE(bias.uses(TransformType::Region));
    ASSERT_LT(rmsOf(cornerOf(bias.added()) - 1), 0.005);
    const Tensor mended = cornerOf(bias.removed());
    ASSERT_NEAR(mended.mean().item<double>(), 0.5, 0.03);
    ASSERT_TRUE((mended.std({2, 3}).mean().item<double>() > 0.02)); // filled with texture, not a flat patch
    const Tensor elsewhere = bias.removed() - bias.biased;
    cornerOf(elsewhere, 1).zero_();
    ASSERT_LT(rmsOf(elsewhere), 1e-4);
}

TEST(AttributeTransform, BlurIsAddedAndRemoved)
{
    const PlantedBias bias(boxBlurred);
    ASSERT_TRUE(bias.uses(TransformType::Texture));
    ASSERT_NEAR(detailIn(bias.added()) / detailIn(bias.biased), 1, 0.25);
    ASSERT_NEAR(detailIn(bias.removed()) / detailIn(bias.plain), 1, 0.25);
    ASSERT_LT(rmsOf(bias.added() - bias.biased), 0.5 * rmsOf(bias.plain - bias.biased));
}

TEST(AttributeTransform, NoiseIsAddedAndRemoved)
{
    Random grain(2, at::kCPU);
    const PlantedBias bias([&](const Tensor& images) { return images + 0.08 * grain.normal(images.sizes()); });
    ASSERT_TRUE(bias.uses(TransformType::Texture));
    ASSERT_NEAR(detailIn(bias.added()) / detailIn(bias.biased), 1, 0.1);
    ASSERT_LT(rmsOf(bias.removed() - bias.plain), 0.6 * rmsOf(bias.biased - bias.plain));
}

TEST(AttributeTransform, EveryTransformStartsAtTheImageAndMovesSteadily)
{
    for (const auto plant : {tinted, marked, boxBlurred})
        for (const int to : {0, 1}) {
            const PlantedBias bias(plant);
            const Tensor start = to == 1 ? bias.plain : bias.biased;
            ASSERT_LT(rmsOf(bias.moved(start, to, 0) - start), 1e-6);
            double distance = 0;
            for (int quarter = 1; quarter <= 8; ++quarter) {
                const double next = rmsOf(bias.moved(start, to, quarter / 4.0) - start);
                // A marker that is fully white can go no further.
                ASSERT_TRUE(next > distance || (plant == marked && to == 1 && quarter > 4 && next > distance - 1e-6));
                distance = next;
            }
        }
}

} // namespace
} // namespace biaslens::test
