#pragma once

#include <QSize>

namespace biaslens {

// docs/images.md states these.
inline constexpr qint64 maxPixelsPerImage = qint64{1} << 28;
inline constexpr qint64 maxFileBytes = 2'000'000'000; ///< of what is held in memory at once
inline constexpr qint64 maxImages = 5'000'000;
inline constexpr qint64 maxClasses = 1000;

// Each throws UserError past its limit.
void checkPixelCount(qint64 width, qint64 height);
void checkByteCount(double bytes);
void checkImageCount(qint64 count);
void checkClassCount(qint64 count);

} // namespace biaslens
