#pragma once

#include "core/domain/Detector.h"
#include "core/statistics/Proportion.h"

#include <map>

namespace biaslens {

/// The only judge of candidates. It reads out-of-fold predictions alone, takes the cluster as the unit, and corrects
/// for the number of candidates that were tried.
class ShortcutEvaluator {
public:
    /// `task` must outlive the evaluator. The error rate is controlled for each kind separately, so that a table's
    /// columns cannot change the verdict on a cue.
    ShortcutEvaluator(const Task& task, const std::map<ShortcutKind, int>& candidateCounts);

    ShortcutEvidence measure(const Candidate& candidate) const;

    /// Adds the evidence and the groups. `candidate` must have a prediction for every image.
    Shortcut evaluate(Candidate candidate) const;

    /// Whether the probe `challenger` describes the shortcut better than the simpler probe `incumbent`.
    bool isBetterProbe(const Candidate& challenger, const Candidate& incumbent) const;

private:
    ProportionMeter measureBalancedAccuracy(const Candidate& candidate) const;
    BiasGroups createGroups(const Candidate& candidate) const;

    const Task& m_task;
    std::map<ShortcutKind, double> m_criticalValues; ///< standard scores
};

} // namespace biaslens
