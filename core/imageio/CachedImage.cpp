#include "core/imageio/CachedImage.h"

#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"

#include <QObject>
#include <xxhash.h>
#include <zstd.h>

#include <memory>

namespace biaslens {

// A context per thread, because setting one up costs more than a small image does.

CachedImage CachedImage::pack(const cv::Mat& image, const QByteArray& jpeg)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    const cv::Mat rows = image.isContinuous() ? image : image.clone();
    const std::size_t size = rows.total() * rows.elemSize();
    XXH128_canonical_t hash{};
    XXH128_canonicalFromHash(
        &hash, XXH3_128bits_withSeed(rows.data, size, static_cast<XXH64_hash_t>(rows.cols) << 32 | rows.type()));
    const QByteArray digest(reinterpret_cast<const char*>(hash.digest), sizeof hash.digest);
    if (!jpeg.isEmpty())
        return {image.cols, image.rows, image.channels(), Encoding::Jpeg, jpeg, digest};
    // Entropy coding takes a fifth of a photo's import and saves little, but floats are mostly zero bytes.
    const int level = image.depth() == CV_8U ? -5 : 1;
    QByteArray data(static_cast<qsizetype>(ZSTD_compressBound(size)), Qt::Uninitialized);
    data.truncate(
        static_cast<qsizetype>(ZSTD_compressCCtx(context.get(), data.data(), data.size(), rows.data, size, level)));
    return {image.cols, image.rows, image.channels(), image.depth() == CV_8U ? Encoding::Bytes : Encoding::Floats,
            data,       digest};
}

cv::Mat CachedImage::unpack() const
{
    if (encoding == Encoding::Jpeg)
        return decodeJpeg(data, 0).pixels;
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    cv::Mat image(height, width, CV_MAKETYPE(encoding == Encoding::Floats ? CV_32F : CV_8U, channels));
    const std::size_t size = image.total() * image.elemSize();
    if (ZSTD_decompressDCtx(context.get(), image.data, size, data.data(), data.size()) != size)
        throw UserError(QObject::tr("An image in the project is damaged. Import the data again."));
    return image;
}

} // namespace biaslens
