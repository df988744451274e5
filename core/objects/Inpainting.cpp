#include "core/objects/Inpainting.h"

#include "core/imageio/ImageOps.h"

#include <opencv2/imgproc.hpp>

namespace biaslens {
namespace {

/// Pull-push interpolation. `weighted` is the image times `weights`, which are 1 where it is known.
cv::Mat interpolate(const cv::Mat& weighted, const cv::Mat& weights)
{
    if (weighted.rows == 1 && weighted.cols == 1)
        return weighted / (weights + cv::Scalar::all(1e-12));
    cv::Mat coarse;
    cv::Mat coarseWeights;
    cv::pyrDown(weighted, coarse);
    cv::pyrDown(weights, coarseWeights);
    // A coarse pixel with a quarter of its support known counts as known, so that near pixels decide.
    const cv::Mat gain = 1 / cv::max(coarseWeights, 0.25);
    cv::Mat estimate;
    cv::pyrUp(interpolate(coarse.mul(gain), coarseWeights.mul(gain)), estimate, weighted.size());
    return weighted + estimate.mul(cv::Scalar::all(1) - weights);
}

/// The corners of blocks that contain no `blocked` pixel.
std::vector<cv::Point> sampleSourceBlocks(const cv::Mat1b& blocked, int blockSize)
{
    cv::Mat1i sums;
    cv::integral(cv::Mat1b(blocked / 255), sums);
    cv::RNG random(1);
    std::vector<cv::Point> corners;
    for (int attempt = 0; attempt < 4000 && corners.size() < 300; ++attempt) {
        const int x = random.uniform(0, blocked.cols - blockSize + 1);
        const int y = random.uniform(0, blocked.rows - blockSize + 1);
        if (sums(y + blockSize, x + blockSize) - sums(y, x + blockSize) - sums(y + blockSize, x) + sums(y, x) == 0)
            corners.emplace_back(x, y);
    }
    return corners;
}

/// Overlapping blocks of `detail`, each from the source block that is nearest in `smooth` and in `energy`.
cv::Mat synthesizeDetail(const cv::Mat& detail, const cv::Mat& smooth, const cv::Mat& energy, const cv::Mat1b& hole,
                         const std::vector<cv::Point>& sources, int blockSize)
{
    const cv::Size size(blockSize, blockSize);
    cv::Mat window;
    cv::createHanningWindow(window, size, CV_32F);
    window = convertChannels(cv::Mat(window + 0.01), detail.channels());
    const cv::Mat squaredWindow = window.mul(window);
    std::vector<std::pair<cv::Scalar, double>> descriptors;
    const auto describe = [&](cv::Point corner) {
        return std::pair(cv::mean(smooth({corner, size})), cv::mean(energy({corner, size}))[0]);
    };
    std::ranges::transform(sources, std::back_inserter(descriptors), describe);

    cv::Mat sum = cv::Mat::zeros(detail.size(), detail.type());
    cv::Mat squaredWeights(detail.size(), detail.type(), cv::Scalar::all(1e-9));
    cv::RNG random(2);
    const int stride = blockSize / 2;
    for (int y = 0; y < hole.rows - stride; y += stride)
        for (int x = 0; x < hole.cols - stride; x += stride) {
            const cv::Rect block({std::min(x, hole.cols - blockSize), std::min(y, hole.rows - blockSize)}, size);
            if (cv::countNonZero(hole(block)) == 0)
                continue;
            const auto [colour, strength] = describe(block.tl());
            std::pair best(INFINITY, 0);
            // The best of a random few, so that one source block is not repeated.
            for (int attempt = 0; attempt < 24; ++attempt) {
                const int index = random.uniform(0, static_cast<int>(sources.size()));
                const double distance =
                    cv::norm(descriptors[index].first - colour) + 12 * std::abs(descriptors[index].second - strength);
                best = std::min(best, {static_cast<float>(distance), index});
            }
            sum(block) += detail({sources[best.second], size}).mul(window);
            squaredWeights(block) += squaredWindow;
        }
    // Independent blocks add up in variance.
    cv::sqrt(squaredWeights, squaredWeights);
    return sum / squaredWeights;
}

} // namespace

cv::Mat fillSmoothly(const cv::Mat& image, const cv::Mat1b& hole)
{
    cv::Mat values;
    cv::Mat weights;
    image.convertTo(values, CV_32F);
    convertChannels(cv::Mat(hole == 0), image.channels()).convertTo(weights, CV_32F, 1.0 / 255);
    return interpolate(values.mul(weights), weights);
}

cv::Mat fillWithTexture(const cv::Mat& image, const cv::Mat1b& hole, int blockSize, const cv::Mat1b& excluded)
{
    cv::Mat result = image.clone();
    if (cv::countNonZero(hole) == 0)
        return result;
    const int margin = 4 * blockSize;
    const cv::Rect area = (cv::boundingRect(hole) - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) &
                          cv::Rect({}, image.size());
    blockSize = std::min({blockSize, area.width, area.height});
    cv::Mat filled = fillSmoothly(image(area), hole(area));
    const std::vector<cv::Point> sources = sampleSourceBlocks(hole(area) | excluded(area), blockSize);
    if (!sources.empty() && blockSize >= 4) {
        cv::Mat smooth;
        cv::blur(filled, smooth, {blockSize / 2 | 1, blockSize / 2 | 1});
        const cv::Mat detail = filled - smooth;
        const cv::Mat energy = fillSmoothly(convertChannels(cv::Mat(cv::abs(detail)), 1), hole(area));
        // Near the edge of the hole, the interpolation already continues the texture.
        cv::Mat1f distances;
        cv::distanceTransform(hole(area), distances, cv::DIST_L2, cv::DIST_MASK_3);
        const cv::Mat strength = convertChannels(cv::Mat(cv::min(distances / 5, 0.6)), image.channels());
        filled += synthesizeDetail(detail, smooth, energy, hole(area), sources, blockSize).mul(strength);
    }
    cv::Mat bytes;
    filled.convertTo(bytes, CV_8U);
    bytes.copyTo(result(area), hole(area));
    return result;
}

} // namespace biaslens
