#include "core/counterfactual/AttributeTransforms.h"

#include <queue>

namespace biaslens {
namespace {

/// Added to every spread, so that dividing by one is safe.
constexpr double spreadFloor = 0.01;

/// By a pixel, since a mark's edge covers pixels in part.
Tensor widened(const Tensor& regions)
{
    return at::max_pool2d(regions, 3, 1, 1);
}

/// For each pixel, the visible pixel to fill it from: itself, or its mirror image across the edge of the mark.
std::vector<int> fillSources(const std::vector<int>& hidden, int imageSize)
{
    std::vector<int> nearest(hidden.size(), -1);
    std::queue<int> front;
    for (int pixel = 0; pixel < imageSize * imageSize; ++pixel)
        if (hidden[pixel] == 0)
            front.push(nearest[pixel] = pixel);
    const auto pixelAt = [imageSize](int row, int column) {
        return row >= 0 && row < imageSize && column >= 0 && column < imageSize ? row * imageSize + column : -1;
    };
    for (; !front.empty(); front.pop())
        for (const auto& [down, right] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}})
            if (const int next = pixelAt(front.front() / imageSize + down, front.front() % imageSize + right);
                next >= 0 && nearest[next] < 0) {
                nearest[next] = nearest[front.front()];
                front.push(next);
            }

    std::vector<int> sources(hidden.size());
    for (int pixel = 0; pixel < imageSize * imageSize; ++pixel) {
        const int edge = nearest[pixel] < 0 ? pixel : nearest[pixel];
        const int mirrored =
            pixelAt(2 * (edge / imageSize) - pixel / imageSize, 2 * (edge % imageSize) - pixel % imageSize);
        sources[pixel] = mirrored >= 0 && hidden[mirrored] == 0 ? mirrored : edge;
    }
    return sources;
}

Weights fitRegion(const std::vector<Tensor>& groups, Random&)
{
    std::vector<Tensor> centres;
    std::vector<Tensor> spreads;
    for (const Tensor& group : groups) {
        // Medians and quantiles, since one image in the wrong group would make a mark seem transparent.
        const Tensor byPixel = group.permute({3, 1, 2, 0}).contiguous();
        const Tensor median = std::get<0>(byPixel.median(3, true));
        const Tensor distances = (byPixel.maximum(median) - byPixel.minimum(median)).amax(0, true);
        const Tensor reach = std::get<0>(distances.kthvalue(1 + group.size(0) * 4 / 5, 3));
        centres.push_back(median.squeeze(3) / 255.0);
        spreads.push_back(reach / (255 * 1.28) + spreadFloor); // 80% of a normal distribution lies within 1.28 σ
    }
    // Where a group varies far less than another, a mark hides what is beneath.
    const Tensor spread = at::stack(spreads);
    std::vector<Tensor> sources;
    for (const Tensor& hidden : widened((spread < 0.45 * spread.amax(0)).to(at::kFloat)).unbind())
        sources.push_back(toTensor(fillSources(toInts(hidden), static_cast<int>(spread.size(2))), spread.device()));
    return {{"centre", at::stack(centres)}, {"spread", spread}, {"sources", at::stack(sources).to(at::kFloat)}};
}

Tensor applyRegion(const Layers& layers, const Tensor& images, const TransformBatch& batch)
{
    const auto from = [&](const char* name) { return layers.stored(name).index_select(0, batch.from); };
    const auto to = [&](const char* name) { return layers.stored(name).index_select(0, batch.to); };
    // Only where the groups differ most: elsewhere they differ by chance, or by the signal.
    const auto differenceFrom = [&](const Tensor& centre, const Tensor& spread) {
        const Tensor shift = (to("centre") - centre).square().mean(1, true).sqrt();
        return 2 * shift / (to("spread") + spread) + (to("spread") / spread).log().abs();
    };
    const Tensor difference = differenceFrom(from("centre"), from("spread"));
    const Tensor threshold = (0.2 * difference.amax({2, 3}, true)).clamp_min(0.6);
    const auto getRegion = [&](const Tensor& values) { return (2 * values / threshold - 2).clamp(0, 1); };

    // First the image's own mark is filled in from beside it, then the target's is laid on.
    const Tensor sources = from("sources").to(at::kLong).unsqueeze(1);
    const Tensor filledRegion = widened(getRegion(difference));
    const auto filled = [&](const Tensor& map) {
        return at::lerp(map, map.flatten(2).take_along_dim(sources, 2).view(map.sizes()), filledRegion);
    };
    const Tensor bare = filled(images);
    const Tensor centre = filled(from("centre"));
    const Tensor spread = filled(from("spread"));
    const Tensor marked = to("centre") + (bare - centre) * (to("spread") - spreadFloor) / spread;
    return at::lerp(images, at::lerp(bare, marked, filledRegion * getRegion(differenceFrom(centre, spread))),
                    batch.amount);
}

} // namespace

const AttributeTransform regionTransform{TransformType::Region, fitRegion, applyRegion};

} // namespace biaslens
