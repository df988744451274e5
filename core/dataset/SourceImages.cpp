#include "core/dataset/SourceImages.h"

#include "core/common/UserError.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"
#include "core/imageio/IntensityScale.h"

#include <QDir>

namespace biaslens {

ReadOptions getReadOptions(const Dataset& dataset)
{
    ReadOptions options = dataset.source.reading;
    options.isLegacy = dataset.range.depthRanges.empty();
    return options;
}

SourceImages::SourceImages(const Dataset& dataset)
    : m_root(dataset.root), m_options(getReadOptions(dataset)), m_range(dataset.range)
{
}

cv::Mat SourceImages::read(const ImageRecord& image)
{
    return applyIntensityScale(readValues(image), m_range, image.facts.bitDepth);
}

cv::Mat SourceImages::readDownsampled(const ImageRecord& image)
{
    return applyIntensityScale(downsampleToFit(readValues(image, 2 * maxCachedImageSize)), m_range,
                               image.facts.bitDepth);
}

cv::Mat SourceImages::readValues(const ImageRecord& image, int minImageSize)
{
    cv::Mat pixels;
    const QString problem =
        captureFileError([&] { pixels = open(image)->read(image.facts.part, minImageSize).pixels; });
    if (!problem.isEmpty())
        throw UserError(image.file + ": " + problem);
    return pixels;
}

std::shared_ptr<ImageStack> SourceImages::open(const ImageRecord& image)
{
    const QString path = QDir(m_root).filePath(image.path);
    if (!image.file.contains('#'))
        return openImages(path, m_options);
    const std::scoped_lock lock(m_mutex);
    if (path != m_openPath)
        m_open = openImages(path, m_options);
    m_openPath = path;
    return m_open;
}

} // namespace biaslens
