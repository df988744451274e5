#pragma once

#include "core/dataset/ImageSignature.h"
#include "core/import/Import.h"

#include <deque>

namespace biaslens {

/// Stores an import's distinct images in the cache, and remembers what the steps after decoding need of each.
class CachedImageIndex {
public:
    explicit CachedImageIndex(ImageCache cache) : m_cache(std::move(cache)) {}

    /// Returns the cached image's id.
    qint64 add(const DecodedImage& image);

    bool isColour(const ImageRecord& image) const { return m_entries[image.cachedImageId].isColour; }
    ValueSummary getValues(const ImageRecord& image) const;
    /// Of the image as `scale` maps it to 8 bits.
    ImageSignature getSignature(const ImageRecord& image, const IntensityRange& scale) const;

private:
    struct Entry {
        ImageSignature signature; ///< only for 8-bit images
        bool isColour = false;
    };
    /// Its signature has to wait for the intensity scale.
    struct DeepEntry {
        ValueSummary values;
        cv::Mat thumbnail;
    };

    ImageCache m_cache;
    std::deque<Entry> m_entries; ///< by id
    QHash<qint64, DeepEntry> m_deepEntries;
};

} // namespace biaslens
