#include "core/cues/ColumnDetector.h"

#include "core/common/Parallel.h"
#include "core/discovery/CellClassifier.h"

namespace biaslens {

Candidate createCategoricalCandidate(const Task& task, const ColumnGroups& values)
{
    Candidate candidate = classifyByCells(task, [&](int) { return values.imageGroups; });
    candidate.shortcut.scores.assign(values.imageGroups.begin(), values.imageGroups.end());
    if (values.names.size() <= maxValueGroupCount)
        candidate.shortcut.groups.imageGroups = values.imageGroups;
    return candidate;
}

std::vector<Candidate> ColumnDetector::detect(const Task& task, const ShortcutEvaluator&,
                                              const DetectionProgress& progress)
{
    progress(0, 0);
    std::vector<Candidate> candidates(m_dataset.columns.size());
    parallelFor(static_cast<int>(candidates.size()), [&](int column) {
        const ColumnGroups values = groupByColumn(m_dataset, column, task.labels.size());
        if (values.names.size() < 2)
            return;
        Shortcut& shortcut = (candidates[column] = createCategoricalCandidate(task, values)).shortcut;
        shortcut.id = std::string(columnIdPrefix) + m_dataset.columns[column].toStdString();
        shortcut.kind = ShortcutKind::Column;
    });
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.predictions.empty(); });
    return candidates;
}

std::optional<QString> parseColumnId(const std::string& id)
{
    return id.starts_with(columnIdPrefix) ? std::optional(QString::fromStdString(id.substr(columnIdPrefix.size())))
                                          : std::nullopt;
}

} // namespace biaslens
