#include "app/gui/AuditStep.h"

#include "app/gui/AuditImagesTab.h"
#include "app/gui/AuditMetricsTab.h"
#include "app/gui/AuditSettingsDialog.h"
#include "app/gui/ExportableTable.h"
#include "app/gui/FileDialogs.h"
#include "app/session/Session.h"
#include "core/audit/ErrorContrasts.h"
#include "core/dataset/DatasetText.h"
#include "core/findings/GroupScores.h"
#include "core/report/AuditTables.h"
#include "core/report/AuditText.h"
#include "core/workflow/AuditCharts.h"
#include "widgets/ChartPlot.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>

namespace biaslens {

AuditStep::AuditStep(Session& session)
    : m_session(session), m_choices(named("auditedModel", new QComboBox)),
      m_settings(named("editAudit", new QPushButton(tr("Settings…")))),
      m_remove(named("removeAudit", new QPushButton(tr("Remove")))),
      m_auditClassifiers(named("auditClassifiers", new QPushButton(tr("Audit this run's classifiers")))),
      m_add(named("addAudit", primaryButton(tr("Add a model or predictions…")))), m_pages(new QStackedWidget),
      m_headline(named("auditHeadline", headingLabel({}, 1.4))), m_text(named("auditText", textLabel())),
      m_tabs(named("auditTabs", new QTabWidget)), m_summary(named("auditSummary", new TextTable)),
      m_gapPlot(new ChartPlot), m_flipPlot(new ChartPlot),
      m_errors(named("auditErrors", new AuditImagesTab(session, "error-rates"))),
      m_edits(new ExportableTable(session, "flip-rates")),
      m_slices(named("auditSlices", new AuditImagesTab(session, "failing-slices"))),
      m_metrics(new AuditMetricsTab(session)),
      m_unmatched(named("unmatchedRows", new ExportableTable(session, "unmatched-rows")))
{
    m_choices->setAccessibleName(tr("Model"));
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_pages->addWidget(createEmptyPage());
    m_pages->addWidget(createResultPage());
    auto* top = new QHBoxLayout;
    for (QWidget* widget : std::array<QWidget*, 3>{m_choices, m_settings, m_remove})
        top->addWidget(widget);
    top->addStretch();
    top->addWidget(m_auditClassifiers);
    top->addWidget(m_add);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);

    AuditJobs* jobs = &session.getAuditJobs();
    connect(m_add, &QPushButton::clicked, this, [this, jobs] { jobs->auditFile(askForPredictor(this)); });
    connect(m_auditClassifiers, &QPushButton::clicked, jobs, &AuditJobs::auditClassifiers);
    connect(m_settings, &QPushButton::clicked, this, [this] { editSettings(m_selectedRequest, {}); });
    connect(m_remove, &QPushButton::clicked, this, [this, jobs] { jobs->remove(m_selectedRequest); });
    connect(m_choices, &QComboBox::activated, this, &AuditStep::showSelectedAudit);
    connect(jobs, &AuditJobs::settingsRequired, this, &AuditStep::editSettings);
    connect(jobs, &AuditJobs::auditsChanged, this, &AuditStep::showAudits);
    connect(jobs, &AuditJobs::auditFinished, this, [this](const AuditRequest& request) {
        m_selectedRequest = request;
        showAudits();
    });
    connect(&session, &Session::runChanged, this, &AuditStep::showAudits);
    connect(&session.getJobs(), &JobRunner::activityChanged, this, &AuditStep::refreshActions);
    for (const AuditImagesTab* tab : {m_errors, m_slices})
        connect(tab, &AuditImagesTab::imagesSent, this, &AuditStep::imagesSent);
}

QWidget* AuditStep::createEmptyPage()
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    for (QLabel* label :
         {headingLabel(tr("Does your model use the shortcut?"), 1.4),
          textLabel(tr("Drop an ONNX model here, or a table with a file and a predicted class or scores in each row.")),
          textLabel(tr("BiasLens compares its errors with and without each shortcut. It also tests a model on edited "
                       "images."))}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addStretch();
    return page;
}

QWidget* AuditStep::createComparisonTab()
{
    m_summary->setAccessibleName(tr("Audited models"));
    m_summary->setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(m_summary, &TextTable::clicked, this, [this](const QModelIndex& index) {
        m_choices->setCurrentIndex(index.row());
        showSelectedAudit();
    });
    auto* plots = new QHBoxLayout;
    plots->addWidget(m_gapPlot);
    plots->addWidget(m_flipPlot);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(m_summary, 1);
    layout->addLayout(plots, 2);
    return tab;
}

QWidget* AuditStep::createResultPage()
{
    m_text->setAlignment(Qt::AlignTop);
    auto* findings = new QScrollArea;
    findings->setAccessibleName(tr("Findings"));
    findings->setFrameShape(QFrame::NoFrame);
    findings->setWidgetResizable(true);
    findings->setWidget(m_text);
    findings->setFixedHeight(7 * fontMetrics().lineSpacing() + 4);
    m_tabs->addTab(createComparisonTab(), tr("Comparison"));
    m_tabs->addTab(m_errors, tr("Errors by shortcut"));
    m_tabs->addTab(m_edits, tr("Edited images"));
    m_tabs->addTab(m_slices, tr("Failing slices"));
    m_tabs->addTab(m_metrics, tr("Clinical metrics"));
    m_tabs->addTab(m_unmatched, tr("Unmatched rows"));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(findings);
    layout->addWidget(m_tabs, 1);
    return page;
}

void AuditStep::showEvent(QShowEvent*)
{
    showAudits();
}

void AuditStep::editSettings(const AuditRequest& request, const QString& reason)
{
    askForAuditSettings(window(), request, m_session.study().dataset->classes, reason,
                        [this](const AuditRequest& edited) { m_session.getAuditJobs().audit(edited); });
}

void AuditStep::showAudits()
{
    if (!isVisible())
        return;
    const AuditList& audits = m_session.getAuditJobs().getAudits();
    m_choices->clear();
    for (const auto& audit : audits) {
        m_choices->addItem(getPredictorName(audit->request, audits));
        if (audit->request.hasSamePredictor(m_selectedRequest))
            m_choices->setCurrentIndex(m_choices->count() - 1);
    }
    m_pages->setCurrentIndex(audits.empty() ? 0 : 1);
    if (!audits.empty()) {
        const int positiveClass = findPositiveClass(*m_session.study().dataset);
        m_summary->setTable(createAuditSummaryTable(audits, {positiveClass}));
        m_gapPlot->setChart(buildAuditChart("reliance", audits, positiveClass));
        m_flipPlot->setChart(buildAuditChart("edits", audits, positiveClass));
        m_flipPlot->setVisible(!m_flipPlot->getChart().series.empty());
    }
    showSelectedAudit();
    refreshActions();
}

void AuditStep::showSelectedAudit()
{
    if (m_choices->count() == 0) {
        m_metrics->setAudit(nullptr);
        for (AuditImagesTab* tab : {m_errors, m_slices})
            tab->setContent(nullptr, {}, {}, {});
        return;
    }
    const Dataset& dataset = *m_session.study().dataset;
    const auto audit = m_session.getAuditJobs().getAudits().at(m_choices->currentIndex());
    m_selectedRequest = audit->request;
    m_summary->selectRow(m_choices->currentIndex());
    m_headline->setText(getAuditHeadline(*audit));
    m_text->setText(removeOptionHints(
        (describeAudit(dataset, *audit) << (audit->notes + QStringList{describePositiveClass(dataset)}).join(' '))
            .join('\n')));
    m_errors->setContent(audit, createContrastTable(dataset, *audit, true),
                         tr("Each class's error rate with and without each shortcut. Intervals are 95% and count "
                            "patients; significance is corrected for the number of rows."),
                         [audit, contrasts = listContrasts(*audit, true)](int tableRow) {
                             const auto [shortcut, contrast] = contrasts.at(tableRow);
                             return listHighErrorRows(audit->images, shortcut->partition, *contrast);
                         });
    m_edits->setTable(createEditTable(dataset, *audit),
                      audit->request.type == PredictorType::Table
                          ? tr("Only a model can be tested on edited images, not a table of its predictions.")
                          : tr("Each edit stands beside a control edit of the same size. The probability is that of "
                               "the target class or, for a standard edit, of the class first predicted."));
    m_slices->setContent(
        audit, createSliceTable(dataset, *audit),
        audit->slices.empty()
            ? tr("No group of similar images fails significantly more often than the rest of its class.")
            : tr("Groups of similar images that fail more often than the rest of their class, where no "
                 "known shortcut explains it. Look for what they share."),
        [audit](int tableRow) { return audit->slices.at(tableRow).rows; });
    m_metrics->setAudit(audit);
    m_unmatched->setTable(createUnmatchedTable(*audit), tr("These rows of the table were not used."));
    m_tabs->setTabVisible(m_tabs->indexOf(m_unmatched), !audit->unmatchedRows.empty());
}

void AuditStep::refreshActions()
{
    for (QWidget* widget : std::array<QWidget*, 3>{m_choices, m_settings, m_remove})
        widget->setVisible(m_choices->count() > 0);
    m_auditClassifiers->setVisible(!m_session.getAuditJobs().listPendingClassifiers().empty());
    for (QPushButton* button : {m_settings, m_remove, m_auditClassifiers, m_add})
        button->setEnabled(m_session.getJobs().isIdle());
}

} // namespace biaslens
