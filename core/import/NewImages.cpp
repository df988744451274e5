#include "core/import/NewImages.h"

#include "core/dataset/SourceImages.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"

namespace biaslens {

std::vector<SkippedFile> decodeNewImages(const Dataset& dataset, DataSource source,
                                         const std::function<void(const std::vector<NewImage>&)>& consume,
                                         const Progress& progress)
{
    source.reading = getReadOptions(dataset);
    source.reading.annotations = false;
    Listing listing = listImages(source, Labels::Optional, progress);
    bool hasImages = false;
    const auto convert = [&](const std::vector<DecodedImage>& decoded) {
        std::vector<NewImage> images;
        images.reserve(decoded.size());
        for (const DecodedImage& image : decoded) {
            if (const auto range = findRangeForNewImage(dataset.range, image.values))
                images.push_back({.name = image.name(), .pixels = mapToEightBit(image.copy, range->low, range->high)});
            else
                listing.skipped.push_back({image.name(), range.error()});
        }
        if (images.empty())
            return;
        hasImages = true;
        consume(images);
    };
    decodeAll(listing, convert, progress);
    if (!hasImages)
        throw createNoImagesError(listing.source.path, listing.skipped);
    return listing.skipped;
}

cv::Mat decodeNewImage(const Dataset& dataset, const QString& path, bool fullResolution)
{
    const Decoded decoded = decodeNamed(path, getReadOptions(dataset), fullResolution ? 0 : minDecodedSize);
    const cv::Mat downsampled = downsampleToFit(decoded.pixels);
    const auto range = findRangeForNewImage(dataset.range, summarizeValues(downsampled, decoded.bitDepth));
    if (!range)
        throw UserError(path + ": " + range.error());
    return mapToEightBit(fullResolution ? decoded.pixels : downsampled, range->low, range->high);
}

} // namespace biaslens
