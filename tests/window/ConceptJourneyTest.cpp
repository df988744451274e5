#include "app/gui/ConceptCard.h"
#include "app/gui/TeachDialog.h"
#include "core/weights/BackboneStore.h"
#include "tests/RulerSet.h"
#include "tests/window/WindowDriver.h"
#include "widgets/BoxCanvas.h"
#include "widgets/ImageStrip.h"
#include "widgets/Style.h"
#include "widgets/ThumbnailBrowser.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

namespace biaslens::test {

class ConceptJourneyTest : public QObject, WindowDriver {
    Q_OBJECT

    static constexpr int timeout = 120'000;
    Scratch m_scratch;

    /// Replaced cards stay until the event loop deletes them.
    template <typename Widget>
    Widget* findInCard(const QString& id, const QString& name) const
    {
        for (const ConceptCard* card : m_window->findChildren<ConceptCard*>(id))
            if (card->isVisible())
                return card->findChild<Widget*>(name);
        return nullptr;
    }

    bool isCardReady(const QString& id) const
    {
        const auto* strip = findInCard<ImageStrip>(id, "presentExamples");
        return isIdle() && strip != nullptr && !strip->getImages().isEmpty();
    }

private slots:
    void cleanup() { m_window.reset(); }

    void fromACardToItsNameATaughtConceptAndItsPictures()
    {
        const auto backbone = findCachedBackbone(getBackboneCatalogue().first());
        if (!backbone)
            QSKIP("dinov2-small is not in the cache.");
        const QString projectPath = m_scratch.filePath("p.biaslens");
        importStudy(projectPath, {RulerSet::write(m_scratch)}, ignoreProgress);
        QVERIFY(openWindow());
        m_window->open(projectPath, MainWindow::Train);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->step() == MainWindow::Train && isIdle(), timeout);
        m_window->session().train({.size = RulerSet::workingSize, .backbone = backbone->name.toStdString()});
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), timeout);

        goTo(MainWindow::Findings);
        QTRY_VERIFY_WITH_TIMEOUT(isCardReady("object:1"), timeout);
        QTest::keyClicks(findInCard<QLineEdit>("object:1", "conceptName"), "ruler");
        QTest::keyClick(findInCard<QLineEdit>("object:1", "conceptName"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("verdict")->text().contains("ruler") && isCardReady("object:1"), timeout);

        QVERIFY(click("teach"));
        QTRY_VERIFY_WITH_TIMEOUT(find<TeachDialog>(), timeout);
        QSignalSpy rounds(find<TeachDialog>(), &TeachDialog::roundFinished);
        const auto& images = m_window->session().study().dataset->images;
        const auto row = std::ranges::find(images, RulerSet::getFileName(0), &ImageRecord::file) - images.begin();
        auto* browser = find<ThumbnailBrowser>("teachImages");
        browser->scrollTo(browser->model()->index(static_cast<int>(row), 0));
        clickRow(browser, static_cast<int>(row));
        auto* canvas = find<BoxCanvas>();
        QTRY_COMPARE_WITH_TIMEOUT(canvas->toolTip(), plainTooltip(RulerSet::getFileName(0)), timeout);
        const auto toCanvas = [&](cv::Point point) {
            const QRectF area = canvas->getImageRect();
            return (area.topLeft() + QPointF(point.x, point.y) * area.width() / RulerSet::imageSize).toPoint();
        };
        QTest::mousePress(canvas, Qt::LeftButton, {}, toCanvas(RulerSet::getRulerBox(0).tl()));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, toCanvas(RulerSet::getRulerBox(0).br()));
        QTRY_COMPARE_WITH_TIMEOUT(rounds.size(), 1, timeout);
        VERIFY_CONTAINS(find<QLabel>("teachStatus")->text(), "90% of “round”");
        QTRY_VERIFY_WITH_TIMEOUT(find<QPushButton>("acceptMatch")->isVisible(), timeout);
        QVERIFY(click("acceptMatch"));
        QTRY_COMPARE_WITH_TIMEOUT(rounds.size(), 2, timeout);
        QTest::keyClicks(find<QLineEdit>("taughtName"), "ticks");
        QVERIFY(click("saveConcept"));
        QTRY_VERIFY_WITH_TIMEOUT(isCardReady("object:101"), timeout);

        QTest::mouseClick(findInCard<QPushButton>("object:101", "exploreConcept"), Qt::LeftButton);
        QCOMPARE(m_window->step(), MainWindow::Explore);
        QTRY_VERIFY_WITH_TIMEOUT(
            find<QComboBox>("shortcut")->currentText().contains("ticks") && !pictures().rows.empty(), timeout);
        const auto& cells = pictures().rows.front().cells;
        QVERIFY(cells[2].note.isEmpty() && cells[0].image != cells[2].image);

        goTo(MainWindow::Findings);
        QTRY_VERIFY_WITH_TIMEOUT(isCardReady("object:101"), timeout);
        QTest::mouseClick(findInCard<QPushButton>("object:101", "conceptIsBias"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->session().runs().size() == 2 && isIdle(), timeout);
        QCOMPARE(m_window->session().study().run->targetIds, std::vector<std::string>{"object:101"});
    }
};

REGISTER_SUITE(ConceptJourneyTest)

} // namespace biaslens::test

#include "ConceptJourneyTest.moc"
