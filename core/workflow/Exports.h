#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

// Data for people who train their own models, against the targets of the study's assessment. No export holds test
// images. Each returns the ways in which it falls short of its purpose, and throws UserError.

/// A CSV with a weight for each image, under which the shortcut says nothing about the label. The mean weight is 1.
QStringList exportWeights(const Study& study, const QString& path, const Progress& progress);
/// A CSV of a subset in which bias-aligned images are no more common than bias-conflicting ones.
QStringList exportBalancedSubset(const Study& study, const QString& path, const Progress& progress);
QStringList exportConflicting(const Study& study, const QString& path, const Progress& progress);
/// A CSV with each image's score for every shortcut, strongest first.
QStringList exportShortcutScores(const Study& study, const QString& path, const Progress& progress);

} // namespace biaslens
