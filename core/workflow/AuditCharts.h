#pragma once

#include "core/audit/Audit.h"
#include "core/dataset/Dataset.h"
#include "core/figure/Figure.h"

namespace biaslens {

inline const QStringList auditPanelKinds{"reliance", "edits", "roc", "calibration"};

/// The run's classifiers keep the colours that they have everywhere else. `position` counts the imported predictors.
QColor getPredictorColour(const AuditRequest& request, int position);

/// One of `auditPanelKinds`, with a series per audit that has the data. It may have none.
Chart buildAuditChart(const QString& kind, const AuditList& audits, int positiveClass);

/// The same with its caption. Throws UserError if it has no series.
std::pair<Panel, QString> createAuditChart(const QString& kind, const Dataset& dataset, const AuditList& audits);

} // namespace biaslens
