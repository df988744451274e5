#include "app/session/BackboneSetting.h"
#include "core/weights/BackboneCatalogue.h"
#include "tests/BackboneWriter.h"
#include "tests/FileServer.h"
#include "tests/ScopedVariable.h"
#include "tests/window/WindowDriver.h"
#include "widgets/Banner.h"

#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace biaslens::test {

class BackboneChoiceTest : public QObject, WindowDriver {
    Q_OBJECT

    /// No backbone is cached, and downloads go to a loopback server.
    struct Environment {
        Scratch scratch;
        FileServer server;
        ScopedVariable endpoint{"HF_ENDPOINT", server.getUrl()};
        ScopedVariable cache{"XDG_CACHE_HOME", scratch.filePath("cache")};
        ScopedVariable backbone{"BIASLENS_BACKBONE", ""};
    };

    bool waitUntilIdle() const
    {
        return QTest::qWaitFor([this] { return isIdle(); }, 60'000);
    }
    bool openData(const Scratch& scratch) const
    {
        m_window->session().open(scratch.pets());
        return waitUntilIdle();
    }
    bool isQuestionVisible() const
    {
        const auto* question = find<QMessageBox>("backboneQuestion");
        return question && question->isVisible();
    }

private slots:
    void cleanup()
    {
        m_window.reset();
        QSettings().clear();
    }

    void asksOnlyOnce()
    {
        const Environment environment;
        QVERIFY(openWindow() && !isQuestionVisible() && !find<QAbstractButton>("rulerDemo"));
        QVERIFY(openData(environment.scratch) && isQuestionVisible());
        VERIFY_CONTAINS(find<QMessageBox>()->text(), "(88 MB, licence Apache-2.0) from 127.0.0.1");
        QVERIFY(click("postponeBackbone"));
        QVERIFY(openWindow() && openData(environment.scratch) && !isQuestionVisible());
        QVERIFY(environment.server.requestedOffsets.isEmpty());
    }

    void downloadCanBeCancelled()
    {
        Environment environment;
        const BackboneCatalogueEntry& entry = getBackboneCatalogue().first();
        environment.server.files['/' + entry.repository + "/resolve/" + entry.revision + "/config.json"] =
            QByteArray(500, ' ');
        environment.server.maxBodyByteCount = 100;
        environment.server.stallsAfterCutOff = true;
        QVERIFY(openWindow() && openData(environment.scratch) && click("downloadBackbone"));
        QTRY_COMPARE(environment.server.requestedOffsets.size(), 1);
        QVERIFY(!isIdle() && click("cancel") && waitUntilIdle());
        QCOMPARE(find<Banner>()->message(), "Cancelled.");
    }

    void chosenDirectoryIsValidatedAndEnablesRulerDemo()
    {
        const Environment environment;
        const QString directory = environment.scratch.filePath("tiny");
        writeCheckpoint(directory, createRandomCheckpoint({8, 1, 2, 4}, 0));
        QVERIFY(openWindow() && openData(environment.scratch) && click("chooseBackbone"));
        answerFileDialog(environment.scratch.path());
        QTRY_VERIFY(find<Banner>()->message().contains("model.safetensors"));
        QCOMPARE(getBackboneRequest(), "auto");

        const QList<QAction*> actions = find<QMenu>("backboneMenu")->actions();
        answerFileDialog(directory);
        actions[1]->trigger();
        QTRY_COMPARE(getBackboneRequest(), directory);
        goTo(MainWindow::Start);
        QVERIFY(click("rulerDemo") && waitUntilIdle());
        VERIFY_CONTAINS(find<QLabel>("dataSummary")->text(), "520 colour images in 2 classes");
        VERIFY_CONTAINS(find<QLabel>("dataSummary")->text(), "generated");

        actions[2]->trigger();
        QVERIFY(getBackboneRequest() == "none" && !find<QAbstractButton>("rulerDemo"));
    }
};

REGISTER_SUITE(BackboneChoiceTest)

} // namespace biaslens::test

#include "BackboneChoiceTest.moc"
