#pragma once

#include "core/findings/Assessment.h"
#include "core/findings/GroupScores.h"

namespace biaslens {

/// What a run that has ended adds to an assessment.
struct RunEvidence {
    /// How far the run's pictures change each cue, from 0 to 1.
    std::map<Cue, double> changes;
    OutOfSampleScores scores;
    std::vector<int> clusterIds; ///< of all images, test images included
    bool isCrossValidated = false;
    Classifier chosen = Classifier::Ordinary;
    /// On the bias-conflicting validation images or, after cross-validation, on all bias-conflicting images.
    std::map<Classifier, Estimate> conflictingAccuracies;
};

struct Findings : Assessment {
    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const RunEvidence> run = std::make_shared<RunEvidence>();
    std::vector<ImportedScores> imported;

    bool hasScores() const { return !run->scores.empty() || !imported.empty(); }
    std::vector<RankedShortcut> listByKind(ShortcutKind kind) const
    {
        std::vector<RankedShortcut> entries = ranking;
        std::erase_if(entries, [kind](const RankedShortcut& entry) { return entry.shortcut->kind != kind; });
        return entries;
    }
    std::vector<GroupScore> scoreBy(const ColumnGroups& columnGroups) const
    {
        return scoreGroups(*dataset, run->clusterIds, columnGroups, run->scores, run->chosen, imported);
    }
};

} // namespace biaslens
