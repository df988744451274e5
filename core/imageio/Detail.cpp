#include "core/imageio/Detail.h"

#include "core/imageio/ImageOps.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

double gradientEnergy(const cv::Mat1f& image)
{
    return cv::norm(image.colRange(1, image.cols), image.colRange(0, image.cols - 1), cv::NORM_L2SQR) +
           cv::norm(image.rowRange(1, image.rows), image.rowRange(0, image.rows - 1), cv::NORM_L2SQR);
}

float estimateNoise(const cv::Mat1f& image)
{
    std::vector<float> sizes;
    const int step = std::max(1, image.rows * image.cols / 2000);
    for (int y = 1; y + 1 < image.rows; ++y)
        for (int x = 1 + y % step; x + 1 < image.cols; x += step) {
            const auto bend = [&](int row) { return image(row, x - 1) - 2 * image(row, x) + image(row, x + 1); };
            sizes.push_back(std::abs(bend(y - 1) - 2 * bend(y) + bend(y + 1)));
        }
    const auto quartile = sizes.begin() + std::ssize(sizes) / 4;
    std::nth_element(sizes.begin(), quartile, sizes.end());
    // The mask multiplies white noise by 6, and a quarter of a normal variable's values lie within 0.3186 deviations.
    return sizes.empty() ? 0 : *quartile / (6 * 0.3186F); // NOLINT(modernize-use-std-numbers): not 1/π
}

} // namespace

cv::Rect getDetailRegion(cv::Size image)
{
    const cv::Size size(std::min(image.width, 192), std::min(image.height, 192));
    return {{(image.width - size.width) / 2, (image.height - size.height) / 4}, size};
}

Detail measureDetail(const cv::Mat& detailRegion)
{
    if (detailRegion.cols < 3 || detailRegion.rows < 3)
        return {};
    cv::Mat values;
    detailRegion.convertTo(values, CV_32F);
    const cv::Mat1f grey = convertChannels(values, 1);
    cv::Mat1f blurred;
    cv::GaussianBlur(grey, blurred, {5, 5}, 1);
    const double energy = gradientEnergy(grey);

    cv::Mat redness;
    if (values.channels() == 3)
        cv::transform(values, redness, cv::Matx13f(1, -1, 0));
    const int halfWidth = grey.cols / 2;
    const int halfHeight = grey.rows / 2;
    const cv::Mat half = resizeImage(grey(cv::Rect(0, 0, 2 * halfWidth, 2 * halfHeight)), {halfWidth, halfHeight});
    return {energy > 0 ? static_cast<float>(1 - gradientEnergy(blurred) / energy) : 0, estimateNoise(grey),
            2 * estimateNoise(half), estimateNoise(redness), detailRegion.depth() != CV_8U};
}

} // namespace biaslens
