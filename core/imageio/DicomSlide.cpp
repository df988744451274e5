#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Decoders.h"
#include "core/imageio/DicomFile.h"
#include "core/imageio/DicomParser.h"
#include "core/imageio/ImageOps.h"
#include "core/imageio/SlideSource.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <dcmtk/dcmdata/dcuid.h>

#include <map>

namespace biaslens {
namespace {

bool isMicroscopySlide(const DicomItem& file)
{
    return file.text(DCM_SOPClassUID) == UID_VLWholeSlideMicroscopyImageStorage ||
           (file.text(DCM_Modality) == "SM" && file.has(DCM_TotalPixelMatrixColumns));
}

/// A label, overview or thumbnail (PS3.3 C.8.12.4.1.1), as opposed to a pyramid level.
bool isAssociatedImage(const DicomItem& file)
{
    return (isMicroscopySlide(file) || file.text(DCM_Modality) == "SM") &&
           QStringList{"LABEL", "OVERVIEW", "THUMBNAIL", "LOCALIZER"}.contains(
               file.text(DCM_ImageType).section('\\', 2, 2).trimmed());
}

struct LevelHeader {
    QString slideKey; ///< equal for the levels of one slide; empty if the file is no level
    int width = 0;
};

LevelHeader readLevelHeader(const QString& path)
{
    QFile bytes(path);
    DcmFileFormat file;
    if (!bytes.open(QIODevice::ReadOnly) || bytes.read(132).mid(128) != "DICM" ||
        parseDicom(file, path, DCM_SharedFunctionalGroupsSequence).bad())
        return {};
    const DicomItem item(file.getDataset());
    if (!isMicroscopySlide(item) || isAssociatedImage(item))
        return {};
    return {item.has(DCM_SeriesInstanceUID)
                ? item.text(DCM_SeriesInstanceUID) + '/' + item.text(DCM_ContainerIdentifier)
                : path,
            item.integer(DCM_TotalPixelMatrixColumns)};
}

/// Each slide looks through all files of its directory for its levels.
LevelHeader getCachedLevelHeader(const QFileInfo& file)
{
    static std::mutex mutex;
    static QCache<QString, LevelHeader> cache(100'000);
    const QString key =
        QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.absoluteFilePath();
    const std::scoped_lock lock(mutex);
    if (!cache.contains(key))
        cache.insert(key, new LevelHeader(readLevelHeader(file.absoluteFilePath())));
    return *cache.object(key);
}

/// One resolution of a slide: a file whose frames tile its total pixel matrix.
class DicomLevel {
public:
    explicit DicomLevel(std::unique_ptr<DicomFile> file)
        : m_file(std::move(file)), m_size(m_file->attributes().integer(DCM_TotalPixelMatrixColumns),
                                          m_file->attributes().integer(DCM_TotalPixelMatrixRows))
    {
        if (m_file->attributes().has(DCM_ConcatenationUID))
            throw UserError(QObject::tr("DICOM slides whose levels are split over several files cannot be read."));
        const cv::Size frame = m_file->frameSize();
        // The first focal plane and optical path come first, and `emplace` keeps them.
        qint64 index = 0;
        for (const DicomItem& groups : m_file->attributes().items(DCM_PerFrameFunctionalGroupsSequence)) {
            const DicomItem position = groups.item(DCM_PlanePositionSlideSequence);
            if (position.has(DCM_RowPositionInTotalImagePixelMatrix))
                m_frames.emplace(std::pair(position.integer(DCM_RowPositionInTotalImagePixelMatrix) - qint64{1},
                                           position.integer(DCM_ColumnPositionInTotalImagePixelMatrix) - qint64{1}),
                                 index);
            ++index;
        }
        if (!m_frames.empty())
            return;
        // TILED_FULL (PS3.3 C.7.6.17.3): row by row, without gaps.
        checkImageCount(m_file->frameCount());
        for (qint64 y = 0; y < m_size.height; y += frame.height)
            for (qint64 x = 0; x < m_size.width; x += frame.width) {
                if (std::ssize(m_frames) == m_file->frameCount())
                    throwDamagedFileError("DICOM", QObject::tr("frames are missing"));
                m_frames.emplace(std::pair(y, x), m_frames.size());
            }
    }

    DicomFile& file() const { return *m_file; }
    cv::Size size() const { return m_size; }
    bool hasSeveralPlanes() const { return std::ssize(m_frames) < m_file->frameCount(); }

    /// Areas without a frame are white.
    Decoded readRegion(const cv::Rect& region) const
    {
        const cv::Size frameSize = m_file->frameSize();
        Decoded decoded;
        const auto createCanvas = [&](const Decoded& frame) {
            decoded = frame;
            decoded.pixels = cv::Mat(region.size(), frame.pixels.type(),
                                     cv::Scalar::all(frame.pixels.depth() == CV_8U ? UINT8_MAX : 0));
        };
        for (auto entry = m_frames.lower_bound({region.y - frameSize.height + 1, INT64_MIN});
             entry != m_frames.end() && entry->first.first < region.br().y; ++entry) {
            const auto [y, x] = entry->first;
            if (x + frameSize.width <= region.x || x >= region.br().x)
                continue;
            const Decoded frame = m_file->read(entry->second, 0);
            if (decoded.pixels.empty())
                createCanvas(frame);
            const cv::Point corner(static_cast<int>(x), static_cast<int>(y));
            const cv::Rect overlap = cv::Rect(corner, frame.pixels.size()) & region & cv::Rect({}, m_size);
            if (!overlap.empty())
                frame.pixels(overlap - corner).copyTo(decoded.pixels(overlap - region.tl()));
        }
        if (decoded.pixels.empty())
            createCanvas(m_file->read(0, 0));
        return decoded;
    }

private:
    std::unique_ptr<DicomFile> m_file;
    cv::Size m_size;
    std::map<std::pair<qint64, qint64>, qint64> m_frames; ///< frame indices by the y and x of their top left pixel
};

/// The finest level stands for the slide, and the other files of its series in the directory are its pyramid.
class DicomSlideSource final : public SlideSource {
public:
    DicomSlideSource(std::unique_ptr<DicomFile> file, const QString& path, const ReadOptions& options)
    {
        const DicomItem& attributes = file->attributes();
        const cv::Size size = m_levels.emplace_back(std::move(file)).size();
        const double pixelMm =
            attributes.forFrame(0, DCM_PixelMeasuresSequence)
                .number(DCM_PixelSpacing, 1)
                .value_or(attributes.number(DCM_ImagedVolumeWidth).value_or(0) / std::max(1, size.width));
        m_geometry = {size.width,
                      size.height,
                      {1},
                      1000 * pixelMm,
                      attributes.item(DCM_OpticalPathSequence).number(DCM_ObjectiveLensPower).value_or(0)};

        const QString slideKey = getCachedLevelHeader(QFileInfo(path)).slideKey;
        std::map<int, QFileInfo, std::greater<>> filesByWidth;
        for (const QFileInfo& sibling : QFileInfo(path).dir().entryInfoList(QDir::Files))
            if (const LevelHeader header = getCachedLevelHeader(sibling);
                !slideKey.isEmpty() && header.slideKey == slideKey && header.width > 0)
                filesByWidth.emplace(header.width, sibling);
        for (const auto& [width, sibling] : filesByWidth) {
            if (width > size.width) {
                m_finestLevelName = sibling.fileName();
                break;
            }
            if (width == size.width)
                continue;
            m_levels.emplace_back(std::make_unique<DicomFile>(sibling.filePath(), options));
            m_geometry.downsamples.push_back(computeLevelDownsample(size.width, width));
        }
    }

    SlideGeometry getGeometry() const override { return m_geometry; }

    Contents getMetadata() override
    {
        if (!m_finestLevelName.isEmpty())
            throw UserError(QObject::tr("It is a reduced level of the slide %1.").arg(m_finestLevelName));
        Contents contents = m_levels.front().file().contents();
        if (m_levels.front().hasSeveralPlanes())
            contents.notes += QObject::tr("Only the first focal plane and optical path of a DICOM slide is tiled.");
        return contents;
    }

    Decoded readRegion(int level, const cv::Rect& region, cv::Size outputSize) override
    {
        Decoded decoded = m_levels[level].readRegion(region);
        decoded.pixels = resizeImage(decoded.pixels, outputSize);
        decoded.pixelAspect = 1;
        return decoded;
    }

private:
    std::vector<DicomLevel> m_levels;
    SlideGeometry m_geometry;
    QString m_finestLevelName; ///< empty if this file is the finest level
};

/// A slide's file that cannot be tiled: an associated image, or frames without a total pixel matrix.
class UntiledSlideFile final : public ImageStack {
public:
    explicit UntiledSlideFile(std::unique_ptr<DicomFile> file) : m_file(std::move(file)) {}

    Contents contents() override
    {
        if (isAssociatedImage(m_file->attributes()))
            throw UserError(QObject::tr("It is a slide's label, overview or thumbnail, not a scan of its tissue."));
        Contents contents = m_file->contents();
        std::erase_if(contents.parts,
                      [&](const Part& part) { return findTissueTiles(read(part.number, 0).pixels, {1, 1})(0) == 0; });
        if (contents.parts.empty())
            throw UserError(QObject::tr("No tile of the slide is at least half tissue."));
        contents.notes += QObject::tr("DICOM slides without a total pixel matrix give their frames as tiles.");
        return contents;
    }

    Decoded read(qint64 frame, int minImageSize) override { return m_file->read(frame, minImageSize); }

private:
    std::unique_ptr<DicomFile> m_file;
};

} // namespace

StackPointer openDicom(const QString& path, const ReadOptions& options)
{
    // A slide is read frame by frame, and has no size limit.
    if (const QFileInfo info(path); info.size() > maxFileBytes && getCachedLevelHeader(info).slideKey.isEmpty())
        checkByteCount(static_cast<double>(info.size()));
    auto file = std::make_unique<DicomFile>(path, options);
    const DicomItem& attributes = file->attributes();
    if (options.isLegacy || !(isMicroscopySlide(attributes) || isAssociatedImage(attributes)))
        return file;
    if (isAssociatedImage(attributes) || !attributes.has(DCM_TotalPixelMatrixColumns))
        return std::make_unique<UntiledSlideFile>(std::move(file));
    return createSlideTiler(std::make_unique<DicomSlideSource>(std::move(file), path, options), path, options);
}

} // namespace biaslens
