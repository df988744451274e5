#pragma once

#include "core/cues/Detection.h"
#include "core/domain/RunSettings.h"
#include "core/domain/TrainingData.h"
#include "core/statistics/Conflicts.h"

namespace biaslens {

/// Why the data cannot answer whether a model needs a shortcut.
enum class DataGap { None, TooFewClusters, TooFewToTrain, TooFewToValidate };

/// A detection with the user's decisions applied. It is the one source of the verdict and of the bias-conflicting
/// images, for training and for every view and export.
struct Assessment {
    std::shared_ptr<const Task> task;
    std::shared_ptr<const Detection> detection;

    std::vector<RankedShortcut> ranking;
    /// The strongest cue; or a column, if that has a verdict and no cue has.
    std::shared_ptr<const Shortcut> leading;
    Verdict verdict = Verdict::None;
    DataGap gap = DataGap::None;

    /// The shortcuts that the user named, or else the leading cue and every independent strong cue.
    std::vector<TargetShortcut> targets;
    BiasGroups groups; ///< the intersection of the targets' groups
    /// The first target that can be drawn, or else the strongest cue that can.
    std::shared_ptr<const Shortcut> drawnShortcut;
    /// The bias-conflicting images, the least supported label first. Empty unless a target is named or has a verdict.
    std::vector<int> conflicting;
    ConflictCounts conflictCounts;

    std::vector<std::string> listTargetIds() const;
    /// The lowest probability that a target gives to the image's label.
    float getLabelSupport(int image) const;
};

/// Throws UserError if `settings` name an unknown shortcut, or one as both bias and signal.
Assessment assessShortcuts(std::shared_ptr<const Task> task, std::shared_ptr<const Detection> detection,
                           const RunSettings& settings);

/// `name` is an id, or the name of a column or a concept in any case. Throws UserError, listing the ids.
std::shared_ptr<const Shortcut> findShortcut(const Detection& detection, const QString& name);
/// The same, but null for an unknown name.
std::shared_ptr<const Shortcut> lookUpShortcut(const Detection& detection, const QString& name);

} // namespace biaslens
