#include "core/objects/ObjectMask.h"

#include "core/common/Parallel.h"
#include "core/imageio/ImageOps.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace biaslens {
namespace {

constexpr std::array fineEdges{-40, -20, -11, -6, -3, 4, 7, 12, 21, 41};
constexpr std::array coarseEdges{-40, -14, -5, 6, 15, 41};
constexpr std::array chromaEdges{-14, 15};
constexpr int binCount =
    (fineEdges.size() + 1) * (coarseEdges.size() + 1) * (chromaEdges.size() + 1) * (chromaEdges.size() + 1);

cv::Mat1b dilateMask(const cv::Mat1b& mask, int radius)
{
    cv::Mat1b dilated;
    cv::dilate(mask, dilated, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1}));
    return dilated;
}

/// The connected components of `mask` that contain a pixel of `seeds`.
cv::Mat1b selectComponents(const cv::Mat1b& mask, const cv::Mat1b& seeds)
{
    cv::Mat1i components;
    std::vector<std::uint8_t> isSeeded(cv::connectedComponents(mask, components));
    for (int pixel = 0; pixel < mask.size().area(); ++pixel)
        isSeeded[components(pixel)] |= seeds(pixel) & mask(pixel);
    cv::Mat1b selected(mask.size());
    std::ranges::transform(components, selected.begin(), [&](int component) { return isSeeded[component]; });
    return selected;
}

/// Adds the enclosed gaps that are smaller than the mask itself, such as the plain inside of a label.
void fillGaps(cv::Mat1b& mask)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    cv::Mat1b filled = mask.clone();
    cv::drawContours(filled, contours, -1, 255, cv::FILLED);
    if (cv::countNonZero(filled) < 2 * cv::countNonZero(mask))
        mask = filled;
}

cv::Mat1i computeBins(const cv::Mat& image)
{
    cv::Mat3b lab;
    cv::cvtColor(convertChannels(image, 3), lab, cv::COLOR_RGB2Lab);
    // The median of a wide window is the background of any object that is narrower than half of it.
    cv::Mat small;
    cv::medianBlur(resizeImage(lab, {(lab.cols + 1) / 2, (lab.rows + 1) / 2}), small, std::max(3, lab.cols / 20 | 1));
    const cv::Mat3b background = resizeImage(small, lab.size());
    cv::Mat1b fineBackground;
    cv::extractChannel(lab, fineBackground, 0);
    cv::medianBlur(fineBackground, fineBackground, std::max(3, lab.cols / 32 | 1));
    cv::Mat1i bins(lab.size());
    for (int pixel = 0; pixel < lab.size().area(); ++pixel) {
        int bin = 0;
        const auto append = [&](const auto& edges, int value) {
            bin = bin * static_cast<int>(edges.size() + 1) +
                  static_cast<int>(std::ranges::count_if(edges, [value](int edge) { return value >= edge; }));
        };
        append(fineEdges, lab(pixel)[0] - fineBackground(pixel));
        append(coarseEdges, lab(pixel)[0] - background(pixel)[0]);
        append(chromaEdges, lab(pixel)[1] - background(pixel)[1]);
        append(chromaEdges, lab(pixel)[2] - background(pixel)[2]);
        bins(pixel) = bin;
    }
    return bins;
}

/// The frequencies of the bins inside the regions, and in a ring around them.
std::array<std::vector<double>, 2> countBins(const std::vector<PixelClassifier::Example>& examples)
{
    std::vector<cv::Mat1i> bins(examples.size());
    parallelFor(static_cast<int>(examples.size()),
                [&](int index) { bins[index] = computeBins(examples[index].image); });
    std::array<std::vector<double>, 2> counts{std::vector<double>(binCount), std::vector<double>(binCount)};
    for (std::size_t index = 0; index < examples.size(); ++index) {
        const cv::Mat1b& region = examples[index].region;
        cv::Mat1b surroundings;
        cv::dilate(region, surroundings, cv::Mat::ones(region.rows / 5, region.cols / 5, CV_8U));
        for (int pixel = 0; pixel < region.size().area(); ++pixel)
            if (surroundings(pixel) != 0)
                ++counts[region(pixel) != 0 ? 0 : 1][bins[index](pixel)];
    }
    for (std::vector<double>& frequencies : counts)
        cv::normalize(frequencies, frequencies, 1, 0, cv::NORM_L1);
    return counts;
}

} // namespace

cv::Mat1b computeRegion(const Concept& detector, const std::vector<float>& patchScores, cv::Size size)
{
    const int gridSize = cvRound(std::sqrt(patchScores.size()));
    cv::Mat1f scores;
    cv::resize(cv::Mat1f(patchScores, true).reshape(1, gridSize), scores, size, 0, 0, cv::INTER_CUBIC);
    // A background is everywhere that resembles it. An object needs a peak.
    if (detector.type == ConceptType::Background) {
        cv::GaussianBlur(scores, scores, {}, 0.6 * size.width / gridSize);
        return scores > 0.22;
    }
    const double peak = std::min(0.95 * detector.threshold, 0.95 * std::ranges::max(patchScores));
    return dilateMask(selectComponents(scores > std::min(0.3, peak / 2), scores > std::max(peak, 0.3)),
                      std::max(1, size.width / gridSize / 3));
}

cv::Mat drawOutline(const cv::Mat& image, const cv::Mat1b& region)
{
    cv::Mat outlined = convertChannels(image, 3).clone();
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(region, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    cv::drawContours(outlined, contours, -1, {0, 200, 255}, image.cols < 128 ? 1 : 2);
    return outlined;
}

PixelClassifier::PixelClassifier(const std::vector<Example>& examples) : m_ratios(binCount)
{
    const auto [inside, around] = countBins(examples);
    // The mean log ratio of the object's pixels, which are the excess of the regions over their surroundings.
    double excessSum = 1e-9;
    double logSum = 0;
    for (int bin = 0; bin < binCount; ++bin) {
        m_ratios[bin] = static_cast<float>(inside[bin] / (around[bin] + 2e-6));
        if (m_ratios[bin] > 1) {
            excessSum += inside[bin] - around[bin];
            logSum += (inside[bin] - around[bin]) * std::log(m_ratios[bin]);
        }
    }
    const double typicalRatio = std::exp(logSum / excessSum);
    m_clearRatio = std::min(std::clamp(typicalRatio / 2, 3.0, 8.0), 1.25 * typicalRatio);
    m_doubtfulRatio = std::min(std::clamp(typicalRatio / 4, 1.6, 2.5), m_clearRatio);
}

cv::Mat1b PixelClassifier::computeMask(const cv::Mat& image, const cv::Mat1b& region) const
{
    const cv::Mat1i bins = computeBins(image);
    cv::Mat1f ratios(bins.size());
    std::ranges::transform(bins, ratios.begin(), [&](int bin) { return m_ratios[bin]; });
    cv::Mat1b mask =
        selectComponents(dilateMask(region, 3) & (ratios >= m_doubtfulRatio), region & (ratios >= m_clearRatio));
    cv::morphologyEx(mask, mask, cv::MORPH_CLOSE, cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5}));
    mask = dilateMask(mask, 1);
    fillGaps(mask);
    return mask;
}

} // namespace biaslens
