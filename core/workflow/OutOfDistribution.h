#pragma once

#include "core/audit/Neighbours.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// Marks images that are unlike the study's training and validation images: in appearance or, if the run's
/// classifiers use a backbone, in its embedding.
class DistributionCheck {
public:
    DistributionCheck(const Study& study, const Progress& progress);

    /// Takes 8-bit images, prepared as the project's cached images are.
    std::vector<bool> findOutliers(std::span<const cv::Mat> images) const;

private:
    int m_appearanceSize;
    cv::Mat1f m_referenceFeatures;
    std::unique_ptr<OutlierDetector> m_appearanceDetector;
    InputShape m_backboneInput;
    std::shared_ptr<const Embedder> m_embedder;
    std::unique_ptr<OutlierDetector> m_embeddingDetector;
};

} // namespace biaslens
