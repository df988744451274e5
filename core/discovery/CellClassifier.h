#pragma once

#include "core/domain/Detector.h"

namespace biaslens {

/// Gives every image a non-negative cell index, chosen without the labels of `fold`.
using CellAssignment = std::function<std::vector<int>(int fold)>;

/// Predicts each image's label from the label counts of the other folds in its cell, with every class weighted
/// equally. Where some classes are separated from the rest far better than all classes from each other, it predicts
/// only those. Sets the predictions, the marked classes and the scores (see `computeClassScore`).
Candidate classifyByCells(const Task& task, const CellAssignment& assignCells);

/// The score of a shortcut without a natural scale: with two classes the probability of the second, and otherwise
/// the probability of the predicted class.
float computeClassScore(std::span<const float> probabilities);

} // namespace biaslens
