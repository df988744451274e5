#include "core/common/Limits.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/Detail.h"
#include "core/imageio/PixelRules.h"

#include <cstdio> // jpeglib.h needs it first

#include <jerror.h>
#include <jpeglib.h>

#include <numeric>

namespace biaslens {
namespace {

/// libjpeg's handler must not return. Its code has unwind tables, and all that it allocates hangs on `info`.
[[noreturn]] void throwJpegError(j_common_ptr info)
{
    std::array<char, JMSG_LENGTH_MAX> text{};
    info->err->format_message(info, text.data());
    throwDamagedFileError("JPEG", text.data());
}

/// Left alone, libjpeg fills what is missing with grey, and only warns.
void checkJpegWarning(j_common_ptr info, int)
{
    const int code = info->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        throwJpegError(info);
}

class JpegReader {
public:
    explicit JpegReader(const QByteArray& bytes)
    {
        m_info.err = jpeg_std_error(&m_errors);
        m_errors.error_exit = throwJpegError;
        m_errors.emit_message = checkJpegWarning;
        jpeg_create_decompress(&m_info);
        jpeg_mem_src(&m_info, reinterpret_cast<const uchar*>(bytes.data()), bytes.size());
        for (int marker = JPEG_APP0; marker <= JPEG_APP0 + 15; ++marker)
            jpeg_save_markers(&m_info, marker, 0xFFFF);
        jpeg_save_markers(&m_info, JPEG_COM, 1);
        jpeg_read_header(&m_info, TRUE);
        checkPixelCount(m_info.image_width, m_info.image_height);
    }

    cv::Size size() const { return {static_cast<int>(m_info.image_width), static_cast<int>(m_info.image_height)}; }

    double pixelAspect() const { return computePixelAspect(m_info.X_density, m_info.Y_density, orientation()); }

    // These need the header, which is gone after reading.
    QByteArray readIccProfile()
    {
        JOCTET* data = nullptr;
        unsigned length = 0;
        jpeg_read_icc_profile(&m_info, &data, &length);
        const std::unique_ptr<JOCTET, decltype(&std::free)> owner(data, std::free);
        return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(length)};
    }
    int orientation() const
    {
        for (jpeg_saved_marker_ptr marker = m_info.marker_list; marker; marker = marker->next)
            if (const QByteArrayView data(marker->data, marker->data_length); data.startsWith("Exif"))
                return readOrientation(data);
        return 1;
    }
    bool hasMetadata() const
    {
        const jpeg_marker_struct* first = m_info.marker_list;
        constexpr unsigned plainJfifLength = 14;
        return first && (first->next || first->marker != JPEG_APP0 || first->original_length != plainJfifLength);
    }
    QString format() const
    {
        QString name = describeFormat("JPEG", 8, m_info.num_components);
        const JQUANT_TBL* table = m_info.quant_tbl_ptrs[0];
        if (!table)
            return name;
        // Inverts libjpeg's own scaling of the standard table, whose entries add up to 3688.
        const double percent = std::accumulate(table->quantval, table->quantval + DCTSIZE2, 0.0) / 36.88;
        const double quality = percent <= 100 ? 100 - percent / 2 : 5000 / percent;
        return name + ", quality " + QString::number(5 * std::lround(quality / 5));
    }

    /// Shrinks while decoding, by 1, 2, 4 or 8.
    cv::Mat readAll(int divisor)
    {
        m_info.scale_denom = divisor;
        jpeg_start_decompress(&m_info);
        cv::Mat image = readRows(static_cast<int>(m_info.output_height));
        // Nothing but the end marker may be left, or something was appended. Scans that follow could hide markers.
        m_endsCleanly = m_info.src->bytes_in_buffer <= 2 && !jpeg_has_multiple_scans(&m_info);

        return image;
    }
    bool endsCleanly() const { return m_endsCleanly; }

    cv::Mat readPiece(const cv::Rect& piece)
    {
        jpeg_start_decompress(&m_info);
        JDIMENSION left = piece.x;
        JDIMENSION width = piece.width;
        jpeg_crop_scanline(&m_info, &left, &width);
        jpeg_skip_scanlines(&m_info, piece.y);
        return readRows(piece.height).colRange(static_cast<int>(width) - piece.width, static_cast<int>(width));
    }

private:
    cv::Mat readRows(int count)
    {
        cv::Mat image(count, static_cast<int>(m_info.output_width), CV_8UC(m_info.output_components));
        std::vector<JSAMPROW> rows(count);
        for (int row = 0; row < count; ++row)
            rows[row] = image.ptr(row);
        for (int done = 0; done < count;)
            done += static_cast<int>(jpeg_read_scanlines(&m_info, &rows[done], count - done));
        // Adobe's programs store CMYK inverted, as it is returned here.
        return image.channels() == 4 && !m_info.saw_Adobe_marker ? cv::Mat(~image) : image;
    }

    jpeg_error_mgr m_errors{};
    jpeg_decompress_struct m_info{};
    std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> m_release{&m_info,
                                                                                          jpeg_destroy_decompress};
    bool m_endsCleanly = false;
};

} // namespace

Decoded decodeJpeg(const QByteArray& bytes, int minImageSize)
{
    JpegReader reader(bytes);
    const cv::Size size = reader.size();
    const int orientation = reader.orientation();
    const bool hasMetadata = reader.hasMetadata();
    int divisor = 1;
    while (minImageSize > 0 && divisor < 8 && std::max(size.width, size.height) / (2 * divisor) >= minImageSize)
        divisor *= 2;

    Decoded decoded{
        .format = reader.format(), .pixelAspect = reader.pixelAspect(), .iccProfile = reader.readIccProfile()};
    const auto convertToRgb = [](const cv::Mat& samples) {
        return samples.channels() == 4 ? fromInverseCmyk(samples, 255) : samples;
    };
    const cv::Mat samples = upright(reader.readAll(divisor), orientation);
    decoded.pixels = convertToRgb(samples);
    if (samples.channels() == 4)
        decoded.inverseCmyk = samples;
    if (divisor > 1) {
        decoded.fullSize = orientation > 4 && orientation <= 8 ? cv::Size(size.height, size.width) : size;
        decoded.detailRegion = convertToRgb(JpegReader(bytes).readPiece(getDetailRegion(size)));
    } else if (!hasMetadata && reader.endsCleanly()) {
        decoded.plainJpeg = bytes;
    }
    return decoded;
}

} // namespace biaslens
