#include "core/workflow/AuditPartitions.h"

#include "core/audit/AppearanceFeatures.h"
#include "core/audit/Neighbours.h"
#include "core/common/Parallel.h"
#include "core/cues/ColumnDetector.h"
#include "core/project/DatasetStore.h"
#include "core/statistics/Folds.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/ImageEmbeddings.h"

#include <QLocale>

#include <numeric>
#include <ranges>

namespace biaslens {
namespace {

constexpr int partitionReferenceCount = 1000;
constexpr int partitionNeighbourCount = 7;

/// Test images have no group in a cue. They get the most common group among their nearest task images, by the
/// measurements of that cue or, for a mixture, by appearance.
class GroupExtender {
public:
    GroupExtender(const Study& study, const Assessment& assessment, const std::vector<int>& testIndices,
                  const Progress& progress)
        : m_study(study), m_statistics(assessment.detection->cueStatistics), m_progress(progress),
          m_indices(sampleByClass(*assessment.task, partitionReferenceCount)),
          m_referenceCount(static_cast<int>(m_indices.size()))
    {
        m_indices.append_range(testIndices);
    }

    /// A group per test image. `taskGroups` has one per task image.
    std::vector<int> extend(const Shortcut& shortcut, const std::vector<int>& taskGroups)
    {
        if (std::ssize(m_indices) == m_referenceCount)
            return {};
        const cv::Mat1f features = getFeatures(shortcut.cue.value_or(Cue::Mixture));
        const cv::Mat1i neighbours = findNeighbours(features.rowRange(m_referenceCount, features.rows),
                                                    features.rowRange(0, m_referenceCount), partitionNeighbourCount)
                                         .indices;
        std::vector<int> groups(neighbours.rows);
        for (int row = 0; row < neighbours.rows; ++row) {
            std::vector<int> votes(neighbours.cols);
            for (int rank = 0; rank < neighbours.cols; ++rank)
                votes[rank] = taskGroups[m_indices[neighbours(row, rank)]];
            groups[row] = std::ranges::max(votes, {}, [&](int group) { return std::ranges::count(votes, group); });
        }
        return groups;
    }

private:
    cv::Mat1f getFeatures(Cue cue)
    {
        if (cue == Cue::Mixture) {
            const cv::Mat1f features = loadAppearanceFeatures(m_study, m_indices, m_progress);
            return standardizeColumns(features, features);
        }
        if (m_cueFeatures.empty())
            measureCues();
        return m_cueFeatures.at(cue);
    }

    void measureCues()
    {
        const Dataset& dataset = *m_study.dataset;
        for (const Cue cue : measuredCues)
            m_cueFeatures[cue] = cv::Mat1f::zeros(static_cast<int>(m_indices.size()), 3);
        for (int start = 0; const auto chunk : std::span(m_indices) | std::views::chunk(256)) {
            m_progress(QObject::tr("Comparing images"), start, std::ssize(m_indices));
            const std::vector<cv::Mat> images = loadCachedImages(*m_study.project, dataset, chunk);
            parallelFor(static_cast<int>(images.size()),
                        [&](int i) { measureImageCues(start + i, images[i], dataset.images[chunk[i]]); });
            start += static_cast<int>(images.size());
        }
        QStringList formats;
        for (int row = 0; const int index : m_indices) {
            const QString& format = dataset.images[index].facts.format;
            if (!formats.contains(format))
                formats += format;
            m_cueFeatures.at(Cue::Format)(row++, 0) = static_cast<float>(formats.indexOf(format));
        }
    }

    void measureImageCues(int row, const cv::Mat& image, const ImageRecord& record)
    {
        ImageMeasurements measurements = measureImage(image);
        addSourceFacts(measurements, record, m_study.dataset->range);
        for (const auto& [cue, spread] : m_statistics.spreads) {
            const cv::Vec3f values =
                cue == Cue::Region
                    ? m_statistics.region.computeFeatures(createGreyThumbnail(image, m_statistics.regionMap.size()))
                    : computeFeatures(cue, measurements);
            for (int column = 0; column < 3; ++column)
                m_cueFeatures.at(cue)(row, column) = spread[column] > 0 ? values[column] / spread[column] : 0;
        }
    }

    const Study& m_study;
    const CueStatistics& m_statistics;
    const Progress& m_progress;
    std::vector<int> m_indices; ///< the reference images, then the test images
    int m_referenceCount;
    std::map<Cue, cv::Mat1f> m_cueFeatures;
};

/// 1 for the scores above Otsu's threshold, else 0.
std::vector<int> splitScores(const std::vector<float>& scores)
{
    std::vector<float> sorted = scores;
    std::ranges::sort(sorted);
    const auto count = static_cast<double>(sorted.size());
    const double mean = std::reduce(sorted.begin(), sorted.end(), 0.0) / count;
    double centredSum = 0;
    double bestVariance = 0;
    float threshold = sorted.back();
    for (std::size_t size = 1; size < sorted.size(); ++size) {
        centredSum += sorted[size - 1] - mean;
        const double variance = centredSum * centredSum / static_cast<double>(size * (sorted.size() - size));
        if (sorted[size - 1] < sorted[size] && variance > bestVariance)
            std::tie(bestVariance, threshold) = std::tuple(variance, sorted[size - 1]);
    }
    return scores | std::views::transform([threshold](float score) { return score > threshold ? 1 : 0; }) |
           std::ranges::to<std::vector>();
}

QStringList getBiasGroupNames(const Dataset& dataset, const BiasGroups& groups)
{
    constexpr int maxListedClassCount = 3;
    QStringList names;
    for (int group = 0; group < groups.getGroupCount(); ++group) {
        QStringList classes;
        for (int label = 0; label < groups.classCount; ++label)
            if (groups.isAligned(group, label))
                classes += dataset.classes[label];
        const bool listsOthers = classes.size() > maxListedClassCount;
        if (listsOthers)
            classes = dataset.classes |
                      std::views::filter([&](const QString& name) { return !classes.contains(name); }) |
                      std::ranges::to<QStringList>();
        const QString name = (listsOthers ? QObject::tr("not typical of %1") : QObject::tr("typical of %1"))
                                 .arg(QLocale().createSeparatedList(classes));
        const bool isUsable = !classes.isEmpty() && classes.size() <= maxListedClassCount && !names.contains(name);
        names += isUsable ? name : QObject::tr("group %1").arg(group + 1);
    }
    return names;
}

Partition partitionByConcept(const Study& study, const Shortcut& shortcut, const std::vector<int>& indices,
                             const std::vector<int>& featureIndices, const Progress& progress)
{
    const auto hasGroup = [&](int index) { return index < std::ssize(shortcut.scores) && shortcut.isMeasured(index); };
    std::vector<int> missingIndices = featureIndices;
    std::erase_if(missingIndices, hasGroup);
    std::map<int, int> assignedGroups;
    for (const auto chunk : std::span(missingIndices) | std::views::chunk(256))
        assignedGroups.insert_range(std::views::zip(chunk, assignShortcutGroups(study, shortcut, chunk, progress)));
    Partition partition{{QObject::tr("absent"), QObject::tr("present")}};
    for (const int index : indices)
        partition.rowGroups.push_back(hasGroup(index)                  ? shortcut.groups.imageGroups[index]
                                      : assignedGroups.contains(index) ? assignedGroups[index]
                                                                       : Partition::unmeasured);
    return partition;
}

Partition partitionByColumn(const Dataset& dataset, const QString& name, const std::vector<int>& indices)
{
    const ColumnGroups groups = groupByPrintableValues(dataset, static_cast<int>(dataset.columns.indexOf(name)));
    Partition partition{groups.names};
    if (!groups.names.isEmpty())
        for (const int index : indices)
            partition.rowGroups.push_back(groups.imageGroups[index]);
    return partition;
}

} // namespace

std::vector<ShortcutAudit> partitionByShortcuts(const Study& study, const Assessment& assessment,
                                                const std::vector<int>& indices, const std::vector<int>& featureIndices,
                                                const Progress& progress)
{
    const Dataset& dataset = *study.dataset;
    const auto firstTestIndex = std::ranges::lower_bound(indices, assessment.task->getImageCount());
    GroupExtender extender(study, assessment, {firstTestIndex, indices.end()}, progress);
    std::vector<ShortcutAudit> shortcuts;
    for (const RankedShortcut& entry : assessment.ranking) {
        const Shortcut& shortcut = *entry.shortcut;
        if (parseColumnId(shortcut.id))
            continue;
        if (shortcut.detector) {
            shortcuts.push_back({.id = shortcut.id,
                                 .partition = partitionByConcept(study, shortcut, indices, featureIndices, progress),
                                 .isEditIndirect = !shortcut.hasRegion(),
                                 .isSignal = entry.isSignal});
            continue;
        }
        // The groups of a cue follow the classes that it predicts. If it predicts none, they are arbitrary.
        const bool usesScores =
            shortcut.cue && shortcut.cue != Cue::Format && shortcut.evidence.verdict == Verdict::None;
        const std::vector<int> taskGroups = usesScores ? splitScores(shortcut.scores) : shortcut.groups.imageGroups;
        Partition partition{usesScores ? QStringList{QObject::tr("low"), QObject::tr("high")}
                                       : getBiasGroupNames(dataset, shortcut.groups)};
        for (const int index : std::ranges::subrange(indices.begin(), firstTestIndex))
            partition.rowGroups.push_back(taskGroups[index]);
        partition.rowGroups.append_range(extender.extend(shortcut, taskGroups));
        shortcuts.push_back({.id = shortcut.id, .partition = std::move(partition), .isSignal = entry.isSignal});
    }
    // A column that is constant outside the test set is no shortcut of the task, but errors can follow it.
    for (const QString& column : dataset.columns) {
        const std::string id = std::string(columnIdPrefix) + column.toStdString();
        const auto isSignal = [&](const RankedShortcut& entry) { return entry.shortcut->id == id && entry.isSignal; };
        shortcuts.push_back({.id = id,
                             .partition = partitionByColumn(dataset, column, indices),
                             .isEditIndirect = true,
                             .isSignal = std::ranges::any_of(assessment.ranking, isSignal)});
    }
    std::erase_if(shortcuts, [](const ShortcutAudit& shortcut) { return shortcut.partition.names.size() < 2; });
    return shortcuts;
}

} // namespace biaslens
