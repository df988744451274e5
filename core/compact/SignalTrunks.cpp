#include "core/compact/SignalTrunks.h"

namespace biaslens {
namespace {

std::vector<Tensor> smallMaps(const Layers& layers, std::int64_t width, Tensor x)
{
    const auto block = [&](const std::string& name, std::int64_t channels, int kernel, int stride) {
        x = layers[name].convNorm(x, channels, kernel, stride).relu_();
    };
    block("stem", width, 4, 2);
    for (int extra = 1; x.size(2) > 24; ++extra)
        block("shrink" + std::to_string(extra), width * 3 / 2, 3, 2);
    std::vector<Tensor> maps;
    for (const int stage : {1, 2}) {
        block("down" + std::to_string(stage), width << stage, 3, 2);
        if (stage == 1)
            maps.push_back(x);
        block("mix" + std::to_string(stage), width << stage, 3, 1);
        maps.push_back(x);
    }
    return maps;
}

std::vector<Tensor> largeMaps(const Layers& layers, std::int64_t width, Tensor x)
{
    const auto convolved = [&](const std::string& name, std::int64_t channels, int kernel, int stride) {
        return layers[name].convNorm(x, channels, kernel, stride).relu_();
    };
    x = x.size(2) > 40 ? convolved("stem", 32, 4, 2) : convolved("stem", 32, 3, 1);
    for (int extra = 1; x.size(2) > 40; ++extra)
        x = convolved("shrink" + std::to_string(extra), 32, 3, 2);
    std::vector<Tensor> maps;
    for (const int stage : {0, 1, 2}) {
        x = convolved("down" + std::to_string(stage), width << stage, 3, 2);
        maps.push_back(x);
        // At this width, one more layer would hold half of all weights.
        if (stage == 2)
            break;
        x = x + convolved("mix" + std::to_string(stage), x.size(1), 3, 1);
        maps.push_back(x);
    }
    return {maps.begin() + 2, maps.end()};
}

} // namespace

std::vector<Tensor> computeFeatureMaps(const Layers& layers, const SignalShape& shape, const Tensor& input)
{
    return shape.isLarge ? largeMaps(layers, shape.width, input) : smallMaps(layers, shape.width, input);
}

} // namespace biaslens
