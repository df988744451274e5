#include "core/audit/ClinicalMetrics.h"
#include "core/audit/OnnxPredictor.h"
#include "core/audit/PredictionTable.h"
#include "core/findings/GroupScores.h"
#include "core/imageio/ImageOps.h"
#include "core/report/AuditText.h"
#include "core/workflow/AuditPredictor.h"
#include "core/workflow/Audits.h"
#include "core/workflow/CompareRuns.h"
#include "core/workflow/ModelExport.h"
#include "core/workflow/Predict.h"
#include "core/workflow/Report.h"
#include "core/workflow/StudyFindings.h"
#include "core/workflow/TrainStudy.h"
#include "tests/AuditFixtures.h"

#include <QProcess>

namespace biaslens::test {

class AuditTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Study m_study;
    Study m_trained;

    AuditRequest writeModel(const LinearModel& model, const QString& name = "model.onnx") const
    {
        return {
            .type = PredictorType::Model, .path = m_scratch.write(name, model.serialize()), .preprocessing = "unit"};
    }
    AuditRequest writePredictions(const QByteArray& table) const
    {
        return {.type = PredictorType::Table, .path = m_scratch.write("predictions.csv", table)};
    }
    JoinedPredictions joinTable(const QByteArray& table, const QStringList& classes = {}) const
    {
        AuditRequest request = writePredictions(table);
        request.classes = classes;
        return joinPredictions(readTable(request.path), *m_study.dataset, request);
    }
    /// The probability of "malignant" for a red benign image.
    float predictRedImage(const AuditRequest& request) const
    {
        return loadAuditPredictor(m_study, request, ignoreProgress)
            .predict(std::array<cv::Mat, 1>{LesionSet::createImage(2)}, [] {})
            .front()[1];
    }
    static const ShortcutAudit& getShortcut(const Audit& audit, const std::string& id)
    {
        return audit.shortcuts.at(std::ranges::find(audit.shortcuts, id, &ShortcutAudit::id) - audit.shortcuts.begin());
    }
    static bool hasReliance(const Audit& audit)
    {
        return std::ranges::any_of(audit.shortcuts, &ShortcutAudit::isReliedOn);
    }

private slots:
    void initTestCase()
    {
        m_study = importStudy(m_scratch.filePath("p.biaslens"), LesionSet::write(m_scratch), ignoreProgress);
        m_trained = trainStudy(m_study, {.epochs = 2}, {}, {});
    }

    void errorsThatFollowAColumnNameIt()
    {
        const auto isError = [](int number) { return !LesionSet::isMalignant(number) && LesionSet::isRed(number); };
        const auto audit = runAudit(m_study, writePredictions(LesionSet::createPredictions(isError)), ignoreProgress);
        QCOMPARE(audit->split, AuditSplit::Test);
        QCOMPARE(estimateAuditAccuracy(audit->images).fraction, 0.75);
        // The cue has no groups on test images until the audit assigns them.
        for (const char* id : {"column:stain", "colour"}) {
            QVERIFY2(getShortcut(*audit, id).isReliedOn(), id);
            QCOMPARE(getShortcut(*audit, id).getErrorGap(), 1.0);
        }
        QVERIFY(audit->slices.empty() && audit->probes.empty());
    }

    void anImportedPredictorStandsBesideTheClassifiers()
    {
        const auto isError = [](int number) { return !LesionSet::isMalignant(number) && LesionSet::isRed(number); };
        runAudit(m_study, writePredictions(LesionSet::createPredictions(isError)), ignoreProgress);
        for (const Study& study : {m_study, m_trained}) {
            const auto findings = getFindings(study, ignoreProgress);
            std::vector<GroupScore> scores =
                findings->scoreBy(groupByPrintableValues(*study.dataset, findColumn(*study.dataset, "stain")));
            QCOMPARE(scores.size(), study.run ? 6U : 2U);
            std::erase_if(scores, [](const GroupScore& score) { return score.importedName.isEmpty(); });
            QCOMPARE(std::ranges::min(scores[0].accuracy.fraction, scores[1].accuracy.fraction), 0.5);
            QCOMPARE(runTable(scoreRuns(study), findings->imported).rows.back().last(), "75.0%");
        }
    }

    void randomErrorsNameNothing()
    {
        cv::RNG random(1);
        const QByteArray table = LesionSet::createPredictions([&](int) { return random.uniform(0, 4) == 0; });
        const auto audit = runAudit(m_study, writePredictions(table), ignoreProgress);
        QVERIFY(!hasReliance(*audit) && audit->slices.empty());
        QCOMPARE(getAuditHeadline(*audit), "No reliance on a known shortcut found");
    }

    void errorsOnAnUnrecordedPropertyFormASlice()
    {
        // Only the test images show it, so no cue has learned it.
        const Scratch scratch;
        const DataSource source = LesionSet::write(scratch);
        const auto isMarked = [](int number) { return number >= LesionSet::trainCount && number % 8 == 0; };
        for (int number = 0; number < LesionSet::trainCount + LesionSet::testCount; ++number) {
            cv::Mat3b image = LesionSet::createImage(number);
            image(cv::Rect(1, 27, 30, 4)) += cv::Scalar(0, isMarked(number) ? 50 : 0, isMarked(number) ? -250 : 0);
            scratch.write(LesionSet::getFile(number), encodePng(image));
        }
        const Study study = importStudy(scratch.filePath("p.biaslens"), source, ignoreProgress);
        const auto audit = runAudit(study, writePredictions(LesionSet::createPredictions(isMarked)), ignoreProgress);
        QVERIFY(!audit->slices.empty());
        QVERIFY(audit->slices.front().contrast.inside.fraction > 0.9);
    }

    void tablesJoinInManyForms_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<float>("expectedProbability"); // negative without scores
        const auto addRow = [](const char* name, const QByteArray& table, float probability) {
            QTest::newRow(name) << table << probability;
        };
        addRow("class", "image,label,Prediction\n1001,benign,Malignant\n", -1);
        addRow("index", "id,y_pred\nC:\\data\\images\\1001.PNG,1\n", -1);
        addRow("only a label", "file,label\n/elsewhere/images/1001.png,malignant\n", -1);
        addRow("own export", "file,predicted,benign,malignant\nimages/1001.png,malignant,0.2,0.8\n", 0.8F);
        addRow("one class", "file;P(benign)\n1001.png;0,2\n", 0.8F);
        addRow("numbered", "file,prob_0,prob_1\n1001.png,0.2,0.8\n", 0.8F);
        addRow("logits", "file,logit_malignant,logit_benign\n1001.png,3,1.6137056\n", 0.8F);
        addRow("one score", "file,score\n1001.png,0.8\n", 0.8F);
        addRow("fractional prediction", "file,prediction\n1001.png,0.8\n", 0.8F);
        addRow("confidence", "file,predicted,score\n1001.png,malignant,0.8\n1002.png,benign,0.9\n", -1);
    }
    void tablesJoinInManyForms()
    {
        QFETCH(QByteArray, table);
        QFETCH(float, expectedProbability);
        const JoinedPredictions joined = joinTable(table);
        const auto& [index, prediction] = *joined.predictions.begin();
        QCOMPARE(m_study.dataset->images[index].file, "images/1001.png");
        QCOMPARE(prediction.predictedClass, 1);
        QCOMPARE(prediction.probabilities.empty() ? -1 : prediction.probabilities[1], expectedProbability);
    }

    void unusableRowsAreListed()
    {
        const JoinedPredictions joined =
            joinTable("file,predicted\n1001,benign\nother/1002.png,benign\n1001,benign\n1003,cat\n1004,7\n");
        QCOMPARE(joined.predictions.size(), 1U);
        QStringList reasons;
        for (const UnmatchedRow& row : joined.unmatchedRows)
            reasons += QString::number(row.rowNumber) + ' ' + row.reason;
        QCOMPARE(reasons, QStringList({"3 no such image in the project", "4 repeats an earlier row's image",
                                       "5 “cat” is not a class", "6 “7” is not a class"}));
        VERIFY_CONTAINS(getErrorMessage([&] { joinTable("file,predicted\nx.png,benign\n"); }), "names images");
        VERIFY_CONTAINS(getErrorMessage([&] { joinTable("file,age\n1001.png,40\n"); }), "no column “predicted”");
        VERIFY_CONTAINS(getErrorMessage([&] { joinTable("file,score\n1001.png,nan\n"); }), "“nan” is not a score");
        QCOMPARE(joinTable("file,pred\n1001,0\n", {"malignant", "benign"}).predictions.begin()->second.predictedClass,
                 1);
    }

    void everyLayoutAndOutputGivesTheSameProbability()
    {
        const cv::Scalar mean = cv::mean(LesionSet::createImage(2));
        const double expected = 1 / (1 + std::exp(-16 * (mean[0] - mean[2]) / 255));
        for (const LinearModel& model : std::vector<LinearModel>{{},
                                                                 {.isChannelsLast = true},
                                                                 {.batchSize = 1},
                                                                 {.batchSize = 5},
                                                                 {.activation = "Softmax"},
                                                                 {.activation = "LogSoftmax"},
                                                                 {.outputCount = 1},
                                                                 {.outputCount = 1, .activation = "Sigmoid"}})
            QVERIFY2(std::abs(predictRedImage(writeModel(model)) - expected) < 1e-4, model.activation.c_str());

        const std::array<cv::Mat, 1> image{LesionSet::createImage(2)};
        const OnnxPredictor predictor(writeModel({}), m_study.dataset->classes, image, [] {});
        const auto rows = predictor.predict(toPixels(2, [&](int) { return image[0]; }, lesionImageSize, 3));
        QVERIFY(std::abs(rows.at(1)[1] - expected) < 1e-4);
    }

    void huggingFaceFilesSupplyTheSettings()
    {
        AuditRequest request = writeModel({.gain = 0.5F}, "repository/onnx/model.onnx");
        const float expected = 1 - predictRedImage(writeModel({}));
        request.preprocessing.clear();
        QVERIFY_THROWS_EXCEPTION(ModelSettingsError, predictRedImage(request));
        m_scratch.write("repository/config.json", R"({"id2label": {"0": "Malignant", "1": "benign"}})");
        m_scratch.write("repository/preprocessor_config.json",
                        R"({"image_mean": [0.5, 0.5, 0.5], "image_std": 0.5, "size": 32, "crop_size": null})");
        QVERIFY(std::abs(predictRedImage(request) - expected) < 1e-4);

        m_scratch.write(
            "repository/preprocessor_config.json",
            R"({"do_normalize": false, "size": {"shortest_edge": 40}, "crop_size": {"height": 32, "width": 32}})");
        const ModelDeclaration declaration = readModelDeclaration(request.path, {});
        QVERIFY(declaration.keepsAspectRatio && declaration.cropFraction == 0.8 && declaration.size.width == 32);
        m_scratch.write("repository/preprocessor_config.json", R"({"image_mean": [0.5], "image_std": [0]})");
        VERIFY_CONTAINS(getErrorMessage([&] { predictRedImage(request); }), "preprocessor_config.json are invalid");
    }

    void unusableModelsGetAMessage()
    {
        const auto getMessage = [&](const AuditRequest& request) {
            return getErrorMessage([&] { predictRedImage(request); });
        };
        AuditRequest request = writeModel({.outputCount = 3});
        VERIFY_CONTAINS(getMessage(request), "3 scores per image, but 2 class names");
        request.classes = {"benign", "benign", "cat"};
        VERIFY_CONTAINS(getMessage(request), "no class “cat”");
        request.classes.last() = "malignant";
        QCOMPARE(getMessage(request), "");
        VERIFY_CONTAINS(getMessage(writeModel({.activation = "Log"})), "NaN or infinity");
        VERIFY_CONTAINS(getMessage(writeModel({.activation = "NoSuchOperator"})), "cannot load model.onnx");
        m_scratch.write("model.onnx", LinearModel().serialize().left(500));
        VERIFY_CONTAINS(getMessage(request), "cannot load model.onnx");
        request.path = m_scratch.filePath("missing.onnx");
        VERIFY_CONTAINS(getMessage(request), "not a readable file");
    }

    void interventionsTellTheShortcutFromTheSignal()
    {
        // The study has no run, so the editor is fitted for the audit.
        const auto biased = runAudit(m_study, writeModel({}, "biased.onnx"), ignoreProgress);
        const EditEffect& effect = getShortcut(*biased, "colour").effect;
        QVERIFY(effect.isSignificant && effect.edit.flipRate.fraction > 0.9 && effect.control.flipRate.fraction < 0.1);
        QCOMPARE(getShortcut(*biased, "colour").targetEffects.size(), 2U);
        QVERIFY(biased->probes.at(Probe::Grey).isSignificant && !biased->probes.at(Probe::Blur).isSignificant);

        const auto sound = runAudit(m_study, writeModel({.readsSignal = true}, "sound.onnx"), ignoreProgress);
        QVERIFY(estimateAuditAccuracy(sound->images).fraction > 0.95);
        QVERIFY(getShortcut(*sound, "colour").effect.isMeasured() && !getShortcut(*sound, "colour").isReliedOn());
    }

    void masksShowWhetherAModelReadsTheObject()
    {
        QString table = "file,label,mask\n";
        for (int number = 0; number < 80; ++number) {
            cv::Mat1b mask = cv::Mat1b::zeros(2 * lesionImageSize, 2 * lesionImageSize);
            const cv::Rect box = LesionSet::getLesionBox(number);
            mask(cv::Rect(box.tl() * 2, box.size() * 2)) = 1;
            const QString maskPath = m_scratch.write(QString("masks/%1.png").arg(number), encodePng(mask));
            table +=
                QStringList{LesionSet::getFile(number), LesionSet::getClass(LesionSet::isMalignant(number)), maskPath}
                    .join(',') +
                '\n';
        }
        const Study study = importStudy(m_scratch.filePath("masked.biaslens"),
                                        {m_scratch.write("masked.csv", table.toUtf8())}, ignoreProgress);
        const auto sound = runAudit(study, writeModel({.readsSignal = true}), ignoreProgress);
        QCOMPARE(sound->split, AuditSplit::All);
        QVERIFY(sound->probes.at(Probe::BackgroundOnly).isSignificant);
        QCOMPARE(sound->probes.at(Probe::ObjectOnly).edit.flipRate.fraction, 0.0);
        const auto biased = runAudit(study, writeModel({}), ignoreProgress);
        QVERIFY(biased->probes.at(Probe::BackgroundOnly).edit.accuracy > 0.9);
    }

    void permutedClassesAreReportedFirst()
    {
        AuditRequest request = writeModel({.readsSignal = true});
        request.classes = {"malignant", "benign"};
        request.editedImageCount = 0;
        const auto audit = runAudit(m_study, request, ignoreProgress);
        QVERIFY(getAuditHeadline(*audit).startsWith("The classes look permuted"));
        VERIFY_CONTAINS(describeAudit(*m_study.dataset, *audit).value(0), "benign → malignant");
    }

    void aCancelledAuditSavesNothing()
    {
        const std::size_t count = loadAudits(m_study).size();
        const Progress cancel = [](const QString& activity, qint64, qint64) {
            if (activity == "Testing edited images")
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAudit(m_study, writeModel({}, "cancelled.onnx"), cancel));
        QCOMPARE(loadAudits(m_study).size(), count);
    }

    void anExportedClassifierIsAuditedAsItself()
    {
        const QString path = m_scratch.filePath("own.onnx");
        exportModel(m_trained, Classifier::Ordinary, path);
        const auto own = runAudit(m_trained, {.editedImageCount = 10}, ignoreProgress);
        const auto imported =
            runAudit(m_trained, {.type = PredictorType::Model, .path = path, .editedImageCount = 0}, ignoreProgress);
        QVERIFY(own->probes.contains(Probe::Crop));
        for (int row = 0; row < own->images.getRowCount(); ++row)
            QVERIFY(std::abs(own->images.probabilities[row][1] - imported->images.probabilities[row][1]) < 1e-3);
    }

    void savedAuditsNeedNoModel()
    {
        const AuditRequest request = writeModel({}, "deleted.onnx");
        const auto audit = runAudit(m_trained, request, ignoreProgress);
        m_scratch.write("deleted.onnx", LinearModel{.readsSignal = true}.serialize());
        VERIFY_CONTAINS(
            getErrorMessage([&] { loadAuditPredictor(m_study, request, ignoreProgress, audit->fingerprint); }),
            "has changed");
        QVERIFY(QFile::remove(request.path));

        const Study reopened = reopenStudy(m_study.project->path());
        const AuditList audits = loadAudits(reopened);
        const auto saved =
            std::ranges::find_if(audits, [&](const auto& each) { return each->request.hasSamePredictor(request); });
        QVERIFY(saved != audits.end());
        QCOMPARE(describeAudit(*reopened.dataset, **saved), describeAudit(*reopened.dataset, *audit));
        writeReport(reopened, m_scratch.filePath("report.html"), {}, ignoreProgress);
        const QString report = readFile(m_scratch.filePath("report.html"));
        QVERIFY(report.contains("deleted.onnx: ") && report.contains("ROC curves") && !report.contains("images/1"));
        removeAudit(reopened, request);
        QCOMPARE(loadAudits(reopened).size(), audits.size() - 1);
    }

    void theCommandPrintsRelianceAndRemembersThePositiveClass()
    {
        const auto runCommand = [&](const QStringList& arguments) {
            QProcess process;
            process.start(BIASLENS_PROGRAM, QStringList{"audit", m_study.project->path(), "--json"} + arguments);
            process.waitForFinished(-1);
            return Json::parse(process.readAllStandardOutput().toStdString());
        };
        const QString path = writeModel({}).path;
        VERIFY_CONTAINS(runCommand({"--model", path}).at("error").get<QString>(), "--preprocess");
        const Json json = runCommand({"--model", path, "--preprocess", "unit", "--classes", "benign,malignant",
                                      "--positive", "benign", "--threshold", "0"});
        QVERIFY(json.at("accuracy") == 0.5 && json.at("near_chance") == true);
        const Json& strongest = json.at("reliance").at(0);
        QVERIFY(strongest.at("shortcut") == "colour" && strongest.at("error_gap") == 1 &&
                strongest.at("flip_rate") > 0.9);
        QCOMPARE(json.at("metrics").at("confusion").dump(), "[[120,0],[120,0]]");
        QCOMPARE(findPositiveClass(*reopenStudy(m_study.project->path()).dataset), 0);
    }

    void predictMarksImagesUnlikeTheTrainingSet()
    {
        m_scratch.write("new/black.png", encodePng(cv::Mat3b::zeros(32, 32)));
        m_scratch.image("new/grey.png", {128, 128, 128});
        m_scratch.image("new/green.png", {60, 180, 60}, {200, 100});
        const QString path = m_scratch.filePath("out.csv");
        const auto predict = [&](const QString& data) {
            return predictToTable(m_trained, Classifier::Ordinary, {m_scratch.filePath(data)}, path, ignoreProgress);
        };
        QVERIFY(predict("test.csv").outOfDistributionCount <= 0.02 * LesionSet::testCount);
        QCOMPARE(predict("new").outOfDistributionCount, 3);
        QCOMPARE(readTable(path).rows.front().last(), "1");
    }
};

REGISTER_SUITE(AuditTest)

} // namespace biaslens::test

#include "AuditTest.moc"
