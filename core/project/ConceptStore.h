#pragma once

#include "core/discovery/Ranking.h"
#include "core/domain/RunSettings.h"
#include "core/project/Project.h"

namespace biaslens {

/// Identifies one search for concepts. Their ids hold within it.
struct ConceptKey {
    qint64 datasetId = 0;
    std::string search;

    /// `settings.backboneHash` must be set.
    ConceptKey(qint64 datasetId, const RunSettings& settings);
};

/// The discovered concepts, then the taught ones. Empty if the search is not cached.
std::optional<ShortcutList> loadConcepts(const Project& project, const ConceptKey& key);

/// Replaces the discovered concepts, if the project accepts caches.
void saveDiscoveredConcepts(Project& project, const ConceptKey& key, const ShortcutList& concepts);

void saveTaughtConcept(Project& project, const ConceptKey& key, const Shortcut& shortcut);

ConceptNames loadConceptNames(const Project& project, const ConceptKey& key);
/// An empty `name` restores the default.
void saveConceptName(Project& project, const ConceptKey& key, const std::string& id, const std::string& name);

/// The backbone of the data set's latest search, if there was one.
std::optional<std::string> findSearchedBackbone(const Project& project, qint64 datasetId);

} // namespace biaslens
