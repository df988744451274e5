#include "core/import/Import.h"

#include "core/common/Limits.h"
#include "core/dataset/Duplicates.h"
#include "core/dataset/Labels.h"
#include "core/dataset/Names.h"
#include "core/dataset/NearDuplicates.h"
#include "core/dataset/Patients.h"
#include "core/dataset/Splitting.h"
#include "core/import/CachedImageIndex.h"

#include <QDir>

namespace biaslens {
namespace {

/// Collects decoded images into a data set.
class DatasetBuilder {
public:
    DatasetBuilder(Listing& listing, ImageCache cache)
        : m_listing(listing), m_cachedImages(std::move(cache)), m_labels(listing.source.relabel),
          m_dataset{.name = getDatasetName(listing.source.path),
                    .source = listing.source,
                    .root = listing.root,
                    .columns = listing.columns,
                    .notes = listing.notes}
    {
        // Before any image is opened: too many classes are refused, and what is left out is not read.
        m_labels.enter({}, listing.blankLabels);
        std::erase_if(listing.images, [&](const ListedImage& image) {
            return !image.label.isEmpty() && m_labels.enter(image.label, 0) == LabelRegistry::leftOut &&
                   m_labels.enter(image.label, 1) == LabelRegistry::leftOut;
        });
        m_dataset.images.reserve(listing.images.size());
    }

    void add(const DecodedImage& image)
    {
        const ListedImage& listed = *image.listed;
        const Part& part = *image.part;
        const QString& written = part.label.isEmpty() ? listed.label : part.label;
        const int label = m_labels.enter(written, 1);
        if (written.isEmpty())
            m_listing.skipped.push_back({image.name(), QObject::tr("It has no label.")});
        if (label == LabelRegistry::leftOut)
            return;
        checkImageCount(std::ssize(m_dataset.images) + 1);
        if (image.contents != m_file.contents)
            enterFile(image);

        const Contents& contents = *image.contents;
        const QString source = !part.group.isEmpty()                        ? listed.file + '#' + part.group
                               : contents.oneSource && !part.name.isEmpty() ? m_file.path
                                                                            : QString();
        m_origins.push_back({contents.patient, contents.study, source});
        m_dataset.images.push_back({image.name(), m_file.path, label,
                                    listed.split.value_or(part.split.value_or(Split::Training)), listed.patient,
                                    m_file.metadata, image.size, m_cachedImages.add(image), image.facts});
        if (!listed.maskPath.isEmpty())
            m_dataset.images.back().maskPath = QDir(m_dataset.root).relativeFilePath(listed.maskPath);
        m_dataset.images.back().facts.format = *m_formats.insert(image.facts.format);
    }

    Dataset finish(const Progress& progress)
    {
        m_dataset.skipped = std::move(m_listing.skipped);
        m_labels.checkRenames();
        m_dataset.labelCounts = m_labels.counts();
        if (m_dataset.images.empty())
            throw createNoImagesError(m_dataset.source.path, m_dataset.skipped);
        for (ImageRecord& image : m_dataset.images)
            if (image.metadata.size() < m_dataset.columns.size())
                image.metadata.resize(m_dataset.columns.size());
        linkPatients(m_dataset, m_origins);
        holdOutSite(m_dataset);
        m_labels.assignClasses(m_dataset);
        if (m_dataset.classes.isEmpty())
            throw UserError(QObject::tr("All images of %1 are test images, so none is left to train on.")
                                .arg(m_dataset.source.path));
        std::ranges::stable_partition(m_dataset.images, [](const auto& image) { return image.split != Split::Test; });
        learnPreparation();
        applyScaleToRecords();
        assignDuplicateGroups(
            m_dataset, [&](const ImageRecord& image) { return m_cachedImages.getSignature(image, m_dataset.range); },
            progress);
        assignValidationSplit(m_dataset);
        m_dataset.synthetic =
            m_dataset.images.front().metadata.value(m_dataset.columns.indexOf(originColumn)) == syntheticOrigin;
        m_dataset.testCopies = countTestDuplicates(m_dataset);
        return std::move(m_dataset);
    }

private:
    /// Works out what all images of a file share.
    void enterFile(const DecodedImage& image)
    {
        const QString& path = image.listed->path;
        const qsizetype inside = m_dataset.root.size();
        m_file = {image.contents,
                  path.startsWith(m_dataset.root) && path[inside] == '/' ? path.mid(inside + 1)
                                                                         : QDir(m_dataset.root).relativeFilePath(path),
                  image.listed->metadata};
        if (m_file.path == image.listed->file)
            m_file.path = image.listed->file; // shares its memory
        for (const auto& [tag, value] : image.contents->tags) {
            if (value.isEmpty())
                continue;
            const QString column = m_listing.columns.contains(tag, Qt::CaseInsensitive) ? tag + "_in_file" : tag;
            if (!m_dataset.columns.contains(column))
                m_dataset.columns += column;
            m_file.metadata.resize(m_dataset.columns.size());
            m_file.metadata[m_dataset.columns.indexOf(column)] = value;
        }
        for (const QString& note : image.contents->notes)
            if (!m_dataset.notes.contains(note))
                m_dataset.notes += note;
    }

    /// Test images have no say in how images are prepared.
    void learnPreparation()
    {
        std::vector<ValueSummary> values;
        for (const ImageRecord& image : m_dataset.images) {
            if (image.split == Split::Test)
                break;
            if (m_cachedImages.isColour(image))
                m_dataset.channels = 3;
            values.push_back(m_cachedImages.getValues(image));
        }
        const LearnedScale learned = learnIntensityScale(values, m_dataset.source.reading);
        m_dataset.range = learned.range;
        m_dataset.notes += learned.notes;
    }

    /// Skips the test images that the intensity scale does not cover, and expresses all noise in the scale's main
    /// range.
    void applyScaleToRecords()
    {
        const IntensityRange& scale = m_dataset.range;
        std::erase_if(m_dataset.images, [&](const ImageRecord& image) {
            if (image.split != Split::Test)
                return false;
            const auto range = findRangeForNewImage(scale, m_cachedImages.getValues(image));
            if (!range)
                m_dataset.skipped.push_back({image.file, range.error()});
            return !range;
        });
        for (ImageRecord& image : m_dataset.images) {
            const DepthRange range = getDepthRange(scale, image.facts.bitDepth);
            if (!image.facts.detail || range.high <= range.low)
                continue;
            Detail& detail = *image.facts.detail;
            const double mainSpan = detail.deep && scale.high > scale.low ? scale.high - scale.low : UINT8_MAX;
            for (float* noise : {&detail.noise, &detail.coarseNoise, &detail.colourNoise})
                *noise *= static_cast<float>(mainSpan / (range.high - range.low));
        }
    }

    struct {
        std::shared_ptr<const Contents> contents;
        QString path;
        QStringList metadata;
    } m_file;
    Listing& m_listing;
    CachedImageIndex m_cachedImages;
    LabelRegistry m_labels;
    Dataset m_dataset;
    std::vector<Origin> m_origins;
    QSet<QString> m_formats;
};

} // namespace

Dataset readDataset(const DataSource& source, ImageCache cache, const Progress& progress)
{
    progress(QObject::tr("Looking for images"), 0, 0);
    Listing listing = listImages(source, Labels::Required, progress);
    DatasetBuilder builder(listing, std::move(cache));
    const auto take = [&](const std::vector<DecodedImage>& images) {
        for (const DecodedImage& image : images)
            builder.add(image);
    };
    decodeAll(listing, take, progress);
    return builder.finish(progress);
}

Dataset inspectDataset(const DataSource& source, const Progress& progress)
{
    return readDataset(source, {[count = static_cast<qint64>(0)](const CachedImage&) mutable { return ++count; }},
                       progress);
}

} // namespace biaslens
