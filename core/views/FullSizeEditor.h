#pragma once

#include "core/domain/CounterfactualEditor.h"

#include <opencv2/core.hpp>

namespace biaslens {

/// An editor whose change is a fixed image times an amount, and that can compute that image at any resolution.
class FullSizeEditor : public CounterfactualEditor {
public:
    /// The change of `fullImage` at an amount of 1, as 16-bit integers. `image` is the same at the working size.
    virtual cv::Mat computeFullSizeChange(const Pixels& image, const cv::Mat& fullImage) const = 0;
    virtual double getAmount(const Latent& originalBias, const Latent& movedBias) const = 0;
};

} // namespace biaslens
