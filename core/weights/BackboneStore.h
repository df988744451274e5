#pragma once

#include "core/common/Progress.h"
#include "core/domain/BackboneCheckpoint.h"
#include "core/weights/BackboneCatalogue.h"

#include <optional>

namespace biaslens {

/// A checkpoint on disk: a directory with config.json and model.safetensors.
struct BackboneSource {
    QString name;
    QString directory;
    QString sha256; ///< of model.safetensors
};

/// Never downloads. `request` is one of:
/// - `auto`: the request in BIASLENS_BACKBONE if that is set; else the default backbone if it is cached, or nullopt
/// - `none`: nullopt
/// - a catalogue name: throws UserError unless it is cached
/// - a directory: hashes its weights, and throws UserError unless it has both files and a supported configuration
std::optional<BackboneSource> resolveBackbone(const QString& request);

/// Whether `request` names files that exist. Reads no weights and throws no UserError, so the UI thread may call it.
bool isBackboneAvailable(const QString& request);

/// Searches the cache, `directoryHint`, and the directory in BIASLENS_BACKBONE, in this order.
std::optional<BackboneSource> findBackboneByHash(const QString& sha256, const QString& directoryHint);

/// Verifies the checksum. The result has exactly the tensors of the forward pass, finite and with the shapes that
/// config.json implies. Throws UserError.
BackboneCheckpoint loadCheckpoint(const BackboneSource& source);

/// Downloads the files that the cache lacks, and replaces corrupt ones. Resumes an interrupted download. Throws
/// UserError, or whatever `progress` throws.
BackboneSource downloadBackbone(const QString& name, const Progress& progress);
BackboneSource downloadBackbone(const BackboneCatalogueEntry& entry, const Progress& progress);

/// Nullopt unless all of the entry's files are in the cache.
std::optional<BackboneSource> findCachedBackbone(const BackboneCatalogueEntry& entry);
QString getBackboneCacheDirectory(const BackboneCatalogueEntry& entry);

} // namespace biaslens
