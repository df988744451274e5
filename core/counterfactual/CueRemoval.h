#pragma once

#include "core/domain/Shortcut.h"
#include "core/nn/Layers.h"

namespace biaslens {

// A cue that the user calls a bias can be edited out of every image that the debiased classifier sees, in training and
// after. That needs no bias-conflicting image.

/// Adds the edits that remove `shortcut` from images of `imageSize` to `removal`, and their tensors to `weights`. Does
/// nothing unless `shortcut.isRemovable()`.
void addCueRemoval(CueRemoval& removal, Weights& weights, const Shortcut& shortcut, int imageSize, at::Device device);

Tensor removeCues(const CueRemoval& removal, const Layers& layers, const Tensor& images);

} // namespace biaslens
