#pragma once

#include <opencv2/core/mat.hpp>

namespace biaslens {

/// A row per query, with the nearest reference first.
struct Neighbours {
    cv::Mat1i indices;
    cv::Mat1f distances;
};

/// Exact, in the L2 norm. Gives fewer than `count` if there are fewer references.
Neighbours findNeighbours(const cv::Mat1f& queries, const cv::Mat1f& references, int count);

/// Marks feature vectors that lie farther from a reference sample than the sample's own members do.
class OutlierDetector {
public:
    /// `clusterIds` has an element per row of `references`. The threshold is calibrated on the distances between
    /// different clusters, since a new image comes from a new patient.
    OutlierDetector(cv::Mat1f references, const std::vector<int>& clusterIds);

    /// For each row, its distance divided by the threshold. A score above 1 marks an outlier.
    std::vector<float> computeScores(const cv::Mat1f& features) const;

private:
    cv::Mat1f m_references;
    float m_threshold = 0;
};

} // namespace biaslens
