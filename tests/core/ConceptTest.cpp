#include "core/onnx/OnnxSession.h"
#include "core/project/DatasetStore.h"
#include "core/project/Sql.h"
#include "core/report/FindingsText.h"
#include "core/weights/BackboneStore.h"
#include "core/workflow/ConceptEditing.h"
#include "core/workflow/ConceptPictures.h"
#include "core/workflow/ModelExport.h"
#include "core/workflow/Report.h"
#include "core/workflow/SavePictures.h"
#include "core/workflow/StudyFindings.h"
#include "core/workflow/TrainStudy.h"
#include "tests/RulerSet.h"

#include <QScopeGuard>

namespace biaslens::test {

/// With the real backbone. The tests share one project, and run in order.
class ConceptTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Study m_study;
    RunSettings m_settings{.size = RulerSet::workingSize};

    int findImage(int index) const
    {
        const auto& images = m_study.dataset->images;
        return static_cast<int>(std::ranges::find(images, RulerSet::getFileName(index), &ImageRecord::file) -
                                images.begin());
    }

    int countFeatureRows() const
    {
        int count = 0;
        m_study.project->read(
            [&](SQLite::Database& database) { count = database.execAndGet("SELECT count(*) FROM features"); });
        return count;
    }

    int countPresenceErrors(const Shortcut& shortcut) const
    {
        int count = 0;
        for (int index = 0; index < RulerSet::imageCount; ++index)
            count += (shortcut.scores[findImage(index)] > 0) != RulerSet::hasRuler(index) ? 1 : 0;
        return count;
    }

    cv::Mat edit(const Study& study, int index, const QString& target, double overshoot) const
    {
        return study.renderer().applyChange({findImage(index), findClass(*study.dataset, target), overshoot},
                                            RulerSet::draw(index, RulerSet::hasRuler(index)));
    }

private slots:
    void initTestCase()
    {
        const auto cached = findCachedBackbone(getBackboneCatalogue().first());
        if (!cached)
            QSKIP("dinov2-small is not in the cache.");
        // A link, so that a test can take the backbone away.
        QVERIFY(QFile::link(cached->directory, m_scratch.filePath("backbone")));
        m_settings.backbone = m_scratch.filePath("backbone").toStdString();
        m_study = importStudy(m_scratch.filePath("p.biaslens"), {RulerSet::write(m_scratch)}, ignoreProgress);
    }

    void withoutABackboneTheVerdictSaysThatObjectsWereNotLookedFor()
    {
        const auto findings = getFindings(m_study, ignoreProgress);
        QVERIFY(findings->listByKind(ShortcutKind::Concept).empty());
        VERIFY_CONTAINS(describeFindings(*findings).join(' '), "were not looked for");
    }

    void aCancelledSearchKeepsItsFeatures()
    {
        const auto cancelHalfway = [](const QString&, qint64 done, qint64 total) {
            if (total == RulerSet::imageCount && 2 * done >= total)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, getAssessment(m_study, m_settings, cancelHalfway));
        QCOMPARE(countFeatureRows(), 160);
    }

    void theRulerLeadsAndIsTrainedAgainst()
    {
        m_study = trainStudy(m_study, m_settings, {}, {});
        QCOMPARE(m_study.run->failure, "");
        QCOMPARE(countFeatureRows(), RulerSet::imageCount);
        const auto findings = getFindings(m_study, ignoreProgress);
        QCOMPARE(getVerdictHeadline(*findings), "A strong shortcut: object 1");
        QVERIFY(countPresenceErrors(*findings->leading) <= 3);
        QVERIFY(findings->run->isCrossValidated);
        QVERIFY(findings->run->conflictingAccuracies.at(Classifier::Debiased).fraction > 0.8);
    }

    void removalAtFullSizeLeavesTheRestUntouched()
    {
        for (const int index : {0, 2, 4, 6}) {
            const cv::Mat original = RulerSet::draw(index, true);
            const cv::Mat clean = RulerSet::draw(index, false);
            const cv::Mat edited = edit(m_study, index, "oblong", 1);
            QVERIFY(cv::norm(edited, clean, cv::NORM_L2) < 0.15 * cv::norm(original, clean, cv::NORM_L2));
            const cv::Rect subject(0, 80, RulerSet::imageSize, 140);
            QCOMPARE(cv::norm(edited(subject), original(subject)), 0.0);
            QCOMPARE(cv::norm(edit(m_study, index, "oblong", 0), original), 0.0);
        }
    }

    void anAddedRulerIsDetectedAndLiesWhereRulersDo()
    {
        const cv::Mat original = RulerSet::draw(1, false);
        const cv::Mat edited = edit(m_study, 1, "round", typicalOvershoot);
        const cv::Rect subject(0, 80, RulerSet::imageSize, 140);
        QCOMPARE(cv::norm(edited(subject), original(subject)), 0.0);
        const int oblong = findClass(*m_study.dataset, "oblong");
        const QStringList files{m_scratch.write("before.png", encodePng(original)),
                                m_scratch.write("after.png", encodePng(edited))};
        ViewRenderer renderer = rendererForFiles(m_study, files);
        QCOMPARE(renderer.getPath({0, oblong}).outcome, BiasPath::Outcome::AlreadyThere);
        QCOMPARE(renderer.getPath({1, oblong}).outcome, BiasPath::Outcome::Reached);
    }

    void aNameServesAsAnIdAndStaysText()
    {
        renameConcept(m_study, "object:1", "<b>ruler</b>", ignoreProgress);
        VERIFY_CONTAINS(getErrorMessage([&] { renameConcept(m_study, "object:1", "Colour", ignoreProgress); }),
                        "another shortcut");
        VERIFY_CONTAINS(getErrorMessage([&] { renameConcept(m_study, "object:1", "a, b", ignoreProgress); }),
                        "no comma");
        VERIFY_CONTAINS(getErrorMessage([&] { renameConcept(m_study, "colour", "hue", ignoreProgress); }),
                        "not a concept");
        const Study named = trainStudy(m_study, {.size = RulerSet::workingSize, .bias = "<B>ruler</B>"}, {}, {});
        QCOMPARE(named.run->settings.bias, "object:1");
        writeReport(reopenStudy(m_study.project->path()), m_scratch.filePath("report.html"), {}, ignoreProgress);
        const QString report = QString::fromUtf8(readFile(m_scratch.filePath("report.html")));
        VERIFY_CONTAINS(report, "&lt;b&gt;ruler");
        QVERIFY(!report.contains("<b>ruler") && !report.contains(m_scratch.path()));
    }

    void aTaughtConceptIsSavedAndCanBeTrainedAgainst()
    {
        const ConceptLesson lesson(m_study, ignoreProgress);
        VERIFY_CONTAINS(getErrorMessage([&] { lesson.learn({}); }), "Draw a box");
        ConceptFeedback feedback;
        for (const int index : {0, 2}) {
            const cv::Rect2d box = RulerSet::getRulerBox(index);
            const double size = RulerSet::imageSize;
            feedback.boxes.push_back(
                {findImage(index), box.x / size, box.y / size, box.width / size, box.height / size});
        }
        const std::string id = lesson.save(lesson.learn(feedback), "ticks");
        const Study reopened = reopenStudy(m_study.project->path());
        const auto taught = findShortcut(*getFindings(reopened, ignoreProgress)->detection, "ticks");
        QCOMPARE(taught->id, id);
        QVERIFY(countPresenceErrors(*taught) <= 3);
        QCOMPARE(trainStudy(reopened, {.size = RulerSet::workingSize, .bias = "ticks"}, {}, {}).run->drawnId, id);
    }

    void theOnnxExportIncludesTheBackbone()
    {
        // The ruler has no conflicts that mislead, so naming it makes the debiased head read the patches too.
        const Study study = trainStudy(m_study, {.size = RulerSet::workingSize, .bias = "object:1"}, {}, {});
        QVERIFY(study.model().spec.classifiers.at("debiased").removesRegions);
        std::vector<cv::Mat> images;
        std::vector<cv::Mat> inputs;
        for (const int index : {1000, 1001, 1018})
            images
                .emplace_back(resizeImage(RulerSet::draw(index, RulerSet::hasRuler(index)),
                                          {RulerSet::workingSize, RulerSet::workingSize}))
                .convertTo(inputs.emplace_back(), CV_32F, 1.0 / 255);
        exportModel(study, Classifier::Debiased, m_scratch.filePath("m.onnx"));
        const auto exported = OnnxSession(m_scratch.filePath("m.onnx"), 1, [] {}).run(inputs, [] {});
        const auto own = study.getPredictor(Classifier::Debiased)
                             .predict(toPixels(3, [&](int index) { return images[index]; }, RulerSet::workingSize, 3));
        // BiasLens multiplies in 8 bits, and the export in float.
        for (std::size_t row = 0; row < own.size(); ++row) {
            const double expected = std::log(own[row][0] / own[row][1]);
            const double actual = std::log(exported[row][0] / exported[row][1]);
            QVERIFY2(std::abs(actual - expected) < 0.5 + 0.2 * std::abs(expected),
                     qPrintable(QString("%1, not %2").arg(actual).arg(expected)));
        }
        QVERIFY(findMostLikelyClass(exported[0]) != findMostLikelyClass(exported[1]));
    }

    void savedFindingsAndPicturesNeedNoBackbone()
    {
        const cv::Mat expected = edit(m_study, 0, "oblong", 1);
        QVERIFY(QFile::remove(m_scratch.filePath("backbone")));
        const QByteArray cacheDirectory = qgetenv("XDG_CACHE_HOME");
        qputenv("XDG_CACHE_HOME", m_scratch.filePath("empty-cache").toLocal8Bit());
        const auto restore = qScopeGuard([&] { qputenv("XDG_CACHE_HOME", cacheDirectory); });

        const Study study = reopenStudy(m_study.project->path());
        QCOMPARE(getFindings(study, ignoreProgress)->verdict, Verdict::Strong);
        QCOMPARE(cv::norm(edit(study, 0, "oblong", 1), expected), 0.0);
        writeReport(study, m_scratch.filePath("offline.html"), {}, ignoreProgress);
        QCOMPARE(study.renderer().predictionChanges({findImage(0), findClass(*study.dataset, "oblong"), 1}).size(), 1U);
        const Pixels unseen = toPixels(1, [](int) { return RulerSet::draw(2000, true); }, RulerSet::workingSize, 3);
        VERIFY_CONTAINS(getErrorMessage([&] { study.getPredictor(Classifier::Debiased).predict(unseen); }),
                        "is not installed");
    }
};

REGISTER_SUITE(ConceptTest)

} // namespace biaslens::test

#include "ConceptTest.moc"
