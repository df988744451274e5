#include "core/nn/Augmentation.h"

namespace biaslens {

Tensor resampled(const Tensor& images, at::TensorList matrix)
{
    constexpr int bilinear = 0;
    constexpr int mirrorBorder = 2;
    const Tensor grid = at::affine_grid_generator(at::stack(matrix, 1).view({-1, 2, 3}), images.sizes(), false);
    return at::grid_sampler(images, grid, bilinear, mirrorBorder, false).contiguous(at::MemoryFormat::ChannelsLast);
}

Tensor cropAndMirror(const Tensor& images, Random& random)
{
    const std::int64_t count = images.size(0);
    const Tensor area = random.uniform({count}, 0.5, 1);
    // The aspect is kept to where the crop still fits inside the image.
    const Tensor aspect = random.uniform({count}, std::log(0.75), -std::log(0.75)).exp().clamp(area, 1 / area);
    const Tensor width = (area * aspect).sqrt();
    const Tensor height = (area / aspect).sqrt();
    const Tensor mirror = random.integers({count}, 2) * 2 - 1;
    const Tensor zero = at::zeros_like(area);
    return resampled(images, {width * mirror, zero, (1 - width) * random.uniform({count}, -1, 1), zero, height,
                              (1 - height) * random.uniform({count}, -1, 1)});
}

Tensor resized(const Tensor& images, std::int64_t imageSize)
{
    if (images.size(2) == imageSize)
        return images;
    return imageSize < images.size(2) ? at::_upsample_bilinear2d_aa(images, {imageSize, imageSize}, false)
                                      : at::upsample_bilinear2d(images, {imageSize, imageSize}, false);
}

} // namespace biaslens
