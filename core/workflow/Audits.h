#pragma once

#include "core/audit/Audit.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// Audits one predictor on the study's data set, and saves the result if the project is writable. Only the audit of a
/// classifier needs a run. Throws UserError.
std::shared_ptr<const Audit> runAudit(const Study& study, AuditRequest request, const Progress& progress);

/// A request for each of the run's classifiers but the shortcut classifier, the chosen one first, with the other
/// settings of `base`. Empty unless the run has ended with weights.
std::vector<AuditRequest> listClassifierRequests(const Study& study, const AuditRequest& base);

/// The saved audits of imported models and tables, then of the run's classifiers. It runs no model.
AuditList loadAudits(const Study& study);
void removeAudit(const Study& study, const AuditRequest& request);

/// The same study with the positive class `name`, which a writable project remembers. An empty name changes nothing.
Study choosePositiveClass(Study study, const QString& name);

} // namespace biaslens
