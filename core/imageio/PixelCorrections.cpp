#include "core/imageio/PixelCorrections.h"

#include "core/common/Limits.h"
#include "core/imageio/Channels.h"
#include "core/imageio/ColourProfile.h"
#include "core/imageio/ImageOps.h"

namespace biaslens {
namespace {

/// A smaller deviation is rounding in the file's spacing, and a larger one is not a physical pixel size.
bool hasNonSquarePixels(const Decoded& decoded)
{
    const double elongation = std::max(decoded.pixelAspect, 1 / decoded.pixelAspect);
    return elongation > 1.01 && elongation <= 32;
}

/// Upsamples the coarser axis, so that no detail is lost.
void resampleToSquarePixels(Decoded& decoded)
{
    const double xScale = std::max(1.0, 1 / decoded.pixelAspect);
    const qint64 width = std::llround(decoded.pixels.cols * xScale);
    const qint64 height = std::llround(decoded.pixels.rows * std::max(1.0, decoded.pixelAspect));
    checkPixelCount(width, height);
    decoded.pixels = resizeImage(decoded.pixels, {static_cast<int>(width), static_cast<int>(height)});
    decoded.pixelMm /= xScale;
    decoded.plainJpeg.clear();
}

void applyColourProfile(Decoded& decoded)
{
    const cv::Mat& samples = decoded.inverseCmyk.empty() ? decoded.pixels : decoded.inverseCmyk;
    const cv::Mat converted = convertToSrgb(samples, decoded.bitDepth, decoded.iccProfile);
    if (converted.empty())
        return;
    decoded.pixels = converted;
    if (!decoded.detailRegion.empty() && decoded.inverseCmyk.empty())
        decoded.detailRegion = convertToSrgb(decoded.detailRegion, decoded.bitDepth, decoded.iccProfile);
}

class CorrectedStack final : public ImageStack {
public:
    CorrectedStack(StackPointer decoder, ReadOptions options)
        : m_decoder(std::move(decoder)), m_options(std::move(options))
    {
    }

    Contents contents() override { return m_decoder->contents(); }
    Decoded read(qint64 part, int minImageSize) override
    {
        return decodeAndCorrect([&](int size) { return m_decoder->read(part, size); }, minImageSize);
    }
    Decoded overview(int minImageSize) override
    {
        return decodeAndCorrect([&](int size) { return m_decoder->overview(size); }, minImageSize);
    }

private:
    Decoded decodeAndCorrect(const auto& decode, int minImageSize) const
    {
        Decoded decoded = decode(minImageSize);
        const bool needsResampling = !m_options.isLegacy && hasNonSquarePixels(decoded);
        if (needsResampling && !decoded.fullSize.empty())
            decoded = decode(0);
        if (decoded.pixels.depth() == CV_8U)
            decoded.bitDepth = 8;
        if (!m_options.isLegacy)
            applyColourProfile(decoded);
        if (!m_options.channels.isEmpty() && !decoded.hasSelectedChannels) {
            decoded.pixels = extractChannels(decoded.pixels, m_options.channels);
            if (!decoded.detailRegion.empty())
                decoded.detailRegion = extractChannels(decoded.detailRegion, m_options.channels);
            decoded.plainJpeg.clear();
        }
        if (needsResampling)
            resampleToSquarePixels(decoded);
        return decoded;
    }

    StackPointer m_decoder;
    ReadOptions m_options;
};

} // namespace

StackPointer withPixelCorrections(StackPointer decoder, const ReadOptions& options)
{
    return std::make_unique<CorrectedStack>(std::move(decoder), options);
}

} // namespace biaslens
