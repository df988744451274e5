#include "core/audit/ClinicalMetrics.h"
#include "core/audit/EditMeter.h"
#include "core/audit/ErrorContrasts.h"
#include "core/audit/FailingSlices.h"
#include "core/audit/ImageEdits.h"
#include "core/audit/Occlusion.h"
#include "core/audit/Plausibility.h"
#include "core/statistics/ExactTests.h"
#include "tests/Support.h"

#include <numeric>

namespace biaslens::test {

class AuditStatisticsTest : public QObject {
    Q_OBJECT

    /// Two classes in turn, and a cluster per `clusterSize` rows.
    static ScoredImages createImages(int count, const std::function<bool(int row)>& isError, int clusterSize = 1)
    {
        ScoredImages images{2};
        for (int row = 0; row < count; ++row) {
            images.indices.push_back(row);
            images.labels.push_back(row % 2);
            images.clusterIds.push_back(row / clusterSize);
            images.predictions.push_back(isError(row) ? 1 - row % 2 : row % 2);
            images.probabilities.push_back(images.predictions.back() == 1 ? Probabilities{0.1F, 0.9F}
                                                                          : Probabilities{0.9F, 0.1F});
        }
        return images;
    }

    static ShortcutAudit createShortcut(int count, const std::function<int(int row)>& getGroup)
    {
        ShortcutAudit shortcut;
        for (int row = 0; row < count; ++row)
            shortcut.partition.rowGroups.push_back(getGroup(row));
        return shortcut;
    }

    static cv::Mat3b createNoise()
    {
        cv::Mat3b image(64, 64);
        cv::RNG(1).fill(image, cv::RNG::NORMAL, cv::Scalar(150, 110, 100), cv::Scalar::all(8));
        return image;
    }

private slots:
    void exactTestsMatchHandCalculations()
    {
        QCOMPARE(computeFisherPValue(3, 4, 1, 4), 2 * 17.0 / 70); // the lady tasting tea
        QCOMPARE(computeFisherPValue(0, 10, 0, 10), 1.0);
        QCOMPARE(computeSignTestPValue(9, 1), 11.0 / 1024);
        QCOMPARE(computeSignTestPValue(0, 0), 1.0);
    }

    void differenceIntervalMatchesNewcombesExample()
    {
        const auto [lower, upper] = computeDifferenceInterval({.inside = {56.0 / 70, 70}, .outside = {48.0 / 80, 80}});
        QVERIFY(std::abs(lower - 0.0524) < 1e-4 && std::abs(upper - 0.3339) < 1e-4);
    }

    void repeatedImagesOfOnePatientAreNoEvidence()
    {
        for (const int clusterSize : {1, 40}) {
            const ScoredImages images = createImages(240, [](int row) { return row < 80; }, clusterSize);
            std::array shortcuts{createShortcut(240, [](int row) { return row < 120 ? 1 : 0; })};
            measureErrorContrasts(images, shortcuts);
            QCOMPARE(shortcuts[0].getErrorGap(), 2.0 / 3);
            QCOMPARE(shortcuts[0].isObserved(), clusterSize == 1);
        }
    }

    void aShortcutThatOnlyAccompaniesAnotherIsConfounded()
    {
        cv::RNG random(1);
        const auto hasCause = [](int row) { return row < 200; };
        const auto hasSecondCause = [](int row) { return row / 2 % 3 == 0; };
        const ScoredImages images = createImages(400, [&](int row) {
            return random.uniform(0, 100) < (hasCause(row) ? 60 : 0) + (hasSecondCause(row) ? 40 : 0);
        });
        std::array shortcuts{createShortcut(400, [&](int row) { return hasCause(row) != (row % 7 == 0); }),
                             createShortcut(400, hasCause), createShortcut(400, hasSecondCause)};
        shortcuts[1].id = "cause";
        measureErrorContrasts(images, shortcuts);
        QVERIFY(std::ranges::all_of(shortcuts, &ShortcutAudit::isObserved));
        QCOMPARE(shortcuts[0].confounderId, "cause");
        QVERIFY(!shortcuts[1].isConfounded() && !shortcuts[2].isConfounded());
    }

    void randomErrorsSeldomNameAShortcutOrSlice()
    {
        constexpr int count = 200;
        cv::RNG random(1);
        std::vector<int> rows(count);
        std::ranges::iota(rows, 0);
        int relianceCount = 0;
        int sliceCount = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const ScoredImages images = createImages(count, [&](int) { return random.uniform(0, 4) == 0; });
            std::vector<ShortcutAudit> shortcuts;
            for (int groupCount = 2; groupCount < 10; ++groupCount)
                shortcuts.push_back(createShortcut(count, [&](int) { return random.uniform(0, groupCount); }));
            measureErrorContrasts(images, shortcuts);
            relianceCount += std::ranges::any_of(shortcuts, &ShortcutAudit::isObserved) ? 1 : 0;
            cv::Mat1f embeddings(count, 8);
            random.fill(embeddings, cv::RNG::NORMAL, 0, 1);
            sliceCount += findFailingSlices(images, shortcuts, rows, embeddings).empty() ? 0 : 1;
        }
        QVERIFY2(relianceCount <= 4 && sliceCount <= 4,
                 qPrintable(QString("%1 %2").arg(relianceCount).arg(sliceCount)));
    }

    void clinicalMetricsMatchAHandCalculation()
    {
        const ScoredImages images{2,
                                  {0, 1, 2, 3, 4},
                                  {0, 0, 0, 1, 1},
                                  {0, 1, 2, 3, 4},
                                  {0, 0, 1, 0, 1},
                                  {{0.95F, 0.05F}, {0.75F, 0.25F}, {0.35F, 0.65F}, {0.55F, 0.45F}, {0.05F, 0.95F}}};
        QCOMPARE(countConfusions(images, applyOperatingPoint(images, {1})), (ConfusionMatrix{{2, 1}, {1, 1}}));
        const DiagnosticRates rates = measureDiagnosticRates(images, applyOperatingPoint(images, {1, 0.45}), 1);
        QCOMPARE(rates.sensitivity.fraction, 1.0);
        QCOMPARE(rates.specificity.fraction, 2.0 / 3);
        QCOMPARE(rates.positivePredictiveValue.fraction, 2.0 / 3);
        QCOMPARE(rates.auc, 5.0 / 6);
        QCOMPARE(applyOperatingPoint(images, {0, 0.9}), (std::vector{0, 1, 1, 1, 1}));
        QCOMPARE(computeRocCurve(images, 1), (QList<QPointF>{{0, 0}, {0, 0.5}, {1.0 / 3, 0.5}, {1.0 / 3, 1}, {1, 1}}));
        const Calibration calibration = measureCalibration(images, 1);
        QVERIFY(std::abs(calibration.expectedError - (0.05 + 0.25 + 0.65 + 0.55 + 0.05) / 5) < 1e-6);
        QVERIFY(std::abs(calibration.brierScore - (0.0025 + 0.0625 + 0.4225 + 0.3025 + 0.0025) / 5) < 1e-6);
    }

    void chanceAndPermutationsAreRecognized()
    {
        const auto check = [](const std::function<bool(int)>& isError) {
            return checkPlausibility(createImages(200, isError));
        };
        const Plausibility accurate = check([](int row) { return row % 5 == 0; });
        QVERIFY(!accurate.isNearChance && accurate.permutation.empty());
        const Plausibility constant = check([](int row) { return row % 2 == 0; });
        QVERIFY(constant.isNearChance && constant.permutation.empty());
        const Plausibility swapped = check([](int row) { return row % 5 != 0; });
        QCOMPARE(swapped.permutation, (std::vector{1, 0}));
        QCOMPARE(swapped.permutedAccuracy, 0.8);
    }

    void flipsThatTheControlAlsoCausesAreNoEvidence()
    {
        const ScoredImages images = createImages(40, [](int) { return false; });
        for (const bool controlFlips : {false, true}) {
            std::vector<EditTrial> trials;
            for (int row = 0; row < 40; ++row) {
                const Probabilities& edited = images.probabilities[row < 20 ? row + 1 : row];
                trials.push_back({row, row % 2, edited, controlFlips ? edited : images.probabilities[row]});
            }
            const EditEffect effect = measureEditEffect(images, trials, 5);
            QCOMPARE(effect.edit.flipRate.fraction, 0.5);
            QVERIFY(std::abs(effect.edit.probabilityChange + 0.4) < 1e-6);
            QCOMPARE(effect.isSignificant, !controlFlips);
        }
    }

    void groupCorrelationIgnoresOrderAndUnmeasuredRows()
    {
        const Partition column{{"no", "yes"}, {0, 0, 1, 1, 0, 1, 1}};
        const Partition object{{"absent", "present"}, {1, 1, 0, 0, 0, 1, Partition::unmeasured}};
        QVERIFY(std::abs(computeGroupCorrelation(column, object) - 1.0 / 3) < 1e-9);
        const ScoredImages images = createImages(120, [](int row) { return row >= 80; });
        std::array shortcuts{createShortcut(120, [](int row) { return row < 80 ? row / 40 : Partition::unmeasured; })};
        measureErrorContrasts(images, shortcuts);
        QVERIFY(shortcuts[0].contrasts.size() == 2 && shortcuts[0].getErrorGap() == 0);
    }

    void aControlHasTheSizeOfItsEditButNotItsContent()
    {
        const cv::Mat3b original = createNoise();
        const cv::Rect mark(6, 6, 14, 8);
        cv::Mat3b marked = original.clone();
        marked(mark) -= cv::Scalar::all(40);
        const cv::Mat3b tinted = original + cv::Scalar(20, 0, 0);
        for (const cv::Mat3b& edited : {marked, tinted}) {
            const cv::Mat control = createControlEdit(original, edited, 0);
            QVERIFY(std::abs(cv::norm(control, original) / cv::norm(edited, original) - 1) < 0.03);
        }
        QCOMPARE(cv::norm(createControlEdit(original, marked, 0)(mark), original(mark)), 0.0);
        const cv::Scalar shift = cv::mean(createControlEdit(original, tinted, 0)) - cv::mean(original);
        QVERIFY(std::abs(shift[0] - shift[2]) < 0.5);
    }

    void everyProbeEditsImagesOfAnySize()
    {
        for (const cv::Size size : {cv::Size(64, 40), cv::Size(1, 1)})
            for (const int channelCount : {1, 3}) {
                cv::Mat image(size, CV_8UC(channelCount));
                cv::RNG(1).fill(image, cv::RNG::UNIFORM, 0, 256);
                cv::Mat1b mask = cv::Mat1b::zeros(size);
                mask(cv::Rect({}, size / 3)) = 255;
                for (const Probe probe : listProbes(channelCount, true)) {
                    const auto [edited, control] = applyProbe(probe, image, mask, 0);
                    QVERIFY(edited.size() == size && control.size() == size && control.type() == image.type());
                    QVERIFY2(size.area() == 1 || (cv::norm(edited, image) > 0 && cv::norm(edited, control) > 0),
                             getKey(probe).c_str());
                    if (needsMask(probe) && size.area() > 1)
                        QCOMPARE(cv::norm(edited, image, cv::NORM_L1, mask) == 0, probe == Probe::ObjectOnly);
                }
            }
    }

    void occlusionFindsTheRegionThatAModelReads()
    {
        const cv::Rect region(42, 10, 10, 10);
        cv::Mat3b image = createNoise();
        image(region) = cv::Vec3b::all(255);
        const OcclusionMap map = computeOcclusionMap(image, [&](std::span<const cv::Mat> images) {
            std::vector<Probabilities> rows;
            for (const cv::Mat& occluded : images) {
                const auto probability = static_cast<float>(cv::mean(occluded(region))[1] / 300);
                rows.push_back({1 - probability, probability});
            }
            return rows;
        });
        cv::Point peak;
        cv::minMaxLoc(map.drops, nullptr, nullptr, nullptr, &peak);
        QVERIFY(map.predictedClass == 1 && region.contains(peak) && map.drops(56, 8) == 0);
    }
};

REGISTER_SUITE(AuditStatisticsTest)

} // namespace biaslens::test

#include "AuditStatisticsTest.moc"
