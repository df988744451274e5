#include "core/imageio/PixelRules.h"

#include "core/common/UserError.h"

#include <QObject>
#include <libexif/exif-data.h>
#include <opencv2/core.hpp>

#include <map>

namespace biaslens {
namespace {

/// For the integer types that OpenCV lacks.
template <typename Sample>
cv::Mat readFloats(const void* samples, cv::Size size, int channels)
{
    cv::Mat image(size, CV_32FC(channels));
    std::copy_n(static_cast<const Sample*>(samples), image.total() * channels, image.ptr<float>());
    return image;
}

/// Calls `change` with each channel but the last, and the last as a share of white.
cv::Mat combinedWithLast(const cv::Mat& image, double white,
                         const std::function<cv::Mat(const cv::Mat& plane, const cv::Mat& fraction)>& change)
{
    std::vector<cv::Mat> planes;
    cv::split(image, planes);
    cv::Mat fraction;
    planes.back().convertTo(fraction, CV_32F, 1 / white);
    planes.pop_back();
    for (cv::Mat& plane : planes)
        change(cv::Mat1f(plane), fraction).convertTo(plane, image.depth());
    cv::Mat result;
    cv::merge(planes, result);
    return result;
}

} // namespace

cv::Mat bytesOrFloats(const cv::Mat& samples)
{
    if (samples.depth() == CV_8U)
        return samples;
    cv::Mat floats;
    samples.convertTo(floats, CV_32F);
    return floats;
}

cv::Mat fromSamples(const void* samples, cv::Size size, int channels, char kind, int bytes)
{
    static const std::map<std::pair<char, int>, int> depths{{{'u', 1}, CV_8U},  {{'i', 1}, CV_8S},  {{'u', 2}, CV_16U},
                                                            {{'i', 2}, CV_16S}, {{'i', 4}, CV_32S}, {{'f', 2}, CV_16F},
                                                            {{'f', 4}, CV_32F}, {{'f', 8}, CV_64F}};
    if (const auto depth = depths.find({kind, bytes}); depth != depths.end()) {
        const cv::Mat view(size, CV_MAKETYPE(depth->second, channels), const_cast<void*>(samples));
        return view.depth() == CV_8U ? view.clone() : bytesOrFloats(view);
    }
    if (kind == 'u' && bytes == 4)
        return readFloats<quint32>(samples, size, channels);
    if (kind != 'f' && bytes == 8)
        return readFloats<qint64>(samples, size, channels);
    throw UserError(QObject::tr("Its pixels are of a kind that cannot be read, such as complex numbers."));
}

int getBitDepth(char kind, int bits)
{
    // Signed bytes are decoded to floats, and cannot share the range of unsigned ones.
    return kind == 'f' || bits > 16 || (kind == 'i' && bits == 8) ? 32 : std::max(8, bits);
}

cv::Mat interleaved(const cv::Mat& planes)
{
    return cv::Mat(planes.reshape(1, planes.channels()).t()).reshape(planes.channels(), planes.rows);
}

cv::Mat overWhite(const cv::Mat& image, double white, bool premultiplied)
{
    return combinedWithLast(image, white, [&](const cv::Mat& plane, const cv::Mat& alpha) -> cv::Mat {
        return (premultiplied ? plane : cv::Mat(plane.mul(alpha))) + white * (1 - alpha);
    });
}

cv::Mat fromInverseCmyk(const cv::Mat& image, double white)
{
    return combinedWithLast(image, white,
                            [](const cv::Mat& plane, const cv::Mat& light) -> cv::Mat { return plane.mul(light); });
}

cv::Mat upright(const cv::Mat& image, int orientation)
{
    if (orientation < 2 || orientation > 8 || image.empty())
        return image;
    cv::Mat turned = orientation > 4 ? cv::Mat(image.t()) : image;
    if (orientation == 5)
        return turned;
    constexpr std::array flipCodes{1, -1, 0};
    cv::Mat result;
    cv::flip(turned, result, flipCodes.at((orientation - 2) % 4));
    return result;
}

double computePixelAspect(double xDensity, double yDensity, int orientation)
{
    if (xDensity <= 0 || yDensity <= 0)
        return 1;
    return orientation > 4 && orientation <= 8 ? yDensity / xDensity : xDensity / yDensity;
}

int readOrientation(QByteArrayView exif)
{
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(exif.data()), static_cast<unsigned>(exif.size())),
        exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
}

QString describeFormat(const QString& name, int bits, int channels)
{
    return name + ", " + QString::number(bits) + (channels == 1 ? "-bit, grey" : "-bit, colour");
}

} // namespace biaslens
