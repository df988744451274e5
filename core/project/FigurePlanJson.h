#pragma once

#include "core/common/Json.h"
#include "core/views/FigurePlan.h"

namespace biaslens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ViewRequest, image, target, overshoot)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FigurePlan, pins, random, count, seed, overshoot, rows, widthMm, title, preset,
                                   layout, panels, column, shortcut, labels)

inline const std::string figureStateKey = "figure";

/// Adds default values for the fields that a plan from an earlier version lacks.
inline Json completeFigurePlan(const Json& plan)
{
    Json complete = FigurePlan();
    complete.update(plan);
    return complete;
}

} // namespace biaslens
