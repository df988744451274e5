#include "core/dataset/Disclosure.h"
#include "core/import/ColumnApproval.h"
#include "core/project/DatasetStore.h"
#include "tests/Tables.h"

#include <QRandomGenerator>

namespace biaslens::test {

/// What a project stores of a table, and what may be printed.
class PrivacyTest : public QObject {
    Q_OBJECT

    /// 40 patients with two images each.
    static QString writePatientTable(const Scratch& scratch, const QString& header,
                                     const std::function<QString(int patient)>& createCells)
    {
        return writeLabelTable(scratch, "label,patient_id," + header, 80, [&](int row) {
            return QString("%1,ZZpid%2,%3").arg(row / 2 % 2).arg(row / 2).arg(createCells(row / 2));
        });
    }

    static QSet<QString> collectPrintableValues(const Dataset& dataset, const QString& columnName)
    {
        const auto values = getPrintableValues(dataset, findColumn(dataset, columnName));
        return {values.begin(), values.end()};
    }

private slots:
    void identifiersAreNotStoredUnderAnyHeader()
    {
        const Scratch scratch;
        const QString table = writePatientTable(scratch, "a,b,c,d,e,f,source,site,split", [](int patient) {
            return QString("ZZname %1,77123%2,%3/03/1951,%4,ZZdoctor%5,195103%3,ZZmail%1@x.org,%6,%7")
                .arg(QString::number(patient), padNumber(patient, 2), padNumber(patient % 28 + 1, 2),
                     patient % 9 == 0 ? "ZZnote " + QString::number(patient) : "", QString::number(patient % 4),
                     patient == 3 ? "ZZ seen at home by Dr Doe" : "Basel", patient == 5 ? "ZZsplit" : "train");
        });
        Project project(scratch.filePath("p.biaslens"), Project::Opening::CreateIfMissing);
        const Dataset dataset = importDataset(project, {table}, ignoreProgress);
        QCOMPARE(dataset.columns, QStringList({"e", "site"}));
        QCOMPARE(dataset.patientCount, 39);
        const QByteArray stored = readFile(project.path());
        for (const char* secret : {"ZZ", "7712301", "/03/1951", "19510302"})
            QVERIFY2(!stored.contains(secret), secret);
        QCOMPARE(importDataset(project, {table}, ignoreProgress).id, dataset.id);
    }

    void storedPatientsDoNotDependOnTheirIds()
    {
        QRandomGenerator generator(1);
        const Scratch scratch;
        const auto importWithRandomIds = [&] {
            const quint32 key = generator.generate();
            const auto createCells = [&](int row) { return QString("%1,%2").arg(row % 2).arg(key ^ (row / 3)); };
            QStringList records;
            for (const ImageRecord& image :
                 inspectSource({writeLabelTable(scratch, "label,MRN", 60, createCells)}).images)
                records += image.patient + getSplitName(image.split);
            return records;
        };
        const QStringList expected = importWithRandomIds();
        QCOMPARE(importWithRandomIds(), expected);
    }

    void harmlessColumnsAreDisclosed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isDisclosed");
        for (const char* name : {"site", "Hospital Name", "dataset", "source", "ScannerModel", "Patient Gender",
                                 "AP/PA", "age_band", "view_position", "manufacturer_in_file", "Gerät"})
            QTest::newRow(name) << name << true;
        for (const char* name : {"referring physician", "site investigator", "scanner operator", "remark", "x17"})
            QTest::newRow(name) << name << false;
    }
    void harmlessColumnsAreDisclosed()
    {
        QFETCH(QString, name);
        QFETCH(bool, isDisclosed);
        const Scratch scratch;
        const Dataset dataset = inspectSource(
            {writePatientTable(scratch, name, [](int patient) { return patient % 3 ? "Miller" : "Baker"; })});
        QCOMPARE(isColumnDisclosed(dataset, 0), isDisclosed);
        QCOMPARE(dataset.images[0].metadata[0], isDisclosed ? "Baker" : "value 1");
        QCOMPARE(getPrintableValues(dataset, 0)[0], dataset.images[0].metadata[0]);
    }

    void quantitiesAndBooleansStayUsable()
    {
        const Scratch scratch;
        const Dataset dataset = inspectSource({writePatientTable(scratch, "age,crp,area,ruler,nodes", [](int patient) {
            return QString("%1,%2.5,%3,%4,%5")
                .arg(40 + patient)
                .arg(patient)
                .arg(120'000 + patient)
                .arg(patient % 2 ? "yes" : "no")
                .arg(patient % 7);
        })});
        QCOMPARE(dataset.images[2].metadata, QStringList({"41", "1.5", "120001", "yes", "1"}));
        QVERIFY(isColumnDisclosed(dataset, 0) && !isColumnDisclosed(dataset, 1) && isColumnDisclosed(dataset, 3));
    }

    void rawValuesOfOlderProjectsAreNotPrinted()
    {
        Dataset dataset{.columns = {"site", "doctor"}};
        for (int i = 0; i < 40; ++i) {
            const int patient = i / 4;
            dataset.images.push_back({.patient = QString::number(patient),
                                      .metadata = {patient < 5   ? "Basel"
                                                   : patient < 9 ? "Bern"
                                                                 : "NA",
                                                   "Miller"}});
        }
        QCOMPARE(collectPrintableValues(dataset, "site"), (QSet<QString>{"Basel", "other", ""}));
        QCOMPARE(collectPrintableValues(dataset, "doctor"), QSet<QString>{"value 1"});
        QCOMPARE(collectPrintableValues(approveColumns(dataset, {"Doctor"}, ignoreProgress), "doctor"),
                 QSet<QString>{"Miller"});
    }

    void approvalRestoresValuesFromTheTable()
    {
        const Scratch scratch;
        const auto writeWards = [&](int firstEastPatient) {
            return writePatientTable(scratch, "ward,SSN", [&](int patient) {
                return QString("%1,s%2")
                    .arg(patient < 2                  ? "north"
                         : patient < firstEastPatient ? "west"
                                                      : "east")
                    .arg(patient);
            });
        };
        const QString table = writeWards(20);
        const Dataset dataset = inspectSource({table});
        const QSet<QString> expected{"other", "west", "east"};
        QCOMPARE(collectPrintableValues(dataset, "ward"), (QSet<QString>{"other", "value 2", "value 3"}));
        QCOMPARE(collectPrintableValues(approveColumns(dataset, {"ward"}, ignoreProgress), "ward"), expected);
        QCOMPARE(collectPrintableValues(inspectSource({.path = table, .approvedColumns = {"Ward"}}), "ward"), expected);

        const auto getApprovalError = [&](const QString& column) {
            return getErrorMessage([&] { approveColumns(dataset, {column}, ignoreProgress); });
        };
        VERIFY_CONTAINS(getApprovalError("SSN"), "was not stored");
        VERIFY_CONTAINS(getApprovalError("typo"), "no column");
        writeWards(25);
        VERIFY_CONTAINS(getApprovalError("ward"), "has changed");
        QFile::remove(table);
        VERIFY_CONTAINS(getApprovalError("ward"), "does not exist");
    }
};

REGISTER_SUITE(PrivacyTest)

} // namespace biaslens::test

#include "PrivacyTest.moc"
