#include "core/common/Memory.h"
#include "core/project/DatasetStore.h"
#include "core/project/ProjectLock.h"
#include "core/project/ResumeStore.h"
#include "core/workflow/Exports.h"
#include "core/workflow/PerturbedExport.h"
#include "core/workflow/Relink.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Support.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <csignal>
#include <sys/resource.h>

namespace biaslens::test {

class SafetyTest : public QObject {
    Q_OBJECT

    const RunSettings m_quick{.method = "thesis", .network = "mlp", .epochs = 4, .device = "cpu"};

    static Study petStudy(const Scratch& scratch)
    {
        return importStudy(scratch.filePath("p.biaslens"), {scratch.pets()}, ignoreProgress);
    }
    static void execute(const Study& study, const std::string& sql)
    {
        study.project->read([&](SQLite::Database& database) { database.exec(sql); });
    }
    static QString refusalWithFilesUpTo(rlim_t bytes, const std::function<void()>& work)
    {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit small{bytes, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
        return getErrorMessage(work);
    }
    Study stoppedAfterAnEpoch(const Study& study) const
    {
        RunControl control;
        const RunObserver stopper{.curves = [&](const std::vector<CurvePoint>&) { control.requestStop(); }};
        return trainStudy(study, m_quick, stopper, control);
    }

private slots:
    void aStoppedRunResumesToTheSameResult()
    {
        const Scratch scratch;
        const Study whole = trainStudy(petStudy(scratch), m_quick, {}, {});
        const qint64 sizeOfOneRun = QFileInfo(whole.project->path()).size();
        QCOMPARE(stoppedAfterAnEpoch(whole).run->outcome, RunOutcome::Stopped);
        QVERIFY(!loadStage(*whole.project, 2, "thesis.").empty());

        const Study reopened = reopenStudy(whole.project->path());
        {
            const ProjectLock other(whole.project->path(), "run2");
            VERIFY_CONTAINS(getErrorMessage([&] { resumeStudy(reopened, {}, {}); }), "is training run 2");
        }
        const Study resumed = resumeStudy(reopened, {}, {});
        QVERIFY(resumed.run->id == 2 && resumed.run->outcome == RunOutcome::Finished);
        QVERIFY(resumed.model().exportWeights() == whole.model().exportWeights());
        QVERIFY(resumed.run->snapshot.predictions == whole.run->snapshot.predictions);
        QCOMPARE(loadRun(*whole.project, 2).curves.size(), whole.run->curves.size());
        QVERIFY(QFileInfo(whole.project->path()).size() < 2.1 * sizeOfOneRun);
    }

    void aFullDiskOrAReadOnlyProjectHarmsNothing()
    {
        const Scratch scratch;
        const Study study = trainStudy(petStudy(scratch), m_quick, {}, {});
        execute(study, "PRAGMA query_only = ON");
        VERIFY_CONTAINS(getErrorMessage([&] { trainStudy(study, m_quick, {}, {}); }), "read-only");
        execute(study, "PRAGMA query_only = OFF; PRAGMA max_page_count = 1");
        VERIFY_CONTAINS(getErrorMessage([&] { trainStudy(study, m_quick, {}, {}); }), "is full");

        const Study later = reopenStudy(study.project->path());
        QVERIFY(loadRun(*later.project, 1).snapshot.model->exportWeights() == study.model().exportWeights());
        QVERIFY(resumeStudy(later, {}, {}).model().exportWeights() == study.model().exportWeights());
    }

    void aWriteThatFailsIsUndoneAtOnce()
    {
        const Scratch scratch;
        const Study study = petStudy(scratch);
        const QString path = study.project->path();
        const qint64 size = QFileInfo(path).size();
        const auto outgrowTheCache = [&] { study.project->setState(0, "large", std::string(8'000'000, 'x')); };
        VERIFY_CONTAINS(refusalWithFilesUpTo(size + 1'000'000, outgrowTheCache), "cannot be used");
        QVERIFY(!QFile::exists(path + "-journal"));
        QCOMPARE(QFileInfo(path).size(), size);
    }

    void anExportThatFailsLeavesWhatWasThere()
    {
        const Scratch scratch;
        const QString path = scratch.write("out/table.csv", "old");
        for (const int bytes : {100, 1'000'000}) { // within Qt's buffer, and past it
            VERIFY_CONTAINS(refusalWithFilesUpTo(50, [&] { writeFile(path, QByteArray(bytes, 'x')); }), "too large");
            QCOMPARE(readFile(path), "old");
        }

        const Study study = trainStudy(petStudy(scratch), m_quick, {}, {});
        const Progress cancel = [](const QString&, qint64, qint64) { throw Cancelled(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportPerturbed(study, scratch.filePath("out"), cancel));
        QCOMPARE(QDir(scratch.filePath("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"table.csv"});
    }

    void aTruncatedProjectIsRefusedUntouched()
    {
        const Scratch scratch;
        const QByteArray whole = readFile(petStudy(scratch).project->path());
        for (const qsizetype size :
             {qsizetype{1}, qsizetype{99}, whole.size() / 2, whole.size() - 16384, whole.size() - 1}) {
            const QString path = scratch.write("cut.biaslens", whole.first(size));
            for (const QString& message : {getErrorMessage([&] { reopenStudy(path); }), getErrorMessage([&] {
                                               importStudy(path, {scratch.pets()}, ignoreProgress);
                                           })})
                VERIFY_CONTAINS(message, QRegularExpression("only in part|not a BiasLens project"));
            QCOMPARE(readFile(path), whole.first(size));
        }
        const QString empty = scratch.write("empty.biaslens", {});
        VERIFY_CONTAINS(getErrorMessage([&] { reopenStudy(empty); }), "is empty");
        QCOMPARE(importStudy(empty, {scratch.pets()}, ignoreProgress).dataset->images.size(), 40U);
    }

    void movedImagesAreFoundByTheirPixels()
    {
        const Scratch scratch;
        for (const char* kind : {"cat", "dog"})
            for (int i = 0; i < 6; ++i)
                for (const char* set : {"pets", "others"})
                    scratch.image(QString("%1/%2/%3.png").arg(set, kind).arg(i), {90, 90, 90}, {300, 40});
        const Study study = importStudy(scratch.filePath("p.biaslens"), {scratch.filePath("pets")}, ignoreProgress);
        QVERIFY(missingSourcesNote(*study.dataset).isEmpty());
        createDirectory(scratch.filePath("archive"));
        QVERIFY(QDir().rename(scratch.filePath("pets"), scratch.filePath("archive/moved")));
        VERIFY_CONTAINS(missingSourcesNote(*study.dataset), "no longer in");

        VERIFY_CONTAINS(getErrorMessage([&] { relinked(study, scratch.filePath("others"), ignoreProgress); }),
                        "right name");
        for (const char* picked : {"archive", "archive/moved/cat"})
            QCOMPARE(relinked(study, scratch.filePath(picked), ignoreProgress).dataset->root,
                     scratch.filePath("archive/moved"));
        const Study reopened = reopenStudy(study.project->path());
        QCOMPARE(reopened.dataset->source.path, scratch.filePath("archive/moved"));
        QCOMPARE(loadFullImage(*reopened.project, *reopened.dataset, 0).cols, 300);
    }

    void aClusterJobsLimitCountsAsTheMemory()
    {
        const Scratch system;
        QVERIFY(!getAvailableMemory(system.path()));
        system.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:    8000 kB\n");
        QCOMPARE(getAvailableMemory(system.path()), 8'192'000);
        system.write("proc/self/cgroup", "0::/job/step\n");
        system.write("sys/fs/cgroup/job/step/memory.max", "max\n");
        system.write("sys/fs/cgroup/job/memory.max", "5000\n");
        system.write("sys/fs/cgroup/job/memory.stat", "anon 1000\nfile 3000\n");
        QCOMPARE(getAvailableMemory(system.path()), 4000);
    }
};

REGISTER_SUITE(SafetyTest)

} // namespace biaslens::test

#include "SafetyTest.moc"
