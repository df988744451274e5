#pragma once

#include "core/audit/Audit.h"
#include "core/common/Json.h"

namespace biaslens {

/// The lossless form in which a project stores an audit.
Json serializeAudit(const Audit& audit);
/// Empty if `stored` has another form.
std::optional<Audit> deserializeAudit(const Json& stored);

} // namespace biaslens
