#pragma once

#include <opencv2/core/mat.hpp>

#include <array>

namespace biaslens {

inline constexpr int thumbnailSize = 8;

/// An image's luma at 8 × 8 and its two chroma planes at 4 × 4. Compression and resampling change it little.
struct ImageSignature {
    static constexpr int lumaCount = thumbnailSize * thumbnailSize;
    static constexpr int valueCount = lumaCount + lumaCount / 2;

    std::array<std::uint8_t, valueCount> values{};

    /// The standard deviation of the luma.
    float computeContrast() const;
};

/// Area averages at `thumbnailSize`, of the same type as `image`.
cv::Mat createThumbnail(const cv::Mat& image);

/// Takes a grey or RGB thumbnail of 8 bits.
ImageSignature computeSignature(const cv::Mat& thumbnail);

} // namespace biaslens
