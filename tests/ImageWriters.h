#pragma once

#include "tests/Writers.h"

#include <opencv2/imgproc.hpp>
#include <tiffio.h>

// Writes DICOM, TIFF and GeoJSON files without the product's own code.

namespace biaslens::test {

/// Random blobs of about `blobSize` pixels, from 0 to `limit`.
inline cv::Mat createSmoothImage(cv::Size size, int type, double limit, int seed, int blobSize = 8)
{
    cv::Mat image;
    cv::resize(randomImage(size / blobSize, type, limit, seed * 7919), image, size, 0, 0, cv::INTER_LINEAR);
    return image;
}

using DicomAttributes = std::map<quint32, QByteArray>;

inline QByteArray encodeWord(int value)
{
    return bytesOf<quint16>({static_cast<quint16>(value)});
}

/// Implicit VR little endian. A sequence's value is its items, each from `encodeItem`.
inline QByteArray encodeAttributes(const DicomAttributes& attributes)
{
    QByteArray bytes;
    for (auto [tag, value] : attributes) {
        value.append(value.size() % 2, ' ');
        bytes += encodeWord(static_cast<int>(tag >> 16)) + encodeWord(static_cast<int>(tag)) +
                 bytesOf<quint32>({static_cast<quint32>(value.size())}) + value;
    }
    return bytes;
}

inline QByteArray encodeItem(const DicomAttributes& attributes)
{
    return encodeAttributes({{0xFFFEE000, encodeAttributes(attributes)}});
}

/// Without a preamble: one row of 12-bit values, unless `attributes` say otherwise.
inline QByteArray encodeDicom(const std::vector<quint16>& pixels, DicomAttributes attributes)
{
    attributes.insert({{0x00080060, "CR"},
                       {0x00081030, QByteArray(128, 'x')},
                       {0x00280002, encodeWord(1)},
                       {0x00280004, "MONOCHROME2"},
                       {0x00280010, encodeWord(1)},
                       {0x00280011, encodeWord(static_cast<int>(pixels.size()))},
                       {0x00280100, encodeWord(16)},
                       {0x00280101, encodeWord(12)},
                       {0x00280102, encodeWord(11)},
                       {0x00280103, encodeWord(0)},
                       {0x7FE00010, bytesOf(pixels)}});
    return encodeAttributes(attributes);
}

/// With a preamble. `image` is 16-bit grey, of which 12 bits are stored by default, or 8-bit RGB.
inline QByteArray encodeDicomImage(const cv::Mat& image, DicomAttributes attributes)
{
    attributes.insert(
        {{0x00280010, encodeWord(image.rows)}, {0x00280011, encodeWord(image.cols)}, {0x7FE00010, bytesOf(image)}});
    if (image.channels() == 3)
        attributes.insert({{0x00280002, encodeWord(3)},
                           {0x00280004, "RGB"},
                           {0x00280100, encodeWord(8)},
                           {0x00280101, encodeWord(8)},
                           {0x00280102, encodeWord(7)}});
    return QByteArray(128, 0) + "DICM" + encodeWord(2) + encodeWord(0x10) + "UI" + encodeWord(18) +
           QByteArray("1.2.840.10008.1.2", 18) + encodeDicom({}, attributes);
}

struct TiffOptions {
    /// What the images after the first are.
    enum Layout { Pages, ReducedPages, Subdirectories };

    int tileSize = 0;      ///< 0 for strips
    bool isPlanar = false; ///< also selects big-endian byte order
    Layout layout = Pages;
    QByteArray description;
    cv::Size2d pixelsPerCentimetre; ///< of the first image
    QByteArray iccProfile;
};

inline void writeTiffPixels(TIFF* file, const cv::Mat& page, const TiffOptions& options)
{
    const bool isTiled = options.tileSize > 0;
    const cv::Size block = isTiled ? cv::Size(options.tileSize, options.tileSize) : cv::Size(page.cols, 5);
    for (const auto& [tag, value] :
         std::map<int, int>{{TIFFTAG_IMAGEWIDTH, page.cols},
                            {TIFFTAG_IMAGELENGTH, page.rows},
                            {TIFFTAG_BITSPERSAMPLE, 8 * page.elemSize1()},
                            {TIFFTAG_SAMPLESPERPIXEL, page.channels()},
                            {TIFFTAG_SAMPLEFORMAT, page.depth() == CV_32F ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT},
                            {TIFFTAG_PHOTOMETRIC, page.channels() == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK},
                            {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                            {TIFFTAG_PLANARCONFIG, options.isPlanar ? 2 : 1},
                            {isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.height},
                            {isTiled ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH, block.width}})
        TIFFSetField(file, tag, value);
    std::vector<cv::Mat> planes{page};
    if (options.isPlanar)
        cv::split(page, planes = {});
    std::uint32_t next = 0;
    for (cv::Mat plane : planes) {
        cv::copyMakeBorder(plane, plane, 0, block.height, 0, block.width, cv::BORDER_CONSTANT);
        for (int y = 0; y < page.rows; y += block.height)
            for (int x = 0; x < page.cols; x += block.width) {
                QByteArray bytes = bytesOf(plane({{x, y}, block}).clone());
                (isTiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(file, next++, bytes.data(), bytes.size());
            }
    }
}

/// With subdirectories, `images` alternates between a page and its one reduced level.
inline QString writeTiff(const QString& path, const std::vector<cv::Mat>& images, const TiffOptions& options)
{
    writeFile(path, QByteArray());
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> owner(
        TIFFOpen(QFile::encodeName(path), options.isPlanar ? "wb" : "wl"), TIFFClose);
    TIFF* file = owner.get();
    if (!options.description.isEmpty())
        TIFFSetField(file, TIFFTAG_IMAGEDESCRIPTION, options.description.constData());
    if (!options.iccProfile.isEmpty())
        TIFFSetField(file, TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(options.iccProfile.size()),
                     options.iccProfile.constData());
    if (!options.pixelsPerCentimetre.empty()) {
        TIFFSetField(file, TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER);
        TIFFSetField(file, TIFFTAG_XRESOLUTION, options.pixelsPerCentimetre.width);
        TIFFSetField(file, TIFFTAG_YRESOLUTION, options.pixelsPerCentimetre.height);
    }
    for (std::size_t index = 0; index < images.size(); ++index) {
        const bool usesSubdirectories = options.layout == TiffOptions::Subdirectories;
        if (usesSubdirectories ? index % 2 == 1 : options.layout == TiffOptions::ReducedPages && index > 0)
            TIFFSetField(file, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
        else if (toff_t placeholder = 0; usesSubdirectories)
            TIFFSetField(file, TIFFTAG_SUBIFD, 1, &placeholder);
        writeTiffPixels(file, images[index], options);
        TIFFWriteDirectory(file);
    }
    return path;
}

/// One Image element, whose Pixels element has these attributes and children.
inline QByteArray encodeOmeXml(const QByteArray& attributes, const QByteArray& children)
{
    return "<?xml version='1.0'?><OME xmlns='http://www.openmicroscopy.org/Schemas/OME/2016-06'><Image><Pixels " +
           attributes + '>' + children + "</Pixels></Image></OME>";
}

/// A GeoJSON feature, as QuPath exports it.
inline QByteArray encodeAnnotation(const cv::Rect& box, const QByteArray& name)
{
    return QString(R"({"type": "Feature", "properties": {"classification": {"name": "%5"}}, "geometry":
                   {"type": "Polygon", "coordinates": [[[%1, %2], [%3, %2], [%3, %4], [%1, %4], [%1, %2]]]}})")
        .arg(box.x)
        .arg(box.y)
        .arg(box.br().x)
        .arg(box.br().y)
        .arg(QString(name))
        .toUtf8();
}

} // namespace biaslens::test
