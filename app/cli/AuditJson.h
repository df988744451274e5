#pragma once

#include "core/audit/ClinicalMetrics.h"
#include "core/common/Json.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

/// The documented JSON of the command `audit`. `audits` are all that the project has, for comparison.
Json formatAuditAsJson(const Dataset& dataset, const Audit& audit, const AuditList& audits,
                       const OperatingPoint& point);

} // namespace biaslens
