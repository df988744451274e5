#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/PixelRules.h"

#include <QBuffer>
#include <opencv2/imgproc.hpp>
#include <openjpeg.h>

#include <span>

namespace biaslens {
namespace {

constexpr QByteArrayView codestreamStart("\xFF\x4F\xFF\x51", 4);
constexpr QByteArrayView jp2Start("\0\0\0\x0CjP  ", 8);

auto streamOver(QBuffer& buffer)
{
    std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)> stream(opj_stream_create(1 << 16, OPJ_TRUE),
                                                                        opj_stream_destroy);
    opj_stream_set_user_data(stream.get(), &buffer, nullptr);
    opj_stream_set_user_data_length(stream.get(), buffer.size());
    opj_stream_set_read_function(stream.get(), [](void* target, OPJ_SIZE_T size, void* source) {
        const qint64 count = static_cast<QBuffer*>(source)->read(static_cast<char*>(target), static_cast<qint64>(size));
        return static_cast<OPJ_SIZE_T>(count > 0 ? count : -1);
    });
    opj_stream_set_skip_function(stream.get(), [](OPJ_OFF_T size, void* source) -> OPJ_OFF_T {
        const qint64 count = static_cast<QBuffer*>(source)->skip(size);
        return count > 0 ? count : -1;
    });
    opj_stream_set_seek_function(stream.get(), [](OPJ_OFF_T position, void* source) -> OPJ_BOOL {
        return position <= static_cast<QBuffer*>(source)->size() && static_cast<QBuffer*>(source)->seek(position);
    });
    return stream;
}

Decoded fromComponents(const opj_image_t& image)
{
    const opj_image_comp_t& first = image.comps[0];
    const int bits = static_cast<int>(first.prec);
    const cv::Size size(static_cast<int>(first.w), static_cast<int>(first.h));
    std::vector<cv::Mat> planes;
    for (const opj_image_comp_t& component : std::span(image.comps, std::min(image.numcomps, 4U))) {
        if (!component.data)
            throwDamagedFileError("JPEG 2000");
        cv::Mat plane;
        cv::Mat1i(static_cast<int>(component.h), static_cast<int>(component.w), component.data)
            .convertTo(plane, bits == 8 && first.sgnd == 0 ? CV_8U : CV_32F);
        cv::resize(plane, planes.emplace_back(), size);
    }
    const bool lumaAndChroma = image.color_space == OPJ_CLRSPC_SYCC && planes.size() >= 3;
    if (lumaAndChroma)
        std::swap(planes[1], planes[2]);
    cv::Mat pixels;
    cv::merge(planes, pixels);
    const double white = std::exp2(bits) - 1;
    if (image.color_space == OPJ_CLRSPC_CMYK && planes.size() == 4)
        pixels = fromInverseCmyk(cv::Scalar::all(white) - pixels, white);
    if (lumaAndChroma && pixels.type() == CV_8UC3)
        cv::cvtColor(pixels, pixels, cv::COLOR_YCrCb2RGB);
    else if (lumaAndChroma)
        throw UserError(QObject::tr("JPEG 2000 in YCbCr is read with 8 bits and without alpha only."));
    if (pixels.channels() % 2 == 0)
        pixels = overWhite(pixels, white);
    const QByteArrayView profile(image.icc_profile_buf, image.icc_profile_buf ? image.icc_profile_len : 0);
    return {.pixels = pixels,
            .format = describeFormat("JPEG 2000", bits, pixels.channels()),
            .bitDepth = bits == 8 && first.sgnd != 0 ? 0 : bits,
            .iccProfile = profile.toByteArray()};
}

} // namespace

bool startsJpeg2000(QByteArrayView bytes)
{
    return bytes.startsWith(codestreamStart) || bytes.startsWith(jp2Start);
}

Decoded decodeJpeg2000(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    const auto stream = streamOver(buffer);
    const std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec(
        opj_create_decompress(bytes.startsWith(jp2Start) ? OPJ_CODEC_JP2 : OPJ_CODEC_J2K), opj_destroy_codec);
    opj_dparameters_t parameters{};
    opj_set_default_decoder_parameters(&parameters);
    opj_image_t* opened = nullptr;
    const bool hasHeader =
        opj_setup_decoder(codec.get(), &parameters) && opj_read_header(stream.get(), codec.get(), &opened);
    const std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)> image(opened, opj_image_destroy);
    if (!hasHeader)
        throwDamagedFileError("JPEG 2000");
    checkPixelCount(image->x1 - image->x0, image->y1 - image->y0);
    if (!opj_decode(codec.get(), stream.get(), image.get()))
        throwDamagedFileError("JPEG 2000");
    return fromComponents(*image);
}

} // namespace biaslens
