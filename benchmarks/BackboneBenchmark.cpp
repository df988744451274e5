#include "core/backbone/FeatureExtractor.h"
#include "core/nn/Runtime.h"
#include "core/weights/BackboneStore.h"

#include <chrono>
#include <print>
#include <random>

/// Prints how many images of 224 pixels per second the backbone in the directory argv[1] turns into features.
int main(int argc, char** argv)
try {
    using namespace biaslens;
    const std::optional<BackboneSource> source = resolveBackbone(argc > 1 ? argv[1] : "auto");
    if (!source)
        throw std::runtime_error("No backbone is installed.");
    setThreadCount(0);
    const FeatureExtractor extract = createFeatureExtractor(loadCheckpoint(*source), "cpu");
    Pixels images{224, 3};
    images.values.resize(32 * images.valuesPerImage());
    std::ranges::generate(images.values, std::mt19937(0));
    extract(images);
    constexpr int batchCount = 4;
    const auto start = std::chrono::steady_clock::now();
    for (int batch = 0; batch < batchCount; ++batch)
        extract(images);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::println("{:.1f} images/s", batchCount * images.count() / seconds.count());
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
