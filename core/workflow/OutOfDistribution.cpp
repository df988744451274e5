#include "core/workflow/OutOfDistribution.h"

#include "core/audit/AppearanceFeatures.h"
#include "core/imageio/ImageOps.h"
#include "core/statistics/Folds.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/ImageEmbeddings.h"
#include "core/workflow/StudyDetection.h"

#include <ranges>

namespace biaslens {
namespace {

constexpr int distributionSampleSize = 2000;

/// The layout varies as much within a modality as between two.
cv::Mat1f removeLayout(const cv::Mat1f& features)
{
    return features.colRange(0, features.cols - layoutFeatureCount);
}

} // namespace

DistributionCheck::DistributionCheck(const Study& study, const Progress& progress)
    : m_appearanceSize(getAppearanceSize(*study.dataset))
{
    const Task& task = *getTask(study);
    const auto listClusterIds = [&](const std::vector<int>& indices) {
        return indices | std::views::transform([&](int index) { return task.clusterIds[index]; }) |
               std::ranges::to<std::vector>();
    };
    const std::vector<int> sample = sampleByClass(task, distributionSampleSize);
    m_referenceFeatures = removeLayout(loadAppearanceFeatures(study, sample, progress));
    m_appearanceDetector = std::make_unique<OutlierDetector>(
        standardizeColumns(m_referenceFeatures, m_referenceFeatures), listClusterIds(sample));

    // Such classifiers compute the features of each new image anyway, and the store shares them.
    if (study.isTrained() && study.model().spec.hasHeads())
        m_embedder = getBackboneEmbedder(study);
    if (!m_embedder)
        return;
    m_backboneInput = {getFeatureImageSize(study, getStudySettings(study)), task.channels};
    const std::vector<int> cached =
        sampleEvenlySpaced(selectFeatureSample(task, m_backboneInput.imageSize), distributionSampleSize);
    m_embeddingDetector =
        std::make_unique<OutlierDetector>(loadBackboneEmbeddings(study, cached, progress), listClusterIds(cached));
}

std::vector<bool> DistributionCheck::findOutliers(std::span<const cv::Mat> images) const
{
    std::vector<float> scores = m_appearanceDetector->computeScores(
        standardizeColumns(removeLayout(computeAppearanceFeatures(images, m_appearanceSize)), m_referenceFeatures));
    if (m_embedder) {
        const Pixels pixels = toPixels(
            static_cast<int>(images.size()), [&](int i) { return images[i]; }, m_backboneInput.imageSize,
            m_backboneInput.channels);
        std::ranges::transform(scores, m_embeddingDetector->computeScores(stackEmbeddings(m_embedder->embed(pixels))),
                               scores.begin(), std::ranges::max);
    }
    return scores | std::views::transform([](float score) { return score > 1; }) | std::ranges::to<std::vector>();
}

} // namespace biaslens
