#pragma once

#include "core/compact/SignalNetwork.h"

namespace biaslens {

/// Mirrors and turns as the symmetry allows. Upright subjects are then tilted, zoomed and shifted. Anything that can be
/// turned is shifted by whole pixels only: it is usually a texture, which resampling would blur.
Tensor applyGeometricAugmentation(const Tensor& images, Symmetry symmetry, Random& random);

/// Lays a faint trace of another image over most images. A texture learned through that carries over to new slides.
Tensor applyOverlayAugmentation(const Tensor& images, const Tensor& others, Random& random);

/// Gives each image a random contrast, brightness and saturation, whatever it had before.
Tensor applyColourJitter(const Tensor& images, Random& random);

} // namespace biaslens
