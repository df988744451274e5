#pragma once

#include "core/audit/Audit.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace biaslens {

class ChartPlot;
class Session;
class TextTable;

/// The confusion matrix, the rates by group, ROC and calibration, at a threshold that the user moves.
class AuditMetricsTab : public QWidget {
    Q_OBJECT
public:
    explicit AuditMetricsTab(Session& session);

    /// Null if there is none.
    void setAudit(std::shared_ptr<const Audit> audit);

private:
    void showOperatingPoint();

    Session& m_session;
    QComboBox* m_positiveClass;
    QComboBox* m_grouping;
    QSlider* m_threshold;
    QLabel* m_thresholdText;
    TextTable* m_confusion;
    TextTable* m_rates;
    ChartPlot* m_roc;
    ChartPlot* m_calibration;
    std::shared_ptr<const Audit> m_audit;
    bool m_hasThreshold = false; ///< until the user moves the slider, each predictor's own classes stand
};

} // namespace biaslens
