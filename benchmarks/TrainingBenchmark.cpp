// Times training on random images, with nothing but the training core.
//   training_benchmark METHOD NETWORK DEVICE [THREADS]

#include "core/training/Training.h"

#include <algorithm>
#include <iostream>
#include <random>

namespace {

biaslens::TrainingData randomData(int count, int imageSize)
{
    biaslens::TrainingData data{{.classCount = 10, .channels = 3, .nativeSize = imageSize}};
    constexpr int validation = 16;
    for (int i = 0; i < count + validation; ++i) {
        data.labels.push_back(i % data.classCount);
        (i < count ? data.train : data.validation).push_back(i);
    }
    data.load = [](std::span<const int> indices, int size) {
        biaslens::Pixels pixels{size, 3};
        pixels.values.resize(indices.size() * pixels.valuesPerImage());
        std::ranges::generate(pixels.values, std::minstd_rand(indices.front() + 1));
        return pixels;
    };
    return data;
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 4)
        throw std::invalid_argument("Usage: training_benchmark METHOD NETWORK DEVICE [THREADS]");
    const biaslens::RunSettings settings{.method = argv[1],
                                         .network = argv[2],
                                         .epochs = 1,
                                         .device = argv[3],
                                         .threads = argc > 4 ? std::stoi(argv[4]) : 0};
    const bool resnet = settings.network == "resnet";
    const bool cuda = settings.device == "cuda";
    const int steps = resnet ? (cuda ? 200 : 8) : (cuda ? 1500 : 300);
    // From the first report to the last, which leaves out warming up.
    using Clock = std::chrono::steady_clock;
    std::vector<std::pair<double, Clock::time_point>> reports;
    const biaslens::TrainingObserver observer{.progress = [&](const biaslens::TrainingProgress& progress) {
        if (progress.epoch > 0.15 && progress.epoch < 1)
            reports.emplace_back(progress.epoch, Clock::now());
    }};
    const auto result = biaslens::train(randomData(256 * steps, resnet ? 32 : 28), settings, observer, {});
    if (result.outcome != biaslens::RunOutcome::Finished)
        throw std::runtime_error(result.failure);
    if (reports.size() < 2)
        throw std::runtime_error("The run was too short to time.");
    const std::chrono::duration<double> time = reports.back().second - reports.front().second;
    std::cout << 256 * steps * (reports.back().first - reports.front().first) / time.count() << " images/s\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
