#include "app/session/Session.h"

#include "app/session/BackboneSetting.h"
#include "app/session/RecentProjects.h"
#include "core/common/Files.h"
#include "core/common/Language.h"
#include "core/common/UserError.h"
#include "core/dataset/DatasetText.h"
#include "core/dataset/Names.h"
#include "core/project/ConceptStore.h"
#include "core/project/DatasetStore.h"
#include "core/recipes/Recipes.h"
#include "core/views/Change.h"
#include "core/workflow/Audits.h"
#include "core/workflow/ConceptEditing.h"
#include "core/workflow/Relink.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace biaslens {
namespace {

/// Not Documents, which may be synchronised to a cloud: a project holds the images.
QString getProjectsDirectory()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/projects";
}

QString createProjectPath(const QString& dataPath)
{
    return findUnusedStem(getProjectsDirectory() + '/' + getDatasetName(dataPath), {projectExtension}) +
           projectExtension;
}

} // namespace

Session::Session(QObject* parent) : QObject(parent)
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(500);
    connect(&m_saveTimer, &QTimer::timeout, this, &Session::flushState);
    connect(&m_saver, &Worker::failed, this, &Session::report);
    connect(&m_jobs, &JobRunner::failed, this, &Session::report);
    connect(&m_jobs, &JobRunner::aboutToStart, this, &Session::flushState);
    connect(&m_jobs, &JobRunner::runUpdated, this, &Session::showLive);
    connect(this, &Session::backboneChanged, this, [this] {
        m_open.study.backboneRequest = getBackboneRequest().toStdString();
        emit conceptsChanged();
    });
}

Session::~Session()
{
    flushState();
}

void Session::open(const QString& path)
{
    if (!path.endsWith(projectExtension, Qt::CaseInsensitive)) {
        importAsNewProject({path});
        return;
    }
    m_jobs.runTask([this, path](const Progress& progress) {
        progress(tr("Opening the project"), 0, 0);
        return opening(reopenStudy(path), true);
    });
}

void Session::openDemo(const QString& recipe)
{
    m_jobs.runTask([this, recipe](const Progress& progress) {
        const QTemporaryDir directory;
        const QString demo = directory.filePath(recipe);
        makeDataset({.recipe = recipe, .out = demo}, progress);
        return importing(createProjectPath(demo), {demo}, progress);
    });
}

void Session::importAsNewProject(const DataSource& source)
{
    m_jobs.runTask([this, source](const Progress& progress) {
        return importing(createProjectPath(source.path), source, progress);
    });
}

void Session::import(const DataSource& source)
{
    if (!study().project)
        importAsNewProject(source);
    else
        m_jobs.runTask([this, source, path = study().project->path()](const Progress& progress) {
            return importing(path, source, progress);
        });
}

void Session::saveAs(const QString& path)
{
    m_jobs.runTask([this, path, project = study().project, owned = keepsState(), states = m_open.states,
                    run = study().run](const Progress& progress) -> Worker::Finish {
        progress(tr("Saving the project"), 0, 0);
        if (QFileInfo(path) == QFileInfo(project->path()))
            return {};
        if (ProjectLock(path, "window").isHeldElsewhere())
            throw UserError(tr("%1 is open in another window. Close that first, or choose another name.").arg(path));
        copyProject(*project, path);
        if (run && !owned) { // the original was not told what this window shows
            const Study shown = createStudyForRun(std::make_shared<Project>(path, Project::Opening::Existing), *run);
            shown.remember();
            for (const auto& [key, value] : states)
                shown.project->setState(run->id, key, value);
        }
        const Worker::Finish open = opening(reopenStudy(path), false);
        // A project that the user never placed moves, so that no forgotten copy of the images stays behind.
        const bool moved =
            owned && QFileInfo(project->path()).dir() == QDir(getProjectsDirectory()) && QFile::remove(project->path());
        return [this, open, moved, path, oldPath = project->path()] {
            if (moved)
                removeRecentProject(oldPath);
            m_unsaved.clear();
            open();
            emit notice(tr("Saved as %1. A project contains copies of the images, so share it only as you would them.")
                            .arg(path));
        };
    });
}

void Session::selectRun(qint64 id)
{
    m_jobs.runTask([this, id, project = study().project, owned = keepsState()](const Progress& progress) {
        progress(tr("Opening the run"), 0, 0);
        const Study chosen = createStudyForRun(project, loadRun(*project, id));
        if (owned)
            chosen.remember();
        return opening(chosen, false);
    });
}

void Session::relink(const QString& directory)
{
    if (directory.isEmpty())
        return;
    m_jobs.runTask([this, directory, lost = study()](const Progress& progress) {
        return [this, open = opening(relinked(lost, directory, progress), false)] {
            open();
            emit notice(tr("The images were found in %1.").arg(study().dataset->root));
        };
    });
}

void Session::choosePositiveClass(const QString& name)
{
    m_jobs.runTask([this, name, current = study()](const Progress&) {
        return opening(biaslens::choosePositiveClass(current, name), false);
    });
}

void Session::renameConcept(const QString& id, const QString& name)
{
    m_jobs.runTask([this, id, name, renamed = study()](const Progress& progress) mutable {
        biaslens::renameConcept(renamed, id, name, progress);
        if (renamed.run) {
            const auto run = std::make_shared<Run>(*renamed.run);
            run->conceptNames = loadConceptNames(*renamed.project, {run->datasetId, run->settings});
            renamed.run = run;
        }
        return opening(renamed, false);
    });
}

void Session::train(RunSettings settings)
{
    if (settings.backbone == RunSettings().backbone)
        settings.backbone = study().backboneRequest;
    m_jobs.runTraining([start = study(), settings](const RunObserver& observer, const RunControl& control) {
        return trainStudy(start, settings, observer, control);
    });
}

void Session::resume()
{
    m_jobs.runTraining(std::bind_front(resumeStudy, study()));
}

void Session::exportTo(const QString& path, std::function<void(const QString& path, const Progress&)> write)
{
    exportStudy(path, [write = std::move(write)](const Study&, const QString& target, const Progress& progress) {
        write(target, progress);
        return QStringList();
    });
}

void Session::exportStudy(const QString& path, const StudyWriter& write)
{
    if (path.isEmpty())
        return;
    m_jobs.runTask([this, path, write, study = study()](const Progress& progress) {
        progress(tr("Exporting"), 0, 0);
        setThreadCount(0);
        return [this, path, warnings = write(study, path, progress)] {
            const QString message = (QStringList{tr("Exported to %1.").arg(path)} + warnings).join(' ');
            if (warnings.isEmpty())
                emit notice(message);
            else
                emit problem(message);
        };
    });
}

Json Session::state(const std::string& key) const
{
    return m_open.states.contains(key) ? m_open.states.at(key) : Json::object();
}

FigurePlan Session::figurePlan() const
{
    return loadFigurePlan(study(), state(figureStateKey));
}

void Session::setState(const std::string& key, const Json& value)
{
    if (!study().run || state(key) == value)
        return;
    m_open.states[key] = value;
    if (keepsState()) {
        m_unsaved[key] = value;
        m_saveTimer.start();
    }
    emit stateChanged(key);
}

void Session::flushState()
{
    for (const auto& entry : std::exchange(m_unsaved, {}))
        m_saver.post([entry, project = study().project, run = study().run->id] {
            project->setState(run, entry.first, entry.second);
            return Worker::Finish();
        });
}

void Session::report(const std::exception_ptr& error)
{
    try {
        std::rethrow_exception(error);
    } catch (const Cancelled&) {
        emit notice(tr("Cancelled."));
    } catch (const std::exception& failure) {
        emit problem(removeOptionHints(translateMessage(failure.what())));
    }
}

Worker::Finish Session::opening(const Study& study, bool announce)
{
    Opened opened{study, listRuns(*study.project)};
    if (study.run)
        for (const std::string& key : {figureStateKey, exploreStateKey})
            opened.states[key] = study.project->state(study.run->id, key);
    const QString limit = claim(*study.project);
    opened.keepsState = limit.isEmpty();
    const QString missing = announce && study.dataset ? missingSourcesNote(*study.dataset) : QString();
    return [this, opened, announce, limit, missing] {
        addRecentProject(opened.study.project->path());
        adopt(opened);
        if (!announce)
            return;
        emit projectOpened();
        const auto& run = opened.study.run;
        if (!limit.isEmpty())
            emit notice(limit);
        else if (run && run->outcome == RunOutcome::Unfinished)
            emit notice(tr("Run %1 has not finished. If it was cut off, resume it in the Train step.").arg(run->id));
        else if (!missing.isEmpty())
            emit sourcesMissing(missing);
        else if (!run && !opened.runs.empty())
            emit notice(tr("The earlier runs stay with the earlier import. Choose them in the Train step."));
    };
}

QString Session::claim(const Project& project)
{
    auto& [path, lock] = m_claimed;
    if (std::exchange(path, project.path()) != project.path() || lock->isHeldElsewhere())
        lock = std::make_unique<ProjectLock>(path, "window");
    if (!project.isWritable())
        return tr("This project is read-only. You can explore and export. To train or to keep your pins, use File > "
                  "Save As.");
    if (lock->isHeldElsewhere())
        return tr("This project is open in another window too, so pins and other choices made here are not saved. File "
                  "> Save As keeps them in a copy.");
    return {};
}

Worker::Finish Session::importing(const QString& projectPath, const DataSource& source, const Progress& progress)
{
    try {
        return opening(importStudy(projectPath, source, progress), true);
    } catch (const UserError& error) {
        return [this, source, message = removeOptionHints(error.what())] {
            emit importRefused(source);
            emit problem(message);
        };
    }
}

void Session::adopt(Opened opened)
{
    flushState();
    const bool sameData = opened.study.dataset == study().dataset;
    Study old = std::exchange(m_open, std::move(opened)).study;
    m_open.study.backboneRequest = getBackboneRequest().toStdString();
    if (!sameData) {
        m_thumbnails.setSource([project = study().project, dataset = study().dataset](int image) {
            return toQImage(loadCachedImage(*project, *dataset, image));
        });
        emit datasetChanged();
    }
    emit runChanged();
    m_saver.post([old = std::move(old)] { return Worker::Finish(); }); // freeing a large set takes a while
}

void Session::showLive(const Study& live)
{
    if (!study().run || study().run->id != live.run->id) {
        const bool keepsPins = !figurePlan().pins.empty();
        const Json figure = state(figureStateKey);
        Opened next{live, runs(), {}, keepsState()};
        next.runs.push_back(*live.run);
        adopt(std::move(next));
        if (keepsPins)
            setState(figureStateKey, figure);
        return;
    }
    *std::ranges::find(m_open.runs, live.run->id, &RunSummary::id) = *live.run;
    // Freeing a large network takes a while.
    m_saver.post([old = std::exchange(m_open.study, live)] { return Worker::Finish(); });
    emit snapshotChanged();
}

} // namespace biaslens
