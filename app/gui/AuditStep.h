#pragma once

#include "core/audit/Audit.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace biaslens {

class AuditImagesTab;
class AuditMetricsTab;
class ChartPlot;
class ExportableTable;
class Session;
class TextTable;

/// Whether the user's models, and the run's classifiers, use the shortcuts.
class AuditStep : public QWidget {
    Q_OBJECT
public:
    explicit AuditStep(Session& session);

signals:
    void imagesSent(const std::vector<int>& images);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createEmptyPage();
    QWidget* createResultPage();
    QWidget* createComparisonTab();
    void editSettings(const AuditRequest& request, const QString& reason);
    void showAudits();
    void showSelectedAudit();
    void refreshActions();

    Session& m_session;
    QComboBox* m_choices;
    QPushButton* m_settings;
    QPushButton* m_remove;
    QPushButton* m_auditClassifiers;
    QPushButton* m_add;
    QStackedWidget* m_pages;
    QLabel* m_headline;
    QLabel* m_text;
    QTabWidget* m_tabs;
    TextTable* m_summary;
    ChartPlot* m_gapPlot;
    ChartPlot* m_flipPlot;
    AuditImagesTab* m_errors;
    ExportableTable* m_edits;
    AuditImagesTab* m_slices;
    AuditMetricsTab* m_metrics;
    ExportableTable* m_unmatched;
    AuditRequest m_selectedRequest{.type = PredictorType::Model}; ///< at first it matches no audit
};

} // namespace biaslens
