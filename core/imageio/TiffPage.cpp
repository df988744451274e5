#include "core/imageio/TiffPage.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/PixelRules.h"

#include <QtEndian>
#include <opencv2/imgproc.hpp>
#include <tiffio.h>

namespace biaslens {
namespace {

template <typename Value>
Value getTiffField(TIFF* file, std::uint32_t tag)
{
    Value value{};
    TIFFGetFieldDefaulted(file, tag, &value);
    return value;
}

} // namespace

TiffPage::TiffPage(TIFF* file)
    : m_file(file), m_bits(getShort(TIFFTAG_BITSPERSAMPLE)), m_sampleCount(getShort(TIFFTAG_SAMPLESPERPIXEL)),
      m_photometric(getShort(TIFFTAG_PHOTOMETRIC)),
      m_kind(std::array{'u', 'u', 'i', 'f', 'u', 'c'}.at(std::min(getShort(TIFFTAG_SAMPLEFORMAT), 5))),
      m_size(getLong(TIFFTAG_IMAGEWIDTH), getLong(TIFFTAG_IMAGELENGTH))
{
    if (m_photometric == PHOTOMETRIC_YCBCR && getShort(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG &&
        getShort(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG) {
        TIFFSetField(m_file, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        m_photometric = PHOTOMETRIC_RGB;
    }
}

int TiffPage::getShort(std::uint32_t tag) const
{
    return getTiffField<std::uint16_t>(m_file, tag);
}

int TiffPage::getLong(std::uint32_t tag) const
{
    return static_cast<int>(std::min<std::uint32_t>(getTiffField<std::uint32_t>(m_file, tag), INT_MAX));
}

bool TiffPage::isTiled() const
{
    return TIFFIsTiled(m_file);
}

bool TiffPage::isReducedResolution() const
{
    return (getLong(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0;
}

int TiffPage::orientation() const
{
    return getShort(TIFFTAG_ORIENTATION);
}

bool TiffPage::isJpeg2000() const
{
    // Bio-Formats writes the first two. libtiff has a codec for none of them.
    return std::ranges::contains(std::array{33003, 33004, 33005, COMPRESSION_JP2000}, getShort(TIFFTAG_COMPRESSION));
}

bool TiffPage::hasPlainSamples() const
{
    return std::ranges::contains(
        std::array{PHOTOMETRIC_MINISBLACK, PHOTOMETRIC_MINISWHITE, PHOTOMETRIC_RGB, PHOTOMETRIC_SEPARATED},
        m_photometric);
}

int TiffPage::getAlphaType() const
{
    std::uint16_t count = 0;
    std::uint16_t* types = nullptr;
    TIFFGetField(m_file, TIFFTAG_EXTRASAMPLES, &count, &types);
    return count == 1 && m_sampleCount > 1 && types[0] <= EXTRASAMPLE_UNASSALPHA ? types[0] : EXTRASAMPLE_UNSPECIFIED;
}

int TiffPage::channelCount() const
{
    if (!hasPlainSamples() || m_photometric == PHOTOMETRIC_SEPARATED || (m_bits < 8 && m_sampleCount > 1))
        return 3;
    return m_sampleCount - (getAlphaType() == EXTRASAMPLE_UNSPECIFIED ? 0 : 1);
}

QString TiffPage::description() const
{
    return QString::fromUtf8(getTiffField<const char*>(m_file, TIFFTAG_IMAGEDESCRIPTION));
}

QString TiffPage::scannerModel() const
{
    return QString::fromUtf8(getTiffField<const char*>(m_file, TIFFTAG_MODEL));
}

QByteArray TiffPage::iccProfile() const
{
    std::uint32_t size = 0;
    const char* data = nullptr;
    TIFFGetField(m_file, TIFFTAG_ICCPROFILE, &size, &data);
    return {data, static_cast<qsizetype>(size)};
}

std::vector<std::uint64_t> TiffPage::subdirectoryOffsets() const
{
    std::uint16_t count = 0;
    const std::uint64_t* offsets = nullptr;
    TIFFGetField(m_file, TIFFTAG_SUBIFD, &count, &offsets);
    return {offsets, offsets + count};
}

double TiffPage::pixelAspect() const
{
    return computePixelAspect(getTiffField<float>(m_file, TIFFTAG_XRESOLUTION),
                              getTiffField<float>(m_file, TIFFTAG_YRESOLUTION), orientation());
}

double TiffPage::pixelMicrons() const
{
    constexpr double maxMicrons = 20; // 1,270 dpi
    const int unit = getShort(TIFFTAG_RESOLUTIONUNIT);
    double micronsPerUnit = unit == RESUNIT_CENTIMETER ? 1e4 : unit == RESUNIT_INCH ? 25.4e3 : 0;
    if (const QString text = description();
        text.contains("\nunit=micron") || text.contains("\nunit=um") || text.contains("\nunit=\\u00B5m"))
        micronsPerUnit = 1; // ImageJ's convention
    const double resolution = getTiffField<float>(m_file, TIFFTAG_XRESOLUTION);
    return resolution > 0 && micronsPerUnit / resolution <= maxMicrons ? micronsPerUnit / resolution : 0;
}

Decoded TiffPage::read(const cv::Rect& region) const
{
    checkPixelCount(region.width, region.height);
    checkByteCount(static_cast<double>(region.area()) * m_sampleCount * m_bits / 8);
    Decoded decoded = supportsRegions() ? interpretPlanes(readPlanes(region)) : Decoded{readAsRgb()(region)};
    decoded.bitDepth = getBitDepth(m_kind, m_bits);
    decoded.iccProfile = iccProfile();
    return decoded;
}

/// libtiff's own conversion, which knows palettes, YCbCr and Lab, but gives 8 bits only.
cv::Mat TiffPage::readAsRgb() const
{
    checkPixelCount(m_size.width, m_size.height);
    if (std::array<char, 1024> cause{}; !TIFFRGBAImageOK(m_file, cause.data()))
        throw UserError(QObject::tr("This kind of TIFF cannot be read: %1.").arg(cause.data()));
    cv::Mat image(m_size, CV_8UC4);
    // Asking for the file's own orientation leaves the rows as they are.
    if (!TIFFReadRGBAImageOriented(m_file, m_size.width, m_size.height, image.ptr<std::uint32_t>(), orientation(), 1))
        throwDamagedFileError("TIFF");
    cv::cvtColor(image, image, channelCount() == 1 ? cv::COLOR_RGBA2GRAY : cv::COLOR_RGBA2RGB);
    return image;
}

/// Samples of 10, 12 or 14 bits follow each other without gaps, and each row starts at a byte.
cv::Mat TiffPage::unpackSamples(const std::vector<uchar>& bytes, cv::Size size, int channelCount) const
{
    if (m_bits % 8 == 0)
        return fromSamples(bytes.data(), size, channelCount, m_kind, m_bits / 8);
    if (m_bits > 16 || m_kind != 'u')
        throw UserError(QObject::tr("TIFF with %1 bits of this kind cannot be read.").arg(m_bits));
    cv::Mat1f values(size.height, size.width * channelCount);
    const std::size_t rowBytes = (static_cast<std::size_t>(values.cols) * m_bits + 7) / 8;
    for (int row = 0; row < values.rows; ++row)
        for (int column = 0; column < values.cols; ++column) {
            const std::size_t bit = static_cast<std::size_t>(column) * m_bits;
            const auto word = qFromBigEndian<quint32>(&bytes[row * rowBytes + bit / 8]);
            values(row, column) = static_cast<float>(word << bit % 8 >> (32 - m_bits));
        }
    return cv::Mat(values).reshape(channelCount);
}

/// One tile or strip.
cv::Mat TiffPage::readBlock(std::uint32_t index, cv::Size size, int channelCount) const
{
    // A sparse slide omits its background tiles.
    if (int hasError = 0;
        isTiled() && m_bits == 8 && TIFFGetStrileByteCountWithErr(m_file, index, &hasError) == 0 && hasError == 0)
        return cv::Mat(
                   cv::Mat1b(size.height, size.width * channelCount, m_photometric == PHOTOMETRIC_RGB ? UINT8_MAX : 0))
            .reshape(channelCount);
    const auto byteCount = static_cast<tmsize_t>(
        isJpeg2000() ? TIFFGetStrileByteCount(m_file, index)
                     : (static_cast<std::size_t>(size.width) * channelCount * m_bits + 7) / 8 * size.height);
    checkByteCount(static_cast<double>(byteCount));
    std::vector<uchar> bytes(std::max<tmsize_t>(0, byteCount) + sizeof(quint32));
    const auto readRaw = isTiled() ? TIFFReadRawTile : TIFFReadRawStrip;
    const auto readDecoded = isTiled() ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    if (byteCount <= 0 || (isJpeg2000() ? readRaw : readDecoded)(m_file, index, bytes.data(), byteCount) < 0)
        throwDamagedFileError("TIFF");
    return isJpeg2000() ? decodeJpeg2000(QByteArrayView(bytes.data(), byteCount).toByteArray()).pixels
                        : unpackSamples(bytes, size, channelCount);
}

/// One plane per sample.
std::vector<cv::Mat> TiffPage::readPlanes(const cv::Rect& region) const
{
    const cv::Size blockSize = isTiled()
                                   ? cv::Size(getLong(TIFFTAG_TILEWIDTH), getLong(TIFFTAG_TILELENGTH))
                                   : cv::Size(m_size.width, std::min(m_size.height, getLong(TIFFTAG_ROWSPERSTRIP)));
    checkPixelCount(blockSize.width, blockSize.height);
    if (m_sampleCount > CV_CN_MAX)
        throw UserError(QObject::tr("The TIFF has %1 channels. Save it as grey or RGB.").arg(m_sampleCount));
    const int interleavedCount = getShort(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? 1 : m_sampleCount;
    std::vector<cv::Mat> planes;
    for (int sample = 0; sample < m_sampleCount; sample += interleavedCount) {
        cv::Mat image(region.size(), CV_MAKETYPE(m_bits == 8 && m_kind == 'u' ? CV_8U : CV_32F, interleavedCount));
        for (int y = region.y - region.y % blockSize.height; y < region.br().y; y += blockSize.height)
            for (int x = region.x - region.x % blockSize.width; x < region.br().x; x += blockSize.width) {
                const std::uint32_t index =
                    isTiled() ? TIFFComputeTile(m_file, x, y, 0, sample) : TIFFComputeStrip(m_file, y, sample);
                const cv::Mat block = readBlock(index, blockSize, interleavedCount);
                if (block.type() != image.type())
                    throwDamagedFileError("TIFF");
                const cv::Rect overlap = cv::Rect({x, y}, blockSize) & region;
                block(overlap - cv::Point(x, y)).copyTo(image(overlap - region.tl()));
            }
        std::vector<cv::Mat> samples;
        cv::split(image, samples);
        planes.append_range(samples);
    }
    return planes;
}

Decoded TiffPage::interpretPlanes(std::vector<cv::Mat> planes) const
{
    const double white = m_kind == 'f' ? 1 : std::exp2(m_kind == 'i' ? m_bits - 1 : m_bits) - 1;
    const int alphaType = getAlphaType();
    cv::Mat alpha;
    if (alphaType != EXTRASAMPLE_UNSPECIFIED) {
        alpha = planes.back();
        planes.pop_back();
    }
    const bool isCmyk = m_photometric == PHOTOMETRIC_SEPARATED;
    if (isCmyk && planes.size() != 4)
        throw UserError(QObject::tr("The TIFF has %1 channels. Save it as grey or RGB.").arg(m_sampleCount));
    if (isCmyk || m_photometric == PHOTOMETRIC_MINISWHITE)
        for (cv::Mat& plane : planes)
            plane = white - plane;

    Decoded decoded;
    cv::merge(planes, decoded.pixels);
    if (isCmyk) {
        decoded.inverseCmyk = alpha.empty() ? decoded.pixels : cv::Mat();
        decoded.pixels = fromInverseCmyk(decoded.pixels, white);
    }
    if (!alpha.empty()) {
        cv::merge(std::vector{decoded.pixels, alpha}, decoded.pixels);
        decoded.pixels = overWhite(decoded.pixels, white, alphaType == EXTRASAMPLE_ASSOCALPHA);
    }
    return decoded;
}

} // namespace biaslens
