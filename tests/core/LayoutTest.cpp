#include "core/dataset/Duplicates.h"
#include "core/import/Import.h"
#include "tests/Writers.h"

namespace biaslens::test {

/// How folders and tables turn into labels, patients and a split.
class LayoutTest : public QObject {
    Q_OBJECT

    static Dataset read(const DataSource& source) { return inspectDataset(source, ignoreProgress); }
    static QString error(const DataSource& source)
    {
        return getErrorMessage([&] { read(source); });
    }

    /// Twelve images, whose rows go on with what `rest` gives for each.
    static QString table(const Scratch& scratch, const QByteArray& header, const std::function<QString(int)>& rest)
    {
        QByteArray text = "file," + header + '\n';
        for (int i = 0; i < 12; ++i) {
            scratch.image(QString("img/%1.png").arg(i, 3, 10, QChar('0')));
            text += QString("%1,%2\n").arg(i).arg(rest(i)).toUtf8();
        }
        return scratch.write("labels.csv", text);
    }

private slots:
    void classAndPatientFoldersAreToldApart_data()
    {
        QTest::addColumn<QString>("pattern"); // {c}lass, {p}atient, and {o}wn patient of one class
        QTest::addColumn<int>("patients");
        QTest::newRow("class") << "{c}" << 0;
        QTest::newRow("class, patient") << "{c}/P{o}" << 16;
        QTest::newRow("class, shared patient") << "{c}/P{p}" << 8;
        QTest::newRow("patient, class") << "P{p}/{c}" << 8;
        QTest::newRow("patient of one class") << "P{o}/{c}" << 16;
        QTest::newRow("patient, study, class") << "P{p}/S{o}/{c}" << 8;
        QTest::newRow("split above") << "Train/P{p}/{c}" << 8;
        QTest::newRow("wrapped") << "export/{c}/images" << 0;
    }
    void classAndPatientFoldersAreToldApart()
    {
        QFETCH(QString, pattern);
        QFETCH(int, patients);
        const Scratch scratch;
        for (int i = 0; i < 32; ++i)
            scratch.image(QString(pattern)
                              .replace("{c}", i % 2 ? "ill" : "well")
                              .replace("{p}", QString::number(i % 16 / 2))
                              .replace("{o}", QString::number(i % 16)) +
                          QString("/%1.png").arg(i));
        const Dataset dataset = read({scratch.path()});
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"ill", 16}, {"well", 16}}));
        QSet<QString> found{""};
        for (const ImageRecord& image : dataset.images)
            found += image.patient;
        QCOMPARE(found.size() - 1, patients);
    }

    void twoLevelsThatCouldBeTheClassAreAskedAbout()
    {
        const Scratch scratch;
        scratch.pets("basel", 2);
        scratch.pets("bern", 2);
        VERIFY_CONTAINS(error({scratch.path()}), "“folder 1” (basel, bern) or “folder 2” (cat, dog)");
        const Dataset dataset =
            read({.path = scratch.path(), .labelColumn = "folder 2", .siteColumn = "folder 1", .site = "Bern"});
        QCOMPARE(dataset.classes, QStringList({"cat", "dog"}));
        QCOMPARE(dataset.images.at(dataset.getIndices(Split::Test).at(0)).file, "bern/cat/0.png");
    }

    void labelsAreMergedRenamedLeftOutAndCounted()
    {
        const Scratch scratch;
        const QStringList labels{"mel", "Mel.", "bcc", "nv", "other", "NA"};
        DataSource source{table(scratch, "dx,Patient Name,DOB",
                                [&](int i) { return labels[i % 6] + ",Name" + QString::number(i) + ",1950"; })};
        source.relabel = {{"MEL", "cancer"}, {"bcc", "cancer"}, {"other", ""}};
        const Dataset dataset = read(source);
        QCOMPARE(dataset.classes, QStringList({"cancer", "nv"}));
        QCOMPARE(dataset.images.size(), 8U);
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"", 2}, {"Mel.", 4}, {"bcc", 2}, {"nv", 2}, {"other", 2}}));
        QVERIFY(dataset.columns.isEmpty() && !dataset.images[0].patient.contains("name", Qt::CaseInsensitive));
        source.relabel["typo"] = "x";
        VERIFY_CONTAINS(error(source), "No image has the label “typo”");
    }

    void aFolderUsesTheTableInIt()
    {
        const Scratch scratch;
        table(scratch, "label", [](int i) { return i % 2 ? "a" : "b"; });
        scratch.image("more/x.png");
        QCOMPARE(read({scratch.path()}).classes, QStringList({"a", "b"}));
        QCOMPARE(read({.path = scratch.path(), .labelColumn = "folder 1"}).classes, QStringList({"img", "more"}));
    }

    void aRowMayNameAFolderOfSlices()
    {
        const Scratch scratch;
        scratch.pets("scans", 3);
        const Dataset dataset = read({scratch.write("t.csv", "series,label\nscans/cat,a\nscans\\dog,b\n")});
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"a", 3}, {"b", 3}}));
        QVERIFY(dataset.images[0].patient == dataset.images[2].patient &&
                dataset.images[2].patient != dataset.images[3].patient);
    }

    void theSheetThatNamesImagesIsUsed()
    {
        const Scratch scratch;
        scratch.pets();
        const QByteArray labels = sheetOf({{"file", "label"}, {"pets/cat/0.png", "a"}, {"pets/dog/0.png", "b"}});
        const QString path = scratch.filePath("t.xlsx");
        QCOMPARE(read({writeWorkbook(path, {{"Notes", sheetOf({{"by", "on"}, {"me", "Monday"}})}, {"Data", labels}})})
                     .source.sheet,
                 "Data");
        VERIFY_CONTAINS(error({writeWorkbook(path, {{"Old", labels}, {"New", labels}})}), "Old, New");
        QCOMPARE(read({.path = path, .sheet = "New"}).images.size(), 2U);
    }

    void noPatientCrossesTheSplit()
    {
        const Scratch scratch;
        const QString path = table(scratch, "label,patient,site,set", [](int i) {
            return QString("%1,p%2,%3,%4").arg(i % 2).arg(i / 2).arg(i < 9 ? "A" : "B", i < 3 ? "val" : "train");
        });
        QCOMPARE(read({path}).getIndices(Split::Validation), (std::vector{0, 1}));
        const Dataset dataset = read({.path = path, .siteColumn = "site", .site = "B"});
        QCOMPARE(dataset.getIndices(Split::Test).size(), 3U);
        QCOMPARE(dataset.skipped.at(0).file, "8");
        VERIFY_CONTAINS(error({.path = path, .siteColumn = "site", .site = "C"}), "A, B");
    }

    void duplicatesAreFoundInAnyFormatAndHeldOutTogether()
    {
        const Scratch scratch;
        const QString pets = scratch.pets("set/train");
        for (int i = 0; i < 20; ++i)
            scratch.write(QString("set/train/cat/copy%1.bmp").arg(i),
                          encoded("BMP", decodeImage(pets + QString("/cat/%1.png").arg(i))));
        scratch.write("set/test/cat/a.png", readFile(pets + "/dog/3.png"));
        const Dataset dataset = read({scratch.filePath("set")});
        const auto sets = findDuplicates(dataset);
        QCOMPARE(sets.size(), 21U);
        QVERIFY(sets[0].differentLabels && sets[0].acrossSplit && !sets[1].differentLabels && !sets[1].acrossSplit);
        QCOMPARE(createDuplicateTable(dataset, sets).rows[1][1], "test/cat/a.png");
        QCOMPARE(dataset.testCopies, 1);
    }

    void camelyonGetsTheSplitOfWilds()
    {
        const Scratch scratch;
        QByteArray text = ",patient,node,x_coord,y_coord,tumor,slide,center,split\n";
        for (int i = 0; i < 10; ++i) {
            text += QString("%1,%2,1,64,%1,%3,0,%2,0\n").arg(i).arg(i / 2).arg(i % 2).toUtf8();
            scratch.image(
                QString("patches/patient_00%2_node_1/patch_patient_00%2_node_1_x_64_y_%1.png").arg(i).arg(i / 2));
        }
        scratch.write("metadata.csv", text);
        const Dataset dataset = read({scratch.path()});
        QCOMPARE(dataset.labelCounts, (QMap<QString, int>{{"0", 5}, {"1", 5}}));
        QCOMPARE(dataset.getIndices(Split::Validation), (std::vector{2, 3}));
        QCOMPARE(dataset.images.back().patient, "P3");
    }

    void tooManyClassesAreRefusedBeforeAnyImageIsRead()
    {
        const Scratch scratch;
        QByteArray text = "file,label\n";
        for (int i = 0; i <= 1000; ++i)
            text += scratch.write(QString("%1.png").arg(i), "x").toUtf8() + ',' + QByteArray::number(i) + '\n';
        VERIFY_CONTAINS(error({scratch.write("t.csv", text)}), "more than 1,000 classes");
    }
};

REGISTER_SUITE(LayoutTest)

} // namespace biaslens::test

#include "LayoutTest.moc"
