#include "core/imageio/ImageOps.h"
#include "core/onnx/OnnxSession.h"
#include "core/workflow/ModelExport.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Writers.h"

namespace biaslens::test {

class OnnxTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Study m_study;

    /// The largest difference from the model's own probabilities, on two images of this size.
    double differenceOn(const Study& study, Classifier classifier, cv::Size size) const
    {
        std::vector<cv::Mat> images;
        std::vector<cv::Mat> inputs;
        for (const int seed : {1, 2})
            images.emplace_back(randomImage(size, CV_8UC3, 100, seed) + cv::Scalar(60, 20, 20 * seed))
                .convertTo(inputs.emplace_back(), CV_32F, 1.0 / 255);
        exportModel(study, classifier, m_scratch.filePath("m.onnx"));
        const auto exported = OnnxSession(m_scratch.filePath("m.onnx"), 1, [] {}).run(inputs, [] {});
        const auto own = study.model()
                             .predictors.at(classifier)
                             ->predict(toPixels(2, [&](int i) { return images[i]; }, study.model().spec.imageSize, 3));
        return std::max(cv::norm(exported[0], own[0], cv::NORM_INF), cv::norm(exported[1], own[1], cv::NORM_INF));
    }

private slots:
    void initTestCase()
    {
        // Unrelated to the label, so that the probabilities stay away from 0 and 1, where any error would hide.
        for (int i = 0; i < 200; ++i)
            m_scratch.image(QString("set/%1/%2.png").arg(i % 2).arg(i), {110, 70, 80}, {72, 72});
        m_study = importStudy(m_scratch.filePath("p.biaslens"), {m_scratch.filePath("set")}, ignoreProgress);
    }

    void onnxRuntimeGivesTheSameProbabilities_data()
    {
        QTest::addColumn<RunSettings>("settings");
        QTest::newRow("compact") << RunSettings{};
        for (const char* cue : {"colour", "noise", "region"})
            QTest::newRow(cue) << RunSettings{.size = 28, .bias = cue};
        QTest::newRow("disent") << RunSettings{.method = "disent", .network = "mlp"};
        QTest::newRow("mlp") << RunSettings{.method = "thesis", .network = "mlp"};
    }
    void onnxRuntimeGivesTheSameProbabilities()
    {
        QFETCH(RunSettings, settings);
        settings.epochs = 1;
        const Study study = trainStudy(m_study, settings, {}, {});
        const int side = study.model().spec.imageSize;
        for (const Classifier classifier : allClassifiers)
            if (study.model().predictors.contains(classifier))
                QVERIFY2(differenceOn(study, classifier, {side, side}) < 1e-4, getKey(classifier).c_str());
        // Resizing may round a grey level the other way.
        QVERIFY(differenceOn(study, Classifier::Debiased, {101, 20}) < 5e-3);
        VERIFY_CONTAINS(QString::fromLatin1(readFile(m_scratch.filePath("m.onnx"))), R"(["0","1"])");
    }

    void largerNetworksAndTheirCorrectionAreExportedToo()
    {
        const Study study = reopenStudy(m_scratch.write("larger.biaslens", readFile(FIXTURES "/format-3.biaslens")));
        const int side = study.model().spec.imageSize;
        QVERIFY(study.run->snapshot.summary.residualBias > 0);
        QVERIFY(differenceOn(study, Classifier::Debiased, {side, side}) < 1e-4);
    }
};

REGISTER_SUITE(OnnxTest)

} // namespace biaslens::test

#include "OnnxTest.moc"
