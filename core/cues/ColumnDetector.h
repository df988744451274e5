#pragma once

#include "core/cues/ColumnGroups.h"
#include "core/domain/Detector.h"

namespace biaslens {

/// With more values, the groups of a categorical candidate follow its predictions.
inline constexpr int maxValueGroupCount = 100;

/// Its score is the index of the image's value.
Candidate createCategoricalCandidate(const Task& task, const ColumnGroups& values);

/// Proposes each metadata column that has at least two values.
class ColumnDetector final : public Detector {
public:
    /// `dataset` must outlive the detector.
    explicit ColumnDetector(const Dataset& dataset) : m_dataset(dataset) {}

    ShortcutKind getKind() const override { return ShortcutKind::Column; }
    int getCandidateCount() const override { return static_cast<int>(m_dataset.columns.size()); }
    std::vector<Candidate> detect(const Task& task, const ShortcutEvaluator& evaluator,
                                  const DetectionProgress& progress) override;

private:
    const Dataset& m_dataset;
};

/// The column's name, if `id` is that of a column's shortcut.
std::optional<QString> parseColumnId(const std::string& id);

} // namespace biaslens
