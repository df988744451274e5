#include "core/audit/ImageEdits.h"

#include "core/imageio/Decoders.h"
#include "core/imageio/ImageOps.h"

#include <QBuffer>
#include <QImage>
#include <opencv2/imgproc.hpp>

#include <numbers>
#include <random>

namespace biaslens {
namespace {

constexpr double croppedFraction = 0.8;
constexpr double unmaskedFraction = 0.84;

cv::Rect getCentralBox(cv::Size size, double fraction)
{
    const cv::Size inner(std::max(1, cvRound(size.width * fraction)), std::max(1, cvRound(size.height * fraction)));
    return {cv::Point((size.width - inner.width) / 2, (size.height - inner.height) / 2), inner};
}

cv::Mat blurRelative(const cv::Mat& image, double sigmaFraction)
{
    cv::Mat blurred;
    cv::GaussianBlur(image, blurred, {}, std::max(0.7, sigmaFraction * std::max(image.cols, image.rows)));
    return blurred;
}

cv::Mat rollImage(const cv::Mat& image, cv::Point offset)
{
    return cv::repeat(image, 2, 2)(cv::Rect(offset, image.size())).clone();
}

/// A mirror image keeps the distance from the centre, so it is preferred unless a shift overlaps clearly less.
cv::Mat1f moveElsewhere(const cv::Mat1f& weights)
{
    std::vector<cv::Mat> mirrors(3);
    for (int code = -1; code <= 1; ++code)
        cv::flip(weights, mirrors[code + 1], code);
    const std::vector shifts{rollImage(weights, {weights.cols / 2, 0}), rollImage(weights, {0, weights.rows / 2}),
                             rollImage(weights, {weights.cols / 2, weights.rows / 2})};
    const auto computeOverlap = [&](const cv::Mat& moved) { return moved.dot(weights); };
    const cv::Mat mirror = std::ranges::min(mirrors, {}, computeOverlap);
    const cv::Mat shift = std::ranges::min(shifts, {}, computeOverlap);
    return computeOverlap(mirror) <= computeOverlap(shift) + 0.25 * computeOverlap(weights) ? mirror : shift;
}

/// A linear ramp in a random direction, with mean 0 and variance 1.
cv::Mat1f createRamp(cv::Size size, cv::RNG& random)
{
    const double angle = random.uniform(0.0, 2 * std::numbers::pi);
    cv::Mat1f ramp(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            ramp(y, x) = static_cast<float>(std::sqrt(12) * (std::cos(angle) * ((x + 0.5) / size.width - 0.5) +
                                                             std::sin(angle) * ((y + 0.5) / size.height - 0.5)));
    return ramp;
}

/// Both parts resemble a change of lighting. Patches of colour would do more damage than any edit that they control.
cv::Mat createGlobalControl(const cv::Mat& change, cv::RNG& random)
{
    cv::Scalar hueShift;
    if (const cv::Scalar mean = cv::mean(change); change.channels() == 3) {
        const double luminance = (mean[0] + mean[1] + mean[2]) / 3;
        hueShift = mean - cv::Scalar(luminance, luminance, luminance);
    }
    const double brightnessShift = cv::norm(hueShift) / std::numbers::sqrt3 * (random.uniform(0, 2) == 0 ? -1 : 1);
    const cv::Mat rest = change - hueShift;
    return rest.mul(convertChannels(createRamp(change.size(), random), change.channels())) +
           cv::Scalar::all(brightnessShift);
}

cv::Mat fillWithMean(const cv::Mat& image, const cv::Mat& region)
{
    cv::Mat filled = image.clone();
    filled.setTo(cv::mean(image), region);
    return filled;
}

/// Strengthens haematoxylin and weakens eosin by 30%, in the optical densities of Ruifrok and Johnston's stains.
cv::Mat shiftStain(const cv::Mat& image)
{
    const cv::Vec3f haematoxylin(0.65F, 0.70F, 0.29F);
    const cv::Vec3f eosin(0.07F, 0.99F, 0.11F);
    const cv::Vec3f residual = haematoxylin.cross(eosin);
    const cv::Matx33f stains(haematoxylin[0], eosin[0], residual[0], haematoxylin[1], eosin[1], residual[1],
                             haematoxylin[2], eosin[2], residual[2]);
    cv::Mat values;
    image.convertTo(values, CV_32F, 1.0 / 256, 1.0 / 256);
    cv::log(values, values);
    cv::transform(values, values, stains * cv::Matx33f::diag({1.3F, 0.7F, 1}) * stains.inv());
    cv::exp(values, values);
    values.convertTo(values, CV_8U, 256, -1);
    return values;
}

cv::Mat compressAsJpeg(const cv::Mat& image, int quality)
{
    const QImage::Format format = image.channels() == 3 ? QImage::Format_RGB888 : QImage::Format_Grayscale8;
    QBuffer file;
    QImage(image.data, image.cols, image.rows, static_cast<qsizetype>(image.step), format).save(&file, "JPEG", quality);
    return convertChannels(decodeJpeg(file.data(), 0).pixels, image.channels());
}

cv::Mat applyGlobalProbe(Probe probe, const cv::Mat& image)
{
    switch (probe) {
    case Probe::Grey:
        return convertChannels(convertChannels(image, 1), image.channels());
    case Probe::Stain:
        return shiftStain(image);
    case Probe::Blur:
        return blurRelative(image, 0.007);
    default:
        return compressAsJpeg(image, 25);
    }
}

} // namespace

cv::Mat createControlEdit(const cv::Mat& original, const cv::Mat& edited, int seed)
{
    cv::Mat change;
    cv::subtract(edited, original, change, cv::noArray(), CV_32F);
    cv::Mat1f power;
    cv::transform(change.mul(change), power, cv::Mat1f::ones(1, change.channels()));
    cv::Mat1f envelope;
    cv::sqrt(blurRelative(power, 0.01), envelope);
    // The fraction of the image that a uniform edit with the same L1 and L2 norms would cover.
    const double coverage = std::pow(cv::mean(envelope)[0], 2) / (cv::mean(power)[0] + 1e-12);

    cv::RNG random{std::mt19937_64(seed)()}; // its first values are similar for similar states
    cv::Mat control;
    if (coverage < 0.4) {
        cv::Mat1f noise(original.size());
        random.fill(noise, cv::RNG::NORMAL, 0, 1);
        control = convertChannels(blurRelative(noise, 0.015).mul(moveElsewhere(envelope)), original.channels());
    } else {
        control = createGlobalControl(change, random);
    }
    cv::Mat result;
    cv::addWeighted(original, 1, control, cv::norm(change) / (cv::norm(control) + 1e-12), 0, result, CV_8U);
    return result;
}

bool needsMask(Probe probe)
{
    return probe == Probe::ObjectOnly || probe == Probe::BackgroundOnly;
}

std::vector<Probe> listProbes(int channelCount, bool hasMasks)
{
    std::vector probes{Probe::Crop, Probe::Border, Probe::Blur, Probe::Jpeg};
    if (channelCount == 3)
        probes.append_range(std::array{Probe::Grey, Probe::Stain});
    if (hasMasks)
        probes.append_range(std::array{Probe::ObjectOnly, Probe::BackgroundOnly});
    return probes;
}

EditedPair applyProbe(Probe probe, const cv::Mat& image, const cv::Mat1b& mask, int seed)
{
    const cv::Size size = image.size();
    if (probe == Probe::Crop) {
        // The control has the same loss of resolution, and the whole field of view.
        const cv::Rect box = getCentralBox(size, croppedFraction);
        return {resizeImage(image(box).clone(), size), resizeImage(resizeImage(image, box.size()), size)};
    }
    if (probe == Probe::Border) {
        // The control has the same frame, around the whole field of view.
        const cv::Rect box = getCentralBox(size, unmaskedFraction);
        EditedPair pair{cv::Mat(size, image.type(), cv::mean(image)), cv::Mat(size, image.type(), cv::mean(image))};
        image(box).copyTo(pair.edited(box));
        resizeImage(image, box.size()).copyTo(pair.control(box));
        return pair;
    }
    if (needsMask(probe)) {
        const int comparison = probe == Probe::ObjectOnly ? cv::CMP_EQ : cv::CMP_NE;
        const auto fillSelected = [&](const cv::Mat& object) {
            cv::Mat region;
            cv::compare(object, 0, region, comparison);
            return fillWithMean(image, region);
        };
        return {fillSelected(mask), fillSelected(moveElsewhere(cv::Mat1f(mask)))};
    }
    const cv::Mat edited = applyGlobalProbe(probe, image);
    return {edited, createControlEdit(image, edited, seed)};
}

} // namespace biaslens
