#include "app/gui/Preferences.h"
#include "core/common/Language.h"
#include "tests/window/WindowDriver.h"
#include "widgets/Banner.h"
#include "widgets/FigurePreview.h"

#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QRandomGenerator>
#include <QSettings>
#include <QSlider>
#include <QTextBrowser>

namespace biaslens::test {

/// The window for everyone: by keyboard, through a screen reader, in each language, and in a hurry.
class FinishTest : public QObject, WindowDriver {
    Q_OBJECT

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QWidget* focused = QApplication::focusWidget();
        QTest::keyClick(focused ? focused : QApplication::activeWindow(), key, modifiers);
    }
    static bool tabTo(const QString& name)
    {
        for (int presses = 0; presses < 60; ++presses, press(Qt::Key_Tab))
            if (QApplication::focusWidget() && QApplication::focusWidget()->objectName() == name)
                return true;
        return false;
    }
    static bool operate(const QString& name) { return tabTo(name) && (press(Qt::Key_Space), true); }
    void openPets(const Scratch& scratch) const
    {
        drop(scratch.pets("pets", 25));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->step(), MainWindow::Data, patience);
    }

private slots:
    void init() { QVERIFY(openWindow()); }
    void cleanup()
    {
        m_window.reset();
        QSettings().clear();
        applyTheme();
        setLanguage("en");
    }

    void theJourneyNeedsNoMouse()
    {
        const Scratch scratch;
        openPets(scratch);
        QVERIFY(operate("toTrain") && operate("settings") && tabTo("epochs"));
        press(Qt::Key_Up);
        QVERIFY(operate("train"));
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), patience);
        QVERIFY(operate("toExplore"));
        QTRY_VERIFY_WITH_TIMEOUT(!pictures().rows.empty(), patience);
        QVERIFY(tabTo("browser"));
        press(Qt::Key_Home);
        press(Qt::Key_Right, Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(pictures().rows.size(), 2U, patience);
        QVERIFY(tabTo("overshoot"));
        press(Qt::Key_End);
        QVERIFY(operate("pin") && operate("toFindings"));
        QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>("verdict")->text().contains("strong"), patience);
        QVERIFY(tabTo("cueIsBias"));
        press(Qt::Key_F1);
        VERIFY_CONTAINS(find<QTextBrowser>("helpText")->toPlainText(), "Strong means");
        press(Qt::Key_Escape);
        QVERIFY(!find<QTextBrowser>("helpText")->isVisible());
        press(Qt::Key_6, Qt::ControlModifier);
        QCOMPARE(m_window->session().figurePlan().pins.at(1).overshoot, 4.0);
        answerFileDialog(scratch.filePath("figure.png"));
        press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch.filePath("figure.png")), patience);
    }

    void everyControlHasAName()
    {
        const Scratch scratch;
        openPets(scratch);
        QStringList unnamed;
        for (QWidget* widget : m_window->findChildren<QWidget*>()) {
            const bool isPart = widget->focusProxy() || widget->window() != m_window.get() || widget->isHidden() ||
                                widget->inherits("QHeaderView") || widget->inherits("QTabBar") ||
                                widget->parent()->inherits("QComboBox") || widget->objectName().startsWith("qt_");
            if (!isPart && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed += QString("%1 %2 in %3")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->parent()->metaObject()->className());
        }
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join('\n')));
    }

    void eachLanguageFitsASmallScreen()
    {
        const Scratch scratch;
        QSet<QString> headlines;
        for (const QString& code : languageCodes) {
            m_window.reset();
            setLanguage(code);
            QVERIFY(openWindow());
            openPets(scratch);
            headlines += find<QAbstractButton>("demo")->text();
            headlines += translateMessage("This version of BiasLens does not have this method:\nother");
            QVERIFY2(QRect(0, 0, 1366, 700).contains(QRect({}, m_window->minimumSizeHint())), qPrintable(code));
        }
        QCOMPARE(headlines.size(), 2 * languageCodes.size());
    }

    void aThemeIsRememberedAndCanBeLeft()
    {
        const QColor system = QApplication::palette().color(QPalette::Base);
        QSettings().setValue("theme", "dark");
        applyTheme();
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 60);
        QSettings().remove("theme");
        applyTheme();
        QCOMPARE(QApplication::palette().color(QPalette::Base), system);
    }

    void aSecondWindowSaysSoAndSavesNoChoices()
    {
        const Scratch scratch;
        openPets(scratch);
        m_window->session().train({.method = "vanilla", .network = "mlp", .epochs = 1});
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), patience);
        const auto project = m_window->session().study().project;
        {
            MainWindow second;
            second.session().open(project->path());
            QTRY_VERIFY_WITH_TIMEOUT(second.findChild<Banner*>()->message().contains("another window"), patience);
            second.session().setState("note", {{"from", "second"}});
        }
        QVERIFY(project->state(1, "note").empty());
        m_window->session().setState("note", {{"from", "first"}});
        m_window.reset();
        QVERIFY(!project->state(1, "note").empty());
    }

    void rapidStartingStoppingDraggingAndClosingLosesNothing()
    {
        const Scratch scratch;
        openPets(scratch);
        const QString path = m_window->session().study().project->path();
        QRandomGenerator generator(1);
        std::size_t runs = 0;
        for (int round = 0; round < 6; ++round) {
            Session& session = m_window->session();
            QStringList problems;
            const QObject listener;
            connect(&session, &Session::problem, &listener, [&](const QString& text) { problems += text; });
            for (int action = 0; action < 40; ++action) {
                const int choice = generator.bounded(12);
                if (isIdle() && session.study().run && choice % 2 == 0)
                    session.resume();
                else if (isIdle())
                    session.train({.method = round % 2 == 0 ? "thesis" : "compact", .network = "mlp", .epochs = 20});
                else if (choice == 0)
                    session.getJobs().stop();
                else if (choice == 1)
                    session.getJobs().setPaused(round == 3 && !session.getJobs().getControl().isPaused());
                m_window->goTo(choice < 6 ? MainWindow::Explore : static_cast<MainWindow::Step>(choice - 6));
                for (int move = 0; move < 5; ++move) {
                    find<QSlider>("overshoot")->setValue(generator.bounded(400));
                    QTest::qWait(generator.bounded(12));
                }
            }
            QCOMPARE(problems, QStringList());
            runs = session.runs().size();
            m_window.reset();
            QVERIFY(openWindow());
            drop(path);
            QTRY_VERIFY_WITH_TIMEOUT(m_window->session().study().project && isIdle(), patience);
            QVERIFY(m_window->session().runs().size() >= runs);
        }
        QVERIFY(runs > 1);
    }
};

REGISTER_SUITE(FinishTest)

} // namespace biaslens::test

#include "FinishTest.moc"
