#include "core/imageio/ColourProfile.h"

#include "core/imageio/ImageOps.h"

#include <QCache>
#include <lcms2.h>
#include <opencv2/core.hpp>

#include <memory>
#include <mutex>

namespace biaslens {
namespace {

using ColourTransform = std::shared_ptr<void>;

cv::Mat applyTransform(const ColourTransform& transform, const cv::Mat& samples)
{
    cv::Mat rgb(samples.size(), CV_MAKETYPE(samples.depth(), 3));
    for (int row = 0; row < samples.rows; ++row)
        cmsDoTransform(transform.get(), samples.ptr(row), rgb.ptr(row), samples.cols);
    if (samples.channels() == 1)
        cv::extractChannel(rgb, rgb, 1);
    return rgb;
}

/// Null if lcms2 cannot use the profile for samples of the OpenCV `type`.
ColourTransform createTransform(const QByteArray& iccProfile, int type)
{
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Profile source(cmsOpenProfileFromMem(iccProfile.data(), iccProfile.size()), cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const bool isDeep = CV_MAT_DEPTH(type) == CV_16U;
    const cmsUInt32Number rgbFormat = isDeep ? TYPE_RGB_16 : TYPE_RGB_8;
    cmsUInt32Number sourceFormat = rgbFormat;
    if (CV_MAT_CN(type) == 1)
        sourceFormat = isDeep ? TYPE_GRAY_16 : TYPE_GRAY_8;
    if (CV_MAT_CN(type) == 4)
        sourceFormat = isDeep ? TYPE_CMYK_16_REV : TYPE_CMYK_8_REV;
    // Without its one-pixel cache, a transform may be shared by threads. The lookup table that lcms2 substitutes for
    // a grey curve is too coarse near black.
    const cmsUInt32Number flags = cmsFLAGS_NOCACHE | (CV_MAT_CN(type) == 1 ? cmsFLAGS_NOOPTIMIZE : 0);
    cmsHTRANSFORM transform =
        source ? cmsCreateTransform(source.get(), sourceFormat, srgb.get(), rgbFormat, INTENT_PERCEPTUAL, flags)
               : nullptr;
    return transform ? ColourTransform(transform, cmsDeleteTransform) : nullptr;
}

/// Most embedded profiles are a variant of sRGB, whose transform would only add rounding errors.
bool isEquivalentToSrgb(const QByteArray& iccProfile, int channelCount)
{
    cv::Mat probe(1, 1024, CV_8UC(channelCount));
    cv::RNG(1).fill(probe, cv::RNG::UNIFORM, cv::Scalar::all(0), cv::Scalar::all(256));
    const ColourTransform transform = channelCount == 4 ? nullptr : createTransform(iccProfile, probe.type());
    return transform && cv::norm(applyTransform(transform, probe), probe, cv::NORM_INF) <= 1;
}

/// Creating a transform takes longer than decoding a small image.
ColourTransform getCachedTransform(const QByteArray& iccProfile, int type)
{
    static std::mutex mutex;
    static QCache<std::pair<QByteArray, int>, ColourTransform> cache(16);
    const std::scoped_lock lock(mutex);
    const std::pair key(iccProfile, type);
    if (const ColourTransform* cached = cache.object(key))
        return *cached;
    ColourTransform transform =
        isEquivalentToSrgb(iccProfile, CV_MAT_CN(type)) ? nullptr : createTransform(iccProfile, type);
    cache.insert(key, new ColourTransform(transform));
    return transform;
}

} // namespace

cv::Mat convertToSrgb(const cv::Mat& samples, int bitDepth, const QByteArray& iccProfile)
{
    if (iccProfile.isEmpty())
        return {};
    const bool isDeep = samples.depth() != CV_8U;
    if (isDeep && (bitDepth == 0 || bitDepth > 16 || computeRange(samples).low < 0))
        return {};
    const ColourTransform transform =
        getCachedTransform(iccProfile, CV_MAKETYPE(isDeep ? CV_16U : CV_8U, samples.channels()));
    if (!transform)
        return {};
    if (!isDeep)
        return applyTransform(transform, samples);
    const double scale = UINT16_MAX / (std::exp2(bitDepth) - 1);
    cv::Mat converted;
    samples.convertTo(converted, CV_16U, scale);
    applyTransform(transform, converted).convertTo(converted, CV_32F, 1 / scale);
    return converted;
}

} // namespace biaslens
