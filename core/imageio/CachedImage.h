#pragma once

#include <QByteArray>
#include <opencv2/core/mat.hpp>

namespace biaslens {

/// An image as a project keeps it, without loss.
struct CachedImage {
    /// Stored by number. Rows of bytes or floats go through Zstandard, which unpacks several times faster than PNG.
    enum class Encoding { Bytes = 0, Floats = 1, Jpeg = 2 };

    int width = 0;
    int height = 0;
    int channels = 0;
    Encoding encoding = Encoding::Bytes;
    QByteArray data;
    QByteArray digest; ///< of the pixels

    /// A JPEG of exactly these pixels is kept as it is, in a fraction of the space.
    static CachedImage pack(const cv::Mat& image, const QByteArray& jpeg = {});
    /// Throws UserError if the data does not fit the sizes.
    cv::Mat unpack() const;
};

} // namespace biaslens
