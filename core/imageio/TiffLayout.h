#pragma once

#include <QStringList>

#include <vector>

namespace biaslens {

/// One image of a TIFF file: all channels of one focal plane at one time point.
struct TiffImage {
    std::vector<int> pages; ///< indices of the directories that hold its channels
    QStringList channelNames;
    double pixelWidthMicrons = 0; ///< 0 if the description does not state it
    double pixelHeightMicrons = 0;
    int significantBits = 0; ///< 0 if the description does not state it
};

/// Groups pages into images as the first page's ImageDescription says: OME-XML, ImageJ's or tifffile's. Empty for
/// any other description. Throws UserError if described pages are missing.
std::vector<TiffImage> parseTiffLayout(const QString& description, int pageCount, const QString& fileName);

} // namespace biaslens
