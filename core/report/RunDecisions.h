#pragma once

#include "core/common/Json.h"
#include "core/findings/Findings.h"
#include "core/findings/Run.h"

namespace biaslens {

/// What the method determined by itself: the `decisions` object of `train --json` and of a benchmark's cells.
Json listDecisions(const Run& run, const Findings& findings);

} // namespace biaslens
