#pragma once

#include "core/domain/Shortcut.h"
#include "core/findings/Run.h"

#include <QStringList>

namespace biaslens {

// What a method determined, as sentences.

/// Which classifier new images get, and why. It quotes no figure, so it needs no findings.
QString explainChoice(const Run& run);

/// How the debiased classifier was trained, and against what. Empty if the run has none.
QString describeDebiasing(const Run& run);

/// Sizes, augmentation and length of training.
QString describeSetUp(const Snapshot& snapshot);

/// What an editor's pictures change. `shortcut` is null if they show none of the data set's shortcuts.
QString describePictures(const CounterfactualEditor& editor, const Shortcut* shortcut, const ConceptNames& names);
/// The same for a concept with a region.
QString describeRegionPictures(const Shortcut& shortcut, const ConceptNames& names);

} // namespace biaslens
