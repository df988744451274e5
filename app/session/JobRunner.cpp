#include "app/session/JobRunner.h"

#include "core/common/UserError.h"

namespace biaslens {

JobRunner::JobRunner(Worker& saver) : m_saver(saver)
{
    connect(&m_worker, &Worker::failed, this, [this](const std::exception_ptr& error) {
        finish();
        emit failed(error);
    });
}

JobRunner::~JobRunner()
{
    // The second request also skips classifying every image.
    m_control->requestStop();
    m_control->requestStop();
}

void JobRunner::runTask(Task task)
{
    if (!tryStart(Activity::Working))
        return;
    const Progress progress = [this, control = m_control](const QString& activity, qint64 done, qint64 total) {
        if (control->stopRequests() > 0)
            throw Cancelled();
        QMetaObject::invokeMethod(this, [=, this] { emit taskProgressed(activity, done, total); });
    };
    m_worker.post([this, task = std::move(task), progress] {
        m_saver.waitUntilIdle();
        return [this, continuation = task(progress)] {
            finish();
            if (continuation)
                continuation();
        };
    });
}

void JobRunner::runTraining(Training training)
{
    if (!tryStart(Activity::Training))
        return;
    const auto postToUi = [this](Worker::Finish action) { QMetaObject::invokeMethod(this, std::move(action)); };
    const RunObserver observer{
        [=, this](const TrainingProgress& progress) { postToUi([=, this] { emit trainingProgressed(progress); }); },
        [=, this](const std::vector<CurvePoint>& points) { postToUi([=, this] { emit curvesAdded(points); }); },
        [=, this](const Study& live) { postToUi([=, this] { emit runUpdated(live); }); }};
    m_worker.post([this, observer, training = std::move(training), control = m_control] {
        return [this, trained = training(observer, *control)] {
            emit runUpdated(trained);
            finish();
            if (trained.run->outcome == RunOutcome::Failed)
                emit failed(std::make_exception_ptr(UserError(trained.run->failure)));
        };
    });
}

void JobRunner::setPaused(bool paused)
{
    m_control->setPaused(paused);
    emit activityChanged();
}

void JobRunner::stop()
{
    m_control->requestStop();
    emit activityChanged();
}

bool JobRunner::tryStart(Activity activity)
{
    if (!isIdle()) {
        emit failed(
            std::make_exception_ptr(UserError(tr("BiasLens is busy. Wait for the current task, or stop it first."))));
        return false;
    }
    emit aboutToStart();
    m_control = std::make_shared<RunControl>();
    m_activity = activity;
    emit activityChanged();
    return true;
}

void JobRunner::finish()
{
    m_activity = Activity::Idle;
    emit activityChanged();
}

} // namespace biaslens
