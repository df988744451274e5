#include "core/backbone/FeatureExtractor.h"
#include "core/common/Json.h"
#include "core/weights/BackboneStore.h"
#include "tests/Support.h"

#include <opencv2/core.hpp>

namespace biaslens::test {

/// scripts/record_backbone_fixtures.py recorded the expected values with Hugging Face's transformers.
class BackboneTest : public QObject {
    Q_OBJECT

    static Pixels createPattern(int imageSize)
    {
        Pixels image{imageSize, 3};
        for (int y = 0; y < imageSize; ++y)
            for (int x = 0; x < imageSize; ++x)
                for (int channel = 0; channel < 3; ++channel)
                    image.values.push_back((x * x / 40 + y * (channel + 1) + 90 * ((x / 16 + y / 24) % 2)) % 256);
        return image;
    }

private slots:
    void theForwardPassMatchesHuggingFace_data()
    {
        QTest::addColumn<int>("imageSize");
        QTest::addColumn<double>("maxError");
        // The limits allow for a processor that multiplies in bfloat16.
        QTest::newRow("mlp") << 64 << 0.05;
        QTest::newRow("swiglu-registers") << 64 << 0.05;
        QTest::newRow("dinov2-small") << 224 << 0.14; // in 8 bits; this is a cosine of 0.99
    }

    void theForwardPassMatchesHuggingFace()
    {
        QFETCH(int, imageSize);
        QFETCH(double, maxError);
        const QString name = QTest::currentDataTag();
        const auto source = imageSize == 224 ? findCachedBackbone(getBackboneCatalogue().first())
                                             : resolveBackbone(FIXTURES "/backbone/" + name);
        if (!source)
            QSKIP("dinov2-small is not in the cache.");
        const auto features = createFeatureExtractor(loadCheckpoint(*source), "cpu")(createPattern(imageSize)).front();
        const Json expected =
            Json::parse(readFile(FIXTURES "/backbone/expected.json").toStdString()).at(name.toStdString());
        const cv::Mat pooled = cv::Mat(features->pooled, true).reshape(1, 9);
        cv::Mat patch;
        cv::Mat(features->patches, true)
            .reshape(1, static_cast<int>(features->patchScales.size()))
            .row(11)
            .convertTo(patch, CV_32F, features->patchScales[11]);
        for (const auto& [part, actual] :
             {std::pair("class", pooled.row(6)), {"mean", pooled.row(7)}, {"patch", patch}}) {
            const cv::Mat reference = cv::Mat(expected.at(part).get<std::vector<float>>(), true).reshape(1, 1);
            const double error = cv::norm(actual, reference, cv::NORM_L2 | cv::NORM_RELATIVE);
            QVERIFY2(error < maxError, qPrintable(QString("%1: %2").arg(part).arg(error)));
        }
    }

    void greyImagesEqualTheirRgbCopies()
    {
        const auto source = resolveBackbone(FIXTURES "/backbone/mlp");
        const FeatureExtractor extract =
            createFeatureExtractor(loadCheckpoint(source.value_or(BackboneSource())), "cpu");
        Pixels rgb = createPattern(50);
        Pixels grey{50, 1};
        for (std::size_t pixel = 0; pixel < rgb.values.size(); pixel += 3)
            grey.values.push_back(rgb.values[pixel + 1] = rgb.values[pixel + 2] = rgb.values[pixel]);
        QVERIFY(cv::norm(extract(grey).front()->pooled, extract(rgb).front()->pooled, cv::NORM_L2 | cv::NORM_RELATIVE) <
                0.05);
    }
};

REGISTER_SUITE(BackboneTest)

} // namespace biaslens::test

#include "BackboneTest.moc"
