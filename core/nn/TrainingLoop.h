#pragma once

#include "core/domain/RunControl.h"
#include "core/domain/TrainingData.h"
#include "core/domain/TrainingObserver.h"
#include "core/nn/TrainingState.h"

#include <mutex>

namespace biaslens {

struct TrainingStopped : std::exception {};

/// One optimisation. Everything is counted in steps, so that a run does not depend on the machine's speed.
struct Stage {
    std::string name;
    /// Stages that continue the same thing count their epochs on from each other. By default, that is their name.
    std::string continues;
    double fraction = 1; ///< of the whole run's time
    std::vector<Tensor> parameters;
    TrainingState memory;
    double weightDecay = 0;
    double muonBoost = 0; ///< see Optimizer
    std::int64_t batchSize = 0;
    double stepsPerEpoch = 1;
    int steps = 0; ///< at most
    int stepsPerPoint = 1;
    int stepsPerValidation = 0; ///< 0 for none

    std::function<double(int step)> rate;
    std::function<Tensor(int step)> loss;
    /// Runs without gradients, every `stepsPerValidation` steps and after the last. Returning false ends the stage.
    std::function<bool()> validate;
    /// For a stage that ends by itself: its likely length.
    std::function<int()> expectedSteps;
};

/// The one loop that every stage of every method runs on. It also pauses, stops, reports and watches for NaN.
class TrainingLoop {
public:
    TrainingLoop(const TrainingObserver& observer, const RunControl& control);

    void setSnapshotSource(std::function<Snapshot()> source) { m_snapshotSource = std::move(source); }

    /// Throws TrainingStopped on request, and std::runtime_error if the loss is no longer a number.
    void run(const Stage& stage);
    /// Does `work` on this loop and, at the same time, `sideWork` on a loop of its own that only plots. Each gets half
    /// the threads, which small networks use far better than twice the threads in turn. They may share nothing that
    /// changes.
    void runConcurrently(const std::function<void()>& work, const std::function<void(TrainingLoop&)>& sideWork);
    /// For long work outside `run`: pauses and stops as it does.
    void yield();
    void announce(const std::string& stage);
    /// For an optimisation outside `run`: publishes the curves and the progress, yields, and sets the epoch of the next
    /// points.
    void beginEpoch(const std::string& stage, double epoch, double fraction);
    /// For a stage that was not foreseen: its fraction counts from zero again.
    void restartProgress() { m_fractionDone = 0; }

    /// Adds a step's value to a training curve, which shows means. Does not wait for the device.
    void track(const std::string& series, const Tensor& value);
    void plot(const std::string& series, bool validation, double value);
    /// Plots plain accuracy, and accuracy balanced over `data.groups`. `indices` are into `data`.
    void plotAccuracy(Classifier classifier, bool validation, const TrainingData& data, const Tensor& indices,
                      const Tensor& predicted);

    void checkpoint(Snapshot snapshot);
    const Snapshot& lastCheckpoint() const { return m_checkpoint; }
    double imagesPerSecond() const { return m_stepSeconds > 0 ? m_imagesSeen / m_stepSeconds : 0; }

private:
    struct Sum {
        Tensor total;
        int count = 0;
    };

    double seconds() const;
    void save(const TrainingState& memory, const std::string& stage);
    void plotTracked();
    void publishCurves();
    void publish();
    /// `start` is the step and the time at which the stage began or was resumed.
    void reportProgress(const Stage& stage, int stepsDone, std::pair<int, double> start);

    const TrainingObserver& m_observer;
    const RunControl& m_control;
    std::function<Snapshot()> m_snapshotSource;
    Snapshot m_checkpoint;
    std::map<std::string, Sum> m_tracked;
    std::map<std::string, double> m_epochsDone;
    std::mutex m_curveMutex;
    std::vector<CurvePoint> m_unpublished;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    double m_pausedSeconds = 0;
    double m_stepSeconds = 0;
    double m_imagesSeen = 0;
    double m_epoch = 0;
    double m_fractionDone = 0;
    double m_fractionScale = 1;
    double m_nextProgress = 0;
    double m_nextSnapshot = 0;
    double m_nextSave = 0;
};

} // namespace biaslens
