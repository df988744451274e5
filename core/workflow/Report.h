#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

/// One PDF or HTML file, by the extension. It names no file and no patient. `shownColumns` are approved for printing.
/// Throws UserError.
void writeReport(const Study& study, const QString& path, const QStringList& shownColumns, const Progress& progress);

} // namespace biaslens
