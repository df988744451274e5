#include "core/audit/AppearanceFeatures.h"

#include "core/common/Parallel.h"
#include "core/imageio/ImageOps.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

// Every feature is scaled so that a difference of 0.01 is barely visible. Variation below that is not magnified.
constexpr float minFeatureDeviation = 0.01F;

void addQuantiles(std::vector<float>& features, const cv::Mat1f& plane, std::initializer_list<double> fractions)
{
    std::vector<float> values(plane.begin(), plane.end());
    std::ranges::sort(values);
    for (const double fraction : fractions)
        features.push_back(values[cvRound(fraction * static_cast<double>(values.size() - 1))]);
}

float computeLogEnergy(const cv::Mat1f& detail)
{
    return 0.1F * std::log(static_cast<float>(cv::mean(cv::abs(detail))[0]) + 0.002F);
}

/// For each octave of a Laplacian pyramid: its energy and, for luminance, its sparsity and orientation.
void addTexture(std::vector<float>& features, cv::Mat1f plane, bool isLuminance)
{
    for (int octave = 0; octave < 4; ++octave) {
        cv::Mat1f coarse;
        cv::Mat1f smooth;
        cv::pyrDown(plane, coarse);
        cv::pyrUp(coarse, smooth, plane.size());
        const cv::Mat1f detail = plane - smooth;
        features.push_back(computeLogEnergy(detail));
        if (isLuminance) {
            cv::Mat1f magnitudes = cv::abs(detail);
            addQuantiles(features, magnitudes, {0.25});
            features.back() = 0.1F * std::log(features.back() + 0.001F);
            cv::Mat1f horizontal;
            cv::Mat1f vertical;
            cv::Sobel(plane, horizontal, CV_32F, 1, 0);
            cv::Sobel(plane, vertical, CV_32F, 0, 1);
            features.push_back(computeLogEnergy(horizontal) - computeLogEnergy(vertical));
        }
        plane = coarse;
    }
}

std::vector<float> measureAppearance(const cv::Mat& image, int imageSize)
{
    cv::Mat values;
    convertChannels(resizeImage(image, {imageSize, imageSize}), 3).convertTo(values, CV_32F, 1.0 / 255);
    cv::transform(values, values, cv::Matx33f(0.299F, 0.587F, 0.114F, 1, -1, 0, 0.5F, 0.5F, -1));
    std::array<cv::Mat, 3> planes; // luminance, red against green, yellow against blue
    cv::split(values, planes.data());
    std::vector<float> features;
    addQuantiles(features, planes[0], {0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98});
    addTexture(features, planes[0], true);
    for (const cv::Mat& chroma : {planes[1], planes[2]}) {
        addQuantiles(features, chroma, {0.02, 0.25, 0.5, 0.75, 0.98});
        addTexture(features, chroma, false);
    }
    const cv::Mat1f layout = resizeImage(planes[0], {4, 4}) - cv::mean(planes[0])[0];
    features.insert(features.end(), layout.begin(), layout.end());
    return features;
}

} // namespace

cv::Mat1f computeAppearanceFeatures(std::span<const cv::Mat> images, int imageSize)
{
    std::vector<std::vector<float>> rows(images.size());
    parallelFor(static_cast<int>(images.size()), [&](int i) { rows[i] = measureAppearance(images[i], imageSize); });
    cv::Mat1f features;
    for (const std::vector<float>& row : rows)
        features.push_back(cv::Mat(row).reshape(1, 1));
    return features;
}

cv::Mat1f standardizeColumns(const cv::Mat1f& features, const cv::Mat1f& reference)
{
    cv::Mat1f standardized(features.size());
    for (int column = 0; column < features.cols; ++column) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(reference.col(column), mean, deviation);
        const double scale = 1 / std::hypot(deviation[0], minFeatureDeviation);
        features.col(column).convertTo(standardized.col(column), CV_32F, scale, -mean[0] * scale);
    }
    return standardized;
}

} // namespace biaslens
