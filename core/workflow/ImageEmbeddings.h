#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

/// The size at which the data set's appearance features are measured.
int getAppearanceSize(const Dataset& dataset);

/// A row of `computeAppearanceFeatures` per image.
cv::Mat1f loadAppearanceFeatures(const Study& study, std::span<const int> indices, const Progress& progress);

/// A row per embedding, scaled to unit length.
cv::Mat1f stackEmbeddings(const std::vector<Latent>& embeddings);

/// A row of the backbone's embedding per image, scaled to unit length. Empty without a backbone.
cv::Mat1f loadBackboneEmbeddings(const Study& study, std::span<const int> indices, const Progress& progress);

/// A row per image, in a space where the Euclidean distance measures similarity. It joins the appearance features
/// and, with `usesBackbone`, any backbone's embedding, at equal variance. Rows from different calls are not comparable.
cv::Mat1f embedStudyImages(const Study& study, std::span<const int> indices, bool usesBackbone,
                           const Progress& progress);

} // namespace biaslens
