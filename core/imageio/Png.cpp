#include "core/common/Limits.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/PixelRules.h"

#include <QObject>
#include <QScopeGuard>
#include <png.h>

#include <bit>

namespace biaslens {

Decoded decodePng(const QByteArray& bytes)
{
    // As with libjpeg, the handler must not return, and all that was allocated hangs on `file`.
    png_structp file = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp cause) { throwDamagedFileError("PNG", cause); },
        [](png_structp, png_const_charp) {});
    png_infop header = png_create_info_struct(file);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&file, &header, nullptr); });
    QByteArrayView rest = bytes;
    png_set_read_fn(file, &rest, [](png_structp png, png_bytep target, std::size_t size) {
        auto& source = *static_cast<QByteArrayView*>(png_get_io_ptr(png));
        if (std::cmp_greater(size, source.size()))
            throwDamagedFileError("PNG");
        std::copy_n(source.data(), size, target);
        source = source.sliced(static_cast<qsizetype>(size));
    });
    png_set_option(file, PNG_IGNORE_ADLER32, PNG_OPTION_ON); // each chunk's own checksum covers the same bytes
    png_read_info(file, header);
    const cv::Size size(png_get_image_width(file, header), png_get_image_height(file, header));
    checkPixelCount(size.width, size.height);

    const int bits = png_get_bit_depth(file, header);
    png_set_expand(file);
    if constexpr (std::endian::native == std::endian::little)
        png_set_swap(file);
    const int passes = png_set_interlace_handling(file);
    png_read_update_info(file, header);
    cv::Mat image(size, CV_MAKETYPE(bits == 16 ? CV_16U : CV_8U, png_get_channels(file, header)));
    for (int row = 0; row < passes * size.height; ++row)
        png_read_row(file, image.ptr(row % size.height), nullptr);

    image = bytesOrFloats(image);
    if (image.channels() % 2 == 0)
        image = overWhite(image, bits == 16 ? 65535 : 255);
    png_uint_32 exifSize = 0;
    int orientation = 1;
    if (png_bytep exif = nullptr; png_get_eXIf_1(file, header, &exifSize, &exif) != 0)
        orientation = readOrientation(QByteArray("Exif\0\0", 6).append(QByteArrayView(exif, exifSize)));
    png_uint_32 xDensity = 0;
    png_uint_32 yDensity = 0;
    png_get_pHYs(file, header, &xDensity, &yDensity, nullptr);
    png_charp profileName = nullptr;
    int profileCompression = 0;
    png_bytep profile = nullptr;
    png_uint_32 profileSize = 0;
    png_get_iCCP(file, header, &profileName, &profileCompression, &profile, &profileSize);
    return {.pixels = upright(image, orientation),
            .format = describeFormat("PNG", bits, image.channels()),
            .bitDepth = std::max(8, bits),
            .pixelAspect = computePixelAspect(xDensity, yDensity, orientation),
            .iccProfile = QByteArrayView(profile, profileSize).toByteArray()};
}

QByteArray encodePng(const cv::Mat& image)
{
    png_image file{.version = PNG_IMAGE_VERSION,
                   .width = static_cast<png_uint_32>(image.cols),
                   .height = static_cast<png_uint_32>(image.rows),
                   .format = static_cast<png_uint_32>(image.channels() == 3 ? PNG_FORMAT_RGB : PNG_FORMAT_GRAY),
                   .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(file);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!png_image_write_to_memory(&file, bytes.data(), &size, 0, image.data, static_cast<int>(image.step), nullptr))
        throw std::runtime_error(file.message);
    return bytes.first(static_cast<qsizetype>(size));
}

} // namespace biaslens
