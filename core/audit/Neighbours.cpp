#include "core/audit/Neighbours.h"

#include <opencv2/core.hpp>

namespace biaslens {
namespace {

constexpr int outlierNeighbourCount = 3;
constexpr double inlierFraction = 0.99;
/// Covers the sampling error of that quantile, and the drift between one sample of patients and the next.
constexpr float thresholdMargin = 1.2F;

} // namespace

Neighbours findNeighbours(const cv::Mat1f& queries, const cv::Mat1f& references, int count)
{
    cv::Mat indices;
    cv::Mat distances;
    cv::batchDistance(queries, references, distances, CV_32F, indices, cv::NORM_L2, std::min(count, references.rows));
    return {indices, distances};
}

OutlierDetector::OutlierDetector(cv::Mat1f references, const std::vector<int>& clusterIds)
    : m_references(std::move(references))
{
    cv::Mat1f distances;
    cv::batchDistance(m_references, m_references, distances, CV_32F, cv::noArray(), cv::NORM_L2);
    const bool hasSeveralClusters = std::ranges::min(clusterIds) != std::ranges::max(clusterIds);
    std::vector<float> scores;
    for (int row = 0; row < distances.rows; ++row) {
        std::vector<float> others;
        for (int other = 0; other < distances.cols; ++other)
            if (hasSeveralClusters ? clusterIds[other] != clusterIds[row] : other != row)
                others.push_back(distances(row, other));
        const auto count = std::min<std::ptrdiff_t>(outlierNeighbourCount, std::ssize(others));
        std::ranges::partial_sort(others, others.begin() + count);
        others.resize(count);
        scores.push_back(others.empty() ? 0 : static_cast<float>(cv::mean(others)[0]));
    }
    std::ranges::sort(scores);
    m_threshold = thresholdMargin * scores[cvCeil(inlierFraction * static_cast<double>(scores.size() - 1))] + 1e-3F;
}

std::vector<float> OutlierDetector::computeScores(const cv::Mat1f& features) const
{
    const cv::Mat1f distances = findNeighbours(features, m_references, outlierNeighbourCount).distances;
    std::vector<float> scores(distances.rows);
    for (int row = 0; row < distances.rows; ++row)
        scores[row] = static_cast<float>(cv::mean(distances.row(row))[0]) / m_threshold;
    return scores;
}

} // namespace biaslens
