#include "tests/Tables.h"

namespace biaslens::test {

/// Segmentation masks stay with their images, and are never images themselves.
class MaskTest : public QObject {
    Q_OBJECT

    static QString expandFormat(QString format, int row)
    {
        return format.replace("{c}", row % 2 ? "benign" : "malignant").replace("{n}", QString::number(100 + row));
    }

    static void verifyMasks(const Dataset& dataset, const QString& imageFormat, const QString& maskFormat)
    {
        QCOMPARE(countClasses(dataset), (ClassCounts{{"benign", 6}, {"malignant", 6}}));
        QMap<QString, QString> expected;
        QMap<QString, QString> actual;
        for (int row = 0; row < 12; ++row) {
            expected[expandFormat(imageFormat, row)] = expandFormat(maskFormat, row);
            actual[dataset.images[row].path] = dataset.images[row].maskPath;
        }
        QCOMPARE(actual, expected);
    }

private slots:
    void masksArePairedWithTheirImages_data()
    {
        QTest::addColumn<QString>("image");
        QTest::addColumn<QStringList>("masks");
        QTest::newRow("suffix") << "{c}/{c} ({n}).png"
                                << QStringList{"{c}/{c} ({n})_mask.png", "{c}/{c} ({n})_mask_1.png"};
        QTest::newRow("prefix") << "{c}/{n}.png" << QStringList{"{c}/mask_{n}.png"};
        QTest::newRow("within the class") << "{c}/images/{n}.png" << QStringList{"{c}/masks/{n}.png"};
        QTest::newRow("beside the classes") << "{c}/{n}.png" << QStringList{"masks/{n}.png"};
        QTest::newRow("parallel tree") << "images/{c}/{n}.png" << QStringList{"masks/{c}/{n}.png"};
        QTest::newRow("both") << "images/{c}/{n}.png" << QStringList{"GroundTruth/{n}_segmentation.png"};
        QTest::newRow("sequence") << "{c}/{n}_t1.png" << QStringList{"{c}/{n}_seg.png"};
    }
    void masksArePairedWithTheirImages()
    {
        QFETCH(QString, image);
        QFETCH(QStringList, masks);
        const Scratch scratch;
        for (int row = 0; row < 12; ++row)
            for (const QString& format : masks + QStringList{image})
                scratch.image(expandFormat(format, row));
        verifyMasks(inspectSource({scratch.path()}), image, masks.first());
        for (const QString& cell : {image, image.section('/', -1).chopped(4)}) {
            const auto createRow = [&](int row) { return expandFormat(cell + ",{c}", row); };
            verifyMasks(inspectSource({writeRows(scratch, "t.csv", "id,label", 12, createRow)}), image, masks.first());
        }
    }

    void aColumnMayNameTheMasks()
    {
        const Scratch scratch;
        const QString table = writeRows(scratch, "t.csv", "mask_path,scan,label", 12, [&](int row) {
            scratch.image(expandFormat("a/{n}.png", row));
            scratch.image(expandFormat("b/x{n}.png", row));
            return expandFormat("b/x{n}.png,a/{n}.png,{c}", row);
        });
        verifyMasks(inspectSource({table}), "a/{n}.png", "b/x{n}.png");
    }

    void aMaskWithoutAnImageIsListed()
    {
        const Scratch scratch;
        const QString pets = scratch.pets("pets", 2);
        for (const char* mask : {"cat/0_mask.png", "cat/1_mask.png", "cat/7_mask.png"})
            scratch.image(QString("pets/") + mask);
        const Dataset dataset = inspectSource({pets});
        QCOMPARE(dataset.images.size(), 4U);
        QCOMPARE(dataset.skipped.at(0).file, "cat/7_mask.png");
        QCOMPARE(inspectSource({.path = pets, .maskColumn = noSuchColumn}).images.size(), 7U);
    }

    void maskMayBeAClass()
    {
        const Scratch scratch;
        for (int row = 0; row < 6; ++row)
            scratch.image(QString("%1/%2.png").arg(row % 2 ? "mask" : "no_mask").arg(row / 2));
        QCOMPARE(countClasses(inspectSource({scratch.path()})), (ClassCounts{{"mask", 3}, {"no_mask", 3}}));
    }
};

REGISTER_SUITE(MaskTest)

} // namespace biaslens::test

#include "MaskTest.moc"
