#pragma once

#include <cstdint>
#include <vector>

namespace biaslens {

/// Square images of one size, row by row with the channels interleaved.
template <typename Value>
struct ImageBatch {
    int imageSize = 0;
    int channels = 0;
    std::vector<Value> values;

    std::size_t valuesPerImage() const { return static_cast<std::size_t>(imageSize) * imageSize * channels; }
    int count() const { return values.empty() ? 0 : static_cast<int>(values.size() / valuesPerImage()); }
};

using Pixels = ImageBatch<std::uint8_t>;
/// Generated images, from 0 to 1. They stay unrounded, since a faint change is magnified for display.
using Pictures = ImageBatch<float>;

} // namespace biaslens
