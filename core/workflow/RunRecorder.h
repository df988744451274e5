#pragma once

#include "core/project/ProjectLock.h"
#include "core/project/RunStore.h"

#include <QElapsedTimer>

namespace biaslens {

/// Keeps a run in its project while it trains, so that at any moment the process may end and the run be resumed.
class RunRecorder {
public:
    /// A run without an id is added. Throws UserError if another process is training it.
    RunRecorder(Project& project, Run run);

    Run run() const;

    /// Returns the points that the run did not have before it was resumed.
    std::vector<CurvePoint> addCurves(std::vector<CurvePoint> points);
    /// Saves it unless the last save was too recent.
    void offer(const Snapshot& checkpoint);
    TrainingStateStore store();
    void update(const std::function<void(Run&)>& change);

private:
    void save();

    Project& m_project;
    mutable std::mutex m_mutex;
    Run m_run;
    ProjectLock m_lock;
    std::map<std::pair<std::string, bool>, double> m_plottedUntil;
    double m_secondsBefore = 0;
    QElapsedTimer m_clock;
    qint64 m_nextSave = 0;
};

} // namespace biaslens
