#include "app/gui/LabelEditor.h"
#include "tests/Tables.h"
#include "tests/window/WindowDriver.h"

#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

namespace biaslens::test {

class DataStepDriver : public WindowDriver {
public:
    using WindowDriver::click, WindowDriver::drop, WindowDriver::find, WindowDriver::isIdle, WindowDriver::openWindow;

    void closeWindow() { m_window.reset(); }
    QString getStatus() const { return find<QLabel>("previewStatus")->text(); }
    QString getSummary() const { return find<QLabel>("dataSummary")->text(); }
    const Dataset& getDataset() const { return *m_window->session().study().dataset; }
};

/// Answers the import's questions with the window's controls.
class DataStepTest : public QObject {
    Q_OBJECT

    DataStepDriver m_driver;

private slots:
    void init() { QVERIFY(m_driver.openWindow()); }
    void cleanup() { m_driver.closeWindow(); }

    void theEncodingTheFindingAndBlanksAreChosen()
    {
        const Scratch scratch;
        const QStringList cells{"Erguß|Mass", "Mass", "Erguß", ""};
        const QString table = writeLabelTable(scratch, "label", 24, [&](int row) { return cells[row % 4]; });
        m_driver.drop(scratch.write("labels.csv", QString(readFile(table)).toLatin1()));
        QTRY_VERIFY(m_driver.find<QComboBox>("encoding")->isVisible());
        m_driver.find<QComboBox>("encoding")->setCurrentIndex(1);
        QTRY_VERIFY(m_driver.find<QComboBox>("finding")->isVisible());
        VERIFY_CONTAINS(m_driver.getStatus(), "the rest: Erguß, Mass");
        m_driver.find<QComboBox>("finding")->setCurrentText("Erguß against the rest");
        QTRY_COMPARE(m_driver.find<LabelEditor>()->topLevelItemCount(), 3);
        m_driver.find<LabelEditor>()->topLevelItem(0)->setText(2, "not Erguß");
        QVERIFY(m_driver.click("import"));
        QTRY_VERIFY(m_driver.getSummary().contains("No patients are known"));
        QCOMPARE(countClasses(m_driver.getDataset()), (ClassCounts{{"Erguß", 12}, {"not Erguß", 12}}));
    }

    void patternsHaveALivePreview()
    {
        const Scratch scratch;
        for (int row = 0; row < 24; ++row)
            scratch.image(QString("%1_%2_%3.png").arg(row / 2 % 2 ? "ill" : "well").arg(row / 2).arg(row % 2));
        m_driver.drop(scratch.path());
        QTRY_VERIFY(m_driver.getStatus().contains("no class folders"));
        QTest::keyClicks(m_driver.find<QLineEdit>("labelPattern"), "{label}_*");
        QTRY_VERIFY(m_driver.getStatus().contains("may identify 12 patients"));
        QVERIFY(!m_driver.getStatus().contains("--"));
        QVERIFY(m_driver.click("usePatientPattern"));
        QTRY_COMPARE(m_driver.find<LabelEditor>()->topLevelItemCount(), 2);
        QVERIFY(m_driver.click("import"));
        QTRY_VERIFY(m_driver.getSummary().contains("Patients: 12."));
    }

    void aColumnIsApproved()
    {
        const Scratch scratch;
        m_driver.drop(writeLabelTable(scratch, "label,ward", 24, [](int row) {
            return QString("%1,%2").arg(row % 2).arg(row < 12 ? "west" : "east");
        }));
        auto* columns = m_driver.find<QTreeWidget>("approvedColumns");
        QTRY_COMPARE(columns->topLevelItemCount(), 1);
        QCOMPARE(m_driver.getDataset().images[0].metadata[0], "value 1");
        auto* tabs = qobject_cast<QTabWidget*>(columns->parent()->parent()->parent());
        tabs->setCurrentWidget(columns->parentWidget());
        columns->topLevelItem(0)->setCheckState(0, Qt::Checked);
        QTRY_VERIFY(m_driver.isIdle());
        QVERIFY(m_driver.click("applyApproval"));
        QTRY_COMPARE(m_driver.getDataset().images[0].metadata[0], "west");
    }
};

REGISTER_SUITE(DataStepTest)

} // namespace biaslens::test

#include "DataStepTest.moc"
