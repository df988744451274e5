#include "app/gui/AuditMetricsTab.h"

#include "app/session/Session.h"
#include "core/common/Format.h"
#include "core/findings/GroupScores.h"
#include "core/report/AuditTables.h"
#include "core/report/ShortcutText.h"
#include "core/workflow/AuditCharts.h"
#include "widgets/ChartPlot.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>

namespace biaslens {
namespace {

constexpr int thresholdStepCount = 1000;

} // namespace

AuditMetricsTab::AuditMetricsTab(Session& session)
    : m_session(session), m_positiveClass(named("positiveClass", new QComboBox)),
      m_grouping(named("metricsGrouping", new QComboBox)), m_threshold(named("threshold", new QSlider(Qt::Horizontal))),
      m_thresholdText(new QLabel), m_confusion(named("confusion", new TextTable)),
      m_rates(named("rates", new TextTable)), m_roc(named("roc", new ChartPlot)), m_calibration(new ChartPlot)
{
    m_threshold->setRange(0, thresholdStepCount);
    m_threshold->setValue(thresholdStepCount / 2);
    m_threshold->setSingleStep(thresholdStepCount / 100);
    m_threshold->setPageStep(thresholdStepCount / 10);
    m_threshold->setToolTip(tr("The probability from which an image is positive"));
    m_confusion->setAccessibleName(tr("Confusion matrix"));
    m_rates->setAccessibleName(tr("Sensitivity and specificity"));
    auto* controls = new QHBoxLayout;
    for (const auto& [text, control] : {std::pair<QString, QWidget*>(tr("Positive class"), m_positiveClass),
                                        {tr("Group by"), m_grouping},
                                        {tr("Threshold"), m_threshold}}) {
        auto* label = new QLabel(text);
        label->setBuddy(control);
        control->setAccessibleName(text);
        controls->addWidget(label);
        controls->addWidget(control, control == m_threshold ? 1 : 0);
        controls->addSpacing(12);
    }
    for (QComboBox* choices : {m_positiveClass, m_grouping})
        choices->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_thresholdText->setMinimumWidth(fontMetrics().horizontalAdvance(tr("model's own")));
    controls->addWidget(m_thresholdText);
    auto* tables = new QHBoxLayout;
    tables->addWidget(m_confusion, 1);
    tables->addWidget(m_rates, 2);
    auto* plots = new QHBoxLayout;
    plots->addWidget(m_roc);
    plots->addWidget(m_calibration);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(controls);
    layout->addLayout(tables, 2);
    layout->addLayout(plots, 3);

    connect(m_positiveClass, &QComboBox::textActivated, &session, &Session::choosePositiveClass);
    connect(m_grouping, &QComboBox::activated, this, &AuditMetricsTab::showOperatingPoint);
    connect(m_threshold, &QSlider::valueChanged, this, [this] {
        m_hasThreshold = true;
        showOperatingPoint();
    });
    connect(&session.getJobs(), &JobRunner::activityChanged, this,
            [this] { m_positiveClass->setEnabled(m_session.getJobs().isIdle()); });
}

void AuditMetricsTab::setAudit(std::shared_ptr<const Audit> audit)
{
    const bool isSamePredictor = m_audit && audit && m_audit->request.hasSamePredictor(audit->request);
    const QString grouping = isSamePredictor ? m_grouping->currentText() : QString();
    m_audit = std::move(audit);
    if (!m_audit)
        return;
    const Dataset& dataset = *m_session.study().dataset;
    const int positiveClass = findPositiveClass(dataset);
    m_positiveClass->clear();
    m_positiveClass->addItems(dataset.classes);
    m_positiveClass->setCurrentIndex(positiveClass);
    m_grouping->clear();
    for (const ShortcutAudit& shortcut : m_audit->shortcuts)
        m_grouping->addItem(getShortcutName(shortcut.id, m_audit->conceptNames));
    m_grouping->setCurrentIndex(std::max(0, m_grouping->findText(grouping)));
    m_threshold->setEnabled(!m_audit->images.probabilities.empty());
    const AuditList& audits = m_session.getAuditJobs().getAudits();
    m_roc->setChart(buildAuditChart("roc", audits, positiveClass));
    m_calibration->setChart(buildAuditChart("calibration", audits, positiveClass));
    showOperatingPoint();
}

void AuditMetricsTab::showOperatingPoint()
{
    if (!m_audit)
        return;
    const Dataset& dataset = *m_session.study().dataset;
    const ScoredImages& images = m_audit->images;
    OperatingPoint point{findPositiveClass(dataset)};
    if (m_hasThreshold && !images.probabilities.empty())
        point.threshold = static_cast<double>(m_threshold->value()) / thresholdStepCount;
    m_thresholdText->setText(point.threshold ? formatPercent(*point.threshold, 1) : tr("model's own"));
    m_confusion->setTable(createConfusionTable(dataset, *m_audit, point));
    m_rates->setTable(
        createRateTable(dataset, *m_audit, point,
                        m_audit->shortcuts.empty() ? nullptr : &m_audit->shortcuts[m_grouping->currentIndex()]));
    const DiagnosticRates rates =
        measureDiagnosticRates(images, applyOperatingPoint(images, point), point.positiveClass);
    m_roc->setMarker(QPointF(1 - rates.specificity.fraction, rates.sensitivity.fraction));
}

} // namespace biaslens
