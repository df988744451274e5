#include "app/cli/CommandLine.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Preferences.h"

#include <QApplication>

namespace {

/// Another theme or language makes the window anew, where the user was.
int runWindow(QString path, QString language)
{
    QApplication::setDesktopFileName("org.biaslens.BiasLens");
    QApplication::setWindowIcon(QIcon(":/biaslens.png"));
    for (std::optional<biaslens::MainWindow::Step> step;; language.clear()) {
        biaslens::applyLanguage(language);
        biaslens::applyTheme();
        biaslens::MainWindow window;
        window.show();
        if (!path.isEmpty())
            window.open(path, step);
        const int status = QApplication::exec();
        if (!window.wantsRenewing())
            return status;
        const auto& project = window.session().study().project;
        path = project ? project->path() : QString();
        step = window.step();
    }
}

} // namespace

int main(int argc, char** argv)
try {
    QCoreApplication::setOrganizationName("BiasLens");
    QCoreApplication::setApplicationName("BiasLens");
    return biaslens::runCommandLine(argc, argv, [&](const QString& path, const QString& language) {
        const QApplication application(argc, argv);
        return runWindow(path, language);
    });
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
