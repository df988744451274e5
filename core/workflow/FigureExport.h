#pragma once

#include "core/figure/Figure.h"
#include "core/project/FigurePlanJson.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// Each key with its name for people.
QList<std::pair<QString, QString>> figureLayouts();
QList<std::pair<QString, QString>> figurePanels();

/// The saved plan or, where there is none, the one that suits the run's method.
FigurePlan loadFigurePlan(const Study& study, const Json& saved);

/// Naming a column in the plan approves its values. Throws UserError if the plan asks for what the study does not have.
Figure buildFigure(const Study& study, const FigurePlan& plan, const Progress& progress);

/// A .gif is an animated sweep. Beside the file go NAME.settings.json, which regenerates it, and NAME.caption.txt.
Figure exportFigure(const Study& study, const FigurePlan& plan, const QString& path, const Progress& progress);

/// What an export adds to its own name, for the files that it writes beside it.
inline const QStringList figureCompanions{".settings.json", ".caption.txt"};

} // namespace biaslens
