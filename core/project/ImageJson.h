#pragma once

#include "core/common/Json.h"
#include "core/imageio/ReadOptions.h"
#include "core/imageio/SourceFacts.h"

namespace biaslens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReadOptions, ownWindow, magnification, tileSize, tilesPerSlide, annotations,
                                   labelIndex, windowLevel, windowWidth, channels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Detail, sharpness, noise, coarseNoise, colourNoise, deep)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DepthRange, bitDepth, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IntensityRange, low, high, depthRanges, lowFraction, highFraction, isWindow)

} // namespace biaslens
