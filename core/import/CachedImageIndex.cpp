#include "core/import/CachedImageIndex.h"

namespace biaslens {

qint64 CachedImageIndex::add(const DecodedImage& image)
{
    qint64& id = m_cache.ids[image.packed.digest];
    if (id == 0)
        id = m_cache.keep(image.packed);
    m_entries.resize(std::max<std::size_t>(m_entries.size(), id + 1));
    m_entries[id].isColour = image.copy.channels() == 3;
    if (image.copy.depth() == CV_8U)
        m_entries[id].signature = computeSignature(image.thumbnail);
    else
        m_deepEntries[id] = {image.values, image.thumbnail};
    return id;
}

ValueSummary CachedImageIndex::getValues(const ImageRecord& image) const
{
    ValueSummary values = m_deepEntries.value(image.cachedImageId).values;
    values.bitDepth = image.facts.bitDepth; // files of different depths may hold the same values
    return values;
}

ImageSignature CachedImageIndex::getSignature(const ImageRecord& image, const IntensityRange& scale) const
{
    const auto deep = m_deepEntries.find(image.cachedImageId);
    return deep == m_deepEntries.end()
               ? m_entries[image.cachedImageId].signature
               : computeSignature(applyIntensityScale(deep->thumbnail, scale, image.facts.bitDepth));
}

} // namespace biaslens
