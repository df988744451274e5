#include "core/dataset/SourceImages.h"
#include "core/imageio/DicomText.h"
#include "core/imageio/DicomValues.h"
#include "core/imageio/ImageOps.h"
#include "core/import/Import.h"
#include "core/project/DatasetStore.h"
#include "core/workflow/Study.h"
#include "tests/ImageWriters.h"

#include <QElapsedTimer>
#include <opencv2/imgproc.hpp>

namespace biaslens::test {

class DicomTest : public QObject {
    Q_OBJECT

    static std::vector<float> shown(const QByteArray& file, bool ownWindow)
    {
        return cv::Mat1f(decodeNamed(Scratch().write("IM0001", file), {.ownWindow = ownWindow}).pixels);
    }

private slots:
    void valuesGoThroughRescaleWindowAndPolarity()
    {
        // The last two are -1 and 100, with rubbish above their 12 bits.
        const std::vector<quint16> pixels{0, 50, 2000, 0x0FFF, 0xA064};
        DicomAttributes attributes{{0x00280103, encodeWord(1)},
                                   {0x00281050, "0\\9"},
                                   {0x00281051, "256\\9"},
                                   {0x00281052, "-10.5"},
                                   {0x00281053, "0.5"}};
        QCOMPARE(shown(encodeDicom(pixels, attributes), false), (std::vector{-10.5F, 14.5F, 989.5F, -11.F, 39.5F}));
        attributes[0x00281052] = "-10";
        attributes[0x00281053] = "1";
        QCOMPARE(shown(encodeDicom(pixels, attributes), true), (std::vector<float>{118, 168, 255, 117, 218}));
        attributes[0x00280004] = "MONOCHROME1";
        QCOMPARE(shown(encodeDicom(pixels, attributes), true), (std::vector<float>{137, 87, 0, 138, 37}));
        QCOMPARE(shown(encodeDicom({0, 4095}, {{0x00280004, "MONOCHROME1"}}), true), (std::vector<float>{4095, 0}));
    }

    void aChosenWindowBecomesTheSetsRange()
    {
        const Scratch scratch;
        for (int i = 0; i < 8; ++i)
            scratch.write(QString("set/%1/%2").arg(i % 2).arg(i),
                          encodeDicom({static_cast<quint16>(i), 9, 20, static_cast<quint16>(i % 2 ? 3000 : 30)}, {}));
        DataSource source{scratch.filePath("set")};
        VERIFY_CONTAINS(inspectDataset(source, ignoreProgress).notes.join(' '), "nearly black");
        source.reading = {.windowLevel = 40, .windowWidth = 100};
        importStudy(scratch.filePath("p.biaslens"), source, ignoreProgress);
        const Dataset dataset = *reopenStudy(scratch.filePath("p.biaslens")).dataset;
        QVERIFY(dataset.range.low == -10 && dataset.range.high == 90 && dataset.source.reading == source.reading);
    }

    void tagsBecomeColumnsPatientsStayTogetherAndNamesStayOut()
    {
        const Scratch scratch;
        for (int i = 0; i < 40; ++i)
            scratch.write(QString("set/%1/%2").arg(i % 2 ? "ill" : "well").arg(i),
                          encodeDicom({static_cast<quint16>(i), 900, static_cast<quint16>(50 + i), 7},
                                      {{0x00080005, "ISO_IR 100"},
                                       {0x00080070, i % 4 ? "Acme" : "R\xF6ntgen"},
                                       {0x00100010, "Secret^Name"},
                                       {0x00100020, "HOSPITAL" + QByteArray::number(i / 4)},
                                       {0x00100030, "19511224"},
                                       {0x00280008, "2"},
                                       {0x00280011, encodeWord(2)}}));
        const Study study =
            importStudy(scratch.filePath("p.biaslens"),
                        {.path = scratch.filePath("set"), .reading = {.ownWindow = true}}, ignoreProgress);
        const Dataset& dataset = *study.dataset;
        QCOMPARE(dataset.images.size(), 80U);
        QCOMPARE(dataset.images[1].file, "ill/1#frame-2");
        QCOMPARE(dataset.images[40].metadata[findColumn(dataset, "manufacturer")], "Röntgen");
        QCOMPARE(dataset.getIndices(Split::Validation).size(), 8U);
        QSet<int> heldOutPatients;
        for (const int index : dataset.getIndices(Split::Validation))
            heldOutPatients += dataset.images[index].path.section('/', 1).toInt() / 4;
        QCOMPARE(heldOutPatients.size(), 1);
        for (const char* secret : {"Secret", "19511224", "HOSPITAL"})
            QVERIFY2(!readFile(study.project->path()).contains(secret), secret);
    }

    void aWindowAppliesBeforeInversion()
    {
        const Scratch scratch;
        for (const char* photometric : {"MONOCHROME1", "MONOCHROME2"})
            scratch.write(QString("set/%1/0.dcm").arg(photometric),
                          encodeDicom({0, 750, 850, 1250, 4095}, {{0x00280004, photometric}}));
        const Dataset dataset = inspectDataset(
            {.path = scratch.filePath("set"), .reading = {.windowLevel = 1000, .windowWidth = 500}}, ignoreProgress);
        SourceImages sources(dataset);
        QCOMPARE(std::vector<uchar>(sources.read(dataset.images[0])), (std::vector<uchar>{255, 255, 204, 0, 0}));
        QCOMPARE(std::vector<uchar>(sources.read(dataset.images[1])), (std::vector<uchar>{0, 0, 51, 255, 255}));
    }

    void paddingRangeTakesTheDarkestValue()
    {
        DicomAttributes attributes{{0x00280101, encodeWord(16)},
                                   {0x00280102, encodeWord(15)},
                                   {0x00280103, encodeWord(1)},
                                   {0x00280120, encodeWord(-32768)},
                                   {0x00280121, encodeWord(-32000)}};
        const std::vector pixels{static_cast<quint16>(-32768), static_cast<quint16>(-32400),
                                 static_cast<quint16>(-32000), static_cast<quint16>(-900), static_cast<quint16>(900)};
        QCOMPARE(shown(encodeDicom(pixels, attributes), false), (std::vector<float>{-900, -900, -900, -900, 900}));
        attributes = {{0x00280004, "MONOCHROME1"}, {0x00280120, encodeWord(4095)}, {0x00280121, encodeWord(4000)}};
        QCOMPARE(shown(encodeDicom({4095, 4001, 95, 1095}, attributes), false),
                 (std::vector<float>{3000, 3000, 4000, 3000}));
    }

    void nonSquarePixelsAreResampled()
    {
        const Scratch scratch;
        const auto decode = [&](quint32 tag, const char* value) {
            return decodeNamed(scratch.write("a.dcm", encodeDicomImage(cv::Mat1w(24, 48, 9), {{tag, value}})), {});
        };
        for (const quint32 tag : {0x00280030, 0x00181164, 0x00182010, 0x00280034})
            QCOMPARE(decode(tag, "2\\1").pixels.size(), cv::Size(48, 48));
        QCOMPARE(decode(0x00280030, "1\\2").pixels.size(), cv::Size(96, 24));
        QCOMPARE(decode(0x00280030, "1\\2").pixelMm, 1.0);
        QCOMPARE(decode(0x00280030, "0\\0").pixels.size(), cv::Size(48, 24));
    }

    void textIsDecodedInItsCharacterSet()
    {
        const Scratch scratch;
        const QByteArray file = encodeDicom(
            {1, 2}, {{0x00080005, "\\ISO 2022 IR 87"}, {0x00080080, "\x1B$BEl5~IB1!\x1B(B"}, {0x00200060, "R"}});
        const auto tags = openImages(scratch.write("a.dcm", file), {})->contents().tags;
        QVERIFY(tags.contains(std::pair<QString, QString>("institution", "東京病院")));
        QVERIFY(tags.contains(std::pair<QString, QString>("laterality", "R")));
        QCOMPARE(decodeDicomText("\xD4\xCF\xC0\xDE^\x1B$B;3ED\x1B(J", "ISO 2022 IR 13\\ISO 2022 IR 87"), "ﾔﾏﾀﾞ^山田");
        QCOMPARE(decodeDicomText("\x1B$)C\xFB\xF3", "\\ISO 2022 IR 149"), "洪");
        QCOMPARE(decodeDicomText("\x1B$)C\xFB\xF3", "ISO 2022 IR 149"), "洪");
        QCOMPARE(decodeDicomText("\x1B$)A\xCD\xF5", "\\ISO 2022 IR 58"), "王");
        QCOMPARE(decodeDicomText("\xCD\xF5", "GB18030"), "王");
        QCOMPARE(decodeDicomText("Z\xFCrich", "ISO 2022 IR 100"), "Zürich");
        QCOMPARE(decodeDicomText("\xBB\xEE", "ISO_IR 144"), "Лю");
    }

    void burnedInTextAndBitDepthAreRecorded()
    {
        const Scratch scratch;
        scratch.write("set/a/0.dcm", encodeDicom({1, 2}, {{0x00280301, "YES"}}));
        scratch.write("set/a/1.dcm", encodeDicom({1, 3}, {{0x00080008, "DERIVED\\SECONDARY\\SCREEN SAVE"}}));
        scratch.write("set/a/2.dcm", encodeDicom({1, 4}, {{0x00280301, "NO"}}));
        const Dataset dataset = inspectDataset({scratch.filePath("set")}, ignoreProgress);
        QCOMPARE(dataset.images.size(), 3U);
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(dataset.images[index].facts.hasBurnedInText, index < 2);
            QCOMPARE(dataset.images[index].facts.bitDepth, 12);
        }
    }

    void zeroFilledAndOversizedFilesAreRefusedQuickly()
    {
        const Scratch scratch;
        const QByteArray whole = encodeDicomImage(cv::Mat1w(4, 4, 9), {});
        const auto decodePadded = [&](const QByteArray& bytes, qint64 size) {
            const QString path = scratch.write("a.dcm", bytes);
            QFile::resize(path, size); // sparse
            return getErrorMessage([&] { decodeImage(path); });
        };
        QElapsedTimer timer;
        timer.start();
        for (qsizetype length = 140; length < whole.size() - 40; length += 7)
            QVERIFY2(!decodePadded(whole.left(length), 200'000'000).isEmpty(), qPrintable(QString::number(length)));
        VERIFY_CONTAINS(decodePadded(whole.left(200), 200'000'000), "damaged");
        VERIFY_CONTAINS(decodePadded(whole, 2'300'000'000), "2 GB");
        QCOMPARE(decodePadded(whole, 200'000'000), "");
        QVERIFY(timer.elapsed() < 10'000);
    }

    void segmentedPalettesExpandToTheirRamps()
    {
        QRandomGenerator generator(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<std::uint16_t> words{0, 1, 7};
            std::vector<float> expected{7};
            for (int segment = generator.bounded(6); segment > 0; --segment) {
                const int length = 1 + generator.bounded(9);
                const int slope = generator.bounded(50);
                const bool linear = generator.bounded(2) == 1;
                words.insert(words.end(), {linear, static_cast<std::uint16_t>(length)});
                for (int step = 1; step <= length; ++step) {
                    expected.push_back(expected.back() + static_cast<float>(slope));
                    if (!linear || step == length)
                        words.push_back(static_cast<std::uint16_t>(expected.back()));
                }
            }
            QCOMPARE(expandSegments(words), expected);
            words.pop_back();
            VERIFY_CONTAINS(getErrorMessage([&] { expandSegments(words); }), "palette");
        }
    }

    void aDamagedFileIsReadOrRefused()
    {
        QRandomGenerator generator(2);
        const Scratch scratch;
        const QByteArray whole =
            encodeDicom(std::vector<quint16>(8, 1), {{0x00280008, "2"}, {0x00280011, encodeWord(4)}});
        int refused = 0;
        for (int trial = 0; trial < 500; ++trial)
            refused +=
                getErrorMessage([&] { decodeImage(scratch.write("a.dcm", mangled(whole, generator))); }).isEmpty() ? 0
                                                                                                                   : 1;
        QVERIFY(refused > 100 && refused < 500);
    }

    void runLengthDataIsReadAndFalseOffsetsAreRefused()
    {
        const auto file = [](quint32 secondSegment) {
            const auto item = [](quint16 tag, const QByteArray& value) {
                return encodeWord(0xFFFE) + encodeWord(tag) + bytesOf<quint32>({static_cast<quint32>(value.size())}) +
                       value;
            };
            const auto number = [](int tag, int value) {
                return encodeWord(0x28) + encodeWord(tag) + "US" + encodeWord(2) + encodeWord(value);
            };
            // High bytes, then low bytes, each as one value twice.
            const QByteArray frame = bytesOf<quint32>({2, 64, secondSegment}).leftJustified(64, 0) + "\xFF\x01\xFF\x02";
            return QByteArray(128, 0) + "DICM" + encodeWord(2) + encodeWord(0x10) + "UI" + encodeWord(20) +
                   QByteArray("1.2.840.10008.1.2.5", 20) + number(2, 1) + encodeWord(0x28) + encodeWord(4) + "CS" +
                   encodeWord(12) + "MONOCHROME2 " + number(0x10, 1) + number(0x11, 2) + number(0x100, 16) +
                   encodeWord(0x7FE0) + encodeWord(0x10) + "OB" + encodeWord(0) + QByteArray(4, '\xFF') +
                   item(0xE000, {}) + item(0xE000, frame) + item(0xE0DD, {});
        };
        QCOMPARE(shown(file(66), false), (std::vector<float>{258, 258}));
        VERIFY_CONTAINS(getErrorMessage([&] { shown(file(1 << 30), false); }), "run-length");
    }

    void publicFilesMatchTheirExpectedPictures()
    {
        const QDir folder(qEnvironmentVariable("BIASLENS_DICOM"));
        if (!folder.exists("expected"))
            QSKIP("Set BIASLENS_DICOM to a folder of pydicom's test files, with its pictures of them in expected/.");
        for (const QFileInfo& file : QDir(folder.filePath("expected")).entryInfoList({"*.png"})) {
            if (file.fileName().contains("32bit"))
                continue;
            const cv::Mat expected = convertChannels(decodeImage(file.filePath()), 3);
            const Decoded decoded = decodeNamed(folder.filePath(file.completeBaseName() + ".dcm"), {.ownWindow = true});
            const cv::Mat shrunk = convertChannels(resizeImage(toEightBit(decoded.pixels, {}), expected.size()), 3);
            QVERIFY2(cv::norm(shrunk, expected, cv::NORM_L1) <= 4 * 3.0 * double(expected.total()),
                     qPrintable(file.fileName()));
        }
    }
};

REGISTER_SUITE(DicomTest)

} // namespace biaslens::test

#include "DicomTest.moc"
