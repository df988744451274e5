#pragma once

#include "core/figure/Figure.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// Any of `figurePanels` but the pictures, with its caption. Throws UserError.
std::pair<Panel, QString> chartPanel(const Study& study, const QString& kind, const QString& column,
                                     const Progress& progress);

} // namespace biaslens
