#include "tests/Tables.h"
#include "tests/Writers.h"

namespace biaslens::test {

/// Label tables in the forms that public data sets and annotation tools use.
class LabelTableTest : public QObject {
    Q_OBJECT

    static QString getLabel(int row) { return row % 2 ? "malignant" : "benign"; }
    static ClassCounts createEvenCounts(int count) { return {{"benign", count}, {"malignant", count}}; }

private slots:
    void oneHotColumnsAreClasses()
    {
        const Scratch scratch;
        const QStringList rows{"1.0,0.0,0.0,0.0", "0.0,1.0,0.0,0.0", "0.0,0.0,1.0,0.0"};
        DataSource source{writeLabelTable(scratch, "sex,MEL,NV,BCC,UNK", 24,
                                          [&](int row) { return QString::number(row % 2) + ',' + rows[row % 3]; })};
        Dataset dataset = inspectSource(source);
        QCOMPARE(countClasses(dataset), (ClassCounts{{"MEL", 8}, {"NV", 8}, {"BCC", 8}}));
        QCOMPARE(dataset.columns, QStringList{"sex"});
        source.positiveFinding = "mel";
        dataset = inspectSource(source);
        QCOMPARE(countClasses(dataset), (ClassCounts{{"MEL", 8}, {"not MEL", 16}}));
        QCOMPARE(dataset.columns, QStringList{"sex"});
    }

    void strayRowsInOneHotColumnsGetBlankLabels()
    {
        const Scratch scratch;
        const auto createCells = [](int row) { return row == 0 ? "see notes,0" : row % 2 ? "1.000e+00,0" : "0,TRUE"; };
        QCOMPARE(inspectSource({writeLabelTable(scratch, "MEL,NV", 21, createCells)}).labelCounts,
                 (ClassCounts{{"", 1}, {"MEL", 10}, {"NV", 10}}));
    }

    void oneHotMetadataIsNotTakenForTheLabel()
    {
        const Scratch scratch;
        const auto createCells = [](int row) { return getLabel(row) + (row % 3 ? ",1,0" : ",0,1"); };
        VERIFY_CONTAINS(getImportError({writeLabelTable(scratch, "outcome,smoker,nonsmoker", 12, createCells)}),
                        "which column");
    }

    void blankAndUncertainFindingsCanBeMapped()
    {
        const Scratch scratch;
        const QStringList cells{"1.0", "0.0", "1.0", "-1.0", ""};
        DataSource source{
            writeLabelTable(scratch, "Edema,Support Devices", 20, [&](int row) { return cells[row % 5] + ",1.0"; })};
        VERIFY_CONTAINS(getImportError(source), "(--positive): Edema, Support Devices");
        source.positiveFinding = "Edema";
        const Dataset dataset = inspectSource(source);
        QCOMPARE(countClasses(dataset), (ClassCounts{{"Edema", 8}, {"not Edema", 4}}));
        QCOMPARE(dataset.labelCounts.value({}), 4);
        QCOMPARE(dataset.columns, QStringList{"Support Devices"});
        source.relabel = {{blankLabelKey, "0.0"}, {uncertainLabel, "1"}};
        const ClassCounts expected{{"Edema", 12}, {"not Edema", 8}};
        QCOMPARE(countClasses(inspectSource(source)), expected);
        QCOMPARE(countClasses(inspectSource(inspectSource(source).source)), expected);
        QCOMPARE(countClasses(inspectSource(
                     {.path = source.path, .relabel = {{uncertainLabel, "unsure"}}, .positiveFinding = "Edema"})),
                 (ClassCounts{{"Edema", 8}, {"not Edema", 4}, {"unsure", 4}}));
        source.labelColumn = std::exchange(source.positiveFinding, {});
        QCOMPARE(countClasses(inspectSource(source)), (ClassCounts{{"1.0", 12}, {"0.0", 8}}));
    }

    void severalFindingsInACellNeedAChoice_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"%1|%2", "%1; %2", "\"%1, %2\"", "\"['%1', '%2']\"", "%1 %2"})
            QTest::newRow(format) << format;
    }
    void severalFindingsInACellNeedAChoice()
    {
        QFETCH(QString, format);
        const Scratch scratch;
        const QStringList cells{"Clear", "Effusion", format.arg("Effusion", "Mass"),
                                "Clear", "Mass",     format.arg("Mass", "Effusion")};
        DataSource source{writeLabelTable(scratch, "Finding Labels", 36, [&](int row) { return cells[row % 6]; })};
        VERIFY_CONTAINS(getImportError(source), "Clear, Effusion, Mass");
        source.positiveFinding = "effusion";
        QCOMPARE(countClasses(inspectSource(source)), (ClassCounts{{"Effusion", 18}, {"not Effusion", 18}}));
        source.positiveFinding = noSuchColumn;
        QCOMPARE(countClasses(inspectSource(source)).value("Effusion|Mass"), 12);
        source.positiveFinding = "Edema";
        VERIFY_CONTAINS(getImportError(source), "has the finding “Edema”");
    }

    void punctuationWithinOneLabelIsNoSeparator()
    {
        const Scratch scratch;
        const QStringList cells{"melanoma", "\"melanoma, in situ\"", "\"carcinoma, in situ\"", "No Finding"};
        QCOMPARE(
            inspectSource({writeLabelTable(scratch, "dx", 8, [&](int row) { return cells[row % 4]; })}).classes.size(),
            4);
    }

    void repeatedRowsAreOneImage()
    {
        const Scratch scratch;
        const auto writeBoxes = [&](const QString& lastRow) {
            return writeRows(scratch, "labels.csv", "patientId,x,y,Target", 31, [&](int row) {
                const int image = row < 10 ? row : 5 + row / 2;
                scratch.image(QString("images/id-%1.png").arg(image));
                return row == 30 ? lastRow
                                 : QString(row < 10 ? "id-%1,,,0" : "id-%1,%2,4,1")
                                       .replace("%2", QString::number(row))
                                       .arg(image);
            });
        };
        const Dataset dataset = inspectSource({writeBoxes({})});
        QCOMPARE(countClasses(dataset), (ClassCounts{{"0", 10}, {"1", 10}}));
        QVERIFY(dataset.columns.isEmpty() && dataset.skipped.empty());
        const QString disagreeing = writeBoxes("id-0,1,1,1");
        VERIFY_CONTAINS(getImportError({disagreeing}), "rows that disagree");
        QCOMPARE(countClasses(inspectSource({.path = disagreeing, .positiveFinding = "1"})),
                 (ClassCounts{{"not 1", 9}, {"1", 11}}));
    }

    void eachSplitDirectoryMayHaveJsonLines()
    {
        const Scratch scratch;
        for (const QString split : {"train", "test"})
            for (int row = 0; row < 12; ++row)
                scratch.image(QString("%1/%2.png").arg(split).arg(row));
        VERIFY_CONTAINS(getImportError({scratch.path()}), "no class folders");
        for (const QString split : {"train", "test"})
            writeRows(scratch, split + "/metadata.jsonl", {}, 12, [](int row) {
                return QString(R"({"file_name": "%1.png", "label": "%2", "scanner": {"model": "A"}})")
                    .arg(QString::number(row), getLabel(row));
            });
        const Dataset dataset = inspectSource(inspectSource({scratch.path()}).source);
        QCOMPARE(countClasses(dataset), createEvenCounts(12));
        QCOMPARE(dataset.images.at(dataset.getIndices(Split::Test).at(0)).file, "test/0.png");
        QCOMPARE(dataset.columns, QStringList{"scanner.model"});
        VERIFY_CONTAINS(getImportError({scratch.write("bad.jsonl", "{\"a\": 1}\n{\"a\":\n")}), "Row 2");
    }

    void eachSplitMayHaveATable()
    {
        const Scratch scratch;
        for (const QString split : {"train", "valid", "test"})
            writeRows(scratch, split + ".csv", "id_code,diagnosis,site", 10, [&](int row) {
                scratch.image(QString("%1_images/n%2.png").arg(split).arg(row));
                return QString("n%1,%2,A").arg(row).arg(getLabel(row));
            });
        Dataset dataset = inspectSource(inspectSource({scratch.path()}).source);
        QCOMPARE(countClasses(dataset), createEvenCounts(15));
        QCOMPARE(dataset.getIndices(Split::Validation).size(), 10U);
        QCOMPARE(dataset.images.back().path, "test_images/n9.png");
        for (const char* unlabelled : {"id_code\nn1\n", "id_code,site\nn1,A\n", "id_code,diagnosis\nn1,\n"}) {
            scratch.write("test.csv", unlabelled);
            dataset = inspectSource({scratch.path()});
            QCOMPARE(dataset.images.size(), 20U);
            VERIFY_CONTAINS(dataset.notes.join(' '), "test.csv has no labels");
        }
    }

    void spreadsheetErrorsAreBlank()
    {
        const Scratch scratch;
        const QStringList cells{"#REF!", "#DIV/0!", "a", "b"};
        QCOMPARE(
            inspectSource({writeLabelTable(scratch, "label", 8, [&](int row) { return cells[row % 4]; })}).labelCounts,
            (ClassCounts{{"", 4}, {"a", 2}, {"b", 2}}));
        const QByteArray sheet =
            sheetOf({{"file", "label"}}) +
            R"(<row><c><v>1</v></c><c t="e"><v>#BUSY!</v></c></row><row><c><v>2</v></c><c><v>3</v></c></row>)";
        QCOMPARE(readTable(writeWorkbook(scratch.filePath("t.xlsx"), {{"A", sheet}})).rows.at(0),
                 QStringList({"1", ""}));
    }

    void aStudyIdNamesItsPrefixedDirectory()
    {
        const Scratch scratch;
        const QString table = writeRows(scratch, "labels.csv", "subject_id,study_id,Edema,Fracture", 24, [&](int row) {
            for (const char* view : {"a", "b"})
                scratch.image(
                    QString("files/p10/p%1/s%2/%3.png").arg(10'900'000 + row / 2).arg(59'000'000 + row).arg(view));
            return QString("%1,%2,%3.0,").arg(10'900'000 + row / 2).arg(59'000'000 + row).arg(row % 2);
        });
        scratch.write("labels.csv", readFile(table) + "10999999,59999999,1.0,\n");
        const Dataset dataset = inspectSource({.path = table, .labelColumn = "Edema"});
        QCOMPARE(countClasses(dataset), (ClassCounts{{"0.0", 24}, {"1.0", 24}}));
        QCOMPARE(dataset.patientCount, 12);
        QCOMPARE(dataset.skipped.at(0).file, "labels.csv");
    }

    void attributeListsAreAlignedBySpaces()
    {
        const Scratch scratch;
        const QString table = writeRows(scratch, "attributes.txt", "20\nBlond_Hair Male ", 20, [&](int row) {
            scratch.image(QString("images/%1.png").arg(row));
            return QString("%1.png %2 -1").arg(row).arg(row % 2 ? 1 : -1, 2);
        });
        QCOMPARE(countClasses(inspectSource({.path = table, .labelColumn = "Blond_Hair"})),
                 (ClassCounts{{"-1", 10}, {"1", 10}}));
        QCOMPARE(countClasses(inspectSource({.path = table, .positiveFinding = "Blond_Hair"})),
                 (ClassCounts{{"not Blond_Hair", 10}, {"Blond_Hair", 10}}));
    }

    void cellsMayHoldUploadPathsAndUrls_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"/data/upload/1/a0b0c3d1-scan{n}.png", "/data/local-files/?d=set/images/scan{n}.png",
                                   "s3://bucket/images/scan{n}.png", "set/images/scan{n}.png"})
            QTest::newRow(format) << format;
    }
    void cellsMayHoldUploadPathsAndUrls()
    {
        QFETCH(QString, format);
        const Scratch scratch;
        const QString table = writeRows(scratch, "set/export.csv", "annotator,choice,image", 20, [&](int row) {
            scratch.image(QString("set/images/scan%1.png").arg(row));
            return QString("1," + getLabel(row) + ',' + QString(format).replace("{n}", QString::number(row)));
        });
        QCOMPARE(countClasses(inspectSource({table})), createEvenCounts(10));
    }

    void theEncodingIsGivenAndNeverGuessed()
    {
        const Scratch scratch;
        scratch.image("a.png");
        scratch.image("b.png");
        DataSource source{scratch.write("t.csv", "Datei;Diagnose\na.png;b\xF6sartig\nb.png;\x9Cil\n")};
        VERIFY_CONTAINS(getImportError(source), "--encoding windows-1252");
        source.encoding = "windows-1252";
        QCOMPARE(inspectSource(source).classes, QStringList({"bösartig", "œil"}));
        source.encoding = "klingon";
        VERIFY_CONTAINS(getImportError(source), "is unknown");
    }
};

REGISTER_SUITE(LabelTableTest)

} // namespace biaslens::test

#include "LabelTableTest.moc"
