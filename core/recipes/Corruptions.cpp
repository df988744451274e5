#include "core/recipes/Corruptions.h"

#include "core/imageio/Decoders.h"
#include "core/imageio/ImageOps.h"
#include "core/recipes/BiasedSet.h"

#include <QBuffer>
#include <QImage>
#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

// Each corruption works on RGB floats from 0 to 1.

constexpr int cifarImageSize = 32;

cv::Mat1f randomField(cv::RNG& generator, int distribution, double first, double second)
{
    cv::Mat1f field(cifarImageSize, cifarImageSize);
    generator.fill(field, distribution, first, second);
    return field;
}

cv::Mat blurred(const cv::Mat& image, double sigma)
{
    cv::Mat result;
    cv::GaussianBlur(image, result, {}, sigma);
    return result;
}

cv::Mat zeroBelow(const cv::Mat& image, double limit)
{
    cv::Mat result;
    cv::threshold(image, result, limit, 0, cv::THRESH_TOZERO);
    return result;
}

cv::Mat snow(const cv::Mat& image, cv::RNG& generator)
{
    const cv::Mat zoomed =
        resizeImage(randomField(generator, cv::RNG::NORMAL, 0.3, 0.3)(cv::Rect(3, 3, 26, 26)), image.size());
    // A motion blur trails to one side, and fades as a Gaussian.
    constexpr int trail = 2 * 14;
    cv::Mat1f kernel(2 * trail + 1, 2 * trail + 1, 0.F);
    const double angle = generator.uniform(-135.0, -45.0) * CV_PI / 180;
    for (int step = 0; step <= trail; ++step)
        kernel(trail + cvRound(step * std::sin(angle)), trail + cvRound(step * std::cos(angle))) +=
            static_cast<float>(std::exp(-step * step / (2.0 * 12 * 12)));
    cv::Mat flakes;
    cv::filter2D(cv::min(zeroBelow(zoomed, 0.65), 1), flakes, -1, kernel / cv::sum(kernel)[0], {-1, -1}, 0,
                 cv::BORDER_REPLICATE);
    cv::Mat turned;
    cv::rotate(flakes, turned, cv::ROTATE_180);
    const cv::Mat whitened = cv::max(image, convertChannels(convertChannels(image, 1) * 1.5 + 0.5, 3));
    return 0.8 * image + 0.2 * whitened + convertChannels(flakes + turned, 3);
}

/// The original blends in photographs of frost. This draws its own: a cold haze with needles of ice.
cv::Mat frost(const cv::Mat& image, cv::RNG& generator)
{
    cv::Mat1b needles(image.size(), 0);
    for (int needle = generator.uniform(15, 45); needle > 0; --needle) {
        const cv::Point from{generator.uniform(0, cifarImageSize), generator.uniform(0, cifarImageSize)};
        const cv::Point along{generator.uniform(-7, 8), generator.uniform(-7, 8)};
        cv::line(needles, from, from + along, generator.uniform(60, 255), 1, cv::LINE_AA);
    }
    cv::Mat1f ice;
    needles.convertTo(ice, CV_32F, 0.35 / 255, generator.uniform(0.4, 0.7));
    ice += 0.09 * smoothNoise(generator, 10, 10, cifarImageSize);
    ice += 0.05 * smoothNoise(generator, 2, 2, cifarImageSize);
    return 0.75 * image + 0.45 * convertChannels(cv::min(ice, 1), 3).mul(cv::Scalar(0.84, 0.94, 1));
}

/// The diamond-square algorithm on a map that wraps around, scaled to run from 0 to 1.
cv::Mat plasma(cv::RNG& generator, float decay)
{
    cv::Mat1f map(cifarImageSize, cifarImageSize, 0.F);
    const auto at = [&](int y, int x) -> float& {
        return map((y + cifarImageSize) % cifarImageSize, (x + cifarImageSize) % cifarImageSize);
    };
    float roughness = 1;
    const auto settle = [&](int y, int x, int dy, int dx) {
        const float around = at(y + dy, x + dx) + at(y - dy, x - dx) + at(y + dx, x - dy) + at(y - dx, x + dy);
        at(y, x) = around / 4 + roughness * generator.uniform(-roughness, roughness);
    };
    for (int half = cifarImageSize / 2; half > 0; half /= 2, roughness /= decay) {
        for (int y = half; y < cifarImageSize; y += 2 * half)
            for (int x = half; x < cifarImageSize; x += 2 * half)
                settle(y, x, half, half);
        for (int y = 0; y < cifarImageSize; y += half)
            for (int x = (y + half) % (2 * half); x < cifarImageSize; x += 2 * half)
                settle(y, x, half, 0);
    }
    cv::normalize(map, map, 0, 1, cv::NORM_MINMAX);
    return map;
}

cv::Mat fog(const cv::Mat& image, cv::RNG& generator)
{
    const double brightest = computeRange(image).high;
    return (image + 1.5 * convertChannels(plasma(generator, 1.75), 3)) * (brightest / (brightest + 1.5));
}

cv::Mat inHsv(const cv::Mat& image, int channel, float gain, float shift)
{
    cv::Mat3f hsv;
    cv::cvtColor(image, hsv, cv::COLOR_RGB2HSV);
    for (cv::Vec3f& pixel : hsv)
        pixel[channel] = std::min(1.F, gain * pixel[channel] + shift);
    cv::Mat result;
    cv::cvtColor(hsv, result, cv::COLOR_HSV2RGB);
    return result;
}

cv::Mat brightness(const cv::Mat& image, cv::RNG&)
{
    return inHsv(image, 2, 1, 0.3F);
}

cv::Mat saturate(const cv::Mat& image, cv::RNG&)
{
    return inHsv(image, 1, 2.5F, 0.2F);
}

cv::Mat contrast(const cv::Mat& image, cv::RNG&)
{
    return cv::Mat(0.15 * image) + cv::mean(image) * 0.85;
}

cv::Mat spatter(const cv::Mat& image, cv::RNG& generator)
{
    cv::Mat drops;
    cv::threshold(blurred(randomField(generator, cv::RNG::NORMAL, 0.65, 0.1), 0.5), drops, 0.68, 1, cv::THRESH_BINARY);
    const cv::Mat mud = convertChannels(zeroBelow(blurred(drops, 0.6), 0.8), 3);
    return image - image.mul(mud) + mud.mul(cv::Scalar(63, 42, 20) / 255);
}

cv::Mat elastic(const cv::Mat& image, cv::RNG& generator)
{
    const std::vector<cv::Point2f> anchors{{26, 26}, {26, 6}, {6, 6}};
    std::vector<cv::Point2f> moved = anchors;
    for (cv::Point2f& point : moved)
        point += cv::Point2f{generator.uniform(-0.96F, 0.96F), generator.uniform(-0.96F, 0.96F)};
    cv::Mat jittered;
    cv::warpAffine(image, jittered, cv::getAffineTransform(anchors, moved), image.size(), cv::INTER_LINEAR,
                   cv::BORDER_REFLECT_101);
    cv::Mat1f xs = 3.2 * blurred(randomField(generator, cv::RNG::UNIFORM, -1, 1), 0.96);
    cv::Mat1f ys = 3.2 * blurred(randomField(generator, cv::RNG::UNIFORM, -1, 1), 0.96);
    for (int i = 0; i < cifarImageSize; ++i) {
        xs.col(i) += i;
        ys.row(i) += i;
    }
    cv::Mat result;
    cv::remap(jittered, result, xs, ys, cv::INTER_LINEAR, cv::BORDER_REFLECT);
    return result;
}

cv::Mat jpeg(const cv::Mat& image, cv::RNG&)
{
    cv::Mat bytes;
    image.convertTo(bytes, CV_8U, 255);
    QBuffer file;
    QImage(bytes.data, bytes.cols, bytes.rows, static_cast<qsizetype>(bytes.step), QImage::Format_RGB888)
        .save(&file, "JPEG", 40);
    cv::Mat result;
    decodeJpeg(file.data(), 0).pixels.convertTo(result, CV_32F, 1.0 / 255);
    return result;
}

cv::Mat pixelate(const cv::Mat& image, cv::RNG&)
{
    constexpr int coarse = cifarImageSize * 65 / 100;
    cv::Mat result;
    cv::resize(resizeImage(image, {coarse, coarse}), result, image.size(), 0, 0, cv::INTER_NEAREST_EXACT);
    return result;
}

} // namespace

QStringList corruptionNames()
{
    return {"snow", "frost", "fog", "brightness", "contrast", "spatter", "elastic", "jpeg", "pixelate", "saturate"};
}

cv::Mat corrupt(const cv::Mat& image, int corruption, cv::RNG& generator)
{
    constexpr std::array corruptions{snow,    frost,   fog,  brightness, contrast,
                                     spatter, elastic, jpeg, pixelate,   saturate};
    cv::Mat values;
    image.convertTo(values, CV_32F, 1.0 / 255);
    cv::Mat result;
    corruptions.at(corruption)(values, generator).convertTo(result, CV_8U, 255);
    return result;
}

} // namespace biaslens
