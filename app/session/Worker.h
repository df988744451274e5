#pragma once

#include "core/common/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <exception>

namespace biaslens {

/// One background thread. A job does its work there, and returns what to do with the result on the window's thread.
class Worker : public QObject {
    Q_OBJECT
public:
    using Finish = std::function<void()>;
    using Job = std::function<Finish()>;

    explicit Worker(QObject* parent = nullptr);
    /// Waits for every job that was posted.
    ~Worker() override;

    void post(Job job);
    /// Drops the jobs that have not started, so that the newest request wins.
    void postInstead(Job job);
    /// Drops those jobs too, and the result of the one that is running.
    void discard();
    /// For a job to call now and then: it ends the job once `discard` has been called.
    Progress cancelledOnDiscard() const;
    /// For other threads than the window's.
    void waitUntilIdle() { m_pool.waitForDone(); }

signals:
    void failed(const std::exception_ptr& error);

private:
    std::atomic<int> m_generation = 0;
    QThreadPool m_pool;
};

} // namespace biaslens
