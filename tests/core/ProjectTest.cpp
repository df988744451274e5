#include "core/findings/Evaluation.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/FigureExport.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Support.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace biaslens::test {

class ProjectTest : public QObject {
    Q_OBJECT

    static Study trained(const Study& study)
    {
        return trainStudy(study, {.method = "thesis", .network = "mlp", .epochs = 2, .device = "cpu"}, {}, {});
    }
    static int copiesIn(const Project& project)
    {
        int count = 0;
        project.read([&](SQLite::Database& database) { count = database.execAndGet("SELECT count(*) FROM copies"); });
        return count;
    }

private slots:
    void aProjectReopensWholeWithoutItsSourceFiles()
    {
        const Scratch scratch;
        const QString path = scratch.filePath("p.biaslens");
        const cv::Mat source = decodeImage(scratch.pets() + "/cat/0.png");
        const Study before =
            trained(importStudy(path, {scratch.filePath("pets"), scratch.pets("test", 2)}, ignoreProgress));
        const FigurePlan plan{.pins = {{3, 1, 2.5}}, .title = "<b>'; DROP TABLE runs"};
        before.project->setState(before.run->id, figureStateKey, plan);
        QVERIFY(QDir(scratch.filePath("pets")).removeRecursively());

        const Study after = reopenStudy(path);
        QCOMPARE(cv::norm(loadCachedImage(*after.project, *after.dataset, 0), source), 0.0);
        QCOMPARE(after.dataset->classes, before.dataset->classes);
        QCOMPARE(after.dataset->getIndices(Split::Validation), before.dataset->getIndices(Split::Validation));
        QCOMPARE(after.run->outcome, RunOutcome::Finished);
        QCOMPARE(after.run->settings.epochs, 2);
        QCOMPARE(after.run->curves.size(), before.run->curves.size());
        QCOMPARE(after.run->curves.back().value, before.run->curves.back().value);
        QVERIFY(after.run->snapshot.predictions == before.run->snapshot.predictions);
        QVERIFY(after.model().exportWeights() == before.model().exportWeights());
        QCOMPARE(
            figureImage(buildFigure(after, after.project->state(after.run->id, figureStateKey), ignoreProgress), 100),
            figureImage(buildFigure(before, plan, ignoreProgress), 100));
    }

    void theTestSetHasNoSayInTraining()
    {
        const Scratch scratch;
        scratch.image("odd/cat/a.png", {0, 255, 0}, {200, 200});
        const Study plain = importStudy(scratch.filePath("a.biaslens"), {scratch.pets()}, ignoreProgress);
        const Study tested =
            importStudy(scratch.filePath("b.biaslens"), {scratch.pets(), scratch.filePath("odd")}, ignoreProgress);
        QVERIFY(trained(plain).model().exportWeights() == trained(tested).model().exportWeights());
        const RunSettings defaultMethod{.epochs = 3, .device = "cpu"};
        const Study first = trainStudy(plain, defaultMethod, {}, {});
        const Study second = trainStudy(tested, defaultMethod, {}, {});
        QVERIFY(first.model().exportWeights() == second.model().exportWeights());
        QVERIFY(Json(first.run->snapshot.summary) == Json(second.run->snapshot.summary));
        QCOMPARE(first.run->groups->imageGroups, second.run->groups->imageGroups);
    }

    void theSameDataIsStoredOnceAndOtherDataBesideIt()
    {
        const Scratch scratch;
        const QString path = scratch.filePath("p.biaslens");
        const Study first = trained(importStudy(path, {scratch.pets()}, ignoreProgress));
        const Study again = trained(importStudy(path, {scratch.pets()}, ignoreProgress));
        QCOMPARE(again.dataset->id, first.dataset->id);
        QCOMPARE(again.run->id, 2);
        QCOMPARE(copiesIn(*again.project), 40);
        scratch.image("pets/cat/0.png", {0, 0, 0});
        QCOMPARE(importStudy(path, {scratch.filePath("pets")}, ignoreProgress).dataset->id, 2);
        QCOMPARE(copiesIn(*again.project), 41);
        QCOMPARE(loadTrainedRun(*first.project, 0).datasetId, 1);
    }

    void aRefusedOrCancelledImportChangesNothing()
    {
        const Scratch scratch;
        const QString path = scratch.filePath("p.biaslens");
        scratch.image("one/cat/a.png");
        const auto importOneClass = [&] { importStudy(path, {scratch.filePath("one")}, ignoreProgress); };
        VERIFY_CONTAINS(getErrorMessage(importOneClass), "one class");
        QVERIFY(!QFile::exists(path));

        const Study study = importStudy(path, {scratch.pets()}, ignoreProgress);
        VERIFY_CONTAINS(getErrorMessage(importOneClass), "one class");
        const auto cancel = [](const QString&, qint64 done, qint64) {
            if (done > 0)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, importStudy(path, {scratch.pets("more")}, cancel));
        QCOMPARE(copiesIn(*study.project), 40);
    }

    void foreignAndNewerFilesAreRefusedUntouched()
    {
        const Scratch scratch;
        const QString notes = scratch.write("notes.biaslens", QByteArray(200, 'x'));
        VERIFY_CONTAINS(getErrorMessage([&] { importStudy(notes, {scratch.pets()}, ignoreProgress); }),
                        "not a BiasLens project");
        QCOMPARE(readFile(notes), QByteArray(200, 'x'));
        Project newer(scratch.filePath("newer.biaslens"), Project::Opening::CreateIfMissing);
        newer.write([](SQLite::Database& database) { database.exec("PRAGMA user_version = 1000"); });
        VERIFY_CONTAINS(getErrorMessage([&] { reopenStudy(newer.path()); }), "newer");
    }

    void aCopyElsewhereStillFindsItsFullImagesButNotChangedOnes()
    {
        const Scratch scratch;
        scratch.image("pets/cat/0-big.png", {90, 90, 90}, {600, 300});
        createDirectory(scratch.filePath("far/away"));
        copyProject(*importStudy(scratch.filePath("p.biaslens"), {scratch.pets()}, ignoreProgress).project,
                    scratch.filePath("far/away/q.biaslens"));
        const Study copy = reopenStudy(scratch.filePath("far/away/q.biaslens"));
        QCOMPARE(loadFullImage(*copy.project, *copy.dataset, 0).size(), cv::Size(600, 300));
        scratch.image("pets/cat/0-big.png", {200, 90, 90}, {600, 300});
        QCOMPARE(loadFullImage(*copy.project, *copy.dataset, 0).size(), cv::Size(256, 128));
    }

    void accuracyIsGivenForEachLabelAndValue()
    {
        Dataset dataset{.classes = {"normal", "tumour"}, .columns = {"stain"}};
        for (int i = 0; i < 16; ++i)
            dataset.images.push_back(
                {.label = i / 8, .split = Split::Test, .metadata = {i % 2 ? "purple" : "pink"}, .cachedImageId = i});
        Run run;
        run.snapshot.predictions[Classifier::Debiased] = {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1};
        QStringList figures;
        for (const GroupAccuracy& group :
             evaluate(dataset, run, Classifier::Debiased, Split::Test, listGroupColumns(dataset)).groups)
            figures += getGroupName(dataset, group) + ": " + QString::number(group.tally.getFraction());
        QCOMPARE(figures,
                 QStringList({"normal: 0.5", "tumour: 0.75", "normal, stain = pink: 1", "normal, stain = purple: 0",
                              "tumour, stain = pink: 0.5", "tumour, stain = purple: 1"}));
    }
};

REGISTER_SUITE(ProjectTest)

} // namespace biaslens::test

#include "ProjectTest.moc"
