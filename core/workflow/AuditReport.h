#pragma once

#include "core/figure/Document.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// Adds the study's saved audits, if it has any. It runs no model, and names no image file.
void addAuditSections(Document& report, const Study& study, const Progress& progress);

} // namespace biaslens
