#pragma once

#include "core/domain/Shortcut.h"
#include "core/nn/Method.h"

namespace biaslens {

struct FittedEditor {
    EditorSpec spec;
    Weights weights; ///< see `createAttributeEditor`
    /// For each of the shortcut's groups, the indices of images that are typical of it.
    std::vector<std::vector<int>> examples;
};

/// Trains a probe that recognises the shortcut's groups in any image, and fits the transforms between those groups. A
/// single cue gets its own transform only, so that its pictures change what their caption names.
FittedEditor fitEditor(const TaskContext& context, const Shortcut& shortcut, int imageSize);

/// Each group's examples as bytes: loaded at `imageSize`, then downsampled to `targetSize`.
std::vector<Tensor> loadExamples(const TaskContext& context, const std::vector<std::vector<int>>& examples,
                                 int imageSize, int targetSize);

} // namespace biaslens
