#pragma once

#include "core/common/Progress.h"
#include "core/dataset/Dataset.h"
#include "core/dataset/ImageSignature.h"

namespace biaslens {

/// Sets `duplicateGroup` for images that are equal, or differ only as much as saving again or resizing explains.
/// Signatures select the candidates, whose source files are then compared in detail. Needs `dataset.range`.
void assignDuplicateGroups(Dataset& dataset, const std::function<ImageSignature(const ImageRecord&)>& getSignature,
                           const Progress& progress);

} // namespace biaslens
