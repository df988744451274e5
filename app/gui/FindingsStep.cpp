#include "app/gui/FindingsStep.h"

#include "app/gui/FileDialogs.h"
#include "app/gui/Tabs.h"
#include "app/session/Session.h"
#include "core/common/Format.h"
#include "core/findings/Evaluation.h"
#include "core/report/FindingsText.h"
#include "core/workflow/CompareRuns.h"
#include "core/workflow/Exports.h"
#include "core/workflow/ModelExport.h"
#include "core/workflow/PerturbedExport.h"
#include "core/workflow/Report.h"
#include "core/workflow/StudyFindings.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabWidget>

namespace biaslens {

FindingsStep::FindingsStep(Session& session)
    : m_session(session), m_headline(named("verdict", headingLabel({}, 1.4))), m_text(named("evidence", textLabel())),
      m_crossValidate(named("crossValidate", new QPushButton)), m_export(new QPushButton(tr("Export"))),
      m_tabs(named("findingsTabs", new QTabWidget)), m_runs(named("runTable", new TextTable))
{
    for (const auto& [name, tab] : {std::pair(tr("Concepts"), createConceptsTab(session)),
                                    {tr("Cues"), makeCuesTab(session)},
                                    {tr("Columns"), makeColumnsTab(session)},
                                    {tr("Images against it"), makeAgainstTab(session)},
                                    {tr("Maps"), makeMapsTab(session)}}) {
        m_tabs->addTab(tab, name);
        connect(tab, &FindingsTab::biasNamed, this, [this](const QString& bias) { retrain(bias, {}); });
        connect(tab, &FindingsTab::signalNamed, this, [this](const QString& cue) { retrain({}, cue); });
        connect(tab, &FindingsTab::imagesSent, this, &FindingsStep::imagesSent);
    }
    m_tabs->addTab(m_runs, tr("Runs"));
    m_runs->setAccessibleName(tr("Runs"));
    m_runs->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_runs->setToolTip(tr("Double-click a run to open it. Balanced accuracy follows each run's own shortcut, so "
                          "compare runs on the test set."));
    m_export->setMenu(makeExportMenu());
    m_crossValidate->setToolTip(
        tr("Trains five times more, so that the classifiers are judged on every image, not only the held-out ones."));
    QPushButton* next = named("findingsDone", primaryButton(tr("Next: figure")));

    auto* top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    for (QPushButton* button : {m_crossValidate, m_export, next})
        top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_text);
    layout->addWidget(m_tabs, 1);

    connect(next, &QPushButton::clicked, this, &FindingsStep::done);
    connect(m_runs, &TextTable::activated, this, [this](const QModelIndex& index) {
        if (const qint64 runId = index.siblingAtColumn(0).data().toLongLong(); runId > 0)
            m_session.selectRun(runId);
    });
    connect(m_crossValidate, &QPushButton::clicked, this, [this] {
        m_session.getJobs().runTask([this, study = m_session.study()](const Progress& progress) {
            crossValidate(study, progress);
            return [this] { outdate(false); };
        });
    });
    connect(&m_worker, &Worker::failed, &session, &Session::report);
    connect(&session, &Session::datasetChanged, this, [this] { outdate(true); });
    connect(&session.getAuditJobs(), &AuditJobs::auditsChanged, this, [this] { outdate(false); });
    connect(&session, &Session::conceptsChanged, this, [this] { outdate(false); });
    connect(&session, &Session::runChanged, this, [this] { outdate(false); });
    connect(&session, &Session::snapshotChanged, this, [this] {
        if (m_session.study().run->outcome != RunOutcome::Unfinished)
            outdate(false);
    });
    connect(&session.getJobs(), &JobRunner::activityChanged, this, &FindingsStep::refreshActions);
}

FindingsStep::~FindingsStep()
{
    m_worker.discard();
}

QMenu* FindingsStep::makeExportMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const QString& text, const QStringList& filters,
                         const Session::StudyWriter& write) {
        return named(name, menu->addAction(text, this, [=, this] {
            m_session.exportStudy(filters.isEmpty()
                                      ? askForDirectory(this, tr("Choose an Empty Folder"))
                                      : askWhereToSave(this, m_session.study().dataset->name + '-' + name, filters),
                                  write);
        }));
    };
    const QStringList csv{tr("CSV table (*.csv)")};
    add("report", tr("&Report…"), {tr("PDF document (*.pdf)"), tr("Web page (*.html)")},
        [](const Study& study, const QString& path, const Progress& progress) {
            writeReport(study, path, {}, progress);
            return QStringList();
        });
    m_needModel += add("classifier", tr("&Classifier as ONNX…"), {tr("ONNX model (*.onnx)")},
                       [](const Study& study, const QString& path, const Progress&) {
                           exportModel(study, study.run->getChosenClassifier(), path);
                           return QStringList();
                       });
    menu->addSection(tr("To train your own model"));
    add("weights", tr("&Weight for each image…"), csv, exportWeights);
    add("balanced", tr("&Balanced subset…"), csv, exportBalancedSubset);
    add("shortcuts", tr("&Shortcut scores…"), csv, exportShortcutScores);
    m_needModel += add("perturbed", tr("&Perturbed copies…"), {}, exportPerturbed);
    return menu;
}

void FindingsStep::showEvent(QShowEvent*)
{
    examine();
}

void FindingsStep::outdate(bool dataChanged)
{
    m_worker.discard();
    m_outdated = true;
    if (dataChanged || !isVisible())
        show(nullptr);
    examine();
}

void FindingsStep::examine()
{
    const Study& study = m_session.study();
    if (!isVisible() || !study.dataset || !std::exchange(m_outdated, false))
        return;
    const Progress progress = [this, watch = m_worker.cancelledOnDiscard()](const QString& activity, qint64 done,
                                                                            qint64 total) {
        watch(activity, done, total);
        QMetaObject::invokeMethod(this, [=, this] {
            if (!m_findings)
                m_text->setText(total > 0 ? tr("%1: %2 of %3").arg(activity, formatCount(done), formatCount(total))
                                          : activity);
        });
    };
    m_worker.post([this, study, progress] {
        setThreadCount(0);
        const auto findings = getFindings(study, progress);
        return [this, findings, runs = runTable(scoreRuns(study), findings->imported)] {
            show(findings);
            m_runs->setTable(runs);
        };
    });
}

void FindingsStep::show(const std::shared_ptr<const Findings>& findings)
{
    // The first findings open on the tab of the leading shortcut.
    if (findings && !m_findings && m_tabs->currentIndex() <= 1)
        m_tabs->setCurrentIndex(findings->leading->detector || (findings->verdict != Verdict::Strong &&
                                                                !findings->listByKind(ShortcutKind::Concept).empty())
                                    ? 0
                                    : 1);
    m_findings = findings;
    m_headline->setText(findings ? getVerdictHeadline(*findings) : tr("Looking for shortcuts…"));
    m_text->setText(findings ? describeFindings(*findings).join('\n') : QString());
    for (FindingsTab* tab : findChildren<FindingsTab*>())
        tab->setFindings(findings);
    refreshActions();
}

void FindingsStep::retrain(const QString& bias, const QString& signal)
{
    const auto& run = m_session.study().run;
    RunSettings settings = run && run->settings.method == RunSettings().method ? run->settings : RunSettings();
    QStringList biases = QString::fromStdString(settings.bias).split(',', Qt::SkipEmptyParts);
    biases.removeAll(bias + signal);
    if (!bias.isEmpty())
        biases += bias;
    settings.bias = biases.join(',').toStdString();
    std::erase(settings.signal, (bias + signal).toStdString());
    if (!signal.isEmpty())
        settings.signal.push_back(signal.toStdString());
    // Training may be refused, and then the user should still see why here.
    const auto started =
        connect(&m_session, &Session::runChanged, this, &FindingsStep::retraining, Qt::SingleShotConnection);
    m_session.train(settings);
    connect(
        &m_session.getJobs(), &JobRunner::activityChanged, this, [started] { disconnect(started); },
        Qt::SingleShotConnection);
}

void FindingsStep::refreshActions()
{
    const bool ready = m_findings && m_session.getJobs().isIdle();
    m_export->setEnabled(ready);
    for (QAction* action : m_needModel)
        action->setEnabled(m_session.study().isTrained());
    m_crossValidate->setVisible(m_findings && !m_findings->run->scores.empty() && !m_findings->run->isCrossValidated);
    m_crossValidate->setEnabled(ready);
    if (m_session.study().run)
        m_crossValidate->setText(
            tr("Cross-validate (about %1)").arg(formatDuration(4 * m_session.study().run->seconds)));
}

} // namespace biaslens
