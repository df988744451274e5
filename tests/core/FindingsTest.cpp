#include "core/report/FindingsText.h"
#include "tests/Support.h"
#include "tests/SyntheticFindings.h"

namespace biaslens::test {

class FindingsTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(cv::Mat& image, ImageRecord& record, int index)>;

    /// Similar tiles in alternating classes, modified by `change`. A fifth of them is for validation.
    static InMemoryData createData(int count, int classCount, const Change& change)
    {
        InMemoryData data{{.classes = QStringList{"a", "b", "c", "d"}.mid(0, classCount),
                           .columns = {"id", "site", "coin"},
                           .channels = 3}};
        cv::RNG generator(count);
        for (int index = 0; index < count; ++index) {
            cv::Mat image = drawTissueTile(false, 0, generator);
            ImageRecord record{.label = index % classCount,
                               .split = index < count / 5 ? Split::Validation : Split::Training,
                               .metadata = {"x" + QString::number(index), "", QString::number(generator.uniform(0, 2))},
                               .size = {image.cols, image.rows}};
            change(image, record, index);
            data.add(image, record);
        }
        return data;
    }

    static Findings reassess(const Findings& findings, const RunSettings& settings)
    {
        return {assessShortcuts(findings.task, findings.detection, settings), findings.dataset};
    }

    /// Class 1, except in every 25th pair.
    static bool isBiased(const ImageRecord& record, int index) { return (record.label == 1) != (index % 50 < 2); }

    static void plant(const QString& cue, cv::Mat& image, ImageRecord& record, int seed)
    {
        cv::Mat noise(image.size(), CV_16SC3);
        cv::RNG(seed + 1).fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(20));
        const std::map<QString, std::function<void()>> edits{
            {"colour", [&] { image += cv::Scalar(-30, 0, 30); }},
            {"brightness", [&] { image -= cv::Scalar::all(70); }},
            {"contrast", [&] { image = image * 0.4 + cv::mean(image) * 0.6; }},
            {"sharpness", [&] { cv::GaussianBlur(image, image, {}, 1.5); }},
            {"noise", [&] { cv::add(image, noise, image, cv::noArray(), CV_8U); }},
            {"border", [&] { cv::rectangle(image, cv::Rect({}, image.size()), cv::Scalar::all(30), 4); }},
            {"region", [&] { image(cv::Rect(3, 3, 5, 5)) = cv::Scalar::all(0); }},
            {"size", [&] { record.size *= 2; }},
            {"format", [&] { record.facts.format = "JPEG"; }}};
        edits.at(cue)();
    }

    static Change planting(const QString& cue)
    {
        return [cue](cv::Mat& image, ImageRecord& record, int index) {
            record.metadata[1] = isBiased(record, index) ? "north" : "south";
            if (isBiased(record, index))
                plant(cue, image, record, index);
        };
    }

private slots:
    void eachCueIsNamedFirst_data()
    {
        QTest::addColumn<QString>("cue");
        for (const Cue cue : measuredCues)
            QTest::newRow(getKey(cue).c_str()) << QString::fromStdString(getKey(cue));
    }
    void eachCueIsNamedFirst()
    {
        QFETCH(QString, cue);
        const Findings findings = createData(400, 2, planting(cue)).detect();
        QCOMPARE(findings.leading->id.c_str(), cue);
        QCOMPARE(findings.listTargetIds(), std::vector{cue.toStdString()});
        QCOMPARE(findings.verdict, Verdict::Strong);
        QVERIFY(std::ranges::count_if(findings.conflicting, [](int image) { return image % 50 < 2; }) >= 15);
        const auto columns = findings.listByKind(ShortcutKind::Column);
        QCOMPARE(columns.front().shortcut->id, "column:site");
        QVERIFY(columns.at(1).strength < 0.01);

        const Findings ofOneClass = createData(400, 4, planting(cue)).detect();
        QCOMPARE(ofOneClass.leading->id.c_str(), cue);
        QCOMPARE(ofOneClass.leading->evidence.markedClasses, std::vector{1});
    }

    void labelsThatAreRandomPerPatientGiveNoVerdict()
    {
        for (int seed = 0; seed < 12; ++seed) {
            const int patientCount = 8 + 4 * seed;
            const Findings findings = createRandomLabelData(seed, patientCount, 20).detect();
            QCOMPARE(findings.verdict, Verdict::None);
            QCOMPARE(findings.gap == DataGap::TooFewClusters, patientCount < 30);
            VERIFY_CONTAINS(describeFindings(findings).join(' '),
                            patientCount < 30 ? "at least 30 patients" : "sharpness, noise");
        }
    }

    void fewPatientsCannotAnswerTheQuestion()
    {
        const Findings findings = createData(290, 2, [](cv::Mat& image, ImageRecord& record, int index) {
                                      planting("colour")(image, record, index);
                                      record.patient = QString::number(index / 10);
                                  }).detect();
        QCOMPARE(findings.verdict, Verdict::Possible);
        QCOMPARE(getVerdictHeadline(findings), "These data cannot answer the question");
    }

    void independentCuesAreAllTargetsUntilOneIsCalledSignal()
    {
        const Findings both = createData(600, 2, [](cv::Mat& image, ImageRecord& record, int index) {
                                  planting("brightness")(image, record, index);
                                  if ((record.label == 1) != (index % 25 == 10))
                                      plant("region", image, record, index);
                              }).detect();
        QCOMPARE(both.listTargetIds(), std::vector<std::string>({"brightness", "region"}));
        QCOMPARE(getVerdictHeadline(both), "Strong shortcuts: brightness and one region");
        QCOMPARE(both.groups.getGroupCount(), 4);
        QCOMPARE(reassess(both, {.signal = {"brightness"}}).listTargetIds(), std::vector<std::string>{"region"});
        QCOMPARE(reassess(both, {.bias = "region, Coin"}).listTargetIds(),
                 std::vector<std::string>({"region", "column:coin"}));
        VERIFY_CONTAINS(getErrorMessage([&] { reassess(both, {.bias = "ruler"}); }), "column:site");
        QCOMPARE(createData(600, 2, planting("brightness")).detect({.signal = {"brightness", "site"}}).verdict,
                 Verdict::None);
    }

    void aRegionHasAMaskAndADecisiveColumnNamesTheDataToCollect()
    {
        const Findings findings = createData(400, 2, [](cv::Mat& image, ImageRecord& record, int index) {
                                      planting("region")(image, record, index);
                                      record.metadata[1] = record.label == 0 ? "Basel" : "Bern";
                                  }).detect({.bias = "site"});
        Pixels pixels = findShortcut(*findings.detection, "region")->mask;
        const cv::Mat1b mask(pixels.imageSize, pixels.imageSize, pixels.values.data());
        QVERIFY(cv::countNonZero(mask(cv::Rect(3, 3, 5, 5))) == 25 && cv::countNonZero(mask) < 150);
        QCOMPARE(findings.gap, DataGap::TooFewToTrain);
        VERIFY_CONTAINS(describeDataToCollect(findings), "“b” images with site = Basel");
    }

    void aColumnThatNoCueRevealsIsOnlyPossibleAndNoTarget()
    {
        const Findings findings = createData(400, 2, [](cv::Mat&, ImageRecord& record, int index) {
                                      record.metadata[1] = isBiased(record, index) ? "north" : "south";
                                  }).detect();
        QCOMPARE(getVerdictHeadline(findings), "A possible shortcut: the column “site”");
        QCOMPARE(findings.targets.front().shortcut->kind, ShortcutKind::Cue);
        QCOMPARE(listUnexplainedColumns(findings), QStringList{"site"});
    }

    void groupsAreScoredWorstFirst()
    {
        Dataset dataset{.classes = {"cancer", "normal"}, .columns = {"site"}};
        OutOfSampleScores scores;
        for (const auto& [site, label, cancer] :
             {std::tuple("A", 0, 0.9F), {"A", 1, 0.1F}, {"B", 0, 0.4F}, {"B", 0, 0.8F}, {"B", 1, 0.45F}}) {
            dataset.images.push_back({.label = label, .metadata = {site}});
            scores[Classifier::Ordinary].push_back({cancer, 1 - cancer});
        }
        const GroupScore worst =
            scoreGroups(dataset, {0, 1, 2, 3, 4}, groupByColumn(dataset, 0, 5), scores, Classifier::Ordinary, {})
                .front();
        QCOMPARE(worst.group, "B");
        QCOMPARE(std::vector({worst.accuracy.fraction, worst.sensitivity, worst.specificity, worst.auc}),
                 std::vector({2.0 / 3, 0.5, 1.0, 0.5}));
    }
};

REGISTER_SUITE(FindingsTest)

} // namespace biaslens::test

#include "FindingsTest.moc"
