#include "core/dataset/ImageSignature.h"

#include "core/imageio/ImageOps.h"

#include <span>

namespace biaslens {

float ImageSignature::computeContrast() const
{
    int sum = 0;
    int squareSum = 0;
    for (const int value : std::span(values).first<lumaCount>()) {
        sum += value;
        squareSum += value * value;
    }
    return std::sqrt(static_cast<float>(lumaCount * squareSum - sum * sum)) / lumaCount;
}

cv::Mat createThumbnail(const cv::Mat& image)
{
    return resizeImage(image, {thumbnailSize, thumbnailSize});
}

ImageSignature computeSignature(const cv::Mat& thumbnail)
{
    ImageSignature signature;
    std::array<int, ImageSignature::lumaCount / 2> chromaSums{};
    const bool isColour = thumbnail.channels() == 3;
    for (int y = 0; y < thumbnailSize; ++y)
        for (int x = 0; x < thumbnailSize; ++x) {
            const cv::Vec3b rgb = isColour ? thumbnail.at<cv::Vec3b>(y, x) : cv::Vec3b::all(thumbnail.at<uchar>(y, x));
            const int luma = (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2] + 128) / 256; // BT.601
            signature.values[y * thumbnailSize + x] = luma;
            const int cell = 2 * (y / 2 * (thumbnailSize / 2) + x / 2);
            chromaSums[cell] += rgb[2] - luma;
            chromaSums[cell + 1] += rgb[0] - luma;
        }
    // Half the mean of four differences, offset to fit a byte.
    std::ranges::transform(chromaSums, signature.values.begin() + ImageSignature::lumaCount,
                           [](int sum) { return (sum + 8 * 128 + 4) / 8; });
    return signature;
}

} // namespace biaslens
