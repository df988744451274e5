#pragma once

#include "core/dataset/Dataset.h"
#include "core/findings/Run.h"

namespace biaslens {

/// Stored in project files by number.
enum class ImageFilter {
    BothRight = 0, ///< by the shortcut and the debiased classifier: the images that the thesis shows
    Aligned = 1,   ///< with the run's groups, which do not cover test images
    Conflicting = 2,
    All = 3,
};

inline constexpr int anyClass = -1;

std::vector<int> filterImages(const Dataset& dataset, const Run& run, ImageFilter filter, int label = anyClass);

/// For DisEnt's swap: an image, fixed by `seed`, for which `hasTargetBias` holds.
std::optional<int> findDonor(int imageCount, const std::function<bool(int image)>& hasTargetBias, int seed);

/// Up to `count` of the candidates, taking the classes in turn. Every automatic choice of images goes through here, so
/// it skips images that are flagged as having burnt-in text.
std::vector<int> takeAcrossClasses(const Dataset& dataset, const std::vector<int>& candidates, int count);

} // namespace biaslens
