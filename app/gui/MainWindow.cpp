#include "app/gui/MainWindow.h"

#include "app/gui/AuditStep.h"
#include "app/gui/BackboneChoice.h"
#include "app/gui/DataStep.h"
#include "app/gui/Drops.h"
#include "app/gui/ExploreStep.h"
#include "app/gui/FigureStep.h"
#include "app/gui/FindingsStep.h"
#include "app/gui/HelpPanel.h"
#include "app/gui/Menus.h"
#include "app/gui/StartStep.h"
#include "app/gui/TrainStep.h"
#include "app/session/BackboneSetting.h"
#include "core/common/Format.h"
#include "widgets/Banner.h"
#include "widgets/Style.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>

namespace biaslens {

MainWindow::MainWindow()
    : m_banner(new Banner), m_help(new HelpPanel(this)), m_steps(named("steps", new QListWidget)),
      m_pages(new QStackedWidget)
{
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setFrameShape(QFrame::NoFrame);
    m_steps->setFixedWidth(fontMetrics().averageCharWidth() * 17);
    m_steps->setStyleSheet("QListWidget::item { padding: 12px 0; }");
    auto* content = new QVBoxLayout;
    content->addWidget(m_banner);
    content->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_steps);
    layout->addLayout(content, 1);

    addDockWidget(Qt::RightDockWidgetArea, m_help);
    addMenus(*this);
    addSteps();
    addTaskStatus();
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize() - QSize(0, 40)));

    connect(m_steps, &QListWidget::currentRowChanged, this, &MainWindow::refresh);
    for (const auto signal : {&Session::runChanged, &Session::snapshotChanged})
        connect(&m_session, signal, this, &MainWindow::refresh);
    connect(&m_session.getJobs(), &JobRunner::activityChanged, this, &MainWindow::refresh);
    connect(&m_session, &Session::projectOpened, this, [this] { goTo(m_session.study().canDraw() ? Explore : Data); });
    connect(&m_session, &Session::projectOpened, this, [this] {
        if (m_session.study().dataset && !m_session.study().isTrained() && shouldAskForBackbone())
            openBackboneQuestion(*this, m_session);
    });
    connect(&m_session, &Session::importRefused, this, [this] { goTo(Data); });
    connect(&m_session, &Session::problem, this,
            [this](const QString& text) { m_banner->showMessage(text, Banner::Kind::Problem); });
    connect(&m_session, &Session::sourcesMissing, this, [this](const QString& text) {
        m_banner->showMessage(text, Banner::Kind::Notice, findChild<QAction*>("relink"));
    });
    connect(&m_session, &Session::notice, this,
            [this](const QString& text) { m_banner->showMessage(text, Banner::Kind::Notice); });
    connect(&m_session.getJobs(), &JobRunner::activityChanged, this, [this] {
        if (m_session.getJobs().getActivity() != JobRunner::Activity::Idle)
            m_banner->hide();
        else if (m_closing)
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
    goTo(Start);
}

MainWindow::~MainWindow()
{
    // The steps use the session, so they must go first.
    m_session.disconnect();
    delete takeCentralWidget();
}

void MainWindow::open(const QString& path, std::optional<Step> step)
{
    if (step)
        connect(&m_session, &Session::projectOpened, this, [this, step] { goTo(*step); }, Qt::SingleShotConnection);
    m_session.open(path);
}

void MainWindow::renew()
{
    m_renewing = true;
    close();
}

void MainWindow::showHelp()
{
    m_help->showTopic(std::array{HelpPanel::Shortcuts, HelpPanel::YourData, HelpPanel::Training, HelpPanel::Pictures,
                                 HelpPanel::Verdict, HelpPanel::Figures, HelpPanel::Auditing}
                          .at(step()));
}

void MainWindow::goTo(Step step)
{
    m_steps->setCurrentRow(step);
}

MainWindow::Step MainWindow::step() const
{
    return static_cast<Step>(m_steps->currentRow());
}

void MainWindow::addSteps()
{
    auto* data = new DataStep(m_session);
    auto* train = new TrainStep(m_session);
    auto* explore = new ExploreStep(m_session);
    auto* findings = new FindingsStep(m_session);
    const auto command = [this](const char* name) { return findChild<QAction*>(name); };
    addStep(tr("Start"), new StartStep(m_session, {command("openRulerDemo"), command("openDemo"), command("openFolder"),
                                                   command("openTable"), command("openProject")}));
    addStep(tr("Data"), data);
    addStep(tr("Train"), train);
    addStep(tr("Explore"), explore);
    addStep(tr("Findings"), findings);
    addStep(tr("Figure"), new FigureStep(m_session));
    auto* audit = new AuditStep(m_session);
    addStep(tr("Audit"), audit);
    m_pages->addWidget(makeUnreadyPage());
    connect(data, &DataStep::done, this, [this] { goTo(Train); });
    connect(train, &TrainStep::done, this, [this] { goTo(Explore); });
    connect(explore, &ExploreStep::done, this, [this] { goTo(Findings); });
    connect(findings, &FindingsStep::done, this, [this] { goTo(Figure); });
    connect(findings, &FindingsStep::retraining, this, [this] { goTo(Train); });
    const auto showInExplore = [this, explore](const std::vector<int>& images) {
        explore->showImages(images);
        goTo(Explore);
    };
    connect(findings, &FindingsStep::imagesSent, this, showInExplore);
    connect(audit, &AuditStep::imagesSent, this, showInExplore);
    connect(&m_session.getAuditJobs(), &AuditJobs::auditFinished, this, [this] { goTo(Audit); });
}

void MainWindow::addStep(const QString& name, QWidget* page)
{
    const auto index = static_cast<Step>(m_pages->addWidget(page));
    const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(index)));
    auto* item = new QListWidgetItem(name, m_steps);
    item->setTextAlignment(Qt::AlignCenter);
    item->setToolTip(keys.toString(QKeySequence::NativeText));
    connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, index] { goTo(index); });
}

QWidget* MainWindow::makeUnreadyPage()
{
    auto* page = new QWidget;
    m_need = named("need", headingLabel({}, 1.2));
    m_need->setAlignment(Qt::AlignCenter);
    auto* back = primaryButton(tr("Take me there"));
    connect(back, &QPushButton::clicked, this, [this] { goTo(m_session.study().dataset ? Train : Start); });
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(m_need);
    layout->addWidget(back, 0, Qt::AlignCenter);
    layout->addStretch();
    return page;
}

void MainWindow::addTaskStatus()
{
    m_location = textLabel();
    m_location->setWordWrap(false);
    m_location->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(360);
    bar->setAccessibleName(tr("Progress"));
    auto* cancel = named("cancel", new QPushButton(tr("Cancel")));
    statusBar()->addWidget(m_location, 1);
    for (QWidget* widget : std::array<QWidget*, 2>{bar, cancel}) {
        statusBar()->addPermanentWidget(widget);
        widget->hide();
    }
    connect(cancel, &QPushButton::clicked, &m_session.getJobs(), &JobRunner::stop);
    connect(&m_session.getJobs(), &JobRunner::activityChanged, this, [=, this] {
        bar->setVisible(m_session.getJobs().getActivity() == JobRunner::Activity::Working);
        cancel->setVisible(!bar->isHidden());
    });
    connect(&m_session.getJobs(), &JobRunner::taskProgressed, this,
            [bar](const QString& activity, qint64 done, qint64 total) {
                bar->setFormat(total > 0 ? tr("%1: %2 of %3").arg(activity, formatCount(done), formatCount(total))
                                         : activity);
                bar->setValue(total > 0 ? static_cast<int>(100 * done / total) : 0);
            });
}

/// The one place that works out which steps are ready.
void MainWindow::refresh()
{
    const Study& study = m_session.study();
    const bool training = m_session.getJobs().getActivity() == JobRunner::Activity::Training;
    const auto getRequirement = [&](int step) {
        if (step >= Train && !study.dataset)
            return tr("This step needs images. Open the demo or your own data first.");
        if (step == Explore && study.isTrained() && !study.canDraw())
            return study.noDecoderNote();
        if (step >= Explore && step != Findings && step != Audit && !study.isTrained())
            return training ? tr("The first pictures are on their way.")
                            : tr("This step needs a trained model. Train one first.");
        return QString();
    };
    for (int row = 0; row < m_steps->count(); ++row)
        m_steps->item(row)->setForeground(getRequirement(row).isEmpty() ? palette().text()
                                                                        : palette().placeholderText());
    m_need->setText(getRequirement(step()));
    m_pages->setCurrentIndex(m_need->text().isEmpty() ? step() : m_pages->count() - 1);
    const QString path = study.project ? study.project->path() : QString();
    const QString name = QFileInfo(path).completeBaseName();
    const QString shown = study.run ? tr("%1, run %2").arg(name, QString::number(study.run->id)) : name;
    setWindowTitle(path.isEmpty() ? "BiasLens" : shown + " – BiasLens");
    m_location->setText(path.isEmpty()           ? tr("A research tool, not a medical device. Press F1 for help.")
                        : m_session.keepsState() ? tr("Saved as you work, with copies of the images, in %1").arg(path)
                                                 : tr("Choices made here are not saved in %1").arg(path));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_session.getJobs().isIdle()) {
        QSettings().setValue("geometry", saveGeometry());
        m_session.flushState();
        return;
    }
    event->ignore();
    const bool asks = !m_closing && m_session.getJobs().getActivity() == JobRunner::Activity::Training;
    if (asks &&
        QMessageBox::question(this, tr("Training Is Running"),
                              tr("Stop training and close? The run is kept, and can be resumed.")) != QMessageBox::Yes)
        return;
    m_closing = true;
    m_session.getJobs().stop();
    m_session.getJobs().stop(); // twice, to skip classifying every image
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    try {
        const DataSource source = sourceOfDrop(droppedPaths(*event->mimeData()));
        const bool isTable = m_session.study().dataset && hasTableExtension(source.path);
        if (source != DataSource{source.path})
            m_session.importAsNewProject(source);
        else if (source.path.endsWith(".onnx", Qt::CaseInsensitive) || (isTable && step() == Audit))
            m_session.getAuditJobs().auditFile(source.path);
        else if (isTable)
            m_session.getAuditJobs().auditOrImportTable(source.path);
        else
            m_session.open(source.path);
    } catch (const std::exception&) {
        m_session.report(std::current_exception());
    }
}

} // namespace biaslens
