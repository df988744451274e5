#include "core/nn/TrainingLoop.h"

#include "core/domain/Message.h"
#include "core/nn/BufferReuse.h"
#include "core/nn/Optimizer.h"
#include "core/statistics/Accuracy.h"

#include <ATen/Parallel.h>
#include <c10/util/ScopeExit.h>

#include <future>
#include <ranges>

namespace biaslens {

TrainingLoop::TrainingLoop(const TrainingObserver& observer, const RunControl& control)
    : m_observer(observer), m_control(control), m_checkpoint(observer.resumedFrom), m_nextSave(observer.store.seconds)
{
}

void TrainingLoop::run(const Stage& stage)
{
    announce(stage.name);
    const BufferReuse reuse;
    Optimizer optimizer(stage.parameters, stage.weightDecay, stage.muonBoost);
    double& epochsBefore = m_epochsDone[stage.continues.empty() ? stage.name : stage.continues];
    int done = 0;
    TrainingState memory = stage.memory;
    memory.with(optimizer.state()).withValue(done);
    const std::string key = stage.name + '.' + stage.continues;
    if (memory.isUsed())
        memory.restore(m_observer.store.load(key));
    const std::pair start(done, seconds());

    for (bool keepRunning = true; keepRunning && done < stage.steps;) {
        m_pausedSeconds += m_control.waitWhilePaused().count();
        const bool stopping = m_control.stopRequests() > 0;
        if (done > start.first && (stopping || seconds() >= m_nextSave))
            save(memory, key);
        if (stopping)
            throw TrainingStopped();
        const double stepStart = seconds();
        optimizer.minimise(stage.loss(done), stage.rate(done));
        ++done;
        m_epoch = epochsBefore + done / stage.stepsPerEpoch;

        const bool last = done == stage.steps;
        const bool validating = stage.stepsPerValidation > 0 && (last || done % stage.stepsPerValidation == 0);
        const bool plotting = last || validating || done % stage.stepsPerPoint == 0;
        if (plotting)
            plotTracked();
        m_stepSeconds += seconds() - stepStart;
        m_imagesSeen += static_cast<double>(stage.batchSize);

        const at::NoGradGuard noGradients;
        if (validating) {
            BufferReuse::releaseIdle();
            keepRunning = stage.validate();
        }
        if (plotting)
            publish();
        reportProgress(stage, done, start);
    }
    epochsBefore = m_epoch;
    m_fractionDone += m_fractionScale * stage.fraction;
}

void TrainingLoop::runConcurrently(const std::function<void()>& work,
                                   const std::function<void(TrainingLoop&)>& sideWork)
{
    const int threads = at::get_num_threads();
    if (threads == 1) { // in turn, each with half of the progress
        m_fractionScale = 0.5;
        sideWork(*this);
        work();
        m_fractionScale = 1;
        return;
    }
    const TrainingObserver plotter{.curves =
                                       [this](const std::vector<CurvePoint>& points) {
                                           const std::scoped_lock lock(m_curveMutex);
                                           m_unpublished.insert(m_unpublished.end(), points.begin(), points.end());
                                       },
                                   .store = m_observer.store};
    TrainingLoop imageSize(plotter, m_control);
    const auto restore = c10::make_scope_exit([&] { setThreadCount(threads); });
    setThreadCount(threads / 2);
    auto done = std::async(std::launch::async, [&] {
        setThreadCount(threads / 2);
        sideWork(imageSize);
    });
    work();
    while (done.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout)
        publishCurves();
    done.get();
    m_epochsDone.merge(imageSize.m_epochsDone);
    m_imagesSeen += imageSize.m_imagesSeen;
}

void TrainingLoop::yield()
{
    m_pausedSeconds += m_control.waitWhilePaused().count();
    if (m_control.stopRequests() > 0)
        throw TrainingStopped();
}

void TrainingLoop::announce(const std::string& stage)
{
    m_observer.progress({.stage = stage, .fraction = m_fractionDone});
}

void TrainingLoop::beginEpoch(const std::string& stage, double epoch, double fraction)
{
    publishCurves();
    m_observer.progress({.stage = stage, .fraction = fraction});
    yield();
    m_epoch = epoch;
}

void TrainingLoop::track(const std::string& series, const Tensor& value)
{
    Sum& sum = m_tracked[series];
    sum.total = sum.count++ == 0 ? value.detach() : sum.total + value.detach();
}

void TrainingLoop::plot(const std::string& series, bool validation, double value)
{
    if (!std::isfinite(value))
        throw std::runtime_error(Message::tr("Training diverged. Train again with a lower learning rate.") +
                                 ('\n' + series) + " = NaN, epoch " + std::to_string(std::lround(std::ceil(m_epoch))));
    const std::scoped_lock lock(m_curveMutex);
    m_unpublished.push_back({series, validation, m_epoch, value});
}

void TrainingLoop::plotAccuracy(Classifier classifier, bool validation, const TrainingData& data, const Tensor& indices,
                                const Tensor& predicted)
{
    AccuracyMeter meter;
    const std::vector<int>& groups = data.groups.imageGroups;
    for (const auto& [image, prediction] : std::views::zip(toInts(indices), toInts(predicted)))
        if (prediction != notPredicted)
            meter.add(data.labels[image], groups.empty() ? 0 : groups[image], prediction);
    plot("accuracy." + getKey(classifier), validation, meter.getPlainAccuracy());
    plot("balanced." + getKey(classifier), validation, meter.getBalancedAccuracy());
}

void TrainingLoop::checkpoint(Snapshot snapshot)
{
    publishCurves();
    m_checkpoint = std::move(snapshot);
    m_observer.checkpoint(m_checkpoint);
    // The first pictures should not wait for the next stage to publish them.
    if (m_observer.snapshot)
        m_observer.snapshot(m_checkpoint);
}

double TrainingLoop::seconds() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count() - m_pausedSeconds;
}

void TrainingLoop::save(const TrainingState& memory, const std::string& stage)
{
    if (!memory.isUsed() || !m_observer.store.save)
        return;
    const double start = seconds();
    publishCurves();
    memory.save(m_observer.store, stage);
    // A large network's state must not take more than a few percent of the run.
    m_nextSave = seconds() + m_observer.store.seconds * std::max(1.0, 6 * (seconds() - start));
}

void TrainingLoop::plotTracked()
{
    for (const auto& [series, sum] : std::exchange(m_tracked, {}))
        plot(series, false, sum.total.item<double>() / sum.count);
}

void TrainingLoop::publishCurves()
{
    std::unique_lock lock(m_curveMutex);
    const std::vector<CurvePoint> points = std::exchange(m_unpublished, {});
    lock.unlock();
    m_observer.curves(points);
}

void TrainingLoop::publish()
{
    publishCurves();
    const double start = seconds();
    if (!m_observer.snapshot || start < m_nextSnapshot)
        return;
    if (const Snapshot snapshot = m_snapshotSource(); snapshot.model) {
        m_observer.snapshot(snapshot);
        // Copying a large network must not take more than a few percent of the run.
        m_nextSnapshot = seconds() + std::max(1.0, 30 * (seconds() - start));
    }
}

void TrainingLoop::reportProgress(const Stage& stage, int stepsDone, std::pair<int, double> start)
{
    if (seconds() < m_nextProgress)
        return;
    m_nextProgress = seconds() + 0.1;
    const int expected = std::clamp(stage.expectedSteps ? stage.expectedSteps() : stage.steps, stepsDone, stage.steps);
    const double stageFraction = m_fractionScale * stage.fraction;
    const double gained = stageFraction * stepsDone / expected;
    const double fraction = std::min(1.0, m_fractionDone + gained);
    const double spent = seconds() - start.second;
    const double gainedSinceStart = stageFraction * (stepsDone - start.first) / expected;
    m_observer.progress({stage.name, m_epoch, fraction, spent > 1 ? spent * (1 - fraction) / gainedSinceStart : -1});
}

} // namespace biaslens
