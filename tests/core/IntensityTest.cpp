#include "core/dataset/SourceImages.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "core/import/NewImages.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/Study.h"
#include "tests/ImageWriters.h"

#include <QColorSpace>

namespace biaslens::test {

class IntensityTest : public QObject {
    Q_OBJECT

    using Encoder = std::function<QByteArray(const cv::Mat& scene)>;

    static cv::Mat createScene(int seed) { return createSmoothImage({32, 32}, CV_8UC1, 180, seed) + 30; }
    static cv::Mat convertToDepth(const cv::Mat& scene, int bitDepth)
    {
        return cv::Mat1w(cv::Mat1f(scene) * ((std::exp2(bitDepth) - 1) / 255));
    }
    static Encoder createPngEncoder(int significantBits)
    {
        return [=](const cv::Mat& scene) {
            return encoded("PNG", significantBits == 8 ? scene : convertToDepth(scene, significantBits));
        };
    }
    static Encoder createDicomEncoder(int significantBits, int storedBits, const QByteArray& modality = "CR")
    {
        return [=](const cv::Mat& scene) {
            return encodeDicomImage(convertToDepth(scene, significantBits), {{0x00080060, modality},
                                                                             {0x00280101, encodeWord(storedBits)},
                                                                             {0x00280102, encodeWord(storedBits - 1)}});
        };
    }
    static void writeClass(const Scratch& scratch, const QString& directory, const Encoder& encode, int firstSeed = 0)
    {
        for (int i = 0; i < 4; ++i)
            scratch.write(QString("%1/%2.dcm").arg(directory).arg(i), encode(createScene(firstSeed + i)));
    }
    static Dataset inspectEncoded(const Scratch& scratch, const Encoder& encode)
    {
        writeClass(scratch, "set/a", encode);
        return inspectDataset({scratch.filePath("set")}, ignoreProgress);
    }
    static QByteArray getLinearProfile() { return QColorSpace(QColorSpace::SRgbLinear).iccProfile(); }

private slots:
    void equalScenesGetEqualPixelsAtAnyBitDepth()
    {
        const std::vector<std::pair<Encoder, Encoder>> cases{
            {createDicomEncoder(12, 12), createDicomEncoder(14, 14)},
            {createDicomEncoder(10, 10), createDicomEncoder(16, 16)},
            {createDicomEncoder(12, 12), createDicomEncoder(12, 16)},
            {createDicomEncoder(10, 12, "MR"), createDicomEncoder(10, 16, "MR")},
            {createDicomEncoder(12, 12, "CT"), createDicomEncoder(12, 14, "CT")},
            {createPngEncoder(8), createPngEncoder(16)},
            {createPngEncoder(8), createPngEncoder(12)},
            {createPngEncoder(8), createDicomEncoder(14, 14)}};
        for (const auto& [first, second] : cases) {
            const Scratch scratch;
            writeClass(scratch, "set/a", first);
            writeClass(scratch, "set/b", second);
            importStudy(scratch.filePath("p.biaslens"), {scratch.filePath("set")}, ignoreProgress);
            const Study study = reopenStudy(scratch.filePath("p.biaslens"));
            for (int index = 0; index < 4; ++index) {
                const cv::Mat image = loadCachedImage(*study.project, *study.dataset, index);
                QVERIFY(computeRange(image).high > 150);
                QVERIFY(cv::norm(image, loadCachedImage(*study.project, *study.dataset, index + 4), cv::NORM_INF) <= 1);
                QVERIFY(loadSourceImage(*study.project, *study.dataset, index + 4));
            }
        }
    }

    void aRealBrightnessDifferenceSurvives()
    {
        const Scratch scratch;
        writeClass(scratch, "set/b", createDicomEncoder(13, 14));
        const Dataset dataset = inspectEncoded(scratch, createDicomEncoder(12, 12));
        SourceImages sources(dataset);
        QVERIFY(cv::mean(sources.read(dataset.images[0]))[0] > 2 * cv::mean(sources.read(dataset.images[4]))[0]);
    }

    void newImagesOfAnotherDepthGetTheProjectsMapping()
    {
        for (const auto& [projectBits, newBits] : {std::pair(8, 16), {16, 8}}) {
            const Scratch scratch;
            const Dataset dataset = inspectEncoded(scratch, createPngEncoder(projectBits));
            const QString path = scratch.write("new/0.png", createPngEncoder(newBits)(createScene(0)));
            const cv::Mat expected = SourceImages(dataset).read(dataset.images[0]);
            const double tolerance = projectBits == 8 ? 0 : 1;
            QVERIFY(cv::norm(decodeNewImage(dataset, path, false), expected, cv::NORM_INF) <= tolerance);
            cv::Mat batched;
            decodeNewImages(
                dataset, {scratch.filePath("new")}, [&](const auto& images) { batched = images.at(0).pixels; },
                ignoreProgress);
            QVERIFY(cv::norm(batched, expected, cv::NORM_INF) <= tolerance);
        }
    }

    void newImagesWithoutAMappingAreRefused()
    {
        const std::vector<std::pair<Encoder, Encoder>> cases{{createDicomEncoder(12, 12, "CT"), createPngEncoder(8)},
                                                             {createPngEncoder(8), createDicomEncoder(12, 12, "CT")},
                                                             {createPngEncoder(8), createPngEncoder(12)},
                                                             {createPngEncoder(12), createPngEncoder(16)}};
        for (const auto& [encodeTraining, encodeNew] : cases) {
            const Scratch scratch;
            writeClass(scratch, "set/train/a", encodeTraining);
            writeClass(scratch, "set/test/a", encodeNew, 4);
            const Dataset dataset = inspectDataset({scratch.filePath("set")}, ignoreProgress);
            QCOMPARE(dataset.skipped.size(), 4U);
            VERIFY_CONTAINS(
                getErrorMessage([&] { decodeNewImage(dataset, scratch.filePath("set/test/a/0.dcm"), true); }),
                "cannot be mapped");
            VERIFY_CONTAINS(getErrorMessage([&] {
                                decodeNewImages(
                                    dataset, {scratch.filePath("set/test")}, [](const auto&) {}, ignoreProgress);
                            }),
                            "cannot be mapped");
        }
    }

    void testImagesDoNotChangeTheScale()
    {
        const Scratch scratch;
        writeClass(scratch, "set/train/a", createDicomEncoder(11, 12));
        writeClass(scratch, "set/test/a", createPngEncoder(8), 4);
        const Dataset dataset = inspectDataset({scratch.filePath("set")}, ignoreProgress);
        QCOMPARE(dataset.images.size(), 8U);
        QCOMPARE(dataset.range.high, inspectDataset({scratch.filePath("set/train")}, ignoreProgress).range.high);
    }

    void iccProfilesAreConvertedToSrgb()
    {
        const Scratch scratch;
        const cv::Mat3b pixels(16, 16, {55, 128, 255});
        QImage image(pixels.data, 16, 16, QImage::Format_RGB888);
        image.setColorSpace(QColorSpace::SRgbLinear);
        QVERIFY(image.save(scratch.filePath("a.png")) && image.save(scratch.filePath("a.jpg"), nullptr, 100));
        writeTiff(scratch.filePath("a.tif"), {pixels}, {.iccProfile = getLinearProfile()});
        writeTiff(scratch.filePath("deep.tif"), {cv::Mat(cv::Mat3w(pixels) * 257)}, {.iccProfile = getLinearProfile()});
        writeTiff(scratch.filePath("slide.tif"), {pixels, resizeImage(pixels, {8, 8})},
                  {.tileSize = 16, .layout = TiffOptions::ReducedPages, .iccProfile = getLinearProfile()});
        scratch.write("a.dcm",
                      encodeDicomImage(pixels, {{0x00480105, encodeItem({{0x00282000, getLinearProfile()}})}}));
        const cv::Mat3b expected(16, 16, {128, 188, 255}); // by IEC 61966-2-1
        for (const char* name : {"a.png", "a.jpg", "a.tif", "deep.tif", "slide.tif", "a.dcm"})
            QVERIFY2(cv::norm(toEightBit(decodeImage(scratch.filePath(name)), {0, 65535}), expected, cv::NORM_INF) <= 2,
                     name);

        for (const QByteArray& profile : {QColorSpace(QColorSpace::SRgb).iccProfile(), QByteArray(200, 'x')})
            QCOMPARE(
                cv::norm(decodeImage(writeTiff(scratch.filePath("a.tif"), {pixels}, {.iccProfile = profile})), pixels),
                0.0);
    }

    void legacyProjectsDecodeTheirSourcesAsBefore()
    {
        const Scratch scratch;
        const cv::Mat3b pixels(8, 16, {55, 128, 255});
        const QString path = writeTiff(scratch.filePath("a.tif"), {pixels},
                                       {.pixelsPerCentimetre = {200, 100}, .iccProfile = getLinearProfile()});
        const Dataset legacy{.root = scratch.path()};
        QCOMPARE(cv::norm(SourceImages(legacy).read({.path = "a.tif"}), pixels), 0.0);
        QCOMPARE(cv::norm(decodeNewImage(legacy, path, true), pixels), 0.0);
        const QString deepPath = scratch.write("a.png", createPngEncoder(16)(createScene(0)));
        QCOMPARE(cv::norm(decodeNewImage(legacy, deepPath, true), createScene(0)), 0.0);
    }
};

REGISTER_SUITE(IntensityTest)

} // namespace biaslens::test

#include "IntensityTest.moc"
