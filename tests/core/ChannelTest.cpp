#include "app/gui/ReadingForm.h"
#include "core/imageio/Channels.h"
#include "core/imageio/ImageOps.h"
#include "tests/ImageWriters.h"

#include <QLineEdit>
#include <QSignalSpy>

namespace biaslens::test {

class ChannelTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Page n holds the value n.
    QString writePages(int pageCount, const QByteArray& description) const
    {
        std::vector<cv::Mat> pages(pageCount);
        for (int page = 0; page < pageCount; ++page)
            pages[page] = cv::Mat1w(4, 4, static_cast<ushort>(page));
        return writeTiff(m_scratch.filePath("a.tif"), pages, {.description = description});
    }

    /// The channel values of each part's first pixel.
    static QList<QList<int>> readFirstPixels(const QString& path, const QStringList& channels = {})
    {
        const StackPointer stack = openImages(path, {.channels = channels});
        QList<QList<int>> pixels;
        for (const Part& part : stack->contents().parts) {
            const cv::Mat1i values = stack->read(part.number, 0).pixels({0, 0, 1, 1}).clone().reshape(1);
            pixels += QList<int>(values.begin(), values.end());
        }
        return pixels;
    }

private slots:
    void pagesAreGroupedInTheDescribedOrder()
    {
        const QList<QList<int>> channelsFirst{{0, 1, 2}, {3, 4, 5}};
        const QList<QList<int>> slicesFirst{{0, 2, 4}, {1, 3, 5}};
        QCOMPARE(
            readFirstPixels(writePages(6, encodeOmeXml("DimensionOrder='XYCZT' SizeC='3' SizeZ='2'", "<TiffData/>"))),
            channelsFirst);
        QCOMPARE(readFirstPixels(writePages(6, encodeOmeXml("DimensionOrder='XYZCT' SizeC='3' SizeZ='2'", ""))),
                 slicesFirst);
        QCOMPARE(readFirstPixels(writePages(6, "ImageJ=1.54\nimages=6\nchannels=3\nslices=2\n")), channelsFirst);
        QCOMPARE(readFirstPixels(writePages(6, R"({"shape": [3, 2, 4, 4], "axes": "CZYX"})")), slicesFirst);
        QCOMPARE(readFirstPixels(writePages(3, encodeOmeXml("DimensionOrder='XYCZT' SizeC='2'",
                                                            "<TiffData IFD='2'/><TiffData IFD='1' FirstC='1'/>"))),
                 (QList<QList<int>>{{2, 1, 0}}));
        QCOMPARE(readFirstPixels(writePages(2, "")), (QList<QList<int>>{{0}, {1}}));
    }

    void channelsAreSelectedByNameOrNumber()
    {
        const QString path = writePages(
            4, encodeOmeXml(
                   "DimensionOrder='XYCZT' SizeC='4'",
                   "<Channel Name='DAPI'/><Channel Name='CD3'/><Channel Name='CD8'/><Channel Name='CK'/><TiffData/>"));
        VERIFY_CONTAINS(openImages(path, {})->contents().notes.join(' '), "1 DAPI, 2 CD3, 3 CD8, 4 CK");
        QCOMPARE(readFirstPixels(path, {"ck", "3", "CD3"}), (QList<QList<int>>{{3, 2, 1}}));
        QCOMPARE(readFirstPixels(path, {"CD8"}), (QList<QList<int>>{{2}}));
        VERIFY_CONTAINS(getErrorMessage([&] { readFirstPixels(path, {"5"}); }), "4 CK");
    }

    void samplesAndArrayAxesAreChannels()
    {
        const cv::Mat samples = cv::repeat(cv::Mat1b({1, 5}, {10, 11, 12, 13, 14}), 8, 8).reshape(5);
        const QList<QList<int>> expected{{14, 11, 0}};
        QCOMPARE(readFirstPixels(writeTiff(m_scratch.filePath("b.tif"), {samples}, {}), {"5", "2"}), expected);
        const auto writeArray = [&](const QByteArray& shape, const QByteArray& values) {
            return writeZip(m_scratch.filePath("a.npz"), {{"images.npy", npy("|u1", shape, values)}});
        };
        QCOMPARE(readFirstPixels(writeArray("1, 8, 8, 5", bytesOf(samples)), {"5", "2"}), expected);
        QCOMPARE(readFirstPixels(writeArray("1, 2, 8, 8", QByteArray(64, 14) + QByteArray(64, 11))), expected);
        QCOMPARE(readFirstPixels(m_scratch.write("a.png", encodePng(cv::Mat3b(2, 2, {11, 0, 14}))), {"blue", "1"}),
                 expected);
    }

    void missingOrExternalChannelsAreRefused()
    {
        const auto getError = [&](const QByteArray& children) {
            return getErrorMessage(
                [&] { readFirstPixels(writePages(1, encodeOmeXml("DimensionOrder='XYCZT' SizeC='2'", children))); });
        };
        VERIFY_CONTAINS(getError("<TiffData PlaneCount='2'/>"), "1 of 2 pages");
        VERIFY_CONTAINS(
            getError("<TiffData IFD='0'/><TiffData FirstC='1'><UUID FileName='b.tif'>urn:uuid:2</UUID></TiffData>"),
            "several");
    }

    void theOptionTakesOneToThreeChannels()
    {
        QCOMPARE(parseChannelList("DAPI, 3"), (QStringList{"DAPI", "3"}));
        for (const char* text : {"", "0", "1,,2", "1,2,3,4"})
            VERIFY_CONTAINS(getErrorMessage([&] { parseChannelList(text); }), "at most 3");
    }

    void theFormOffersChannels()
    {
        ReadingForm form;
        auto* field = form.findChild<QLineEdit*>("channels");
        QVERIFY(!field->isVisibleTo(&form));
        form.showOptionsFor({"/a.ome.tif"});
        QVERIFY(field->isVisibleTo(&form));
        const QSignalSpy changes(&form, &ReadingForm::changed);
        QTest::keyClicks(field, "DAPI, 3,1,");
        QVERIFY(!changes.isEmpty());
        QCOMPARE(form.options().channels, (QStringList{"DAPI", "3", "1"}));
    }
};

REGISTER_SUITE(ChannelTest)

} // namespace biaslens::test

#include "ChannelTest.moc"
