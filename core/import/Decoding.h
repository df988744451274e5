#pragma once

#include "core/common/Progress.h"
#include "core/imageio/CachedImage.h"
#include "core/imageio/ImageStack.h"
#include "core/imageio/IntensityScale.h"
#include "core/listing/Listing.h"

namespace biaslens {

struct DecodedImage {
    const ListedImage* listed = nullptr;
    std::shared_ptr<const Contents> contents; ///< of its file
    const Part* part = nullptr;
    cv::Mat copy; ///< shrunk as a project keeps it
    CachedImage packed;
    QSize size;
    SourceFacts facts;
    ValueSummary values; ///< of `copy`
    cv::Mat thumbnail;   ///< `createThumbnail` of `copy`

    QString name() const { return part->name.isEmpty() ? listed->file : listed->file + '#' + part->name; }
};

/// A decoder may shrink this far by itself. Averaging areas does the rest, so that nothing aliases.
inline constexpr int minDecodedSize = 384;

/// Decodes on all cores, and hands the images to `take` in order, some at a time. Adds to `listing.skipped`.
void decodeAll(Listing& listing, const std::function<void(const std::vector<DecodedImage>&)>& take,
               const Progress& progress);

UserError createNoImagesError(const QString& path, const std::vector<SkippedFile>& skipped);

} // namespace biaslens
