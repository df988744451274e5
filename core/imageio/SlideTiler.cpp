#include "core/common/Files.h"
#include "core/common/Format.h"
#include "core/common/Limits.h"
#include "core/common/Parallel.h"
#include "core/common/Shuffle.h"
#include "core/common/UserError.h"
#include "core/imageio/Annotations.h"
#include "core/imageio/ImageOps.h"
#include "core/imageio/SlideSource.h"

#include <opencv2/core.hpp>

namespace biaslens {
namespace {

/// A part's number is its tile's index in the grid, row by row.
class SlideTiler final : public ImageStack {
public:
    SlideTiler(std::unique_ptr<SlideSource> source, QString path, const ReadOptions& options)
        : m_source(std::move(source)), m_path(std::move(path)), m_options(options), m_geometry(m_source->getGeometry()),
          m_size(static_cast<double>(m_geometry.width), static_cast<double>(m_geometry.height)),
          // A pixel of 1 µm is what 10× means. Scanners' own figures differ for the same pixel size.
          m_scanMagnification(m_geometry.pixelMicrons > 0 ? 10 / m_geometry.pixelMicrons : m_geometry.objectivePower),
          m_downsample(std::max(1.0, m_scanMagnification / options.magnification)),
          m_tileExtent(std::min({options.tileSize * m_downsample, m_size.width, m_size.height}))
    {
        if (m_size.empty() || std::max(m_size.width, m_size.height) > INT_MAX / 2.0)
            throwDamagedFileError(QObject::tr("slide"));
        // Resolutions are stored as fractions or decimals, whose rounding must not cost a row of tiles.
        const double tolerance = options.isLegacy ? 0 : 1e-3;
        m_gridSize = {static_cast<int>(m_size.width / m_tileExtent + tolerance),
                      static_cast<int>(m_size.height / m_tileExtent + tolerance)};
    }

    Contents contents() override
    {
        Contents contents = m_source->getMetadata();
        if (m_scanMagnification > 0 && m_scanMagnification < 0.8 * m_options.magnification)
            throw UserError(
                QObject::tr("It was scanned at %1×, below the %2× asked for. Choose less (--magnification).")
                    .arg(std::round(m_scanMagnification))
                    .arg(m_options.magnification));
        checkImageCount(static_cast<qint64>(m_gridSize.width) * m_gridSize.height);
        contents.parts = listTissueTiles();
        if (std::ssize(contents.parts) > m_options.tilesPerSlide) {
            QRandomGenerator generator(0);
            shuffleWith(generator, contents.parts);
            contents.parts.resize(m_options.tilesPerSlide);
            std::ranges::sort(contents.parts, {}, &Part::number);
            contents.notes += QObject::tr("Larger slides give %1 tiles each, drawn at random.")
                                  .arg(formatCount(m_options.tilesPerSlide));
        }
        if (m_scanMagnification > 0)
            contents.tags += {"scanned_at", QString::number(std::round(m_scanMagnification))};
        else
            contents.notes += QObject::tr("Slides that do not state their magnification are tiled at full resolution.");
        return contents;
    }

    Decoded read(qint64 tile, int) override
    {
        const int imageSize = std::max(1, cvRound(m_tileExtent / m_downsample));
        Decoded decoded = readRegion(getCorner(tile), {imageSize, imageSize}, m_downsample);
        decoded.pixelMm = m_scanMagnification > 0 ? 0.01 * m_downsample / m_scanMagnification : 0;
        return decoded;
    }

    Decoded overview(int) override
    {
        const double downsample = std::max(1.0, std::max(m_size.width, m_size.height) / 8192);
        return readInBlocks(m_size / downsample, downsample);
    }

private:
    cv::Point2d getCorner(qint64 tile) const
    {
        return cv::Point2d(
                   cv::Point(static_cast<int>(tile % m_gridSize.width), static_cast<int>(tile / m_gridSize.width))) *
               m_tileExtent;
    }

    /// The coarsest level with enough resolution, within 2%: pyramids are rarely exact.
    int findLevel(double downsample) const
    {
        const auto coarser = std::ranges::upper_bound(m_geometry.downsamples, 1.02 * downsample);
        return std::max(0, static_cast<int>(coarser - m_geometry.downsamples.begin()) - 1);
    }

    /// `corner` is at full resolution.
    Decoded readRegion(cv::Point2d corner, cv::Size outputSize, double downsample) const
    {
        const int level = findLevel(downsample);
        const double levelDownsample = m_geometry.downsamples[level];
        const cv::Size2d size = cv::Size2d(outputSize) * (downsample / levelDownsample);
        const cv::Rect region(cvFloor(corner.x / levelDownsample), cvFloor(corner.y / levelDownsample),
                              std::max(1, cvRound(size.width)), std::max(1, cvRound(size.height)));
        checkPixelCount(region.width, region.height);
        return m_source->readRegion(level, region, outputSize);
    }

    /// Reads from the slide's origin, with bounded memory even if the pyramid has no level that small.
    Decoded readInBlocks(cv::Size size, double downsample) const
    {
        Decoded decoded = readRegion({}, {1, 1}, downsample);
        cv::Mat image(std::max(1, size.height), std::max(1, size.width), decoded.pixels.type());
        const int blockSize = std::max(1, cvRound(2048 * m_geometry.downsamples[findLevel(downsample)] / downsample));
        const int columnCount = (image.cols + blockSize - 1) / blockSize;
        parallelFor(columnCount * ((image.rows + blockSize - 1) / blockSize), [&](int i) {
            const cv::Rect block =
                cv::Rect(i % columnCount * blockSize, i / columnCount * blockSize, blockSize, blockSize) &
                cv::Rect({}, image.size());
            readRegion(cv::Point2d(block.tl()) * downsample, block.size(), downsample).pixels.copyTo(image(block));
        });
        decoded.pixels = image;
        return decoded;
    }

    std::vector<Part> listTissueTiles() const
    {
        constexpr int samplesPerSide = 4;
        const cv::Mat1b isTissue = findTissueTiles(
            readInBlocks(m_gridSize * samplesPerSide, m_tileExtent / samplesPerSide).pixels, m_gridSize);
        const QString sidecar = m_options.annotations ? findAnnotationFile(m_path) : QString();
        const AnnotatedTiles annotated =
            sidecar.isEmpty() ? AnnotatedTiles() : annotateTiles(readFile(sidecar), m_gridSize, m_tileExtent);
        std::vector<Part> parts;
        for (int tile = 0; tile < m_gridSize.area(); ++tile) {
            const int label = sidecar.isEmpty() ? 0 : annotated.classOfTile(tile);
            const cv::Point corner = getCorner(tile);
            if (isTissue(tile) && label >= 0)
                parts.push_back({tile, QString("x%1-y%2").arg(corner.x).arg(corner.y), annotated.classes.value(label)});
        }
        if (parts.empty())
            throw UserError(sidecar.isEmpty() ? QObject::tr("No tile of the slide is at least half tissue.")
                                              : QObject::tr("No tile of tissue lies inside its annotations."));
        return parts;
    }

    std::unique_ptr<SlideSource> m_source;
    QString m_path;
    ReadOptions m_options;
    SlideGeometry m_geometry;
    cv::Size2d m_size;
    double m_scanMagnification; ///< 0 if unknown
    double m_downsample;
    double m_tileExtent; ///< a tile's width at full resolution
    cv::Size m_gridSize;
};

} // namespace

StackPointer createSlideTiler(std::unique_ptr<SlideSource> source, const QString& path, const ReadOptions& options)
{
    return std::make_unique<SlideTiler>(std::move(source), path, options);
}

double computeLevelDownsample(int fullWidth, int levelWidth)
{
    const double ratio = static_cast<double>(fullWidth) / std::max(1, levelWidth);
    return std::abs(fullWidth / std::round(ratio) - levelWidth) < 1 ? std::round(ratio) : ratio;
}

cv::Mat1b findTissueTiles(const cv::Mat& image, cv::Size gridSize)
{
    // Fixed thresholds: ones fitted to each slide would treat pale and dark stains differently.
    std::vector<cv::Mat> planes;
    cv::split(convertChannels(toEightBit(image, {}), 3), planes);
    const cv::Mat darkest = cv::min(planes[0], cv::min(planes[1], planes[2]));
    const cv::Mat lightest = cv::max(planes[0], cv::max(planes[1], planes[2]));
    return resizeImage((lightest > 25) & ((darkest < 190) | (lightest - darkest > 15)), gridSize) >= 128;
}

} // namespace biaslens
