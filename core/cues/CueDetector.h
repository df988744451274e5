#pragma once

#include "core/cues/CueStatistics.h"
#include "core/domain/Detector.h"

namespace biaslens {

/// Returns the 8-bit cached images for `indices`.
using ImageLoader = std::function<std::vector<cv::Mat>(std::span<const int> indices)>;

/// Proposes each of `measuredCues`, from the simplest explanation on.
class CueDetector final : public Detector {
public:
    /// `dataset` must outlive the detector.
    CueDetector(const Dataset& dataset, ImageLoader loadImages)
        : m_dataset(dataset), m_loadImages(std::move(loadImages))
    {
    }

    ShortcutKind getKind() const override { return ShortcutKind::Cue; }
    int getCandidateCount() const override { return measuredCues.size(); }
    std::vector<Candidate> detect(const Task& task, const ShortcutEvaluator& evaluator,
                                  const DetectionProgress& progress) override;

    /// Valid after `detect`.
    const CueStatistics& getStatistics() const { return m_statistics; }

private:
    /// Calls `work` on all cores, with each image's position in `indices`.
    void forEachImage(std::span<const int> indices, const DetectionProgress& progress,
                      const std::function<void(int position, const cv::Mat& image)>& work) const;
    RegionSearch searchRegions(const Task& task, const std::vector<int>& sample,
                               const DetectionProgress& progress) const;
    void measureImages(const Task& task, const RegionSearch& search, const DetectionProgress& progress);
    Candidate createCandidate(const Task& task, Cue cue, const std::vector<int>& sample);

    const Dataset& m_dataset;
    ImageLoader m_loadImages;
    CueStatistics m_statistics;
    std::vector<ImageMeasurements> m_measurements;
    std::vector<std::vector<cv::Vec3f>> m_regionFeatures; ///< for each fold, at the region found without it
};

} // namespace biaslens
