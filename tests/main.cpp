#include "core/common/Language.h"
#include "tests/Support.h"

#include <QApplication>
#include <QSettings>

/// biaslens_tests SUITE [Qt Test's arguments]
int main(int argc, char** argv)
{
    // Settings and new projects stay out of the user's home.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    // Results must not depend on whether the user has downloaded a backbone.
    if (qEnvironmentVariableIsEmpty("BIASLENS_BACKBONE"))
        qputenv("BIASLENS_BACKBONE", "none");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("BiasLens");
    const QApplication application(argc, argv);
    biaslens::setLanguage("en");

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = biaslens::test::suites().find(arguments.value(0));
    if (suite == biaslens::test::suites().end()) {
        qCritical("Name a suite, such as TableTest.");
        return 2;
    }
    return QTest::qExec(std::unique_ptr<QObject>(suite->second()).get(), arguments);
}
