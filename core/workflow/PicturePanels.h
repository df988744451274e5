#pragma once

#include "core/workflow/FigureExport.h"

namespace biaslens {

/// Such as "normal → tumour".
QString describeMove(const Dataset& dataset, const ViewRequest& request);

/// Which shortcut the study's pictures change. The study must be able to draw.
QString describeDrawnShortcut(const Study& study, const Progress& progress);

/// The pinned views or random ones, and a sentence that says which.
std::pair<std::vector<ViewRequest>, QString> selectViews(const Study& study, const FigurePlan& plan);

/// With its caption.
std::pair<Panel, QString> picturePanel(const Study& study, const FigurePlan& plan, const Progress& progress);

} // namespace biaslens
