#include "core/imageio/ImageOps.h"

#include "core/common/Parallel.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {

cv::Mat downsampleToFit(const cv::Mat& image, int imageSize)
{
    const double scale = std::min(1.0, static_cast<double>(imageSize) / std::max(image.cols, image.rows));
    return resizeImage(image, {std::max(1, cvRound(image.cols * scale)), std::max(1, cvRound(image.rows * scale))});
}

cv::Mat resizeImage(const cv::Mat& image, cv::Size size)
{
    // OpenCV averages areas only if neither side grows, so shrinking comes first and by itself.
    const cv::Size shrunk(std::min(size.width, image.cols), std::min(size.height, image.rows));
    if (size == image.size())
        return image;
    cv::Mat result;
    if (shrunk == image.size()) {
        cv::resize(image, result, size, 0, 0, cv::INTER_LINEAR);
        return result;
    }
    cv::resize(image, result, shrunk, 0, 0, cv::INTER_AREA);
    return resizeImage(result, size);
}

IntensityRange computeRange(const cv::Mat& image)
{
    IntensityRange range;
    cv::minMaxLoc(image.reshape(1), &range.low, &range.high);
    return range;
}

cv::Mat toEightBit(const cv::Mat& image, const IntensityRange& range)
{
    if (image.depth() == CV_8U)
        return image;
    if (range.high > range.low)
        return mapToEightBit(image, range.low, range.high);
    const IntensityRange own = computeRange(image);
    // Colour that uses its 16 bits is shown as it is.
    const bool isFullScale = image.channels() == 3 && own.low >= 0 && own.high > 1 << 14 && own.high < 1 << 16;
    return isFullScale ? mapToEightBit(image, 0, UINT16_MAX) : mapToEightBit(image, own.low, own.high);
}

cv::Mat mapToEightBit(const cv::Mat& image, double low, double high)
{
    if (image.depth() == CV_8U && low == 0 && high == UINT8_MAX)
        return image;
    const double scale = high > low ? UINT8_MAX / (high - low) : 0;
    cv::Mat result;
    image.convertTo(result, CV_8U, scale, -low * scale);
    return result;
}

cv::Mat convertChannels(const cv::Mat& image, int channels)
{
    if (image.channels() == channels)
        return image;
    cv::Mat result;
    cv::cvtColor(image, result, channels == 3 ? cv::COLOR_GRAY2RGB : cv::COLOR_RGB2GRAY);
    return result;
}

Pixels toPixels(int count, const std::function<cv::Mat(int)>& image, int imageSize, int channels)
{
    Pixels pixels{imageSize, channels};
    pixels.values.resize(count * pixels.valuesPerImage());
    parallelFor(count, [&](int i) {
        const cv::Mat slot(imageSize, imageSize, CV_8UC(channels), &pixels.values[i * pixels.valuesPerImage()]);
        convertChannels(resizeImage(downsampleToFit(image(i)), {imageSize, imageSize}), channels).copyTo(slot);
    });
    return pixels;
}

} // namespace biaslens
