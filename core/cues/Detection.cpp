#include "core/cues/Detection.h"

#include "core/cues/ColumnDetector.h"
#include "core/dataset/Clusters.h"
#include "core/discovery/Discovery.h"
#include "core/discovery/ProbeDetector.h"
#include "core/statistics/Folds.h"

#include <QObject>

namespace biaslens {

Task createTask(const Dataset& dataset)
{
    Task task{.classCount = static_cast<int>(dataset.classes.size()),
              .channels = dataset.channels,
              .clusterIds = computeClusterIds(dataset),
              .train = dataset.getIndices(Split::Training),
              .validation = dataset.getIndices(Split::Validation)};
    task.clusterIds.resize(task.train.size() + task.validation.size());
    std::vector<int> sizes;
    for (const ImageRecord& image : std::span(dataset.images).first(task.clusterIds.size())) {
        task.labels.push_back(image.label);
        sizes.push_back(std::max(image.size.width(), image.size.height()));
    }
    std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
    task.nativeSize = std::min(maxWorkingSize, sizes[sizes.size() / 2]);
    task.folds = assignFolds(task);
    return task;
}

Detection runDetection(const Dataset& dataset, const Task& task, const ImageLoader& loadImages,
                       const Progress& progress)
{
    CueDetector cues(dataset, loadImages);
    ProbeDetector probes;
    ColumnDetector columns(dataset);
    const QString activity = QObject::tr("Looking for shortcuts");
    ShortcutList shortcuts = detectShortcuts(task, {&cues, &probes, &columns},
                                             [&](qint64 done, qint64 total) { progress(activity, done, total); });
    return {std::move(shortcuts), cues.getStatistics()};
}

} // namespace biaslens
