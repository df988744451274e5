#pragma once

#include "core/listing/Listing.h"
#include "core/listing/Masks.h"

namespace biaslens {

/// Class folders, with or without train, val and test or patients' folders around them. `files` are those under it,
/// without the masks in `maskIndex`.
Listing listDirectory(const DataSource& source, const QStringList& files, const MaskIndex& maskIndex, Labels labels);

/// Every file at any depth, sorted, as paths from `directory`. Leaves out what operating systems scatter about, and the
/// files that belong to a slide.
QStringList listFilesRecursively(const QString& directory, const Progress& progress);

} // namespace biaslens
