#pragma once

#include "core/domain/FeatureStore.h"
#include "core/domain/Shortcut.h"
#include "core/domain/Task.h"

#include <memory>

namespace biaslens {

/// A shortcut to train against.
struct TargetShortcut {
    std::shared_ptr<const Shortcut> shortcut;
    bool isNamed = false; ///< by the user

    /// Otherwise it is only rebalanced, for comparison, and new images get the ordinary classifier.
    bool needsDebiasing() const { return isNamed || shortcut->evidence.verdict == Verdict::Strong; }
};

/// Everything that a method may know. A column gets this far only if the user names it.
struct TrainingData : Task {
    std::vector<TargetShortcut> targets;
    BiasGroups groups;                             ///< the intersection of the targets' groups
    std::shared_ptr<const Shortcut> drawnShortcut; ///< the one that the run's editor changes
    bool preservesLighting = false;                ///< colour, brightness or contrast is real signal
    std::shared_ptr<FeatureStore> featureStore; ///< null without a backbone
};

} // namespace biaslens
