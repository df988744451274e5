#include "core/recipes/CorruptedCifar.h"

#include "core/imageio/ImageOps.h"
#include "core/recipes/Corruptions.h"

namespace biaslens {

BiasedSet corruptedCifar(const RecipeOptions& options, const Progress& progress)
{
    BiasedSet set{.biasColumn = "corruption", .biases = corruptionNames(), .usualConflicting = 0.01};
    const auto change = [](const cv::Mat& image, int bias, cv::RNG& generator) {
        return corrupt(convertChannels(resizeImage(image, {32, 32}), 3), bias, generator);
    };
    takeStandardSet(set, options, "CIFAR-10", change, progress);
    return set;
}

} // namespace biaslens
