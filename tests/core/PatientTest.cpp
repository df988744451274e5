#include "core/dataset/DatasetText.h"
#include "core/listing/FileNamePattern.h"
#include "core/listing/IdBehaviour.h"
#include "tests/Tables.h"

#include <QRandomGenerator>

namespace biaslens::test {

/// How patients are recognised in columns, paths and file names.
class PatientTest : public QObject {
    Q_OBJECT

    static constexpr int asksUser = -1;

    /// 48 images: 12 patients with one label and four images each. In `format`, {p} is the patient, {P} a long id, {i}
    /// the image's index within the patient, {n} the row, {c} the class and {s} one of six sites.
    static QString expandFormat(QString format, int row)
    {
        return format.replace("{p}", QString::number(row / 4))
            .replace("{P}", padNumber(1280 + 7 * (row / 4), 8))
            .replace("{a}", QChar('A' + row / 4))
            .replace("{i}", QString::number(row % 4))
            .replace("{n}", QString::number(row))
            .replace("{s}", QString::number(row / 8))
            .replace("{c}", row / 4 % 2 ? "climbing" : "diving");
    }

    static QString writeFilesAndTable(const Scratch& scratch, const QString& fileFormat,
                                      const QString& column = "unused", const QString& cellFormat = {})
    {
        return writeRows(scratch, "labels.csv", "file,label," + column, 48, [&](int row) {
            scratch.image(expandFormat(fileFormat, row));
            return expandFormat(fileFormat + ",{c}," + cellFormat, row);
        });
    }

    static void verifyPatients(const DataSource& source, int expectedCount)
    {
        if (expectedCount == asksUser) {
            VERIFY_CONTAINS(getImportError(source), "may identify");
            QCOMPARE(inspectSource({.path = source.path, .patientColumn = noSuchColumn}).patientCount, 0);
            return;
        }
        QCOMPARE(getImportError(source), "");
        const Dataset dataset = inspectSource(source);
        QCOMPARE(dataset.patientCount, expectedCount);
        QCOMPARE(getDatasetNotes(dataset).join(' ').contains("No patients are known"), expectedCount == 0);
        QHash<QString, Split> splits;
        for (const ImageRecord& image : dataset.images)
            QVERIFY(image.patient.isEmpty() ||
                    *splits.insert(image.patient, splits.value(image.patient, image.split)) == image.split);
        const Dataset again = inspectSource(dataset.source);
        QCOMPARE(again.patientCount, expectedCount);
        QCOMPARE(again.getIndices(Split::Validation), dataset.getIndices(Split::Validation));
    }

private slots:
    void columnsAreJudgedByTheirValues_data()
    {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<int>("patientCount");
        for (const char* name : {"Patientennummer", "NIP", "person_id", "eid", "donor_id", "mouse_id", "患者", "q7"})
            QTest::newRow(name) << name << "{P}" << 12;
        QTest::newRow("short id by name") << "Patient No." << "{p}" << 12;
        QTest::newRow("name by name") << "Name of patient" << "Jane {a}" << 12;
        QTest::newRow("id by prefix") << "who" << "subject_{p}" << 12;
        QTest::newRow("short code") << "who" << "K{p}" << asksUser;
        QTest::newRow("short number") << "Tiernummer" << "{p}" << asksUser;
        QTest::newRow("name") << "who" << "Jane {a}" << asksUser;
        QTest::newRow("pseudonym") << "who" << "患者{a}" << asksUser;
        QTest::newRow("case or control") << "case" << "{c}" << 0;
        QTest::newRow("site") << "site_id" << "{P}" << 0;
        QTest::newRow("site by prefix") << "where" << "hospital{p}" << 0;
        QTest::newRow("age") << "age" << "4{p}" << 0;
        QTest::newRow("measurement") << "crp" << "{p}.5" << 0;
        QTest::newRow("reader") << "reader_id" << "R{p}" << 0;
        QTest::newRow("fold") << "fold" << "{p}" << 0;
        QTest::newRow("index") << "q7" << "{i}" << 0;
        QTest::newRow("slide") << "slide_id" << "{P}" << 0;
    }
    void columnsAreJudgedByTheirValues()
    {
        QFETCH(QString, column);
        QFETCH(QString, cell);
        QFETCH(int, patientCount);
        const Scratch scratch;
        verifyPatients({writeFilesAndTable(scratch, "img/{n}.png", column, cell)}, patientCount);
    }

    void pathsAreJudgedByTheirValues_data()
    {
        QTest::addColumn<int>("patientCount");
        for (const char* format :
             {"train/patient{P}/study{i}/view1.png", "{P}_00{i}.png", "files/p1{s}/p{P}/s{n}/a.png", "{c}_{P}_{i}.png",
              "person{p}_bacteria_{n}.png", "sub-{p}/sub-{p}_run-{i}.png", "TCGA-A1-1{a}00-0{i}.png"})
            QTest::newRow(format) << 12;
        for (const char* format : {"{p}_{i}.png", "K{p}/{i}.png"})
            QTest::newRow(format) << asksUser;
        for (const char* format : {"{c}_{n}.png", "{c}/{c} ({n}).png", "images_00{s}/{n}.png", "site{p}/{n}.png",
                                   "ISIC_{n}.png", "2020011{s}_{n}.png", "slide{p}_{i}.png"})
            QTest::newRow(format) << 0;
    }
    void pathsAreJudgedByTheirValues()
    {
        QFETCH(int, patientCount);
        const Scratch scratch;
        verifyPatients({writeFilesAndTable(scratch, QTest::currentDataTag())}, patientCount);
    }

    void numberedShardsAreNotPatients()
    {
        const auto assessDirectories = [](int imagesPerDirectory) {
            QStringList ids;
            QStringList labels;
            for (int image = 0; image < 200 * imagesPerDirectory; ++image) {
                ids += QString::number(image / imagesPerDirectory);
                labels += QString::number(image % 2);
            }
            return assessIds(ids, labels, ColumnTopic::Unknown, IdOrigin::Path).kind;
        };
        QCOMPARE(assessDirectories(500), IdKind::None);
        QCOMPARE(assessDirectories(155), IdKind::PossiblePatient);
    }

    void slidesKeepTheirTilesTogether()
    {
        const Scratch scratch;
        const Dataset dataset = inspectSource({writeFilesAndTable(scratch, "img/{n}.png", "slide_id", "{P}")});
        QCOMPARE(dataset.images[3].patient, "G1");
        QCOMPARE(dataset.images[4].patient, "G2");
    }

    void randomMeasurementsAreNeverPatients()
    {
        QRandomGenerator generator(3);
        const Scratch scratch;
        for (const int range : {2, 7, 30, 1000, 90'000}) {
            const auto createCells = [&](int row) {
                return QString("%1,%2").arg(row % 2).arg(range / 9 + generator.bounded(range));
            };
            verifyPatients({writeLabelTable(scratch, "label,q7", 120, createCells)}, 0);
        }
    }

    void patternsExtractLabelsAndPatients()
    {
        const Scratch scratch;
        for (int row = 0; row < 48; ++row)
            scratch.image(expandFormat("{c}_{p}_{i}.png", row));
        scratch.image("cover.png");
        VERIFY_CONTAINS(getImportError({scratch.path()}), "--label-pattern");
        const DataSource source{.path = scratch.path(), .patientPattern = R"(_(\d+)_)", .labelPattern = "{label}_*"};
        const Dataset dataset = inspectSource(source);
        QCOMPARE(countClasses(dataset), (ClassCounts{{"climbing", 24}, {"diving", 24}}));
        QCOMPARE(dataset.skipped.at(0).file, "cover.png");
        verifyPatients(source, 12);
        VERIFY_CONTAINS(getImportError({.path = scratch.path(), .labelPattern = "(a"}), "not valid");
        VERIFY_CONTAINS(getImportError({.path = scratch.path(), .labelPattern = "(zz)"}), "matches no file");
    }

    void patternsAreAcceptedAsUsersTypeThem()
    {
        for (const char* pattern :
             {"^([a-z]+)_", "(.*)_", R"((\w+)_\d+\.jpg)", R"(^(.+)_\d+$)", "^[a-z]+", R"((.)??(?P<label>[a-z]+)_)",
              "{label}_*", "{label}_{n}.jpg", "set_1/{label}_*", "/([a-z]+)_"})
            QCOMPARE(FileNamePattern(pattern, "label").extractValues({"set_1/climbing_12.jpg"}),
                     QStringList{"climbing"});
    }

    void inferredPatientsAcrossTheTestSplitAreAskedAbout()
    {
        const Scratch scratch;
        for (const QString split : {"train", "test"})
            for (int row = 0; row < 48; ++row)
                scratch.image(expandFormat(split + "/{c}/person{p}_{i}.png", row));
        VERIFY_CONTAINS(getImportError({scratch.path()}), "both the training and the test set");
    }
};

REGISTER_SUITE(PatientTest)

} // namespace biaslens::test

#include "PatientTest.moc"
