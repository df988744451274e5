#pragma once

#include "core/listing/Listing.h"

namespace biaslens {

/// Sets the images' patients from `source.patientPattern` or, if no patient column was chosen, from the column, the
/// directory level or the part of the file names whose values behave like patient ids. Throws AmbiguousColumnError
/// where that is uncertain.
void recognizePatients(Listing& listing);

} // namespace biaslens
