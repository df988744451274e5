#pragma once

#include "core/audit/Audit.h"
#include "core/project/Project.h"

namespace biaslens {

/// The audits of imported models and tables on the data set, then those of the classifiers of `runId`, if not 0.
AuditList loadAudits(const Project& project, qint64 datasetId, qint64 runId);

/// Replaces any earlier audit of the same predictor.
void saveAudit(Project& project, qint64 datasetId, qint64 runId, const Audit& audit);
void removeAudit(Project& project, qint64 datasetId, qint64 runId, const AuditRequest& request);

/// Empty until the user has chosen one.
QString loadPositiveClass(const Project& project);
void savePositiveClass(Project& project, const QString& name);

} // namespace biaslens
