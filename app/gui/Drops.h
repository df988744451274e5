#pragma once

#include "core/dataset/DataSource.h"

class QMimeData;

namespace biaslens {

/// The files and folders that are being dragged. Empty unless all of them are local.
QStringList droppedPaths(const QMimeData& data);

/// One path, a table with the folder of its images, or training data with its test set. Throws UserError for the rest.
DataSource sourceOfDrop(const QStringList& paths);

} // namespace biaslens
