#include "tests/AuditFixtures.h"
#include "tests/window/WindowDriver.h"
#include "widgets/ChartPlot.h"
#include "widgets/ProbabilityBars.h"
#include "widgets/TextTable.h"
#include "widgets/ThumbnailBrowser.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSlider>
#include <QTabWidget>

namespace biaslens::test {

class AuditStepTest : public QObject, WindowDriver {
    Q_OBJECT

    static constexpr int timeout = 300'000;

    Scratch m_scratch;

    std::size_t getAuditCount() const { return m_window->session().getAuditJobs().getAudits().size(); }

private slots:
    void cleanup() { m_window.reset(); }

    void fromADroppedModelToItsResponseInExplore()
    {
        const QString projectPath = m_scratch.filePath("p.biaslens");
        importStudy(projectPath, LesionSet::write(m_scratch), ignoreProgress);
        QVERIFY(openWindow());
        m_window->open(projectPath, MainWindow::Findings);
        QTRY_COMPARE_WITH_TIMEOUT(m_window->step(), MainWindow::Findings, timeout);

        // A table of predictions is recognized on any step, and needs no run.
        drop(m_scratch.write("predictions.csv",
                             LesionSet::createPredictions(LesionSet::isRed) + "missing.png,benign\n"));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->step(), MainWindow::Audit, timeout);
        VERIFY_CONTAINS(find<QLabel>("auditHeadline")->text(), "Relies on");
        QCOMPARE(find<QWidget>("unmatchedRows")->findChild<TextTable*>()->table().rows.size(), 1U);
        QCOMPARE(find<QWidget>("auditErrors")->findChild<ThumbnailBrowser*>()->images().size(), 60U);
        QVERIFY(click("removeAudit"));
        QTRY_COMPARE_WITH_TIMEOUT(getAuditCount(), 0U, timeout);

        m_window->session().train({.epochs = 1});
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), timeout);
        drop(m_scratch.write("model.onnx", LinearModel().serialize()));
        QTRY_VERIFY_WITH_TIMEOUT(find<QDialog>("auditSettings"), timeout);
        VERIFY_CONTAINS(find<QLabel>("settingsReason")->text(), "normalized");
        find<QComboBox>("preprocessing")->setCurrentText("0 to 1");
        QTest::keyClick(find<QLineEdit>("outputClasses"), Qt::Key_Return);
        // The run's two classifiers follow by themselves.
        QTRY_VERIFY_WITH_TIMEOUT(getAuditCount() == 3 && isIdle(), timeout);
        QCOMPARE(find<TextTable>("auditSummary")->table().rows.at(0).first(), "model.onnx");
        VERIFY_CONTAINS(find<QLabel>("auditHeadline")->text(), "Relies on colour");

        find<QTabWidget>("auditTabs")->setCurrentIndex(4);
        const auto getBenignRow = [&] { return find<TextTable>("confusion")->table().rows.at(0); };
        QCOMPARE(getBenignRow(), QStringList({"benign", "60", "60"}));
        QTest::keyClick(find<QSlider>("threshold"), Qt::Key_Home);
        QCOMPARE(getBenignRow(), QStringList({"benign", "0", "120"}));
        QTest::keyClick(find<QComboBox>("positiveClass"), Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(getBenignRow(), QStringList({"benign", "120", "0"}), timeout);

        goTo(MainWindow::Explore);
        QTRY_VERIFY_WITH_TIMEOUT(!find<QLabel>("occlusion")->pixmap().isNull(), timeout);
        QCOMPARE(find<QComboBox>("responseModel")->currentText(), "model.onnx");
        const QList<QPointF> curve = find<ChartPlot>("responseCurve")->getChart().series.at(0).points;
        QVERIFY(curve.first().y() < 0.1 && curve.last().y() > 0.9);
        QTest::keyClick(find<QSlider>("overshoot"), Qt::Key_End);
        const auto isAtCurveEnd = [&] {
            const auto& changes = find<ProbabilityBars>("modelProbabilities")->predictionChanges();
            return !changes.empty() && std::abs(std::ranges::max(changes.front().after) - curve.last().y()) < 1e-6;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isAtCurveEnd(), timeout);

        // Reopening shows the audits, and runs no model.
        QVERIFY(QFile::remove(m_scratch.filePath("model.onnx")));
        m_window.reset();
        QVERIFY(openWindow());
        m_window->open(projectPath, MainWindow::Explore);
        QTRY_VERIFY_WITH_TIMEOUT(getAuditCount() == 3 && !pictures().rows.empty(), timeout);
        QCOMPARE(find<QComboBox>("responseModel")->currentText(), "No model");
    }
};

REGISTER_SUITE(AuditStepTest)

} // namespace biaslens::test

#include "AuditStepTest.moc"
