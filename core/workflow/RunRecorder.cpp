#include "core/workflow/RunRecorder.h"

#include "core/common/UserError.h"
#include "core/project/ResumeStore.h"

#include <QObject>

namespace biaslens {
namespace {

Run withId(Project& project, Run run)
{
    if (run.id == 0)
        saveRun(project, run);
    return run;
}

} // namespace

RunRecorder::RunRecorder(Project& project, Run run)
    : m_project(project), m_run(withId(project, std::move(run))),
      m_lock(project.path(), "run" + QString::number(m_run.id)), m_secondsBefore(m_run.seconds)
{
    if (m_lock.isHeldElsewhere())
        throw UserError(
            QObject::tr("Another BiasLens is training run %1. Wait for it, or stop it first.").arg(m_run.id));
    m_clock.start();
    for (const CurvePoint& point : m_run.curves)
        m_plottedUntil[{point.series, point.validation}] = point.epoch;
    if (std::exchange(m_run.outcome, RunOutcome::Unfinished) != RunOutcome::Unfinished)
        update([](Run& resumed) { resumed.failure.clear(); });
}

Run RunRecorder::run() const
{
    const std::scoped_lock lock(m_mutex);
    return m_run;
}

std::vector<CurvePoint> RunRecorder::addCurves(std::vector<CurvePoint> points)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(points, [this](const CurvePoint& point) {
        const auto until = m_plottedUntil.find({point.series, point.validation});
        return until != m_plottedUntil.end() && point.epoch <= until->second;
    });
    m_run.curves.insert(m_run.curves.end(), points.begin(), points.end());
    return points;
}

void RunRecorder::offer(const Snapshot& checkpoint)
{
    const std::scoped_lock lock(m_mutex);
    m_run.snapshot = checkpoint;
    if (m_clock.elapsed() >= m_nextSave)
        save();
}

TrainingStateStore RunRecorder::store()
{
    return {[this](const std::string& stage, const auto& parts) {
                const std::scoped_lock lock(m_mutex);
                // The checkpoint first: a resumed run finds a newer one again, but not an older one.
                save();
                saveStage(m_project, m_run.id, stage, parts);
            },
            [this](const std::string& stage) { return loadStage(m_project, m_run.id, stage); }};
}

void RunRecorder::update(const std::function<void(Run&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_run);
    save();
    if (m_run.outcome == RunOutcome::Finished)
        removeStages(m_project, m_run.id);
}

void RunRecorder::save()
{
    const qint64 start = m_clock.elapsed();
    m_run.seconds = m_secondsBefore + static_cast<double>(start) / 1000;
    saveRun(m_project, m_run);
    // Saving must not take more than a twentieth of the run.
    m_nextSave = m_clock.elapsed() + std::max<qint64>(2000, 20 * (m_clock.elapsed() - start));
}

} // namespace biaslens
