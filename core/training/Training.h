#pragma once

#include "core/domain/RunControl.h"
#include "core/domain/RunSettings.h"
#include "core/domain/TrainingData.h"
#include "core/domain/TrainingObserver.h"
#include "core/nn/Runtime.h"

namespace biaslens {

/// The default comes first.
std::vector<std::string> methodNames();

/// Throws std::invalid_argument, naming the invalid setting.
void checkSettings(const RunSettings& settings);

/// `device` is auto, cpu or cuda. A model with heads needs `store`.
std::shared_ptr<const Model> loadModel(const ModelSpec& spec, const WeightArrays& weights, const std::string& device,
                                       const std::shared_ptr<FeatureStore>& store = nullptr);

/// Fits an editor for any drawable shortcut on the CPU, in seconds. `progress` cancels it by throwing.
std::shared_ptr<const CounterfactualEditor> trainEditor(const Task& task, const Shortcut& shortcut, int imageSize,
                                                        const std::function<void()>& progress);

/// About how many bytes of main memory the run will take, beyond what the process has now.
std::int64_t estimateMemory(const TrainingData& data, const RunSettings& settings);

/// Trains on the calling thread. On the CPU, the same seed and thread count give the same weights.
TrainingResult train(const TrainingData& data, const RunSettings& settings, const TrainingObserver& observer,
                     const RunControl& control);

} // namespace biaslens
