#pragma once

#include "core/domain/TrainingData.h"
#include "core/nn/Tensors.h"
#include "core/statistics/Folds.h"

#include <numeric>

namespace biaslens {

/// Two classes with random features, in which the tests plant objects, sources and signal. An image's pixels hold its
/// index.
class SyntheticFeatures final : public FeatureStore {
public:
    static constexpr int imageCount = 600;
    static constexpr int width = 32;

    explicit SyntheticFeatures(int seed)
        : random(seed, at::kCPU), patches(random.normal({imageCount, 8, 8, width})),
          pooled(random.normal({imageCount, 9 * width}))
    {
        data.classCount = 2;
        data.channels = 1;
        data.nativeSize = minDefaultBackboneImageSize;
        for (int image = 0; image < imageCount; ++image) {
            data.labels.push_back(image % 2);
            data.clusterIds.push_back(image);
            (image % 10 < 8 ? data.train : data.validation).push_back(image);
        }
        data.folds = assignFolds(data);
        data.load = [](std::span<const int> indices, int imageSize) {
            Pixels pixels{imageSize, 1};
            for (const int image : indices) {
                pixels.values.insert(pixels.values.end(),
                                     {static_cast<std::uint8_t>(image / 256), static_cast<std::uint8_t>(image)});
                pixels.values.resize(pixels.values.size() + pixels.valuesPerImage() - 2);
            }
            return pixels;
        };
    }

    /// 1 for the images of class 1, except for `conflictRate` of each class.
    std::vector<int> drawPresence(double conflictRate)
    {
        return toInts(toTensor(data.labels, at::kCPU).ne(random.uniform({imageCount}) < conflictRate));
    }

    /// A block of 2 × 2 patches along the top edge, or at the centre, that also shifts the deep pooled features.
    void plantObject(const std::vector<int>& presence, int row, double strength = 2)
    {
        const Tensor direction = random.normal({width}).sign();
        const Tensor shift = random.normal({9 * width}) * (at::arange(9 * width) >= 3 * width);
        for (int image = 0; image < imageCount; ++image)
            if (presence[image] == 1) {
                patches[image].narrow(0, row, 2).narrow(1, row == 3 ? 3 : image % 7, 2).add_(strength * direction);
                pooled[image].add_(0.4 * shift);
            }
    }

    /// Shifts all pooled features by `distance` standard deviations in all.
    void shiftPooled(const std::vector<int>& presence, double distance)
    {
        const Tensor direction = random.normal({9 * width});
        pooled += at::outer(toTensor(presence, at::kCPU), distance * direction / direction.norm());
    }

    std::vector<int> listImages() const
    {
        std::vector<int> indices(imageCount);
        std::ranges::iota(indices, 0);
        return indices;
    }

    FeatureList getFeatures(const Pixels& images, Retention) override
    {
        FeatureList features;
        for (std::size_t start = 0; start < images.values.size(); start += images.valuesPerImage()) {
            const int image = 256 * images.values[start] + images.values[start + 1];
            const std::vector<int> values = toInts((patches[image] * 16).round().clamp(-127, 127));
            features.push_back(std::make_shared<ImageFeatures>(
                ImageFeatures{{values.begin(), values.end()}, std::vector(64, 1.F / 16), toFloats(pooled[image])}));
        }
        return features;
    }

    FeatureList getAllFeatures() { return getFeatures(data.load(listImages(), 2), Retention::Temporary); }
    FeatureList::value_type findFeatures(const Pixels& image) override
    {
        return getFeatures(image, Retention::Temporary).front();
    }
    bool isInstalled() override { return true; }
    BackboneCheckpoint loadCheckpoint() override { throw std::logic_error("Synthetic features have no checkpoint."); }

    Random random;
    Tensor patches;
    Tensor pooled;
    TrainingData data;
};

} // namespace biaslens
