#include "core/dataset/ImageComparison.h"

#include "core/imageio/ImageOps.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

constexpr int maxAlignedSize = 128;
constexpr double maxCropFraction = 0.05;         ///< of each side
constexpr double maxAlignedErrorFraction = 0.35; ///< of the detail

cv::Mat1f blurImage(const cv::Mat& image, double sigma)
{
    cv::Mat blurred;
    cv::GaussianBlur(image, blurred, {}, sigma);
    return blurred;
}

cv::Mat1f resampleAndBlur(const cv::Mat& image, cv::Size size)
{
    return blurImage(resizeImage(cv::Mat1f(image), size), 1);
}

struct Residual {
    double error = 0; ///< root mean square
    double peakError = 0;
    double detail = 0;           ///< root mean square of the images' own high frequencies
    double texturedFraction = 0; ///< of the pixels, where those exceed one level
};

Residual measureResidual(const cv::Mat1f& first, const cv::Mat1f& second)
{
    const cv::Mat mean = (first + second) / 2;
    const cv::Mat detail = cv::abs(mean - blurImage(mean, 2));
    cv::Mat difference = first - second;
    difference -= cv::mean(difference); // some filters round down
    const auto count = static_cast<double>(mean.total());
    return {cv::norm(difference) / std::sqrt(count), cv::norm(difference, cv::NORM_INF),
            cv::norm(detail) / std::sqrt(count), cv::countNonZero(detail > 1) / count};
}

/// The displacements of the left, right, top and bottom edges, as fractions of the image's size.
using EdgeOffsets = cv::Vec4d;

cv::Mat1f warpImage(const cv::Mat1f& image, const EdgeOffsets& offsets)
{
    const cv::Matx23d transform(1 + offsets[1] - offsets[0], 0, offsets[0] * image.cols, 0, 1 + offsets[3] - offsets[2],
                                offsets[2] * image.rows);
    cv::Mat1f warped;
    cv::warpAffine(image, warped, transform, image.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                   cv::BORDER_REPLICATE);
    return warped;
}

/// The area that both images show under any permitted crop.
cv::Rect getSharedRegion(cv::Size size)
{
    const cv::Point margin(cvCeil(size.width * maxCropFraction) + 1, cvCeil(size.height * maxCropFraction) + 1);
    return {margin, cv::Point(size) - margin};
}

/// One Gauss-Newton step (Lucas and Kanade, 1981) towards the offsets that warp `moving` onto `fixed`.
EdgeOffsets refineOffsets(const cv::Mat1f& fixed, const cv::Mat1f& moving, const EdgeOffsets& offsets)
{
    const cv::Mat1f warped = warpImage(moving, offsets);
    const cv::Rect region = getSharedRegion(fixed.size());
    cv::Matx44d hessian;
    cv::Vec4d gradient;
    for (int y = region.y; y < region.br().y; y += 2)
        for (int x = region.x; x < region.br().x; x += 2) {
            const double dx = (warped(y, x + 1) - warped(y, x - 1)) / 2;
            const double dy = (warped(y + 1, x) - warped(y - 1, x)) / 2;
            const cv::Vec4d jacobian(dx * (fixed.cols - x), dx * x, dy * (fixed.rows - y), dy * y);
            hessian += jacobian * jacobian.t();
            gradient += jacobian * static_cast<double>(fixed(y, x) - warped(y, x));
        }
    return offsets + hessian.solve(gradient, cv::DECOMP_CHOLESKY);
}

/// Only texture that agrees after alignment shows a common origin: smooth shapes can be aligned by chance.
bool matchAfterAlignment(const cv::Mat& first, const cv::Mat& second, cv::Size size, double peakFactor)
{
    size = {std::min(size.width, maxAlignedSize), std::min(size.height, maxAlignedSize)};
    EdgeOffsets offsets;
    Residual residual;
    for (const int divisor : {4, 2, 1}) {
        const cv::Mat1f fixed = resampleAndBlur(first, size / divisor);
        const cv::Mat1f moving = resampleAndBlur(second, size / divisor);
        for (int step = 0; step < 3; ++step) {
            offsets = refineOffsets(fixed, moving, offsets);
            if (!(cv::norm(offsets, cv::NORM_INF) <= maxCropFraction))
                return false;
        }
        const cv::Rect region = getSharedRegion(fixed.size());
        residual = measureResidual(fixed(region), warpImage(moving, offsets)(region));
        if (residual.error > maxAlignedErrorFraction * residual.detail)
            return false;
    }
    return residual.texturedFraction >= 0.4 &&
           residual.peakError <= peakFactor * maxAlignedErrorFraction * residual.detail;
}

} // namespace

bool matchWithinTolerance(const cv::Mat& first, const cv::Mat& second, const ComparisonTolerance& tolerance)
{
    const cv::Size size(std::min(first.cols, second.cols), std::min(first.rows, second.rows));
    const Residual residual = measureResidual(resampleAndBlur(first, size), resampleAndBlur(second, size));
    const double maxError = tolerance.baseError + tolerance.detailFraction * residual.detail;
    if (residual.error <= maxError && residual.peakError <= tolerance.peakFactor * maxError)
        return true;
    return tolerance.allowsCrop && std::min(size.width, size.height) >= 64 &&
           matchAfterAlignment(first, second, size, tolerance.peakFactor);
}

} // namespace biaslens
