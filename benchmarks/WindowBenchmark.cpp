// Times the real window from the import to the figure:  window_benchmark DATA METHOD EPOCHS

#include "app/gui/ExploreStep.h"
#include "app/gui/MainWindow.h"
#include "core/workflow/LatentMap.h"
#include "widgets/FigurePreview.h"
#include "widgets/OvershootSlider.h"
#include "widgets/ScatterMap.h"
#include "widgets/ThumbnailBrowser.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTabWidget>
#include <QTemporaryDir>

#include <iostream>
#include <print>

namespace biaslens {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void runUntil(const std::function<bool()>& done)
{
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void printSpread(const char* name, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    std::println("{}\tmedian {:.1f} ms\tlongest {:.1f} ms", name, milliseconds[milliseconds.size() / 2],
                 milliseconds.back());
}

class WindowBenchmark {
public:
    WindowBenchmark()
    {
        m_window.show();
        // A timer that should fire every 2 ms is late by as long as the window's thread is busy.
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.start(2);
        m_sinceBeat.start();
        QObject::connect(&m_heartbeat, &QTimer::timeout,
                         [this] { m_stall = std::max(m_stall, m_sinceBeat.restart()); });
        QObject::connect(&session(), &Session::problem,
                         [](const QString& message) { qFatal("%s", qPrintable(message)); });
    }

    void run(const QString& data, const RunSettings& settings)
    {
        phase("start", [&] { QApplication::processEvents(); });
        phase("import", [&] { open(data); });
        m_window.goTo(MainWindow::Train);
        phase("first pictures", [&] {
            session().train(settings);
            runUntil([&] { return session().study().canDraw(); });
        });
        explore("while training");
        phase("rest of training", [&] {
            m_window.goTo(MainWindow::Train);
            runUntil([&] { return isIdle(); });
        });
        explore("after training");
        printSpread("scroll step", scrollBrowser());
        phase("findings", [&] {
            m_window.goTo(MainWindow::Findings);
            runUntil([&] { return m_window.findChild<QWidget*>("cues")->isEnabled(); });
        });
        auto* tabs = m_window.findChild<QTabWidget*>("findingsTabs");
        phase("findings' tabs, and the first map", [&] {
            for (const int tab : {1, 2, 4, 3}) {
                tabs->setCurrentIndex(tab);
                QApplication::processEvents();
            }
            runUntil([&] { return m_window.findChild<ScatterMap*>("biasMap")->pointCount() > 0; });
        });
        phase("figure", [&] {
            m_window.goTo(MainWindow::Figure);
            runUntil([&] { return m_window.findChild<FigurePreview*>()->hasPage(); });
        });
        phase("whole maps", [&] {
            m_window.goTo(MainWindow::Findings);
            const Dataset& dataset = *session().study().dataset;
            const auto all =
                std::min<std::size_t>(maxMapPointCount, dataset.images.size() - dataset.getIndices(Split::Test).size());
            runUntil([&] { return m_window.findChild<ScatterMap*>("signalMap")->pointCount() > all * 9 / 10; });
            m_window.repaint();
        });
        std::vector<double> clicks;
        for (const auto step : {MainWindow::Start, MainWindow::Data, MainWindow::Train, MainWindow::Explore,
                                MainWindow::Findings, MainWindow::Figure})
            clicks.push_back(millisecondsOf([&] {
                m_window.goTo(step);
                m_window.repaint();
            }));
        printSpread("going to a step", clicks);
        phase("open the project", [&] { open(session().study().project->path()); });
    }

private:
    Session& session() { return m_window.session(); }
    bool isIdle() { return session().getJobs().isIdle(); }

    void phase(const char* name, const std::function<void()>& work)
    {
        m_stall = 0;
        m_sinceBeat.restart();
        const double milliseconds = millisecondsOf(work);
        std::println("{}\t{:.2f} s\tlongest stall {} ms", name, milliseconds / 1000,
                     std::max(m_stall, m_sinceBeat.elapsed()));
    }

    void open(const QString& path)
    {
        session().open(path);
        runUntil([&] { return isIdle(); });
    }

    void explore(const std::string& when)
    {
        auto* allTargets = m_window.findChild<QAbstractButton*>("allTargets");
        printSpread(("slider, one image, " + when).c_str(), dragSlider(1));
        allTargets->click();
        printSpread(("slider, five images and all targets, " + when).c_str(), dragSlider(5));
        allTargets->click();
    }

    /// From moving the slider until its picture has been painted.
    std::vector<double> dragSlider(int images)
    {
        m_window.goTo(MainWindow::Explore);
        auto* browser = m_window.findChild<ThumbnailBrowser*>("browser");
        runUntil([&] { return browser->images().size() > 5; });
        browser->selectionModel()->select({browser->model()->index(0, 0), browser->model()->index(images - 1, 0)},
                                          QItemSelectionModel::ClearAndSelect);
        const QObject listener;
        double drawn = -1;
        double painted = -1;
        QObject::connect(m_window.findChild<ExploreStep*>(), &ExploreStep::drawn, &listener,
                         [&](double value) { drawn = value; });
        QObject::connect(m_window.findChild<PictureGrid*>("grid"), &PictureGrid::painted, &listener,
                         [&] { painted = drawn; });
        auto* slider = m_window.findChild<OvershootSlider*>();
        std::vector<double> times;
        for (int percent = 3; percent < 400; percent += 4)
            times.push_back(millisecondsOf([&] {
                slider->setValue(percent / 100.0);
                runUntil([&] { return painted == slider->value(); });
            }));
        return {times.begin() + 1, times.end()}; // the first also encodes the images
    }

    std::vector<double> scrollBrowser()
    {
        QScrollBar* bar = m_window.findChild<ThumbnailBrowser*>("browser")->verticalScrollBar();
        std::vector<double> times;
        for (int step = 1; step <= 200; ++step)
            times.push_back(millisecondsOf([&] {
                bar->setValue(bar->maximum() / 200 * step);
                QApplication::processEvents();
            }));
        return times;
    }

    MainWindow m_window;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    qint64 m_stall = 0;
};

} // namespace
} // namespace biaslens

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 4)
        throw std::invalid_argument("usage: window_benchmark DATA METHOD EPOCHS (0 for the method's own)");
    const biaslens::RunSettings settings{.method = arguments[2].toStdString(), .epochs = arguments[3].toInt()};
    biaslens::WindowBenchmark().run(arguments[1], settings);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
