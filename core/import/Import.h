#pragma once

#include "core/import/Decoding.h"

#include <QHash>

namespace biaslens {

/// Where an import puts pixels.
struct ImageCache {
    std::function<qint64(const CachedImage&)> keep; ///< returns the new copy's id
    QHash<QByteArray, qint64> ids;                  ///< of the copies that are there, by digest
};

/// Opens every listed image, names the classes and splits the set. A file that cannot be used is skipped with its
/// reason; UserError is thrown only if none can.
Dataset readDataset(const DataSource& source, ImageCache cache, const Progress& progress);

/// The same, keeping no pixels.
Dataset inspectDataset(const DataSource& source, const Progress& progress);

} // namespace biaslens
