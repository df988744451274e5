#include "core/cues/ImageMeasurements.h"

#include "core/imageio/Detail.h"
#include "core/imageio/ImageOps.h"

namespace biaslens {
namespace {

/// Mean and spread of the middle one of three stretches, so that a mark on one does not count.
cv::Vec2f measureStrip(const cv::Mat1b& strip)
{
    const cv::Mat1b row = strip.cols >= strip.rows ? strip : cv::Mat1b(strip.t());
    std::array<cv::Vec2f, 3> stretches;
    for (int third = 0; third < 3; ++third) {
        const int start = third * row.cols / 3;
        cv::Scalar mean;
        cv::Scalar spread;
        cv::meanStdDev(row.colRange(start, std::max(start + 1, (third + 1) * row.cols / 3)), mean, spread);
        stretches.at(third) = cv::Vec2d(mean[0], spread[0]);
    }
    const auto median = [&](int part) {
        const auto [low, high] = std::minmax(stretches[0][part], stretches[1][part]);
        return std::clamp(stretches[2][part], low, high);
    };
    return {median(0), median(1)};
}

cv::Vec3f measureBorder(const cv::Mat1b& grey)
{
    const int rows = std::max(1, grey.rows / 40);
    const int columns = std::max(1, grey.cols / 40);
    const cv::Vec2f ends =
        measureStrip(grey.rowRange(0, rows)) + measureStrip(grey.rowRange(grey.rows - rows, grey.rows));
    const cv::Vec2f sides =
        measureStrip(grey.colRange(0, columns)) + measureStrip(grey.colRange(grey.cols - columns, grey.cols));
    return {ends[0] / 2, sides[0] / 2, std::min(ends[1], sides[1]) / 2};
}

} // namespace

ImageMeasurements measureImage(const cv::Mat& image)
{
    const cv::Mat1b grey = convertChannels(image, 1);
    const cv::Point inset(grey.cols * 18 / 100, grey.rows * 18 / 100);
    const cv::Rect inner(inset, cv::Point(grey.size()) - inset);
    cv::Scalar brightness;
    cv::Scalar contrast;
    cv::meanStdDev(grey(inner), brightness, contrast);
    const cv::Scalar colour = image.channels() == 3 ? cv::mean(image(inner)) : cv::Scalar::all(brightness[0]);
    const Detail detail = measureDetail(image(inner));
    return {cv::Vec3d(colour.val),
            static_cast<float>(brightness[0]),
            static_cast<float>(contrast[0]),
            detail,
            detail.sharpness,
            measureBorder(grey),
            image.size()};
}

void addSourceFacts(ImageMeasurements& measurements, const ImageRecord& image, const IntensityRange& range)
{
    measurements.size = {image.size.width(), image.size.height()};
    if (!image.facts.detail)
        return;
    measurements.detail = *image.facts.detail;
    if (measurements.detail.deep && range.high > range.low)
        for (float* noise :
             {&measurements.detail.noise, &measurements.detail.coarseNoise, &measurements.detail.colourNoise})
            *noise *= static_cast<float>(255 / (range.high - range.low));
}

cv::Vec3f computeFeatures(Cue cue, const ImageMeasurements& measurements)
{
    const cv::Vec3f& rgb = measurements.colour;
    const float total = rgb[0] + rgb[1] + rgb[2] + 1;
    const float noise = std::log(measurements.detail.noise + 0.3F);
    switch (cue) {
    case Cue::Colour:
        // How light a colour is belongs to it, but a grey image has none.
        if (rgb[0] == rgb[1] && rgb[1] == rgb[2])
            return {};
        return {(rgb[0] - rgb[2]) / total, (rgb[0] + rgb[2] - 2 * rgb[1]) / total, total};
    case Cue::Brightness:
        return {measurements.brightness, 0, 0};
    case Cue::Contrast:
        return {std::log(measurements.contrast + 1), 0, 0};
    case Cue::Sharpness:
        return {measurements.detail.sharpness, measurements.cachedSharpness, noise};
    case Cue::Noise:
        return {noise, noise - std::log(measurements.detail.coarseNoise + 0.3F),
                std::log(measurements.detail.colourNoise + 0.3F)};
    case Cue::Border:
        return {std::sqrt(measurements.border[0]), std::sqrt(measurements.border[1]),
                std::log(measurements.border[2] + 1)};
    case Cue::Size:
        return cv::Vec3d(std::log(measurements.size.width), std::log(measurements.size.height), 0);
    default:
        return {};
    }
}

} // namespace biaslens
