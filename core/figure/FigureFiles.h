#pragma once

#include "core/figure/Figure.h"

namespace biaslens {

/// PNG, TIFF, SVG or PDF, by the extension. Throws UserError.
void writeFigure(const Figure& figure, const QString& path);

/// A GIF that plays the frames forwards and backwards without end. They have one size.
void writeAnimation(const QList<QImage>& frames, const QString& path);

} // namespace biaslens
