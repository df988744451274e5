#pragma once

#include "core/audit/Audit.h"

#include <opencv2/core/mat.hpp>

#include <span>

namespace biaslens {

/// Clusters each class's `rows` at several granularities, without reading the errors. Returns the clusters whose error
/// rate is significantly raised, also within the groups of the `shortcuts` that the errors follow, the most significant
/// first. `embeddings` has a row per element of `rows`.
std::vector<FailingSlice> findFailingSlices(const ScoredImages& images, std::span<const ShortcutAudit> shortcuts,
                                            std::span<const int> rows, const cv::Mat1f& embeddings);

} // namespace biaslens
