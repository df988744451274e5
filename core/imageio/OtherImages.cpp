#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/PixelRules.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QtEndian>
#include <opencv2/core.hpp>
#include <webp/demux.h>

#include <bit>

namespace biaslens {
namespace {

Decoded decodeWebp(const QByteArray& bytes)
{
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK)
        throwDamagedFileError("WebP");
    if (features.has_animation)
        throw UserError(QObject::tr("Animated WebP cannot be read. Save its frames as images."));
    checkPixelCount(features.width, features.height);
    cv::Mat image(features.height, features.width, features.has_alpha ? CV_8UC4 : CV_8UC3);
    const auto decode = features.has_alpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (!decode(data.bytes, data.size, image.data, image.total() * image.elemSize(), static_cast<int>(image.step)))
        throwDamagedFileError("WebP");
    if (features.has_alpha)
        image = overWhite(image, 255);

    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(WebPDemux(&data), WebPDemuxDelete);
    const auto readChunk = [&](const char* name) {
        WebPChunkIterator found{};
        if (!chunks || !WebPDemuxGetChunk(chunks.get(), name, 1, &found))
            return QByteArray();
        return QByteArrayView(found.chunk.bytes, static_cast<qsizetype>(found.chunk.size)).toByteArray();
    };
    if (const QByteArray exif = readChunk("EXIF"); !exif.isEmpty())
        image = upright(image, readOrientation(exif.startsWith("Exif") ? exif : QByteArray("Exif\0\0", 6) + exif));
    return {.pixels = image, .format = describeFormat("WebP", 8, 3), .iccProfile = readChunk("ICCP")};
}

/// Qt would cut these to 8 bits. Empty unless it is a binary PGM or PPM with more.
Decoded decodeDeepPortable(const QByteArray& bytes)
{
    static const QRegularExpression header(R"(^P([56])((?:\s|#.*\n)+)(\d{1,9})(?2)(\d{1,9})(?2)(\d{1,5})\s)");
    const QRegularExpressionMatch match = header.match(QString::fromLatin1(bytes.left(4096)));
    if (match.captured(5).toInt() < 256)
        return {};
    const cv::Size size(match.captured(3).toInt(), match.captured(4).toInt());
    checkPixelCount(size.width, size.height);
    cv::Mat image(size, match.captured(1) == "5" ? CV_16UC1 : CV_16UC3);
    const auto count = static_cast<qsizetype>(image.total()) * image.channels();
    if (bytes.size() - match.capturedEnd() < 2 * count)
        throwDamagedFileError("PGM");
    qFromBigEndian<quint16>(bytes.data() + match.capturedEnd(), count, image.data);
    return {.pixels = bytesOrFloats(image),
            .format = describeFormat(image.channels() == 1 ? "PGM" : "PPM", 16, image.channels()),
            .bitDepth = std::bit_width(match.captured(5).toUInt())};
}

} // namespace

Decoded decodeOtherImage(const QByteArray& bytes)
{
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return decodeWebp(bytes);
    if (Decoded deep = decodeDeepPortable(bytes); !deep.pixels.empty())
        return deep;

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QString name = reader.format().toUpper();
    if (!QStringList{"BMP", "GIF", "PBM", "PGM", "PPM"}.contains(name))
        throw UserError(QObject::tr("The file is damaged, or is not an image of a kind that BiasLens reads."));
    checkPixelCount(reader.size().width(), reader.size().height());
    QImageReader::setAllocationLimit(0);
    QImage image = reader.read();
    // Qt gives what there is of a file that was cut short.
    const bool cut = name == "BMP" ? qFromLittleEndian<quint32>(bytes.data() + 2) > bytes.size() + 2
                                   : name == "GIF" && !bytes.right(512).contains(QByteArrayView("\0;", 2));
    if (image.isNull() || cut)
        throwDamagedFileError(name);
    const bool grey = image.depth() <= 8 && image.isGrayscale();
    image.convertTo(QImage::Format_RGBA8888);
    cv::Mat pixels = overWhite(cv::Mat(image.height(), image.width(), CV_8UC4, image.bits()), 255);
    if (grey)
        cv::extractChannel(pixels, pixels, 0);
    return {.pixels = pixels,
            .format = describeFormat(name, 8, pixels.channels()),
            .pixelAspect = name == "BMP" ? computePixelAspect(image.dotsPerMeterX(), image.dotsPerMeterY()) : 1};
}

} // namespace biaslens
