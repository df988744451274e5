#pragma once

#include "core/domain/Model.h"
#include "core/domain/TrainingStateStore.h"
#include "core/domain/TrainingSummary.h"

namespace biaslens {

struct Snapshot {
    std::shared_ptr<const Model> model;
    Predictions predictions;
    TrainingSummary summary;
    /// Out-of-fold probabilities per image, from a method that cross-validates. Empty for an image outside its sample.
    std::shared_ptr<const std::map<Classifier, std::vector<Probabilities>>> crossValidated;
};

struct CurvePoint {
    std::string series; ///< "loss.TERM", "accuracy.CLASSIFIER" or "balanced.CLASSIFIER"
    bool validation = false;
    double epoch = 0;
    double value = 0;
};

struct TrainingProgress {
    std::string stage;
    double epoch = 0;
    double fraction = 0;     ///< of the whole run; an estimate where the run stops by itself
    double secondsLeft = -1; ///< negative while unknown
    std::string activity;    ///< if set, a translated text to show in place of the stage's name
};

/// Called on the training thread.
struct TrainingObserver {
    std::function<void(const TrainingProgress&)> progress = [](const TrainingProgress&) {};
    std::function<void(const std::vector<CurvePoint>&)> curves = [](const std::vector<CurvePoint>&) {};
    /// The latest state, every second or so. Leave it empty to save the copying.
    std::function<void(const Snapshot&)> snapshot;
    /// The state to fall back on, whenever there is a better one.
    std::function<void(const Snapshot&)> checkpoint = [](const Snapshot&) {};
    TrainingStateStore store;
    /// For a run that is resumed: its last checkpoint, which must be as new as the store's states.
    Snapshot resumedFrom;
};

enum class RunOutcome { Unfinished, Finished, Stopped, Failed };

struct TrainingResult {
    RunOutcome outcome = RunOutcome::Unfinished;
    std::string failure;
    Snapshot best; ///< without a model if the run ended before there was one
    double imagesPerSecond = 0;
};

} // namespace biaslens
