#include "core/audit/Occlusion.h"

#include "core/imageio/ImageOps.h"

#include <opencv2/core.hpp>

namespace biaslens {
namespace {

constexpr int occlusionCellCount = 8;

/// Unlike a probability, the log-odds of a confident model still respond.
double computeLogOdds(const Probabilities& probabilities, int label)
{
    double rest = 0;
    for (int other = 0; other < std::ssize(probabilities); ++other)
        rest += other == label ? 0 : probabilities[other];
    return std::log((probabilities[label] + 1e-12) / (rest + 1e-12));
}

} // namespace

OcclusionMap computeOcclusionMap(const cv::Mat& image, const ImageScorer& scoreImages)
{
    const Probabilities original = scoreImages(std::array{image}).front();
    const int label = findMostLikelyClass(original);
    const auto toImagePoint = [&](cv::Point cell) {
        return cv::Point(cell.x * image.cols / occlusionCellCount, cell.y * image.rows / occlusionCellCount);
    };
    const cv::Scalar meanColour = cv::mean(image);
    cv::Mat1f sums = cv::Mat1f::zeros(occlusionCellCount, occlusionCellCount);
    cv::Mat1f counts = sums.clone();
    for (int y = 0; y + 1 < occlusionCellCount; ++y) {
        std::vector<cv::Mat> occluded;
        for (int x = 0; x + 1 < occlusionCellCount; ++x)
            occluded.emplace_back(image.clone())(cv::Rect(toImagePoint({x, y}), toImagePoint({x + 2, y + 2}))) =
                meanColour;
        for (int x = 0; const Probabilities& probabilities : scoreImages(occluded)) {
            const cv::Rect cells(x++, y, 2, 2);
            sums(cells) += computeLogOdds(original, label) - computeLogOdds(probabilities, label);
            counts(cells) += 1;
        }
    }
    return {label, resizeImage(cv::Mat(sums / counts), image.size())};
}

} // namespace biaslens
