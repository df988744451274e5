#include "core/dataset/SourceImages.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "tests/ImageWriters.h"

namespace biaslens::test {

class SlideTest : public QObject {
    Q_OBJECT

    /// Tissue, with glass in the last `glassWidth` columns.
    static cv::Mat createSlide(cv::Size size, int seed, int glassWidth = 0)
    {
        cv::Mat image = createSmoothImage(size, CV_8UC3, 100, seed) + cv::Scalar(120, 30, 100);
        image.colRange(size.width - glassWidth, size.width) = cv::Scalar::all(245);
        return image;
    }
    static std::vector<cv::Mat> createPyramid(const cv::Mat& image)
    {
        return {image, resizeImage(image, image.size() / 2)};
    }
    static Dataset inspect(const QString& path) { return inspectDataset({path}, ignoreProgress); }

    /// Frames of 64 pixels. A sparse file lists them in reverse order, with their positions.
    static QByteArray encodeDicomLevel(const cv::Mat& image, double pixelMicrons, bool isSparse)
    {
        constexpr int frameSize = 64;
        QByteArrayList frames;
        QByteArrayList positions;
        for (int y = 0; y < image.rows; y += frameSize)
            for (int x = 0; x < image.cols; x += frameSize) {
                frames.insert(isSparse ? 0 : frames.size(), bytesOf(image({x, y, frameSize, frameSize}).clone()));
                positions.prepend(encodeItem({{0x0048021A, encodeItem({{0x0048021E, bytesOf<qint32>({x + 1})},
                                                                       {0x0048021F, bytesOf<qint32>({y + 1})}})}}));
            }
        const QByteArray spacing = QByteArray::number(pixelMicrons / 1000);
        return encodeDicomImage(
            image({0, 0, frameSize, frameSize}).clone(),
            {{0x00080008, QByteArrayList{"ORIGINAL", "PRIMARY", "VOLUME", "NONE"}.join('\\')},
             {0x00080060, "SM"},
             {0x0020000E, "1.23"},
             {0x00280008, QByteArray::number(frames.size())},
             {0x00480006, bytesOf<qint32>({image.cols})},
             {0x00480007, bytesOf<qint32>({image.rows})},
             {0x52009229, encodeItem({{0x00289110, encodeItem({{0x00280030, spacing + '\\' + spacing}})}})},
             {0x52009230, isSparse ? positions.join() : QByteArray()},
             {0x7FE00010, frames.join()}});
    }

private slots:
    void resolutionTagsSetTheScale()
    {
        const Scratch scratch;
        for (const int scale : {2, 4})
            writeTiff(scratch.filePath(QString("%1x/s.tif").arg(scale)),
                      createPyramid(createSlide({192 * scale, 192 * scale}, scale)),
                      {.tileSize = 128,
                       .layout = TiffOptions::ReducedPages,
                       .pixelsPerCentimetre = {1e4 * scale, 1e4 * scale}});
        // 72 dpi is a default, not a measurement.
        writeTiff(scratch.filePath("screen/s.tif"), createPyramid(createSlide({288, 96}, 1)),
                  {.tileSize = 128, .layout = TiffOptions::ReducedPages, .pixelsPerCentimetre = {28.35, 28.35}});
        QCOMPARE(inspect(scratch.path()).labelCounts, (QMap<QString, int>{{"2x", 4}, {"4x", 4}, {"screen", 3}}));
    }

    void everyFormatGivesTheSameTiles()
    {
        const Scratch scratch;
        const std::vector<cv::Mat> levels = createPyramid(createSlide({768, 384}, 1, 192));
        writeTiff(scratch.filePath("generic/s.tif"), levels,
                  {.tileSize = 128, .layout = TiffOptions::ReducedPages, .pixelsPerCentimetre = {2e4, 2e4}});
        writeTiff(
            scratch.filePath("ome/s.ome.tif"), levels,
            {.tileSize = 128,
             .layout = TiffOptions::Subdirectories,
             .description = encodeOmeXml("DimensionOrder='XYCZT' SizeC='3' PhysicalSizeX='500' PhysicalSizeXUnit='nm'",
                                         "<Channel SamplesPerPixel='3'/><TiffData/>")});
        scratch.write("dicom/0.dcm", encodeDicomLevel(levels[0], 0.5, false));
        scratch.write("dicom/1.dcm", encodeDicomLevel(levels[1], 1, false));
        scratch.write("sparse/0.dcm", encodeDicomLevel(levels[0], 0.5, true));
        const Dataset dataset = inspect(scratch.path());
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"dicom", 6}, {"generic", 6}, {"ome", 6}, {"sparse", 6}}));
        QCOMPARE(dataset.skipped.size(), 1U);
        VERIFY_CONTAINS(dataset.skipped[0].reason, "reduced level of the slide 0.dcm");
        SourceImages sources(dataset);
        for (const ImageRecord& image : dataset.images) {
            const int tile = static_cast<int>(image.facts.part);
            QCOMPARE(cv::norm(sources.read(image), levels[1]({tile % 4 * 96, tile / 4 * 96, 96, 96})), 0.0);
            QCOMPARE(image.facts.pixelMm, 0.001);
        }
    }

    void aLevelLowerThanOneTileIsReadExactly()
    {
        const Scratch scratch;
        const cv::Mat image = createSlide({200, 96}, 1);
        const QString path = writeTiff(scratch.filePath("s.tif"), createPyramid(image),
                                       {.tileSize = 128, .layout = TiffOptions::ReducedPages});
        QCOMPARE(cv::norm(decodeImage(path), image), 0.0);
    }

    void aMultichannelPyramidIsTiled()
    {
        const Scratch scratch;
        std::vector<cv::Mat> images;
        for (int channel = 0; channel < 4; ++channel)
            images.append_range(createPyramid(createSmoothImage({384, 192}, CV_16UC1, 4000, channel)));
        writeTiff(scratch.filePath("a/s.ome.tif"), images,
                  {.tileSize = 64,
                   .layout = TiffOptions::Subdirectories,
                   .description = encodeOmeXml("DimensionOrder='XYZCT' SizeC='4' PhysicalSizeX='0.5'", "<TiffData/>")});
        const Dataset dataset =
            inspectDataset({.path = scratch.path(), .reading = {.channels = {"4"}}}, ignoreProgress);
        QCOMPARE(dataset.images.size(), 2U);
        QCOMPARE(cv::norm(SourceImages(dataset).readValues(dataset.images[1]), cv::Mat1f(images[7].colRange(96, 192))),
                 0.0);
    }

    void dicomLabelsAndGlassAreSkipped()
    {
        const Scratch scratch;
        const auto write = [&](const QByteArray& flavour, const cv::Mat& frames) {
            scratch.write("a/" + flavour + ".dcm",
                          encodeDicomImage(frames, {{0x00080008, "ORIGINAL\\PRIMARY\\" + flavour + "\\NONE"},
                                                    {0x00080016, "1.2.840.10008.5.1.4.1.1.77.1.6"},
                                                    {0x00280008, QByteArray::number(frames.rows / 48)},
                                                    {0x00280010, encodeWord(48)}}));
        };
        for (const char* flavour : {"LABEL", "OVERVIEW", "THUMBNAIL"})
            write(flavour, createSlide({48, 48}, 1));
        write("VOLUME", createSlide({5 * 48, 48}, 2, 48).t());
        const Dataset dataset = inspect(scratch.path());
        QCOMPARE(dataset.images.size(), 4U);
        QCOMPARE(dataset.skipped.size(), 3U);
        VERIFY_CONTAINS(dataset.skipped[0].reason, "label");
    }

    void annotationsStartAtTheSlideBounds()
    {
        const Scratch scratch;
        const cv::Mat image = createSlide({384, 96}, 1);
        const QByteArray description =
            "<?xml version='1.0'?><scn xmlns='http://www.leica-microsystems.com/scn/2010/10/01'>"
            "<collection sizeX='900000' sizeY='200000'><image><pixels sizeX='384' sizeY='96'>"
            "<dimension sizeX='384' sizeY='96' r='0' ifd='0'/></pixels>"
            "<view sizeX='384000' sizeY='96000' offsetX='250000' offsetY='30000'/><scanSettings>"
            "<objectiveSettings><objective>10</objective></objectiveSettings><illuminationSettings>"
            "<illuminationSource>brightfield</illuminationSource></illuminationSettings></scanSettings></image>"
            "</collection></scn>";
        const QString path = writeTiff(scratch.filePath("s.scn"), {image},
                                       {.tileSize = 96, .description = description, .pixelsPerCentimetre = {1e4, 1e4}});
        scratch.write("s.geojson", '[' + encodeAnnotation({0, 0, 288, 96}, "Stroma") + ',' +
                                       encodeAnnotation({288, 0, 96, 96}, "Tumor") + ']');
        const Dataset dataset = inspect(path);
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"Stroma", 3}, {"Tumor", 1}}));
        QCOMPARE(cv::norm(SourceImages(dataset).read(dataset.images[3]), image.colRange(288, 384)), 0.0);
    }

    void ignoredClassesLabelNoTile()
    {
        const Scratch scratch;
        const QString path = writeTiff(scratch.filePath("s.tif"), createPyramid(createSlide({576, 96}, 1)),
                                       {.tileSize = 128, .layout = TiffOptions::ReducedPages});
        const QByteArrayList features{
            encodeAnnotation({0, 0, 384, 96}, "Tumor"), encodeAnnotation({0, 0, 96, 96}, "Ignore*"),
            encodeAnnotation({288, 0, 192, 96}, "Region*"), encodeAnnotation({480, 0, 96, 96}, "Fold*")};
        scratch.write("s.geojson", '[' + features.join(',') + ']');
        QCOMPARE(inspect(path).labelCounts, (QMap<QString, int>{{"Tumor", 3}}));
    }
};

REGISTER_SUITE(SlideTest)

} // namespace biaslens::test

#include "SlideTest.moc"
