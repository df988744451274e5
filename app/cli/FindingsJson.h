#pragma once

#include "core/common/Json.h"
#include "core/findings/Findings.h"

namespace biaslens {

/// The result of `findings --json`.
Json serializeFindings(const Findings& findings);

} // namespace biaslens
