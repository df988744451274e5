#pragma once

#include "core/imageio/ImageStack.h"

struct tiff;

namespace biaslens {

/// The directory that libtiff has loaded. Valid until it loads another.
class TiffPage {
public:
    explicit TiffPage(tiff* file);

    cv::Size size() const { return m_size; }
    int bitsPerSample() const { return m_bits; }
    bool isTiled() const;
    bool isReducedResolution() const;
    int orientation() const;
    /// Of the pixels that `read` returns.
    int channelCount() const;
    QString description() const;
    QString scannerModel() const;
    QByteArray iccProfile() const;
    /// Whether `read` decodes only the tiles or strips of its region, and not the whole page.
    bool supportsRegions() const { return hasPlainSamples() && m_bits >= 8; }
    std::vector<std::uint64_t> subdirectoryOffsets() const;
    /// A pixel's height divided by its width, when upright.
    double pixelAspect() const;
    /// A pixel's width from the resolution tags. 0 if they are absent, or give a screen's or a printer's resolution.
    double pixelMicrons() const;

    /// `region` must lie inside the page. The pixels are not turned upright. Throws UserError.
    Decoded read(const cv::Rect& region) const;

private:
    int getShort(std::uint32_t tag) const;
    int getLong(std::uint32_t tag) const;
    bool isJpeg2000() const;
    bool hasPlainSamples() const;
    /// EXTRASAMPLE_ASSOCALPHA, EXTRASAMPLE_UNASSALPHA or, without alpha, EXTRASAMPLE_UNSPECIFIED.
    int getAlphaType() const;
    cv::Mat readAsRgb() const;
    cv::Mat unpackSamples(const std::vector<uchar>& bytes, cv::Size size, int channelCount) const;
    cv::Mat readBlock(std::uint32_t index, cv::Size size, int channelCount) const;
    std::vector<cv::Mat> readPlanes(const cv::Rect& region) const;
    Decoded interpretPlanes(std::vector<cv::Mat> planes) const;

    tiff* m_file;
    int m_bits;
    int m_sampleCount;
    int m_photometric;
    char m_kind;
    cv::Size m_size;
};

} // namespace biaslens
