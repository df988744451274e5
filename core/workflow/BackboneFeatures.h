#pragma once

#include "core/domain/FeatureStore.h"
#include "core/domain/Shortcut.h"
#include "core/workflow/Study.h"

namespace biaslens {

/// `settings` with their `backboneHash` set. For the request auto, that is the backbone of the study's run, else the
/// installed one, else the one that the data set was searched with. Throws UserError for a missing name or directory.
RunSettings resolveBackboneHash(const Study& study, RunSettings settings);

/// Those of the study's run, or else the defaults; resolved.
RunSettings getStudySettings(const Study& study);

/// The working size of the images that the backbone gets.
int getFeatureImageSize(const Study& study, const RunSettings& settings);

/// Null if the resolved `settings` have no backbone.
std::shared_ptr<FeatureStore> getFeatureStore(const Study& study, const RunSettings& settings);

/// Computes the features that the project does not hold yet, and saves them there.
FeatureList loadStudyFeatures(const Study& study, const RunSettings& settings, std::span<const int> indices,
                              const Progress& progress);

/// Embeds images of `getFeatureImageSize`. Null without a backbone, or if the images are too small for one.
std::shared_ptr<const Embedder> getBackboneEmbedder(const Study& study);

/// The same for the data set's images. Empty where that embedder is null.
std::vector<Latent> getBackboneEmbeddings(const Study& study, std::span<const int> indices, const Progress& progress);

/// A concept's group for any images of the data set, test images included.
std::vector<int> assignShortcutGroups(const Study& study, const Shortcut& shortcut, std::span<const int> indices,
                                      const Progress& progress);

} // namespace biaslens
