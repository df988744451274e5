#pragma once

#include "core/import/Decoding.h"

namespace biaslens {

// Images outside a project, prepared exactly as the project's own images were. One whose values the project's
// intensity scale does not cover is skipped or refused.

struct NewImage {
    QString name;
    cv::Mat pixels; ///< 8-bit, at most `maxCachedImageSize` wide
};

/// Passes the images of `source` to `consume` in batches, and returns the skipped files. Throws UserError if no image
/// is usable.
std::vector<SkippedFile> decodeNewImages(const Dataset& dataset, DataSource source,
                                         const std::function<void(const std::vector<NewImage>&)>& consume,
                                         const Progress& progress);

/// One image in 8 bits: at full resolution, or downsampled as a cached image. Throws UserError.
cv::Mat decodeNewImage(const Dataset& dataset, const QString& path, bool fullResolution);

} // namespace biaslens
