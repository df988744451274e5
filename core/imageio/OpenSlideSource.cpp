#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/ImageOps.h"
#include "core/imageio/PixelRules.h"
#include "core/imageio/SlideSource.h"

#include <QFile>
#include <opencv2/imgproc.hpp>
#include <openslide.h>

namespace biaslens {
namespace {

/// As in QuPath, whose annotations depend on it, the slide is cropped to the bounds of its scanned area.
class OpenSlideSource final : public SlideSource {
public:
    OpenSlideSource(const QString& path, const SlideTiffTags& tags, bool isLegacy)
        : m_slide(openslide_open(QFile::encodeName(path)), openslide_close), m_iccProfile(tags.iccProfile)
    {
        if (!m_slide)
            throw UserError(QObject::tr("The slide is damaged, or OpenSlide does not know its format."));
        checkStatus();
        std::int64_t width = 0;
        std::int64_t height = 0;
        openslide_get_level0_dimensions(m_slide.get(), &width, &height);
        m_geometry = {.width = width,
                      .height = height,
                      .pixelMicrons = getNumber(OPENSLIDE_PROPERTY_NAME_MPP_X),
                      .objectivePower = getNumber(OPENSLIDE_PROPERTY_NAME_OBJECTIVE_POWER)};
        for (int level = 0; level < openslide_get_level_count(m_slide.get()); ++level)
            m_geometry.downsamples.push_back(openslide_get_level_downsample(m_slide.get(), level));
        if (isLegacy)
            return;
        if (m_geometry.pixelMicrons <= 0)
            m_geometry.pixelMicrons = tags.pixelMicrons;
        const cv::Rect2d bounds(
            getNumber(OPENSLIDE_PROPERTY_NAME_BOUNDS_X), getNumber(OPENSLIDE_PROPERTY_NAME_BOUNDS_Y),
            getNumber(OPENSLIDE_PROPERTY_NAME_BOUNDS_WIDTH), getNumber(OPENSLIDE_PROPERTY_NAME_BOUNDS_HEIGHT));
        if (!bounds.empty()) {
            m_origin = bounds.tl();
            m_geometry.width = std::llround(bounds.width);
            m_geometry.height = std::llround(bounds.height);
        }
    }

    SlideGeometry getGeometry() const override { return m_geometry; }

    Contents getMetadata() override
    {
        return {.tags = {{"vendor", getProperty(OPENSLIDE_PROPERTY_NAME_VENDOR)},
                         {"scanner", getProperty("aperio.ScanScope ID") + getProperty("tiff.Model")}}};
    }

    Decoded readRegion(int level, const cv::Rect& region, cv::Size outputSize) override
    {
        // OpenSlide interpolates between a level's pixels, which would blur some tiles more than others.
        const double downsample = m_geometry.downsamples[level];
        const auto toFullResolution = [&](double origin, int offset) {
            return std::llround((std::floor(origin / downsample) + offset) * downsample);
        };
        cv::Mat pixels(region.size(), CV_8UC4);
        openslide_read_region(m_slide.get(), pixels.ptr<std::uint32_t>(), toFullResolution(m_origin.x, region.x),
                              toFullResolution(m_origin.y, region.y), level, pixels.cols, pixels.rows);
        checkStatus();
        cv::cvtColor(resizeImage(pixels, outputSize), pixels, cv::COLOR_BGRA2RGBA);
        return {.pixels = overWhite(pixels, 255, true),
                .format = describeFormat("slide (" + getProperty(OPENSLIDE_PROPERTY_NAME_VENDOR) + ')', 8, 3),
                .iccProfile = m_iccProfile};
    }

private:
    QString getProperty(const char* name) const { return openslide_get_property_value(m_slide.get(), name); }
    double getNumber(const char* name) const { return getProperty(name).toDouble(); }

    void checkStatus() const
    {
        if (const char* error = openslide_get_error(m_slide.get()))
            throwDamagedFileError(QObject::tr("slide"), error);
    }

    std::unique_ptr<openslide_t, decltype(&openslide_close)> m_slide;
    QByteArray m_iccProfile;
    SlideGeometry m_geometry;
    cv::Point2d m_origin;
};

} // namespace

bool isSlide(const QString& path, bool anyTiledTiff)
{
    const QString vendor = openslide_detect_vendor(QFile::encodeName(path));
    return !vendor.isEmpty() && (anyTiledTiff || vendor != "generic-tiff");
}

StackPointer openSlide(const QString& path, const ReadOptions& options, const SlideTiffTags& tags)
{
    return createSlideTiler(std::make_unique<OpenSlideSource>(path, tags, options.isLegacy), path, options);
}

} // namespace biaslens
