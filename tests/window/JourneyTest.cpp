#include "app/gui/ExploreStep.h"
#include "app/gui/LabelEditor.h"
#include "tests/window/WindowDriver.h"
#include "widgets/Banner.h"
#include "widgets/CurvePlot.h"
#include "widgets/FigurePreview.h"
#include "widgets/ProbabilityBars.h"
#include "widgets/ScatterMap.h"
#include "widgets/ThumbnailBrowser.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>

namespace biaslens::test {

class JourneyTest : public QObject, WindowDriver {
    Q_OBJECT

private slots:
    void init() { QVERIFY(openWindow()); }
    void cleanup() { m_window.reset(); }

    void fromTheDemoToAnExportedFigureAndBack()
    {
        const Scratch scratch;
        goTo(MainWindow::Explore);
        VERIFY_CONTAINS(find<QLabel>("need")->text(), "needs images");
        goTo(MainWindow::Start);
        QVERIFY(click("demo"));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->step(), MainWindow::Data, patience);
        VERIFY_CONTAINS(find<QLabel>("dataSummary")->text(), "3,400 colour images in 2 classes");
        VERIFY_CONTAINS(find<QLabel>("dataSummary")->text(), "generated");

        QVERIFY(click("toTrain") && click("train"));
        QTRY_VERIFY_WITH_TIMEOUT(find<CurvePlot>("balanced")->valuesAt(1).contains("Ordinary, held out"), patience);
        QVERIFY(click("pause"));
        VERIFY_CONTAINS(find<CurvePlot>("loss")->valuesAt(1), "Shortcut: colour, training");
        QTRY_VERIFY_WITH_TIMEOUT(!find<PictureGrid>("strip")->content().rows.empty(), patience);

        // Exploring works before training has ended.
        QVERIFY(click("toExplore"));
        QTRY_VERIFY_WITH_TIMEOUT(!pictures().rows.empty(), patience);
        QVERIFY(!isIdle());
        goTo(MainWindow::Train);
        QVERIFY(click("pause") && click("stop"));
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("trainStatus")->text().contains("Stopped after"), patience);
        VERIFY_CONTAINS(find<QLabel>("trainStatus")->text(), "A strong shortcut: colour. The pictures change colour");

        QVERIFY(click("toExplore"));
        find<QComboBox>("imageFilter")->setFocus();
        QTest::keyClick(find<QComboBox>("imageFilter"), Qt::Key_Down);
        QTRY_VERIFY(!find<ThumbnailBrowser>("browser")
                         ->visualRect(find<ThumbnailBrowser>("browser")->model()->index(2, 0))
                         .isEmpty());
        for (const int row : {0, 1, 2})
            clickRow(find<ThumbnailBrowser>("browser"), row, row == 0 ? Qt::NoModifier : Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(pictures().rows.size(), 3U, patience);
        QCOMPARE(pictures().headers, QStringList({"Original", "Reconstruction", "Debiased", "Difference"}));
        QTRY_COMPARE_WITH_TIMEOUT(find<ProbabilityBars>("probabilities")->predictionChanges().size(), 3U, patience);
        QVERIFY(click("pin"));

        const QImage neutral = pictures().rows[0].cells[2].image;
        QTest::keyClick(find<QSlider>("overshoot"), Qt::Key_End);
        QTRY_COMPARE_WITH_TIMEOUT(pictures().headers[2], "Shortcut moved", patience);
        QVERIFY(pictures().rows[0].cells[2].image != neutral);
        QTest::keyClick(find<PictureGrid>("grid"), Qt::Key_Plus);
        QCOMPARE(find<PictureGrid>("grid")->getVisibleRegion().width(), 0.8);
        QVERIFY(click("allTargets"));
        QTRY_COMPARE_WITH_TIMEOUT(pictures().headers.size(), 6, patience);
        const PictureGrid::Row firstRow = pictures().rows[0];
        VERIFY_CONTAINS(firstRow.cells[2].note + firstRow.cells[3].note, "Already has the shortcut");

        QVERIFY(click("toFindings"));
        QTRY_COMPARE_WITH_TIMEOUT(find<QLabel>("verdict")->text(), "A strong shortcut: colour", patience);
        QVERIFY(click("findingsDone"));
        QCOMPARE(find<QListWidget>("pins")->count(), 3);
        QTest::keyClicks(find<QLineEdit>("title"), "Stain");
        const auto pins = m_window->session().figurePlan().pins;
        find<QListWidget>("pins")->model()->moveRow({}, 0, {}, 3);
        QTRY_VERIFY(m_window->session().figurePlan().pins.back() == pins.front());
        QVERIFY(click("undo") && m_window->session().figurePlan().pins == pins);
        QVERIFY(click("copy"));
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::clipboard()->image().isNull(), patience);
        QTRY_VERIFY_WITH_TIMEOUT(find<FigurePreview>()->hasPage(), patience);
        answerFileDialog(scratch.filePath("figure.png"));
        QVERIFY(click("export"));
        QTRY_VERIFY_WITH_TIMEOUT(find<Banner>()->message().contains("exported"), patience);
        QVERIFY(QImage(scratch.filePath("figure.png")).width() > 1000);

        const QString unplaced = m_window->session().study().project->path();
        answerFileDialog(scratch.filePath("mine"));
        find<QAction>("saveAs")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(find<Banner>()->message().contains("Saved as"), patience);
        QVERIFY(!QFile::exists(unplaced));

        cleanup();
        init();
        drop(scratch.filePath("mine.biaslens"));
        QTRY_COMPARE_WITH_TIMEOUT(pictures().rows.size(), 3U, patience);
        QCOMPARE(find<QSlider>("overshoot")->value(), 400);
        for (std::size_t column = 0; column < firstRow.cells.size(); ++column)
            QCOMPARE(pictures().rows[0].cells.at(column).image, firstRow.cells[column].image);
        QCOMPARE(find<QListWidget>("pins")->count(), 3);
        QCOMPARE(find<QLineEdit>("title")->text(), "Stain");
        VERIFY_CONTAINS(find<CurvePlot>("balanced")->valuesAt(1), "Ordinary, held out");
    }

    void fromAVerdictToARetrainedRunAndALasso()
    {
        const Scratch scratch;
        drop(scratch.pets("pets", 25));
        QTRY_COMPARE(m_window->step(), MainWindow::Data);
        m_window->session().train({.epochs = 1});
        goTo(MainWindow::Findings);
        QTRY_VERIFY_WITH_TIMEOUT(isIdle() && find<QLabel>("verdict")->text().contains("strong"), patience);
        m_window->session().setState(figureStateKey, FigurePlan{.pins = {{0, 1, 2}}});
        QVERIFY(click("cueIsBias"));
        QTRY_VERIFY_WITH_TIMEOUT(isIdle() && m_window->step() == MainWindow::Train, patience);
        QCOMPARE(m_window->session().figurePlan().pins.size(), 1U);
        VERIFY_CONTAINS(find<QComboBox>("runs")->currentText(), "is a bias");

        goTo(MainWindow::Findings);
        QTRY_COMPARE_WITH_TIMEOUT(find<QTableView>("runTable")->model()->rowCount(), 2, patience);
        find<QTabWidget>("findingsTabs")->setCurrentIndex(4);
        auto* map = find<ScatterMap>("biasMap");
        const auto lassoLeftHalf = [&] {
            const QRect half(1, 1, map->width() / 2, map->height() - 2);
            QTest::mousePress(map, Qt::LeftButton, {}, {1, 1});
            for (const QPoint& corner : {half.topLeft(), half.topRight(), half.bottomRight(), half.bottomLeft()})
                QTest::mouseMove(map, corner);
            QTest::mouseRelease(map, Qt::LeftButton, {}, {1, 1});
            return m_window->step() == MainWindow::Explore;
        };
        QVERIFY(QTest::qWaitFor(lassoLeftHalf, 20'000));
        QCOMPARE(find<ThumbnailBrowser>("browser")->images().size(), 25U);
    }

    void anUnclearTableIsMendedInTheWindow()
    {
        const Scratch scratch;
        scratch.pets();
        QByteArray table = "file,kind,age\n";
        for (int i = 0; i < 8; ++i)
            table += QString("pets/%1/%2.png,%1,%2\n").arg(i % 2 ? "cat" : "dog").arg(i).toUtf8();
        drop(scratch.write("labels.csv", table + "pets/lost.png,cat,9\n"));
        QTRY_VERIFY(find<Banner>()->message().contains("which column"));
        QTRY_VERIFY(find<QComboBox>("labelColumn")->findText("kind") > 0);
        find<QComboBox>("labelColumn")->setCurrentText("kind");
        QTRY_COMPARE(find<LabelEditor>()->topLevelItemCount(), 2);
        VERIFY_CONTAINS(find<QLabel>("previewStatus")->text(), "Files found: 8. To be skipped: 1");
        find<LabelEditor>()->topLevelItem(0)->setText(2, "feline");
        QVERIFY(click("import"));
        QTRY_VERIFY(find<QLabel>("dataSummary")->text().contains("8 colour images in 2 classes"));
        VERIFY_CONTAINS(find<QLabel>("dataSummary")->text(), "pets/lost.png");

        QCOMPARE(m_window->session().study().dataset->classes, QStringList({"dog", "feline"}));
        answerFileDialog(scratch.filePath("skipped"));
        find<QWidget>("skipped")->findChild<QPushButton*>()->click();
        QTRY_VERIFY(find<Banner>()->message().contains("Exported"));
        QCOMPARE(readTable(scratch.filePath("skipped.csv")).rows.at(0).at(0), "pets/lost.png");

        // Bad data does not close what is open.
        createDirectory(scratch.filePath("empty"));
        drop(scratch.filePath("empty"));
        QTRY_VERIFY(find<Banner>()->message().contains("is empty"));
        QCOMPARE(m_window->session().study().dataset->images.size(), 8U);
    }
};

REGISTER_SUITE(JourneyTest)

} // namespace biaslens::test

#include "JourneyTest.moc"
