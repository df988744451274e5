#pragma once

#include "core/listing/Listing.h"

namespace biaslens {

/// Joins the findings of a multi-label image.
inline constexpr QChar findingSeparator = u'|';

/// Leaves one label per image. With `source.positiveFinding`, that is the finding or its negation. Without it, throws
/// AmbiguousColumnError, listing the findings, if any image has several.
void resolveFindings(Listing& listing);

} // namespace biaslens
