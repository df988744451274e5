#pragma once

#include "core/domain/FeatureStore.h"
#include "core/project/Project.h"
#include "core/weights/BackboneStore.h"

namespace biaslens {

/// Records the name and the directory of a backbone, if the project accepts caches.
void registerBackbone(Project& project, const BackboneSource& source);

/// As it was registered, or else the start of the hash.
QString getBackboneName(const Project& project, const std::string& hash);

/// The project's features of the backbone with this hash. Its weights are loaded when an image is not cached. Callers
/// with the same arguments share one store.
std::shared_ptr<FeatureStore> openFeatureStore(const Project& project, const std::string& hash,
                                               const std::string& device);

} // namespace biaslens
