#include "core/compact/Distortions.h"

#include "core/nn/Augmentation.h"

namespace biaslens {

Tensor applyGeometricAugmentation(const Tensor& images, Symmetry symmetry, Random& random)
{
    const std::int64_t count = images.size(0);
    const Tensor mirrored = random.uniform({count}) < (symmetry.mirror ? 0.5 : 0);
    if (symmetry.turn) {
        // One turn and shift for the whole batch is only a copy.
        const std::int64_t imageSize = images.size(2);
        const std::int64_t reach = imageSize / 8;
        const std::vector<int> draws = random.hostIntegers(3, 4 * (2 * reach + 1));
        const Tensor turned = at::where(mirrored.view({-1, 1, 1, 1}), images.flip(3), images).rot90(draws[0], {2, 3});
        return at::reflection_pad2d(turned.contiguous(), std::vector(4, reach))
            .narrow(2, draws[1] / 4, imageSize)
            .narrow(3, draws[2] / 4, imageSize)
            .contiguous();
    }
    const auto about = [&](double reach) { return random.uniform({count}, -reach, reach); };
    const Tensor sign = 1 - 2 * mirrored;
    const Tensor angle = about(0.2);
    const Tensor zoom = 1 + about(0.15);
    const Tensor cosine = zoom * angle.cos();
    const Tensor sine = zoom * angle.sin();
    return resampled(images, {cosine * sign, -sine, about(0.15), sine * sign, cosine, about(0.15)});
}

Tensor applyOverlayAugmentation(const Tensor& images, const Tensor& others, Random& random)
{
    const Tensor planes = others.contiguous();
    const Tensor strength = random.uniform({images.size(0), 1, 1, 1}, -0.2, 0.5).clamp_min(0);
    return at::addcmul(images, planes - planes.mean({2, 3}, true), strength).clamp_(0, 1);
}

Tensor applyColourJitter(const Tensor& images, Random& random)
{
    const auto each = [&](double low, double high) { return random.uniform({images.size(0), 1, 1, 1}, low, high); };
    const auto scaledTo = [](const Tensor& values, const Tensor& size) {
        return values * (size / values.square().mean({1, 2, 3}, true).sqrt().clamp_min(0.02));
    };
    const Tensor planes = images.contiguous();
    const Tensor mean = planes.mean({2, 3}, true);
    const Tensor lit = scaledTo(planes - mean, 0.22 * each(-0.5, 0.4).exp()) + (mean + each(-0.2, 0.25));
    const Tensor grey = lit.mean(1, true);
    return (grey + scaledTo(lit - grey, 0.06 * each(-1.5, 1).exp())).clamp_(0, 1);
}

} // namespace biaslens
