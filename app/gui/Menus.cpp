#include "app/gui/Menus.h"

#include "app/gui/BackboneChoice.h"
#include "app/gui/BenchmarkDialog.h"
#include "app/gui/FileDialogs.h"
#include "app/gui/HelpPanel.h"
#include "app/gui/MainWindow.h"
#include "app/gui/Preferences.h"
#include "app/gui/RecipeDialog.h"
#include "app/session/RecentProjects.h"
#include "core/common/Files.h"
#include "core/common/Format.h"
#include "core/dataset/DatasetText.h"
#include "core/findings/Evaluation.h"
#include "core/report/AuditText.h"
#include "core/report/TrainingText.h"
#include "core/workflow/Predict.h"
#include "widgets/Style.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace biaslens {
namespace {

void classifyImages(QWidget& window, Session& session, const QString& path)
{
    const QString table =
        path.isEmpty() ? path : askWhereToSave(&window, "predictions", {QObject::tr("CSV table (*.csv)")});
    if (table.isEmpty())
        return;
    session.getJobs().runTask([&session, study = session.study(), path, table](const Progress& progress) {
        setThreadCount(0);
        const PredictionReport report =
            predictToTable(study, study.run->getChosenClassifier(), {path}, table, progress);
        const QStringList sentences{
            QObject::tr("Images classified into %1: %2.").arg(table, formatCount(report.images)),
            explainChoice(*study.run), describeOutOfDistribution(report.outOfDistributionCount)};
        const QString message = (sentences + getDatasetWarnings({.skipped = report.skipped})).join(' ').trimmed();
        return [&session, message] { emit session.notice(message); };
    });
}

void makeAndOpenDataset(QWidget& window, Session& session)
{
    if (const auto options = askForRecipe(&window))
        session.getJobs().runTask([&session, options](const Progress& progress) {
            const QStringList warnings = getDatasetWarnings({.skipped = makeDataset(*options, progress)});
            return [&session, options, warnings] {
                session.open(options->out);
                if (!warnings.isEmpty())
                    emit session.notice(warnings.join(' '));
            };
        });
}

void showAbout(QWidget& window)
{
    QMessageBox::about(&window, QObject::tr("About BiasLens"),
                       QObject::tr("BiasLens %1 finds, shows and removes the shortcut in a set of labelled images.\n\n"
                                   "It builds on Moritz Vandenhirtz’s thesis “Interpretable Approach to Discover and "
                                   "Remove Hidden Biases” (ETH Zürich, 2022).\n\nIt is a research tool, not a medical "
                                   "device, and free software under the GNU GPL, version 3 or later.")
                           .arg(BIASLENS_VERSION));
}

} // namespace

void addMenus(MainWindow& window)
{
    Session& session = window.session();
    const auto open = [&session](const QString& path) {
        if (!path.isEmpty())
            session.open(path);
    };
    QMenu* file = window.menuBar()->addMenu(QObject::tr("&File"));
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, auto command) {
        return named(name, file->addAction(text, keys, &window, command));
    };
    QList<QAction*> needIdle{
        add("openRulerDemo", QObject::tr("Open the Ru&ler Demo"), {}, [&] { session.openDemo("demo-ruler"); }),
        add("openDemo", QObject::tr("Open the Stain &Demo"), {}, [&] { session.openDemo("demo"); }),
        add("openFolder", QObject::tr("New from a &Folder…"), QKeySequence::New,
            [&, open] { open(askForDirectory(&window, QObject::tr("Choose a Folder of Class Folders"))); }),
        add("openTable", QObject::tr("New from a &Table…"), {}, [&, open] { open(askForTable(&window)); }),
        add("makeDataset", QObject::tr("New from a R&ecipe…"), {}, [&] { makeAndOpenDataset(window, session); }),
        add("benchmark", QObject::tr("Run a &Benchmark…"), {}, [&] { askForBenchmark(&window, session); }),
        add("openProject", QObject::tr("&Open a Project…"), QKeySequence::Open,
            [&, open] { open(askForProject(&window)); })};

    QMenu* recent = file->addMenu(QObject::tr("Open &Recent"));
    needIdle += recent->menuAction();
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, open] {
        recent->clear();
        for (const QString& path : recentProjects())
            recent->addAction(QString(path).replace('&', "&&"), recent, [open, path] { open(path); });
    });

    file->addSeparator();
    QAction* saveAs = add("saveAs", QObject::tr("Save &As…"), QKeySequence::Save, [&] {
        const QString path = askWhereToSave(&window, QFileInfo(session.study().project->path()).completeBaseName(),
                                            {QObject::tr("BiasLens project, with copies of the images (*.biaslens)")});
        if (!path.isEmpty())
            session.saveAs(
                path.endsWith(projectExtension) ? path : findUnusedStem(path, {projectExtension}) + projectExtension);
    });
    QAction* relink = add("relink", QObject::tr("Find &Moved Images…"), {}, [&] {
        session.relink(askForDirectory(&window, QObject::tr("Choose Where the Images Are Now")));
    });
    QMenu* classify = file->addMenu(QObject::tr("&Classify New Images"));
    classify->addAction(QObject::tr("In a &Folder…"), &window, [&] {
        classifyImages(window, session, askForDirectory(&window, QObject::tr("Choose the Images to Classify")));
    });
    classify->addAction(QObject::tr("From a &Table…"), &window,
                        [&] { classifyImages(window, session, askForTable(&window)); });
    file->addSeparator();
    add("quit", QObject::tr("&Quit"), QKeySequence::Quit, &QWidget::close);

    QMenu* view = window.menuBar()->addMenu(QObject::tr("&View"));
    addPreferences(*view, [&window] { window.renew(); });
    addBackboneMenu(*view, window, session);
    needIdle += view->actions();

    QMenu* help = window.menuBar()->addMenu(QObject::tr("&Help"));
    help->addAction(QObject::tr("&Help on This Step"), Qt::Key_F1, &window, &MainWindow::showHelp);
    help->addAction(QObject::tr("&When Not to Trust It"), &window,
                    [&] { window.findChild<HelpPanel*>()->showTopic(HelpPanel::Trust); });
    help->addAction(QObject::tr("&About BiasLens"), &window, [&] { showAbout(window); });

    const auto refresh = [&session, needIdle, saveAs, relink, classify] {
        const bool idle = session.getJobs().isIdle();
        for (QAction* action : needIdle)
            action->setEnabled(idle);
        saveAs->setEnabled(idle && session.study().project);
        relink->setEnabled(idle && session.study().dataset);
        classify->menuAction()->setEnabled(idle && session.study().isTrained());
    };
    refresh();
    QObject::connect(&session.getJobs(), &JobRunner::activityChanged, &window, refresh);
    QObject::connect(&session, &Session::runChanged, &window, refresh);
}

} // namespace biaslens
