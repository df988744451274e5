#include "core/findings/ImageSelection.h"
#include "core/imageio/ImageOps.h"
#include "core/views/Change.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Support.h"

#include <dlfcn.h>

namespace biaslens::test {

class ViewTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Study m_study;

private slots:
    void initTestCase()
    {
        m_study = trainStudy(importStudy(m_scratch.filePath("p.biaslens"), {m_scratch.pets()}, ignoreProgress),
                             {.method = "thesis", .network = "mlp", .epochs = 40}, {}, {});
    }

    void matrixProductsRunInMkl()
    {
        if (!dlsym(RTLD_DEFAULT, "mkl_get_version_string"))
            QSKIP("This libtorch does not bring MKL as a library.");
        Dl_info origin{};
        QVERIFY(dladdr(dlsym(RTLD_DEFAULT, "sgemm_"), &origin));
        VERIFY_CONTAINS(origin.dli_fname, "mkl");
    }

    void theSliderRunsFromTheReconstructionThroughNeutral()
    {
        ViewRenderer renderer = m_study.renderer();
        const auto views = renderer.render({{0, 1, 0}, {0, 1, 4}, {0, 0, 4}},
                                           {Picture::Reconstruction, Picture::Perturbed, Picture::Swapped});
        QCOMPARE(views[0].pictures.at(Picture::Perturbed), views[0].pictures.at(Picture::Reconstruction));
        QVERIFY(views[1].pictures.at(Picture::Perturbed) != views[1].pictures.at(Picture::Reconstruction));
        QVERIFY(views[1].pictures.at(Picture::Swapped) != views[1].pictures.at(Picture::Reconstruction));
        QCOMPARE(missingPictureNote(views[1], Picture::Perturbed, "dog"), "");
        VERIFY_CONTAINS(missingPictureNote(views[2], Picture::Perturbed, "cat"), "Already");
        const PredictionChange shortcut = renderer.predictionChanges({0, 1, 1}).front();
        QVERIFY(shortcut.before[0] > 0.6 && std::abs(shortcut.after[0] - 0.5) < 0.05);
    }

    void aChangeCarriesOverAndKeepsDetail()
    {
        const cv::Mat original = decodeImage(m_scratch.image("big.png", {100, 100, 100}, {300, 200}));
        const cv::Mat changed = withChange(original, cv::Mat3f(28, 28, cv::Vec3f(0.2F, 0, -0.2F)));
        QCOMPARE(cv::norm(changed, original + cv::Scalar(51, 0, -51), cv::NORM_INF), 0.0);
    }

    void aRemovedMarkLeavesNoOutlineAtFullSize()
    {
        cv::Mat1b original(400, 400, 100);
        original(cv::Rect(42, 42, 21, 21)) = 250;
        cv::Mat change;
        resizeImage(original, {100, 100}).convertTo(change, CV_32F, -1.0 / 255, 100.0 / 255);
        QVERIFY(cv::norm(withChange(original, change), cv::Mat1b(400, 400, 100), cv::NORM_INF) < 8);
    }

    void filtersFollowTheRunsGroups()
    {
        const Dataset dataset{.classes = {"a", "b"},
                              .images = {{.label = 0}, {.label = 0}, {.label = 1}, {.label = 1}}};
        Run run;
        run.groups = std::make_shared<BiasGroups>(BiasGroups{2, {0, 0, 0, 1}, {1, 0, 0, 1}});
        run.snapshot.predictions[Classifier::Debiased] = {0, 1, 1, 1};
        QCOMPARE(filterImages(dataset, run, ImageFilter::BothRight), (std::vector{0, 3}));
        QCOMPARE(filterImages(dataset, run, ImageFilter::Aligned, 0), (std::vector{0, 1}));
        QCOMPARE(filterImages(dataset, run, ImageFilter::Conflicting), std::vector{2});
        QCOMPARE(findDonor(4, [&](int image) { return !run.groups->isConflicting(image, 1); }, 7), 3);
    }
};

REGISTER_SUITE(ViewTest)

} // namespace biaslens::test

#include "ViewTest.moc"
