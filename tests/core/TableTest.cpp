#include "core/dataset/Table.h"
#include "core/import/Import.h"
#include "tests/Writers.h"

#include <QRandomGenerator>
#include <QStringEncoder>

#include <span>

namespace biaslens::test {

class TableTest : public QObject {
    Q_OBJECT
private slots:
    void aWorklistNamesEachExamsFolderAtAnyDepth()
    {
        const Scratch scratch;
        QByteArray table = "MRN,Accession,Final Diagnosis\n";
        for (int exam = 0; exam < 12; ++exam) {
            const int patient = exam * 3 / 4;
            scratch.image(QString("study/export/00%1/A%2/scan.png").arg(patient).arg(exam), cv::Scalar(exam, 0, 0));
            table += QString("00%1,A%2,%3\n").arg(patient).arg(exam).arg(exam % 2 ? "ill" : "well").toUtf8();
        }
        const QString path = scratch.write("study/worklist.csv", table + "008,A11,ill\n");
        const Dataset dataset = inspectDataset({scratch.filePath("study")}, ignoreProgress);
        QCOMPARE(dataset.images.size(), 12U);
        QCOMPARE(dataset.images[1].path, "export/000/A1/scan.png");
        QCOMPARE(dataset.classes[dataset.images[1].label], "ill");
        VERIFY_CONTAINS(dataset.skipped.at(0).reason, "row 13 has named this folder");
        VERIFY_CONTAINS(getErrorMessage([&] { inspectDataset({.path = path, .fileColumn = "MRN"}, ignoreProgress); }),
                        "different labels");
    }

    void readsTablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QString clean = "file,label\na.png,bénin\nb.png,x\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("semicolons") << QString(clean).replace(',', ';').toUtf8();
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("old Mac") << QString(clean).replace('\n', '\r').toUtf8();
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("Unicode text") << QByteArray(utf16(QString(clean).replace(',', '\t')));
        QTest::newRow("title") << "My study,\n,\n" + clean.toUtf8();
        QTest::newRow("separator line") << "sep=,\n" + clean.toUtf8();
        QTest::newRow("untidy") << QByteArray("\"file\" , label,,\n\n a.png ,\"bénin \",,\n,,,\nb.png,x");
    }
    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        const Table table = readTable(Scratch().write("t.csv", text));
        QCOMPARE(table.header, QStringList({"file", "label"}));
        QCOMPARE(table.rows, (std::vector<QStringList>{{"a.png", "bénin"}, {"b.png", "x"}}));
    }

    void refusesWhatItCannotBeSureOf()
    {
        const auto error = [](const QByteArray& text) {
            return getErrorMessage([&] { readTable(Scratch().write("t.csv", text)); });
        };
        VERIFY_CONTAINS(error("file,label\na.png,b\xE9nin\n"), "UTF-8");
        VERIFY_CONTAINS(error("file,label\na.png,x\nb.png,\"y\nc.png,z\n"), "Row 3");
        VERIFY_CONTAINS(error("file,label\na.png,x\nb.png,y,z\nc.png,z\n"), "Row 3");
        VERIFY_CONTAINS(error(""), "no header");
    }

    void readsBackWhateverItWrites()
    {
        QRandomGenerator generator(1);
        const QString alphabet = "ab,;\t|\"\n é'";
        const Scratch scratch;
        for (int trial = 0; trial < 200; ++trial) {
            Table table{{"one", "two", "three"}};
            table.rows.resize(1 + generator.bounded(5), {"x", "x", "x"});
            for (QStringList& row : table.rows)
                for (QString& cell : row)
                    for (int length = generator.bounded(5); length > 0; --length)
                        cell += alphabet[generator.bounded(alphabet.size())] + QString(length == 1 ? "y" : "");
            writeTable(scratch.filePath("t.csv"), table);
            QCOMPARE(readTable(scratch.filePath("t.csv")).rows, table.rows);
        }
    }

    void readsAWorkbookAsItsCellsShow()
    {
        const Scratch scratch;
        const QByteArray sheet = R"(<row r="1"><c r="A1" t="inlineStr"><is><t>Study</t></is></c></row>
            <row r="3"><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="str"><f>X</f><v>seen</v></c></row>
            <row><c s="1"><v>7</v></c><c t="s"><v>2</v></c><c s="2"><v>45000.5</v></c><c r="F4"><v>1</v></c></row>
            <row><c><v>0.30000000000000004</v></c><c r="C5" t="b"><v>1</v></c></row>)";
        const Table table = readTable(writeWorkbook(scratch.filePath("t.xlsx"), {{"Data", sheet}},
                                                    "<si><t>id</t></si><si><t>label</t></si><si><r><t>tu</t></"
                                                    "r><r><rPr><b/></rPr><t>mour</t></r><rPh><t>x</t></rPh></si>",
                                                    R"(<mergeCell ref="B4:B5"/>)"));
        QCOMPARE(table.header, QStringList({"id", "label", "seen"}));
        QCOMPARE(table.rows, (std::vector<QStringList>{{"007", "tumour", "2023-03-15"}, {"0.3", "tumour", "TRUE"}}));
        QCOMPARE(table.rowNumbers, (std::vector{4, 5}));
    }

    void aWorkbookGivesBackAnySparseGrid()
    {
        QRandomGenerator generator(4);
        const QString alphabet = "a<&>\"é,";
        const Scratch scratch;
        for (int trial = 0; trial < 50; ++trial) {
            std::vector<QStringList> rows(2 + generator.bounded(5), QStringList(3 + generator.bounded(40), "x"));
            for (QStringList& row : std::span(rows).subspan(1))
                for (QString& cell : std::span(row).subspan(1))
                    cell = alphabet.mid(generator.bounded(2 * alphabet.size()), 3);
            const Table table = readTable(writeWorkbook(scratch.filePath("t.xlsx"), {{"A", sheetOf(rows)}}));
            QCOMPARE(table.header, rows.front());
            QCOMPARE(table.rows, std::vector(rows.begin() + 1, rows.end()));
        }
    }

    void aDamagedSheetIsReadOrRefused()
    {
        QRandomGenerator generator(5);
        const Scratch scratch;
        const QByteArray whole = sheetOf({{"file", "label"}, {"a", "b"}, {"c", "d"}});
        int refused = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const QString path = writeWorkbook(scratch.filePath("t.xlsx"), {{"A", mangled(whole, generator)}});
            refused += getErrorMessage([&] { readTable(path); }).isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 100);
    }

    void formulasStayText()
    {
        QCOMPARE(escapeSpreadsheetCell("=1+1"), "'=1+1");
        QCOMPARE(escapeSpreadsheetCell("@x"), "'@x");
        QCOMPARE(escapeSpreadsheetCell("-1"), "-1");
    }
};

REGISTER_SUITE(TableTest)

} // namespace biaslens::test

#include "TableTest.moc"
