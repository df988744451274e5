#pragma once

#include "core/domain/Detector.h"

namespace biaslens {

/// Trains probes of increasing capacity, and proposes the simplest one that explains the labels best. A probe sees some
/// real signal in any data, so it is proposed only if it is strong. It runs on the CPU with a fixed seed.
class ProbeDetector final : public Detector {
public:
    ShortcutKind getKind() const override { return ShortcutKind::Cue; }
    int getCandidateCount() const override { return 4; }
    std::vector<Candidate> detect(const Task& task, const ShortcutEvaluator& evaluator,
                                  const DetectionProgress& progress) override;
};

} // namespace biaslens
