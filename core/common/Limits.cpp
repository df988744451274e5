#include "core/common/Limits.h"

#include "core/common/Format.h"
#include "core/common/UserError.h"

namespace biaslens {

void checkPixelCount(qint64 width, qint64 height)
{
    if (width <= 0 || height <= 0)
        throw UserError(QObject::tr("The file is damaged: its image has no pixels."));
    if (width > maxPixelsPerImage / height)
        throw UserError(
            QObject::tr("The image has %1 × %2 pixels, and the limit is %3 in all. Shrink it, or save it as "
                        "a tiled TIFF, which is read as a slide.")
                .arg(formatCount(width), formatCount(height), formatCount(maxPixelsPerImage)));
}

void checkByteCount(double bytes)
{
    if (bytes > maxFileBytes)
        throw UserError(QObject::tr("The file holds more than the limit of 2 GB. Split it."));
}

void checkImageCount(qint64 count)
{
    if (count > maxImages)
        throw UserError(
            QObject::tr("There are more than %1 rows or images, which is the limit. Use a part of the data.")
                .arg(formatCount(maxImages)));
}

void checkClassCount(qint64 count)
{
    if (count > maxClasses)
        throw UserError(QObject::tr("There are more than %1 classes, which is the limit. Check that the right column "
                                    "holds the labels (--label-column).")
                            .arg(formatCount(maxClasses)));
}

} // namespace biaslens
