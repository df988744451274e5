#include "core/findings/Evaluation.h"
#include "core/findings/ImageSelection.h"
#include "core/project/DetectionStore.h"
#include "core/report/FindingsText.h"
#include "core/report/RunDecisions.h"
#include "core/report/RunText.h"
#include "core/workflow/CompareRuns.h"
#include "core/workflow/Exports.h"
#include "core/workflow/PerturbedExport.h"
#include "core/workflow/PicturePanels.h"
#include "core/workflow/Report.h"
#include "core/workflow/StudyFindings.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Support.h"

#include <QImage>

namespace biaslens::test {

/// From import to export: every consumer must read the same shortcuts.
class PipelineTest : public QObject {
    Q_OBJECT

    /// Class 0 is red and from site A, except in one of every `conflictPeriod` pairs.
    static Study importColouredSet(const Scratch& scratch, int imageCount, int conflictPeriod, cv::Size size = {28, 28})
    {
        QByteArray table = "file,label,site,reader\n";
        for (int i = 0; i < imageCount; ++i) {
            const bool isRed = (i % 2 == 0) != (i / 2 % conflictPeriod == 0);
            scratch.image(QString("%1.png").arg(i), isRed ? cv::Scalar(200, 60, 60) : cv::Scalar(60, 60, 200), size);
            table += QString("%1.png,%2,%3,%4\n")
                         .arg(i)
                         .arg(i % 2)
                         .arg(isRed ? "A" : "B", i % 3 == 0 ? "ZZsmith" : "ZZjones")
                         .toUtf8();
        }
        return importStudy(scratch.filePath("p.biaslens"), {scratch.write("t.csv", table)}, ignoreProgress);
    }

    static QString readReport(const Scratch& scratch, const Study& study, const QStringList& shownColumns = {})
    {
        writeReport(study, scratch.filePath("r.html"), shownColumns, ignoreProgress);
        return readFile(scratch.filePath("r.html"));
    }

private slots:
    void trainFindingsPlotsAndExportsAgree()
    {
        const Scratch scratch;
        const Study data = importColouredSet(scratch, 600, 8);
        const auto before = getFindings(data, ignoreProgress);
        QVERIFY(loadDetection(*data.project, data.dataset->id).has_value());
        trainStudy(data, {.epochs = 2}, {}, {});
        const Study study = reopenStudy(data.project->path());
        const auto findings = getFindings(study, ignoreProgress);
        QCOMPARE(getVerdictHeadline(*findings), "A strong shortcut: colour");
        QCOMPARE(describeFindings(*findings).last(), describeFindings(*before).last());
        QCOMPARE(findings->conflicting, before->conflicting);
        QCOMPARE(findings->conflicting.size(), 76U);
        QCOMPARE(filterImages(*study.dataset, *study.run, ImageFilter::Conflicting).size(), 76U);
        exportConflicting(study, scratch.filePath("c.csv"), ignoreProgress);
        QCOMPARE(readTable(scratch.filePath("c.csv")).rows.size(), 76U);

        const QString runText = describeRun(*study.run, getFindingsWithoutScores(study, ignoreProgress)).join(' ');
        VERIFY_CONTAINS(runText, getVerdictHeadline(*findings));
        QVERIFY(!describeConflictingAccuracy(*findings).isEmpty());
        VERIFY_CONTAINS(runText, describeConflictingAccuracy(*findings));
        VERIFY_CONTAINS(describeFindings(*findings).join(' '), describeConflictingAccuracy(*findings));
        const auto curves = getDisplayedCurves(*study.dataset, *study.run);
        const auto last = std::ranges::find_last_if(
            curves, [](const CurvePoint& point) { return point.validation && point.series == "balanced.debiased"; });
        QCOMPARE(last.front().value, scoreRuns(study).front().validationBalanced.at(Classifier::Debiased));
        QCOMPARE(runTable(scoreRuns(study)).rows.front().last(), "colour");

        VERIFY_CONTAINS(describeDrawnShortcut(study, ignoreProgress), "change colour, a strong shortcut");
        // The classes differ in hue, which a picture of brightness must not change.
        const int image = filterImages(*study.dataset, *study.run, ImageFilter::Aligned, 0).front();
        const cv::Scalar change =
            cv::mean(selectShortcut(study, "brightness", ignoreProgress).renderer().computeChange({image, 1, 2}));
        QVERIFY(std::abs(change[0] - change[2]) < 0.02);
        const Study noise = selectShortcut(study, "noise", ignoreProgress);
        QCOMPARE(noise.getEditor()->listTransforms(), std::vector{TransformType::Texture});
        VERIFY_CONTAINS(describeDrawnShortcut(noise, ignoreProgress), "change noise");
    }

    void aFileFactIsTrainedAgainstAndSaysThatItCannotBeDrawn()
    {
        const Scratch scratch;
        for (int i = 0; i < 400; ++i) {
            const QString stem = QString("set/%1/%2").arg(i % 2).arg(i);
            const QString png = scratch.image(stem + ".png", {128, 128, 128}, {28, 28});
            if ((i % 2 == 0) != (i % 16 < 2))
                QVERIFY(QImage(png).save(scratch.filePath(stem + ".bmp")) && QFile::remove(png));
        }
        const Study study =
            trainStudy(importStudy(scratch.filePath("p.biaslens"), {scratch.filePath("set")}, ignoreProgress),
                       {.epochs = 1}, {}, {});
        QCOMPARE(study.run->targetIds, std::vector<std::string>{"format"});
        QVERIFY(study.run->snapshot.summary.choice.reason != ChoiceReason::NoStrongShortcut);
        const QString report = readReport(scratch, study);
        VERIFY_CONTAINS(report, "A strong shortcut: file format");
        VERIFY_CONTAINS(report, "which a picture cannot show");
        VERIFY_CONTAINS(report, "which was not found to be a shortcut");
        VERIFY_CONTAINS(report, "No patients are known");
        VERIFY_CONTAINS(getErrorMessage([&] { selectShortcut(study, "format", ignoreProgress); }), "cannot show");
    }

    void twoConflictingImagesAreNeverCalledRebalancing()
    {
        const Scratch scratch;
        const Study data = importColouredSet(scratch, 120, 1000);
        VERIFY_CONTAINS(getErrorMessage([&] { trainStudy(data, {.epochs = 1, .bias = "site"}, {}, {}); }),
                        "Collect images");
        const Study study = trainStudy(data, {.epochs = 1, .bias = "colour"}, {}, {});
        const QString text = describeRun(*study.run, getFindingsWithoutScores(study, ignoreProgress)).join(' ');
        VERIFY_CONTAINS(text, "These data cannot answer");
        VERIFY_CONTAINS(text, "sees every image turned grey");
        VERIFY_CONTAINS(exportBalancedSubset(study, scratch.filePath("b.csv"), ignoreProgress).join(' '),
                        "keeps only 2 of 60");
    }

    void aReportPrintsOnlyApprovedValuesAndNoFlaggedImage()
    {
        const Scratch scratch;
        Study study = trainStudy(importColouredSet(scratch, 120, 10), {.epochs = 1}, {}, {});
        QVERIFY(!readReport(scratch, study).contains("ZZsmith"));
        VERIFY_CONTAINS(readReport(scratch, study, {"reader"}), "ZZsmith");

        auto flagged = std::make_shared<Dataset>(*study.dataset);
        study.dataset = flagged;
        for (ImageRecord& image : flagged->images)
            image.facts.hasBurnedInText = true;
        VERIFY_CONTAINS(readReport(scratch, study), "none is picked automatically");
        flagged->images[7].facts.hasBurnedInText = false;
        const auto views = selectViews(study, {}).first;
        QVERIFY(views.size() == 1 && views.front().image == 7);
    }

    void perturbedCopiesReportAChangedSource()
    {
        const Scratch scratch;
        const Study study =
            trainStudy(importColouredSet(scratch, 40, 1000, {300, 300}), {.size = 28, .epochs = 1}, {}, {});
        scratch.image("10.png", {0, 0, 0}, {300, 300});
        VERIFY_CONTAINS(exportPerturbed(study, scratch.filePath("copies"), ignoreProgress).join(' '),
                        "has changed: 1 of 38");
    }

    void aStudyIsRetrainedCrossValidatedAndExported()
    {
        const Scratch scratch;
        const Study study = trainStudy(importColouredSet(scratch, 200, 10), {.epochs = 1, .bias = "site"}, {}, {});
        QCOMPARE(runTable(scoreRuns(study)).rows.at(0).mid(2, 2), QStringList({"site is a bias", "Debiased"}));
        QVERIFY(getFindings(study, ignoreProgress)->run->conflictingAccuracies.at(Classifier::Debiased).imageCount <
                10);
        crossValidate(study, ignoreProgress);
        QCOMPARE(getFindings(reopenStudy(study.project->path()), ignoreProgress)
                     ->run->conflictingAccuracies.at(Classifier::Debiased)
                     .imageCount,
                 20);

        for (const auto& [write, expectedTotal] : {std::pair(&exportWeights, 50.0), {&exportBalancedSubset, 10.0}}) {
            write(study, scratch.filePath("out.csv"), ignoreProgress);
            QMap<QString, double> totals;
            for (const QStringList& row : readTable(scratch.filePath("out.csv")).rows)
                totals[row[1] + row[2]] += row.value(5, "1").toDouble();
            QCOMPARE(totals.size(), 4);
            for (const double total : totals)
                QVERIFY(std::abs(total - expectedTotal) < 1e-3);
        }
        exportPerturbed(study, scratch.filePath("copies"), ignoreProgress);
        const auto rows = readTable(scratch.filePath("copies/perturbed.csv")).rows;
        QCOMPARE(rows.size(), 180U);
        QVERIFY(rows[0][2] == "2.png" && cv::mean(decodeImage(scratch.filePath("copies/" + rows[0][0])))[2] > 180);
    }
};

REGISTER_SUITE(PipelineTest)

} // namespace biaslens::test

#include "PipelineTest.moc"
