#pragma once

#include "core/listing/Listing.h"

namespace biaslens {

/// A table of files and labels. Its other columns become metadata. `training` is the listing that a validation or test
/// table extends.
Listing listTable(const DataSource& source, Labels labels, const Progress& progress, const Listing* training = nullptr);

/// The table names no images at all, so it may be about something else.
class UnrelatedTable : public AmbiguousColumnError {
public:
    using AmbiguousColumnError::AmbiguousColumnError;
};

} // namespace biaslens
