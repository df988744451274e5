#pragma once

#include "core/domain/BiasGroups.h"
#include "core/domain/Classifier.h"
#include "core/domain/Estimate.h"
#include "core/domain/Task.h"

namespace biaslens {

/// With fewer bias-conflicting clusters, rebalancing only memorizes them.
inline constexpr int minTrainConflictCount = 10;
/// With fewer, validation cannot show whether a classifier ignores the shortcut.
inline constexpr int minValidationConflictCount = 5;

struct ConflictCounts {
    int imageCount = 0;
    int trainClusterCount = 0;
    int validationClusterCount = 0;

    bool canTrain() const { return trainClusterCount >= minTrainConflictCount; }
    bool canValidate() const { return validationClusterCount >= minValidationConflictCount; }
};

/// The bias-conflicting images among `indices`.
std::vector<int> selectConflicting(const Task& task, const BiasGroups& groups, std::span<const int> indices);

ConflictCounts countConflicts(const Task& task, const BiasGroups& groups);

/// The accuracy of `predictions`, a class per image of the task, on those of `indices` that have one.
Estimate estimateAccuracy(const Task& task, const std::vector<int>& predictions, std::span<const int> indices);

} // namespace biaslens
