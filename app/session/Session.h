#pragma once

#include "app/session/AuditJobs.h"
#include "app/session/JobRunner.h"
#include "core/project/ProjectLock.h"
#include "core/workflow/FigureExport.h"
#include "core/workflow/TrainStudy.h"
#include "widgets/Thumbnails.h"

#include <QTimer>

namespace biaslens {

/// The project, data set and run that the window has open, and the window's state for them. Every operation on files
/// or networks runs as a job on another thread. Every change is saved as it is made.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    const Study& study() const { return m_open.study; }
    const std::vector<RunSummary>& runs() const { return m_open.runs; }
    /// Not where the project is read-only, or open in another window.
    bool keepsState() const { return m_open.keepsState; }
    JobRunner& getJobs() { return m_jobs; }
    AuditJobs& getAuditJobs() { return m_auditJobs; }
    Thumbnails& thumbnails() { return m_thumbnails; }

    /// A project, or data for a new one.
    void open(const QString& path);
    /// `recipe` is one for which `isDemoRecipe` holds.
    void openDemo(const QString& recipe);
    void importAsNewProject(const DataSource& source);
    /// Into the open project, whose runs stay, if there is one.
    void import(const DataSource& source);
    void saveAs(const QString& path);
    void selectRun(qint64 id);
    void renameConcept(const QString& id, const QString& name);
    void relink(const QString& directory);
    void choosePositiveClass(const QString& name);

    void train(RunSettings settings);
    /// The current run, from where it was stopped or cut off.
    void resume();

    /// Performs `write`, and says so. Does nothing for an empty path, as from a dialog that was cancelled.
    void exportTo(const QString& path, std::function<void(const QString& path, const Progress&)> write);

    /// Returns the ways in which the export falls short.
    using StudyWriter = std::function<QStringList(const Study&, const QString& path, const Progress&)>;
    void exportStudy(const QString& path, const StudyWriter& write);

    /// What a step keeps with the current run.
    Json state(const std::string& key) const;
    FigurePlan figurePlan() const;
    void setState(const std::string& key, const Json& value);
    void flushState();

    void report(const std::exception_ptr& error);

signals:
    void projectOpened();
    void datasetChanged();
    void runChanged();
    /// The same run, with newer weights or with its result.
    void snapshotChanged();
    void stateChanged(const std::string& key);
    /// `getBackboneRequest` or the backbone that it resolves to has changed.
    void backboneChanged();
    /// A concept was taught or renamed, or the backbone that finds them was changed.
    void conceptsChanged();
    void importRefused(const DataSource& source);
    void sourcesMissing(const QString& message);
    void problem(const QString& message);
    void notice(const QString& message);

private:
    struct Opened {
        Study study;
        std::vector<RunSummary> runs;
        std::map<std::string, Json> states;
        bool keepsState = true;
    };

    /// For the background thread: reads the rest of what the window shows of a study.
    Worker::Finish opening(const Study& study, bool announce);
    Worker::Finish importing(const QString& projectPath, const DataSource& source, const Progress& progress);
    /// For the background thread too. Empty unless the window's choices cannot be saved.
    QString claim(const Project& project);
    void adopt(Opened opened);
    void showLive(const Study& study);

    Opened m_open;
    std::map<std::string, Json> m_unsaved;
    QTimer m_saveTimer;
    Thumbnails m_thumbnails;
    std::pair<QString, std::unique_ptr<ProjectLock>> m_claimed; ///< the background thread's
    Worker m_saver;
    AuditJobs m_auditJobs{*this};
    JobRunner m_jobs{m_saver};
};

inline const std::string exploreStateKey = "explore";

} // namespace biaslens
