#include "core/project/Migration.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/FigureExport.h"
#include "core/workflow/Report.h"
#include "core/workflow/StudyFindings.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Support.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace biaslens::test {

/// The golden files were recorded with version 0.4.0, and that of format 4 with 0.5.0.
class MigrationTest : public QObject {
    Q_OBJECT

    static void compareWithGolden(const Study& study, const QString& stem)
    {
        const Json golden = Json::parse(readFile(stem + ".golden.json").toStdString());
        QCOMPARE(study.dataset->classes, QStringList({"normal", "tumour"}));
        QVERIFY(Json(getKey(study.run->getChosenClassifier())) == golden.at("classifier"));
        const std::vector<int> indices = study.dataset->getIndices(Split::Test);
        QCOMPARE(indices.size(), 8U);
        const int imageSize = study.model().spec.imageSize;
        const Pixels pixels = loadPixels(*study.project, *study.dataset, indices, imageSize);
        for (const Classifier classifier : allClassifiers) {
            const auto probabilities = study.getPredictor(classifier).predict(pixels);
            for (std::size_t i = 0; i < indices.size(); ++i) {
                QVERIFY(std::abs(probabilities[i][1] -
                                 golden.at("probabilities").at(getKey(classifier)).at(i).get<float>()) < 1e-4);
                QCOMPARE(findMostLikelyClass(probabilities[i]),
                         getPrediction(study.run->snapshot.predictions, classifier, indices[i]));
            }
        }

        // A column per image; the rows are at 100% and 200%.
        const cv::Mat sheet = decodeImage(stem + ".golden.png");
        ViewRenderer renderer = study.renderer();
        for (int column = 0; column < 4; ++column)
            for (int row = 0; row < 2; ++row) {
                const ViewRequest request{indices[column], 1 - study.dataset->images[indices[column]].label, 1.0 + row};
                QImage picture =
                    renderer.render({request}, {Picture::Perturbed}).front().pictures.at(Picture::Perturbed);
                const cv::Mat actual(imageSize, imageSize, CV_8UC3, picture.bits(), picture.bytesPerLine());
                QVERIFY(cv::norm(actual, sheet(cv::Rect(column * imageSize, row * imageSize, imageSize, imageSize)),
                                 cv::NORM_INF) <= 1);
            }

        const auto findings = getFindings(study, ignoreProgress);
        QCOMPARE(getKey(findings->verdict), golden.at("verdict").get<std::string>());
        QCOMPARE(findings->leading->id, golden.at("leading_cue").get<std::string>());
        QCOMPARE(findings->gap == DataGap::TooFewClusters, golden.at("too_few").get<bool>());
    }

private slots:
    void eachReleasedFormatMatchesItsGoldenResults_data()
    {
        QTest::addColumn<QString>("stem");
        QTest::newRow("1") << FIXTURES "/format-1";
        QTest::newRow("2") << FIXTURES "/format-2"; // JPEG copies, a large image, and a named bias
        QTest::newRow("3") << FIXTURES "/format-3"; // residual networks, and residual bias
        QTest::newRow("4") << FIXTURES "/format-4"; // a cached detection
    }
    void eachReleasedFormatMatchesItsGoldenResults()
    {
        QFETCH(QString, stem);
        const Scratch scratch;
        const QByteArray original = readFile(stem + ".biaslens");
        const QString path = scratch.write("old.biaslens", original);
        const Study study = reopenStudy(path);
        compareWithGolden(study, stem);
        writeReport(study, scratch.filePath("report.html"), {}, ignoreProgress);
        QCOMPARE(readFile(path), original);

        study.remember();
        const Study migrated = reopenStudy(path);
        migrated.project->read([](SQLite::Database& database) { QCOMPARE(getFormatVersion(database), formatVersion); });
        compareWithGolden(migrated, stem);
        QCOMPARE(migrated.run->curves.size(), study.run->curves.size());
        QCOMPARE(trainStudy(migrated, {.epochs = 1}, {}, {}).run->outcome, RunOutcome::Finished);
    }

    void anOlderFigurePlanKeepsItsPins()
    {
        const Scratch scratch;
        const QString path = scratch.write("old.biaslens", readFile(FIXTURES "/format-1.biaslens"));
        SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE)
            .exec(
                R"(INSERT INTO state VALUES(1, 'figure', '{"pins": [{"image": 3, "target": 1, "overshoot": 2}], "title": "T"}'))");
        const Study study = reopenStudy(path);
        const FigurePlan plan = loadFigurePlan(study, study.project->state(1, figureStateKey));
        QVERIFY(plan.title == "T" && plan.pins == std::vector<ViewRequest>({{3, 1, 2}}));
    }

    void aFailedWriteLeavesAnOlderProjectReadable()
    {
        const Scratch scratch;
        const QString path = scratch.write("old.biaslens", readFile(FIXTURES "/format-2.biaslens"));
        const Study study = reopenStudy(path);
        QVERIFY_THROWS_EXCEPTION(Cancelled, study.project->write([](SQLite::Database&) { throw Cancelled(); }));
        QCOMPARE(readFile(path), readFile(FIXTURES "/format-2.biaslens"));
        QVERIFY(loadRun(*study.project, 1).snapshot.model->exportWeights() == study.model().exportWeights());
    }

    void dataCanBeAddedToAProjectOfFormatOne()
    {
        const Scratch scratch;
        const QString path = scratch.write("old.biaslens", readFile(FIXTURES "/format-1.biaslens"));
        const Study before = reopenStudy(path);
        const cv::Mat firstImage = loadCachedImage(*before.project, *before.dataset, 0);
        QCOMPARE(readFile(path), readFile(FIXTURES "/format-1.biaslens"));

        const Study added = importStudy(path, {scratch.pets()}, ignoreProgress);
        QCOMPARE(loadDataset(*added.project, added.dataset->id).images[0].facts.format, "PNG, 8-bit, colour");
        const Study after = createStudyForRun(added.project, loadTrainedRun(*added.project, 0));
        QCOMPARE(after.dataset->images.size(), before.dataset->images.size());
        QCOMPARE(cv::norm(loadCachedImage(*after.project, *after.dataset, 0), firstImage), 0.0);
        for (const auto& [name, array] : after.model().exportWeights())
            QVERIFY(array == before.model().exportWeights().at(name));
    }
};

REGISTER_SUITE(MigrationTest)

} // namespace biaslens::test

#include "MigrationTest.moc"
