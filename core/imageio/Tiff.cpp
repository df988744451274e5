#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Channels.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/ImageOps.h"
#include "core/imageio/PixelRules.h"
#include "core/imageio/SlideSource.h"
#include "core/imageio/TiffLayout.h"
#include "core/imageio/TiffPage.h"

#include <QFileInfo>
#include <opencv2/core.hpp>
#include <tiffio.h>

#include <mutex>

namespace biaslens {
namespace {

/// A TIFF's images, and the pyramid of the first. Only `readRegion` and the overrides may be called concurrently.
class TiffFile final : public ImageStack {
public:
    TiffFile(const QString& path, const ReadOptions& options)
        : m_file(nullptr, TIFFClose), m_requestedChannels(options.channels)
    {
        // Failures are seen in return values, and would otherwise be printed.
        static const bool silenced = (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);
        Q_UNUSED(silenced)
        m_file.reset(TIFFOpen(QFile::encodeName(path), "rmO")); // O: load tile offsets on demand
        if (!m_file)
            throwDamagedFileError("TIFF");
        const QString description = TiffPage(m_file.get()).description();
        for (bool isLast = false; !isLast;) {
            const TiffPage page(m_file.get());
            if (m_pageOffsets.empty() || !page.isReducedResolution())
                m_images.push_back({{static_cast<int>(m_pageOffsets.size())}});
            else if (page.isTiled())
                m_reducedOffsets.push_back(TIFFCurrentDirOffset(m_file.get()));
            m_pageOffsets.push_back(TIFFCurrentDirOffset(m_file.get()));
            isLast = TIFFLastDirectory(m_file.get());
            if (!isLast && !TIFFReadDirectory(m_file.get()))
                throwDamagedFileError("TIFF", QObject::tr("page %1 cannot be read").arg(m_pageOffsets.size() + 1));
        }
        if (options.isLegacy)
            return;
        if (auto described =
                parseTiffLayout(description, static_cast<int>(m_pageOffsets.size()), QFileInfo(path).fileName());
            !described.empty())
            m_images = std::move(described);
    }

    Contents contents() override
    {
        const std::scoped_lock lock(m_mutex);
        const TiffImage& first = m_images.front();
        return {.parts = Contents::numbered("page", std::ssize(m_images)),
                .notes = describeChannelSelection(m_requestedChannels, countChannels(first), first.channelNames)};
    }

    Decoded read(qint64 part, int) override
    {
        if (part >= std::ssize(m_images))
            throwDamagedFileError("TIFF");
        const TiffImage& image = m_images[part];
        Decoded decoded = readRegion(image, 0, std::nullopt);
        const std::scoped_lock lock(m_mutex);
        const TiffPage page = loadPage(image.pages.front(), 0);
        decoded.pixels = upright(decoded.pixels, page.orientation());
        decoded.inverseCmyk = upright(decoded.inverseCmyk, page.orientation());
        decoded.pixelMm = getPixelMicrons(image) / 1000;
        decoded.pixelAspect =
            image.pixelHeightMicrons > 0
                ? computePixelAspect(image.pixelHeightMicrons, image.pixelWidthMicrons, page.orientation())
                : page.pixelAspect();
        return decoded;
    }

    const std::vector<TiffImage>& images() const { return m_images; }
    TiffPage loadFirstPage(int level = 0) { return loadPage(m_images.front().pages.front(), level); }
    bool hasSubdirectories() { return !loadFirstPage().subdirectoryOffsets().empty(); }
    int countLevels() { return 1 + static_cast<int>(listLevelOffsets(m_images.front().pages.front()).size()); }
    int countChannels(const TiffImage& image)
    {
        return static_cast<int>(image.pages.size()) * loadPage(image.pages.front(), 0).channelCount();
    }
    double getPixelMicrons(const TiffImage& image)
    {
        return image.pixelWidthMicrons > 0 ? image.pixelWidthMicrons : loadPage(image.pages.front(), 0).pixelMicrons();
    }

    /// Without a `region`, the whole level. What exceeds the level is cropped.
    Decoded readRegion(const TiffImage& image, int level, const std::optional<cv::Rect>& region)
    {
        const std::scoped_lock lock(m_mutex);
        const auto readPage = [&](int index) {
            const TiffPage page = loadPage(image.pages.at(index), level);
            const cv::Rect whole({}, page.size());
            return page.read(region ? clampRegion(*region, page.size()) : whole);
        };
        const int channelCount = countChannels(image);
        const int channelsPerPage = channelCount / static_cast<int>(image.pages.size());
        Decoded decoded;
        if (image.pages.size() == 1 && (channelCount == 1 || channelCount == 3) &&
            image.channelNames.join("").isEmpty()) {
            decoded = readPage(0);
        } else {
            std::map<int, Decoded> pages;
            std::vector<cv::Mat> planes;
            for (const int channel : selectChannels(m_requestedChannels, channelCount, image.channelNames)) {
                const int index = channel / channelsPerPage;
                if (!pages.contains(index))
                    pages[index] = readPage(index);
                cv::extractChannel(pages[index].pixels, planes.emplace_back(), channel % channelsPerPage);
                decoded.bitDepth = pages[index].bitDepth;
            }
            decoded.pixels = mergeChannels(planes);
            decoded.hasSelectedChannels = true;
        }
        decoded.format = describeFormat("TIFF", TiffPage(m_file.get()).bitsPerSample(), decoded.pixels.channels());
        if (decoded.bitDepth == 16 && image.significantBits > 8 && image.significantBits < 16)
            decoded.bitDepth = image.significantBits;
        return decoded;
    }

private:
    static cv::Rect clampRegion(cv::Rect region, cv::Size size)
    {
        region.x = std::min(region.x, size.width - 1);
        region.y = std::min(region.y, size.height - 1);
        return region & cv::Rect({}, size);
    }

    TiffPage loadDirectory(std::uint64_t offset)
    {
        if (offset != std::exchange(m_loadedOffset, 0) && !TIFFSetSubDirectory(m_file.get(), offset))
            throwDamagedFileError("TIFF");
        m_loadedOffset = offset;
        return TiffPage(m_file.get());
    }

    /// The reduced levels are the page's SubIFDs, as in OME-TIFF, or the pages marked as reduced.
    const std::vector<std::uint64_t>& listLevelOffsets(int page)
    {
        if (!m_levelOffsets.contains(page)) {
            const auto offsets = loadDirectory(m_pageOffsets.at(page)).subdirectoryOffsets();
            m_levelOffsets[page] = offsets.empty() && m_images.front().pages.size() == 1 ? m_reducedOffsets : offsets;
        }
        return m_levelOffsets[page];
    }

    TiffPage loadPage(int page, int level)
    {
        if (level > 0 && level > std::ssize(listLevelOffsets(page)))
            throwDamagedFileError("TIFF");
        return loadDirectory(level == 0 ? m_pageOffsets.at(page) : listLevelOffsets(page)[level - 1]);
    }

    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_file;
    QStringList m_requestedChannels;
    std::vector<std::uint64_t> m_pageOffsets;
    std::vector<std::uint64_t> m_reducedOffsets;
    std::map<int, std::vector<std::uint64_t>> m_levelOffsets; ///< by page
    std::uint64_t m_loadedOffset = 0;
    std::vector<TiffImage> m_images;
    std::mutex m_mutex;
};

/// A pyramidal TIFF in no scanner's own format, including OME-TIFF.
class TiffSlideSource final : public SlideSource {
public:
    explicit TiffSlideSource(std::unique_ptr<TiffFile> file) : m_file(std::move(file))
    {
        const cv::Size size = m_file->loadFirstPage().size();
        m_scannerModel = m_file->loadFirstPage().scannerModel();
        m_geometry = {size.width, size.height, {1}, m_file->getPixelMicrons(m_file->images().front())};
        for (int level = 1; level < m_file->countLevels(); ++level) {
            const double downsample = computeLevelDownsample(size.width, m_file->loadFirstPage(level).size().width);
            if (downsample <= m_geometry.downsamples.back())
                break;
            m_geometry.downsamples.push_back(downsample);
        }
    }

    SlideGeometry getGeometry() const override { return m_geometry; }

    Contents getMetadata() override
    {
        Contents contents = m_file->contents();
        contents.tags = {{"vendor", "generic-tiff"}, {"scanner", m_scannerModel}};
        if (contents.parts.size() > 1)
            contents.omitted =
                QObject::tr("Only the first of its %1 scenes or planes is tiled.").arg(contents.parts.size());
        return contents;
    }

    Decoded readRegion(int level, const cv::Rect& region, cv::Size outputSize) override
    {
        Decoded decoded = m_file->readRegion(m_file->images().front(), level, region);
        decoded.pixels = resizeImage(decoded.pixels, outputSize);
        decoded.inverseCmyk.release();
        decoded.format.replace("TIFF", "slide (generic-tiff)");
        return decoded;
    }

private:
    std::unique_ptr<TiffFile> m_file;
    SlideGeometry m_geometry;
    QString m_scannerModel;
};

} // namespace

StackPointer openTiff(const QString& path, const ReadOptions& options)
{
    auto file = std::make_unique<TiffFile>(path, options);
    if (!file->loadFirstPage().isTiled())
        return file;
    const bool hasSubdirectories = file->hasSubdirectories();
    if (hasSubdirectories && options.isLegacy)
        return file;
    const cv::Size size = file->loadFirstPage().size();
    const bool needsTiling =
        file->countLevels() > 1 || static_cast<qint64>(size.width) * size.height > maxPixelsPerImage / 16;
    const TiffImage& first = file->images().front();
    // With Debian's libtiff, OpenSlide 3.4 garbles a non-JPEG level that is lower than one tile.
    const bool needsOpenSlide = options.isLegacy || (!hasSubdirectories && !file->loadFirstPage().supportsRegions());
    if (isSlide(path, needsTiling && needsOpenSlide))
        return openSlide(path, options, {file->getPixelMicrons(first), file->loadFirstPage().iccProfile()});
    if (needsTiling && !options.isLegacy)
        return createSlideTiler(std::make_unique<TiffSlideSource>(std::move(file)), path, options);
    return file;
}

} // namespace biaslens
