#include "core/dataset/SourceImages.h"
#include "core/imageio/Annotations.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "tests/ImageWriters.h"

#include <nifti1.h>
#include <opencv2/imgproc.hpp>
#include <zlib.h>

namespace biaslens::test {

class FormatTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    cv::Mat decoded(const QByteArray& bytes, const QString& name = "Größe.IMG") const
    {
        return decodeImage(m_scratch.write(name, bytes));
    }
    static bool same(const cv::Mat& left, const cv::Mat& right, double tolerance = 0)
    {
        cv::Mat converted;
        right.convertTo(converted, left.depth());
        return left.size == right.size && left.type() == converted.type() &&
               cv::norm(left, converted, cv::NORM_INF) <= tolerance;
    }

    /// Stores a 4 × 5 × 6 volume whose value is 100 right + 10 forward + up, with its axes in any order and direction.
    static QByteArray nifti(std::array<int, 3> axes, std::array<bool, 3> reversed)
    {
        nifti_1_header header{.sizeof_hdr = 348,
                              .dim = {3},
                              .datatype = DT_INT16,
                              .bitpix = 16,
                              .pixdim = {1, 2, 2, 2},
                              .vox_offset = 352,
                              .scl_slope = 2,
                              .xyzt_units = NIFTI_UNITS_MM,
                              .sform_code = 1,
                              .magic = "n+1"};
        const std::array<float*, 3> rows{header.srow_x, header.srow_y, header.srow_z};
        for (int stored = 0; stored < 3; ++stored) {
            header.dim[stored + 1] = static_cast<short>(4 + axes.at(stored));
            rows.at(axes.at(stored))[stored] = reversed.at(stored) ? -2 : 2;
        }
        std::vector<qint16> voxels(120);
        for (int voxel = 0; voxel < 120; ++voxel)
            for (int stored = 0, rest = voxel; stored < 3; rest /= header.dim[++stored]) {
                const int length = header.dim[stored + 1];
                voxels[voxel] += std::array{100, 10, 1}.at(axes.at(stored)) *
                                 (reversed.at(stored) ? length - 1 - rest % length : rest % length);
            }
        return bytesOf(std::vector{header}) + QByteArray(4, 0) + bytesOf(voxels);
    }

    static QByteArray encodeTimeSeries(short volumeCount, int value)
    {
        const nifti_1_header header{.sizeof_hdr = 348,
                                    .dim = {4, 4, 4, 3, volumeCount},
                                    .datatype = DT_INT16,
                                    .bitpix = 16,
                                    .pixdim = {1, 1, 2, 3, 1},
                                    .vox_offset = 352,
                                    .magic = "n+1"};
        std::vector<qint16> voxels(48UL * volumeCount);
        for (int voxel = 0; voxel < std::ssize(voxels); ++voxel)
            voxels[voxel] = static_cast<qint16>(value + voxel / 48 * 100 + voxel % 2);
        return bytesOf(std::vector{header}) + QByteArray(4, 0) + bytesOf(voxels);
    }

    QString writeGzip(const QString& name, const QByteArray& bytes) const
    {
        gzFile file = gzopen(QFile::encodeName(m_scratch.write(name, {})), "wb");
        gzwrite(file, bytes.data(), bytes.size());
        gzclose(file);
        return m_scratch.filePath(name);
    }

private slots:
    void losslessFormatsGiveBackTheirPixels()
    {
        const cv::Mat colour = randomImage({13, 7}, CV_8UC3, 256, 0);
        for (const char* format : {"PNG", "BMP", "PPM"})
            QVERIFY2(same(decoded(encoded(format, colour)), colour), format);
        const cv::Mat deep = randomImage({13, 7}, CV_16UC1, 4096, 0);
        QVERIFY(same(decoded(encoded("PNG", deep)), deep));
        QVERIFY(same(decoded("P5 # note\n2 1\n4095\n\x0F\xFF\x01\x02"), cv::Mat1f({1, 2}, {4095, 258})));
        QVERIFY(same(decoded(encoded("PNG", cv::Mat4b(2, 2, {0, 100, 200, 51}))), cv::Mat3b(2, 2, {204, 224, 244})));
    }

    void tiffGivesBackItsPixelsInAnyLayout()
    {
        QRandomGenerator generator(1);
        for (int trial = 0; trial < 60; ++trial) {
            const int type =
                CV_MAKETYPE((std::array{CV_8U, CV_16U, CV_32F}.at(trial % 3)), 1 + 2 * generator.bounded(2));
            const cv::Mat image =
                randomImage({1 + generator.bounded(40), 1 + generator.bounded(40)}, type, 9999, trial);
            writeTiff(m_scratch.filePath("a.tif"), {image},
                      {.tileSize = 16 * generator.bounded(3), .isPlanar = generator.bounded(2) == 1});
            QVERIFY(same(decodeImage(m_scratch.filePath("a.tif")), image));
        }
    }

    void photosAreTurnedUprightAndTheirMetadataIsNotKept()
    {
        cv::Mat3b image(32, 64, cv::Vec3b(0, 0, 0));
        image(cv::Rect(0, 0, 16, 16)) = cv::Vec3b(255, 255, 255);
        const QByteArray plain = encoded("JPEG", image, 90);
        QCOMPARE(decodeNamed(m_scratch.write("a.jpg", plain), {}).plainJpeg, plain);
        QCOMPARE(decodeNamed(m_scratch.write("a.jpg", plain), {}).format, "JPEG, 8-bit, colour, quality 90");
        QVERIFY(decodeNamed(m_scratch.write("a.jpg", plain + "a name"), {}).plainJpeg.isEmpty());
        // Where the stored top left corner ends up, by EXIF's table.
        const std::array<cv::Point, 8> corners{
            {{0, 0}, {63, 0}, {63, 31}, {0, 31}, {0, 0}, {31, 0}, {31, 63}, {0, 63}}};
        for (char orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif =
                QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 011200030000000100") + orientation +
                QByteArray(6, 0);
            const Decoded photo = decodeNamed(m_scratch.write("a.jpg", QByteArray(plain).insert(2, exif)), {});
            QCOMPARE(photo.pixels.cols, orientation > 4 ? 32 : 64);
            QVERIFY(photo.pixels.at<cv::Vec3b>(corners.at(orientation - 1))[0] > 200);
            QVERIFY(photo.plainJpeg.isEmpty());
        }
    }

    void noiseIsMeasuredBeforeALargePhotoShrinks()
    {
        cv::Mat1b noisy(1500, 2100);
        cv::RNG(1).fill(noisy, cv::RNG::NORMAL, 128, 10);
        m_scratch.write("large/a/noisy.jpg", encoded("JPEG", noisy, 100));
        const ImageRecord image = inspectDataset({m_scratch.filePath("large")}, ignoreProgress).images.at(0);
        QCOMPARE(image.size, QSize(2100, 1500));
        QVERIFY(std::abs(image.facts.detail.value_or(Detail()).noise - 10) < 1);
    }

    void aVolumeGivesTheSameSlicesHoweverItIsStored()
    {
        cv::Mat1f expected(5, 4); // the patient's right on the left, and the front at the top
        expected.forEach([](float& value, const int* at) {
            value = 2.F * static_cast<float>(100 * (3 - at[1]) + 10 * (4 - at[0]) + 1);
        });
        std::array axes{0, 1, 2};
        do {
            for (int flips = 0; flips < 8; ++flips) {
                const QString path = m_scratch.write("v.nii", nifti(axes, {flips % 2 == 1, flips % 4 > 1, flips > 3}));
                const Decoded slice = decodeNamed(path + "#slice-2", {});
                QVERIFY(same(slice.pixels, expected));
                QCOMPARE(slice.pixelMm, 2.0);
                constexpr double highest = 2 * 345;
                QVERIFY(
                    same(decodeNamed(path + "#slice-2", {.ownWindow = true}).pixels, expected * (255 / highest), 1));
            }
        } while (std::ranges::next_permutation(axes).found);
    }

    void aGzippedVolumeIsNotReadFromItsUncompressedTwin()
    {
        m_scratch.write("twin.nii", encodeTimeSeries(1, 500));
        QCOMPARE(computeRange(decodeImage(writeGzip("twin.nii.gz", encodeTimeSeries(1, 7)))).low, 7.0);
    }

    void aVolumeWithABadChecksumIsDamaged()
    {
        const QByteArray whole = readFile(writeGzip("whole.nii.gz", encodeTimeSeries(300, 7)));
        QByteArray corrupted = whole;
        corrupted[whole.size() - 6] ^= 1;
        for (const QByteArray& bytes : {corrupted, whole.chopped(5)})
            VERIFY_CONTAINS(getErrorMessage([&] { decoded(bytes, "bad.nii.gz"); }), "damaged");
    }

    void anArrayWithABadChecksumIsRefusedWhole()
    {
        constexpr int imageCount = 300; // more than one block of `Records`
        m_scratch.write("crc/train-labels-idx1-ubyte", idx({imageCount}, QByteArray(imageCount, 1)));
        const QString name = "crc/train-images-idx3-ubyte.gz";
        QByteArray bytes = readFile(writeGzip(name, idx({imageCount, 64, 64}, QByteArray(imageCount * 4096LL, 1))));
        bytes[bytes.size() - 6] ^= 1;
        m_scratch.write(name, bytes);
        VERIFY_CONTAINS(getErrorMessage([&] { inspectDataset({m_scratch.filePath("crc")}, ignoreProgress); }),
                        "ubyte.gz: The gzip file is damaged");
    }

    void aTimeSeriesGivesOneTimePoint()
    {
        const QString path = m_scratch.write("series.nii", encodeTimeSeries(5, 7));
        const Contents contents = openImages(path, {})->contents();
        QCOMPARE(contents.parts.size(), 3U);
        VERIFY_CONTAINS(contents.notes.join(' '), "first time point");
        QVERIFY(contents.tags.contains(std::pair<QString, QString>("slice_thickness", "3")));
        const cv::Mat slice = decodeNamed(path + "#slice-1", {.channels = {"5", "2"}}).pixels;
        QCOMPARE(slice.size(), cv::Size(4, 8)); // voxels of 1 × 2 mm
        QCOMPARE(slice.at<cv::Vec3f>(0, 3), cv::Vec3f(407, 107, 0));
    }

    void aTruncatedMultipageTiffIsDamaged()
    {
        const QString path = m_scratch.filePath("pages.tif");
        writeTiff(path, std::vector(10, randomImage({32, 32}, CV_8UC1, 256, 0)), {});
        QCOMPARE(openImages(path, {})->contents().parts.size(), 10U);
        const QByteArray whole = readFile(path);
        for (int tenths = 2; tenths < 10; ++tenths)
            VERIFY_CONTAINS(getErrorMessage([&] { decoded(whole.left(whole.size() * tenths / 10 + 300)); }), "damaged");
        writeTiff(path, {cv::Mat1b(8, 8, 1)}, {.description = "ImageJ=1.54\nimages=10\n"});
        VERIFY_CONTAINS(getErrorMessage([&] { decodeImage(path); }), "1 of 10 pages");
    }

    void nonSquarePixelsAreResampledInAnyFormat()
    {
        QImage image(40, 10, QImage::Format_RGB888);
        image.fill(Qt::gray);
        image.setDotsPerMeterX(20000);
        image.setDotsPerMeterY(5000);
        for (const char* name : {"aspect.png", "aspect.jpg", "aspect.bmp"}) {
            QVERIFY(image.save(m_scratch.filePath(name)));
            QCOMPARE(decodeImage(m_scratch.filePath(name)).size(), cv::Size(40, 40));
        }
        writeTiff(m_scratch.filePath("aspect.tif"), {cv::Mat1b(10, 40, 1)}, {.pixelsPerCentimetre = {200, 50}});
        QCOMPARE(decodeImage(m_scratch.filePath("aspect.tif")).size(), cv::Size(40, 40));
    }

    void arraysOfAnUnknownSplitAreSkipped()
    {
        QList<std::pair<QByteArray, QByteArray>> members;
        for (const QByteArray name : {"train", "external_test", "test"})
            members +=
                {{name + "_images.npy",
                  npy("|u1", "4, 8, 8", bytesOf(randomImage({8, 32}, CV_8UC1, 256, static_cast<int>(name.size()))))},
                 {name + "_labels.npy", npy("|u1", "4,", QByteArray("\0\1\0\1", 4))}};
        const Dataset dataset = inspectDataset({writeZip(m_scratch.filePath("parts.npz"), members)}, ignoreProgress);
        QCOMPARE(dataset.images.size(), 8U);
        QCOMPARE(dataset.getIndices(Split::Test).size(), 4U);
        VERIFY_CONTAINS(dataset.skipped.at(0).reason, "external_test_images");
    }

    void arraysGiveBackEveryImageWithItsLabel()
    {
        QRandomGenerator generator(2);
        for (int trial = 0; trial < 20; ++trial) {
            const int side = 5 + generator.bounded(200);
            const int count = 2 + generator.bounded(30);
            const int channels = 1 + 2 * generator.bounded(2);
            const bool deep = generator.bounded(2) == 1;
            const cv::Mat images =
                randomImage({side, count * side}, CV_MAKETYPE(deep ? CV_16U : CV_8U, channels), 999, trial);
            std::vector<qint64> labels(count);
            std::ranges::generate(labels, [&] { return generator.bounded(3); });
            const QByteArray shape =
                QString("%1, %2, %2%3").arg(count).arg(side).arg(channels == 3 ? ", 3" : "").toUtf8();
            const Dataset dataset = inspectDataset(
                {writeZip(m_scratch.filePath("a.npz"),
                          {{"train_images.npy", npy(deep ? "<u2" : "|u1", shape, bytesOf(images))},
                           {"train_labels.npy", npy("<i8", QByteArray::number(count) + ", 1", bytesOf(labels))}})},
                ignoreProgress);
            QCOMPARE(std::ssize(dataset.images), count);
            SourceImages sources(dataset);
            for (int index = count - 1; index >= 0; --index) {
                QCOMPARE(dataset.classes[dataset.images[index].label].toInt(), labels[index]);
                QVERIFY(
                    same(sources.readValues(dataset.images[index]), images.rowRange(index * side, (index + 1) * side)));
            }
        }
    }

    void anArrayFileCutAnywhereLosesNoImageSilently()
    {
        m_scratch.write("idx/train-labels-idx1-ubyte", idx({2}, "\1\2"));
        const QByteArray whole = idx({2, 2, 2}, "abcdefgh");
        for (int length = 0; length <= whole.size(); ++length) {
            m_scratch.write("idx/train-images-idx3-ubyte", whole.left(length));
            Dataset dataset;
            const QString error =
                getErrorMessage([&] { dataset = inspectDataset({m_scratch.filePath("idx")}, ignoreProgress); });
            QCOMPARE(std::ssize(dataset.images), std::max(0, length - 16) / 4);
            QVERIFY(!error.isEmpty() || dataset.images.size() + dataset.skipped.size() == 2);
        }
    }

    void damagedFilesAreReadOrRefused()
    {
        const cv::Mat image = randomImage({20, 20}, CV_8UC3, 256, 0);
        writeTiff(m_scratch.filePath("a.tif"), {image(cv::Rect(0, 0, 4, 4))}, {});
        const QByteArray array = npy("|u1", "2, 5, 5", QByteArray(50, 1));
        QRandomGenerator generator(3);
        for (const auto& [name, whole] :
             std::map<QString, QByteArray>{{"a.jpg", encoded("JPEG", image)},
                                           {"a.png", encoded("PNG", image)},
                                           {"a.bmp", encoded("BMP", image)},
                                           {"a.tif", readFile(m_scratch.filePath("a.tif"))},
                                           {"a.nii", nifti({0, 1, 2}, {})},
                                           {"a.npz", array},
                                           {"x-images-idx3-ubyte", idx({2, 2, 2}, "abcdefgh")}}) {
            int refused = 0;
            for (int trial = 0; trial < 150; ++trial) {
                const QString path = m_scratch.write(name, mangled(whole, generator));
                if (name == "a.npz")
                    writeZip(path, {{"images.npy", readFile(path)}});
                refused += getErrorMessage([&] { decodeImage(path); }).isEmpty() ? 0 : 1;
            }
            QVERIFY2(refused > 10, qPrintable(name));
        }
    }

    void sizesPastTheLimitsAreRefusedFromTheHeader()
    {
        VERIFY_CONTAINS(getErrorMessage([&] { decoded("P5 20000 20000 999 "); }), "limit");
        VERIFY_CONTAINS(getErrorMessage([&] { decoded(idx({6'000'000, 2, 2}, {}), "x-images-idx3-ubyte"); }),
                        "5,000,000");
    }

    void aTileTakesTheSmallestRegionThatCoversIt()
    {
        QRandomGenerator generator(4);
        for (int trial = 0; trial < 100; ++trial) {
            const cv::Rect inner(generator.bounded(500), generator.bounded(500), 1 + generator.bounded(400),
                                 1 + generator.bounded(400));
            const auto tiles = annotateTiles('[' + encodeAnnotation(inner, "tumour") + ',' +
                                                 encodeAnnotation({0, 0, 1000, 1000}, "stroma") + ']',
                                             {10, 10}, 100);
            for (int tile = 0; tile < 100; ++tile) {
                const int covered = (inner & cv::Rect(tile % 10 * 100, tile / 10 * 100, 100, 100)).area();
                const QString name = tiles.classes.value(tiles.classOfTile(tile));
                QVERIFY(name == "tumour"   ? covered > 5500
                        : name == "stroma" ? covered < 3500
                                           : covered > 0 && covered < 9500);
            }
        }
    }

    void slidesAreCutIntoTissueTilesThatStayTogether()
    {
        for (int slide = 0; slide < 6; ++slide) {
            cv::Mat3b image(256, 384, cv::Vec3b(245, 245, 245));
            image.colRange(0, 256) = cv::Scalar(180, 90, 160);
            image += randomImage(image.size(), CV_8UC3, 5, slide);
            createDirectory(m_scratch.filePath("slides/normal"));
            writeTiff(m_scratch.filePath(QString("slides/normal/%1.tif").arg(slide)),
                      {image, resizeImage(image, {192, 128})}, {.tileSize = 64, .layout = TiffOptions::ReducedPages});
            if (slide < 3)
                m_scratch.write(QString("slides/normal/%1.geojson").arg(slide),
                                encodeAnnotation({64, 0, 300, 64}, "Tumor"));
        }
        DataSource source{.path = m_scratch.filePath("slides"), .reading = {.tileSize = 64}};
        const Dataset dataset = inspectDataset(source, ignoreProgress);
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"Tumor", 9}, {"normal", 48}}));
        QCOMPARE(dataset.images[0].file, "normal/0.tif#x64-y0");
        QCOMPARE(dataset.getIndices(Split::Validation).size(), 3U + 16);
        QVERIFY(dataset.skipped.empty());
        source.reading = {.tileSize = 64, .tilesPerSlide = 5, .annotations = false};
        QCOMPARE(inspectDataset(source, ignoreProgress).labelCounts, (QMap<QString, int>{{"normal", 30}}));
    }
};

REGISTER_SUITE(FormatTest)

} // namespace biaslens::test

#include "FormatTest.moc"
