#pragma once

#include "core/cues/Detection.h"
#include "core/workflow/Study.h"

namespace biaslens {

std::shared_ptr<const Task> getTask(const Study& study);

/// The study's shortcuts, with the concepts of the backbone in the resolved `settings`. Each is detected once per data
/// set, and cached in the project.
std::shared_ptr<const Detection> getDetection(const Study& study, const RunSettings& settings,
                                              const Progress& progress);

/// After a concept was taught or renamed.
void forgetConcepts(const Study& study);

/// The concepts of the first images, while the features of the rest are computed.
struct ConceptPreview {
    ShortcutList concepts;
    int imageCount = 0;
    RunSettings settings;
};

/// Null unless a search is under way and has got that far. It does not wait.
std::shared_ptr<const ConceptPreview> findConceptPreview(const Study& study);

} // namespace biaslens
