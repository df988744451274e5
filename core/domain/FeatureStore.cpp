#include "core/domain/FeatureStore.h"

#include <algorithm>

namespace biaslens {

int getPatchGridSize(int imageSize)
{
    return std::clamp((imageSize + 4) / 8, 4, 16);
}

int getMaxFeatureCount(int imageSize)
{
    constexpr int maxPatchCount = 6000 * 256;
    const int gridSize = getPatchGridSize(imageSize);
    return std::min(12'000, maxPatchCount / (gridSize * gridSize));
}

FeatureList loadFeatures(FeatureStore& store, const PixelLoader& loadPixels, std::span<const int> indices,
                         const std::function<void(std::int64_t done)>& progress)
{
    constexpr std::size_t chunkSize = 32;
    FeatureList features;
    for (std::size_t start = 0; start < indices.size(); start += chunkSize) {
        progress(std::ssize(features));
        const Pixels images = loadPixels(indices.subspan(start, std::min(chunkSize, indices.size() - start)));
        std::ranges::move(store.getFeatures(images, FeatureStore::Retention::Permanent), std::back_inserter(features));
    }
    return features;
}

} // namespace biaslens
