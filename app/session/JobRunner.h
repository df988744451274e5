#pragma once

#include "app/session/Worker.h"
#include "core/workflow/TrainStudy.h"

namespace biaslens {

/// Runs the one long job that the window may have at a time: a task that can be cancelled, or a training run.
class JobRunner : public QObject {
    Q_OBJECT
public:
    enum class Activity { Idle, Working, Training };
    using Task = std::function<Worker::Finish(const Progress&)>;
    using Training = std::function<Study(const RunObserver&, const RunControl&)>;

    /// Every task first waits for `saver`, so that it sees each change made so far.
    explicit JobRunner(Worker& saver);
    ~JobRunner() override;

    Activity getActivity() const { return m_activity; }
    bool isIdle() const { return m_activity == Activity::Idle; }
    const RunControl& getControl() const { return *m_control; }

    /// `task` runs on the job thread, and returns what to do afterwards on the UI thread.
    void runTask(Task task);
    void runTraining(Training training);
    void setPaused(bool paused);
    /// Stops training, or cancels a task.
    void stop();

signals:
    void aboutToStart();
    void activityChanged();
    void taskProgressed(const QString& activity, qint64 done, qint64 total);
    void trainingProgressed(const TrainingProgress& progress);
    void curvesAdded(const std::vector<CurvePoint>& points);
    /// At the start of training, with each snapshot, and at the end.
    void runUpdated(const Study& study);
    void failed(const std::exception_ptr& error);

private:
    bool tryStart(Activity activity);
    void finish();

    Worker& m_saver;
    Activity m_activity = Activity::Idle;
    std::shared_ptr<RunControl> m_control = std::make_shared<RunControl>();
    Worker m_worker;
};

} // namespace biaslens
