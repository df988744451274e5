#include "core/workflow/StudyDetection.h"

#include "core/concepts/ConceptDetection.h"
#include "core/discovery/Discovery.h"
#include "core/project/ConceptStore.h"
#include "core/project/DatasetStore.h"
#include "core/project/DetectionStore.h"
#include "core/report/ShortcutText.h"
#include "core/statistics/Folds.h"
#include "core/workflow/BackboneFeatures.h"

#include <QScopeGuard>

#include <atomic>

namespace biaslens {
namespace {

constexpr int previewImageCount = 320;

/// The memo key of a result that depends on the data set's images and labels, but not on the approval of its columns.
std::string createDatasetKey(const Study& study, const std::string& name)
{
    return name + ' ' + std::to_string(study.dataset->id);
}

std::shared_ptr<const Detection> getCueDetection(const Study& study, const Progress& progress)
{
    return study.memo->get<Detection>(createDatasetKey(study, "detection"), study.project, [&] {
        if (std::optional<Detection> cached = loadDetection(*study.project, study.dataset->id))
            return std::move(*cached);
        const auto loadImages = [&](std::span<const int> indices) {
            return loadCachedImages(*study.project, *study.dataset, indices);
        };
        Detection detection = runDetection(*study.dataset, *getTask(study), loadImages, progress);
        saveDetection(*study.project, study.dataset->id, detection);
        return detection;
    });
}

struct PreviewSlot {
    std::shared_ptr<std::atomic<std::shared_ptr<const ConceptPreview>>> preview =
        std::make_shared<std::atomic<std::shared_ptr<const ConceptPreview>>>();
};

std::atomic<std::shared_ptr<const ConceptPreview>>& getPreviewSlot(const Study& study)
{
    return *study.memo
                ->get<PreviewSlot>(createDatasetKey(study, "preview"), study.project, [] { return PreviewSlot(); })
                ->preview;
}

QString describePreview(const ConceptPreview& preview)
{
    std::vector<std::string> ids;
    for (const auto& shortcut : preview.concepts)
        if (shortcut->evidence.verdict != Verdict::None && !shortcut->detector->isLikelySign && ids.size() < 3)
            ids.push_back(shortcut->id);
    return ids.empty() ? QObject::tr("No concept predicts the label in the first %1 images. Checking the rest")
                             .arg(preview.imageCount)
                       : QObject::tr("The first %1 images show %2. Checking the rest")
                             .arg(QString::number(preview.imageCount), listShortcutPhrases(ids, {}));
}

ShortcutList discoverConcepts(const Study& study, const RunSettings& settings, const Progress& progress)
{
    const auto task = getTask(study);
    const auto yield = [&] { progress(QObject::tr("Looking for objects and sources"), 0, 0); };
    const std::vector<int> indices = selectFeatureSample(*task, getFeatureImageSize(study, settings));
    const auto clearPreview = qScopeGuard([&] { getPreviewSlot(study).store(nullptr); });
    QString activity;
    if (std::ssize(indices) >= 2 * previewImageCount) {
        const std::vector<int> first = sampleByClass(*task, previewImageCount);
        const FeatureSample sample{first, loadStudyFeatures(study, settings, first, progress)};
        const auto preview =
            std::make_shared<ConceptPreview>(detectConcepts(*task, sample, {}, yield), previewImageCount, settings);
        getPreviewSlot(study).store(preview);
        activity = describePreview(*preview);
    }
    const FeatureSample sample{
        indices, loadStudyFeatures(study, settings, indices, [&](const QString& text, qint64 done, qint64 total) {
            progress(activity.isEmpty() ? text : activity, done, total);
        })};
    return detectConcepts(*task, sample, getCueDetection(study, progress)->shortcuts, yield);
}

/// On small images a strong cue is explanation enough, unless the user asks for a backbone.
ConceptSearch planConceptSearch(const Study& study, const RunSettings& settings, const Progress& progress)
{
    const int imageSize = getFeatureImageSize(study, settings);
    if (imageSize < minBackboneImageSize)
        return ConceptSearch::SmallImages;
    if (!settings.hasBackbone())
        return ConceptSearch::NoBackbone;
    const bool isSkipped = imageSize < minDefaultBackboneImageSize && settings.backbone == RunSettings().backbone &&
                           std::ranges::any_of(
                               getCueDetection(study, progress)->shortcuts,
                               [](const auto& shortcut) {
                                   return shortcut->isRemovable() && shortcut->evidence.verdict == Verdict::Strong;
                               });
    return isSkipped ? ConceptSearch::SmallImages : ConceptSearch::Done;
}

/// The detections with concepts, which `forgetConcepts` drops together.
std::shared_ptr<Memo> getConceptMemo(const Study& study)
{
    return *study.memo->get<std::shared_ptr<Memo>>("concepts", study.project, [] { return std::make_shared<Memo>(); });
}

} // namespace

std::shared_ptr<const Task> getTask(const Study& study)
{
    return study.memo->get<Task>(createDatasetKey(study, "task"), study.project, [&] {
        Task task = createTask(*study.dataset);
        task.load = [project = study.project, dataset = study.dataset](std::span<const int> indices, int imageSize) {
            return loadPixels(*project, *dataset, indices, imageSize);
        };
        return task;
    });
}

std::shared_ptr<const Detection> getDetection(const Study& study, const RunSettings& settings, const Progress& progress)
{
    const ConceptSearch search = planConceptSearch(study, settings, progress);
    const ConceptKey key(study.dataset->id, settings);
    const std::string name = createDatasetKey(
        study, search == ConceptSearch::Done ? key.search : std::to_string(std::to_underlying(search)));
    return getConceptMemo(study)->get<Detection>(name, study.project, [&] {
        std::optional<ShortcutList> concepts =
            search == ConceptSearch::Done ? loadConcepts(*study.project, key) : ShortcutList();
        if (!concepts) {
            concepts = discoverConcepts(study, settings, progress);
            saveDiscoveredConcepts(*study.project, key, *concepts);
            concepts = loadConcepts(*study.project, key).value_or(*concepts); // adds those that were taught
        }
        Detection detection = *getCueDetection(study, progress);
        detection.conceptSearch = search;
        if (search == ConceptSearch::Done) {
            const auto task = getTask(study);
            detection.shortcuts = addConcepts(*task, detection.shortcuts, *concepts);
            detection.conceptImageCount =
                std::min(task->getImageCount(), getMaxFeatureCount(getFeatureImageSize(study, settings)));
            detection.conceptNames = loadConceptNames(*study.project, key);
        }
        return detection;
    });
}

void forgetConcepts(const Study& study)
{
    study.memo->forget("concepts");
}

std::shared_ptr<const ConceptPreview> findConceptPreview(const Study& study)
{
    return getPreviewSlot(study).load();
}

} // namespace biaslens
