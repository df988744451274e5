#include "core/workflow/Audits.h"

#include "core/audit/ErrorContrasts.h"
#include "core/audit/FailingSlices.h"
#include "core/audit/PredictionTable.h"
#include "core/common/Format.h"
#include "core/common/Shuffle.h"
#include "core/dataset/Clusters.h"
#include "core/project/AuditStore.h"
#include "core/workflow/AuditInterventions.h"
#include "core/workflow/AuditPartitions.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/ImageEmbeddings.h"
#include "core/workflow/StudyFindings.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>

#include <ranges>

namespace biaslens {
namespace {

constexpr int defaultModelImageCount = 5000;
constexpr int defaultTableImageCount = 20'000;
/// Limits the images that the backbone may have to run on, for concepts and for slices.
constexpr int maxEmbeddedImageCount = 2000;

/// At most `count` elements, at random, in ascending order.
std::vector<int> drawAuditSample(std::vector<int> values, int count)
{
    QRandomGenerator generator(0);
    shuffleWith(generator, values);
    values.resize(std::min<std::size_t>(values.size(), count));
    std::ranges::sort(values);
    return values;
}

/// Sets the split, the image indices, their labels and their clusters, among the images that `isAvailable` accepts.
void selectAuditImages(Audit& audit, const Dataset& dataset, const std::function<bool(int index)>& isAvailable)
{
    const AuditRequest& request = audit.request;
    const auto listImages = [&](AuditSplit split) {
        std::vector<int> indices =
            split == AuditSplit::All
                ? std::views::iota(0, static_cast<int>(dataset.images.size())) | std::ranges::to<std::vector>()
                : dataset.getIndices(split == AuditSplit::Test ? Split::Test : Split::Validation);
        std::erase_if(indices, std::not_fn(isAvailable));
        return indices;
    };
    // A model makes few errors on its training images. Only for the run's classifiers is it known which those are.
    audit.split = request.split != AuditSplit::Auto                             ? request.split
                  : std::ssize(listImages(AuditSplit::Test)) >= minClusterCount ? AuditSplit::Test
                  : request.type == PredictorType::Classifier                   ? AuditSplit::Validation
                                                                                : AuditSplit::All;
    const std::vector<int> available = listImages(audit.split);
    if (available.empty())
        throw UserError(QObject::tr("The split “%1” has no images to audit. Choose another (--split).")
                            .arg(QString::fromStdString(getKey(audit.split))));
    const int defaultCount = request.type == PredictorType::Table ? defaultTableImageCount : defaultModelImageCount;
    audit.availableImageCount = static_cast<int>(available.size());
    ScoredImages& images = audit.images;
    images.classCount = static_cast<int>(dataset.classes.size());
    images.indices = drawAuditSample(available, request.maxImageCount > 0 ? request.maxImageCount : defaultCount);
    images.clusterIds = computeClusterIds(dataset, images.indices);
    for (const int index : images.indices)
        images.labels.push_back(dataset.images[index].label);
}

void readTablePredictions(Audit& audit, const Dataset& dataset, const Progress& progress)
{
    progress(QObject::tr("Reading the predictions"), 0, 0);
    JoinedPredictions joined = joinPredictions(readTable(audit.request.path), dataset, audit.request);
    selectAuditImages(audit, dataset, [&](int index) { return joined.predictions.contains(index); });
    for (const int index : audit.images.indices) {
        auto& [predictedClass, probabilities] = joined.predictions.at(index);
        audit.images.predictions.push_back(predictedClass);
        if (!probabilities.empty())
            audit.images.probabilities.push_back(std::move(probabilities));
    }
    audit.notes = joined.notes;
    audit.unmatchedRows = std::move(joined.unmatchedRows);
}

void computePredictions(ScoredImages& images, const Study& study, const AuditPredictor& predictor,
                        const Progress& progress)
{
    constexpr double slowSeconds = 60;
    QElapsedTimer timer;
    timer.start();
    QString activity = QObject::tr("Running the model");
    for (const auto chunk : std::span(images.indices) | std::views::chunk(16)) {
        images.probabilities.append_range(predictor.predict(loadAuditImages(study, chunk, predictor.minImageSize), [&] {
            progress(activity, std::ssize(images.probabilities), images.getRowCount());
        }));
        const auto doneCount = static_cast<double>(images.probabilities.size());
        const double remainingSeconds =
            static_cast<double>(timer.elapsed()) / 1000 * (images.getRowCount() - doneCount) / doneCount;
        activity = remainingSeconds < slowSeconds
                       ? QObject::tr("Running the model")
                       : QObject::tr("Running the model (about %1 left)").arg(formatDuration(remainingSeconds));
    }
    std::ranges::transform(images.probabilities, std::back_inserter(images.predictions), findMostLikelyClass);
}

/// Sets the shortcuts with their contrasts, and the failing slices.
void analyzeErrors(Audit& audit, const Study& study, const Assessment& assessment, const Progress& progress)
{
    const ScoredImages& images = audit.images;
    const std::vector<int> rows = drawAuditSample(
        std::views::iota(0, images.getRowCount()) | std::ranges::to<std::vector>(), maxEmbeddedImageCount);
    const auto indices =
        rows | std::views::transform([&](int row) { return images.indices[row]; }) | std::ranges::to<std::vector>();
    audit.shortcuts = partitionByShortcuts(study, assessment, images.indices, indices, progress);
    measureErrorContrasts(images, audit.shortcuts);
    // Images that were not searched for concepts have no cached features, and gain little from them.
    const bool usesBackbone = std::ranges::any_of(
        assessment.ranking, [](const RankedShortcut& entry) { return entry.shortcut->detector != nullptr; });
    if (std::ranges::any_of(rows, [&](int row) { return images.isError(row); }))
        audit.slices =
            findFailingSlices(images, audit.shortcuts, rows, embedStudyImages(study, indices, usesBackbone, progress));
}

qint64 getAuditedRunId(const Study& study)
{
    return study.run ? study.run->id : 0;
}

} // namespace

std::shared_ptr<const Audit> runAudit(const Study& study, AuditRequest request, const Progress& progress)
{
    if (!request.path.isEmpty())
        request.path = QDir::cleanPath(QFileInfo(request.path).absoluteFilePath());
    Audit audit{request};
    std::optional<AuditPredictor> predictor;
    if (request.type == PredictorType::Table) {
        readTablePredictions(audit, *study.dataset, progress);
    } else {
        selectAuditImages(audit, *study.dataset, [](int) { return true; });
        predictor = loadAuditPredictor(study, request, progress);
        audit.notes = predictor->notes;
        audit.fingerprint = predictor->fingerprint;
        computePredictions(audit.images, study, *predictor, progress);
    }
    const RunSettings settings = getStudySettings(study);
    const Assessment assessment = getAssessment(study, settings, progress);
    audit.backboneHash = settings.backboneHash;
    audit.featureImageSize = settings.size;
    audit.conceptNames = assessment.detection->conceptNames;
    analyzeErrors(audit, study, assessment, progress);
    if (predictor && request.editedImageCount > 0)
        measureInterventions(audit, study, assessment, *predictor, progress);
    std::ranges::stable_sort(audit.shortcuts, std::greater(), [](const ShortcutAudit& shortcut) {
        return std::tuple(shortcut.isReliedOn(), shortcut.isObserved(), !shortcut.isSignal, shortcut.getErrorGap());
    });
    if (study.project->isWritable())
        saveAudit(*study.project, study.dataset->id, getAuditedRunId(study), audit);
    return std::make_shared<const Audit>(std::move(audit));
}

std::vector<AuditRequest> listClassifierRequests(const Study& study, const AuditRequest& base)
{
    std::vector<AuditRequest> requests;
    if (!study.isTrained() || study.run->outcome == RunOutcome::Unfinished)
        return requests;
    for (const Classifier classifier : std::views::keys(study.model().predictors))
        if (classifier != Classifier::Shortcut)
            requests.insert(classifier == study.run->getChosenClassifier() ? requests.begin() : requests.end(),
                            {.classifier = classifier,
                             .split = base.split,
                             .maxImageCount = base.maxImageCount,
                             .editedImageCount = base.editedImageCount});
    return requests;
}

AuditList loadAudits(const Study& study)
{
    AuditList audits = loadAudits(*study.project, study.dataset->id, getAuditedRunId(study));
    std::erase_if(audits, [&](const auto& audit) {
        return audit->request.type == PredictorType::Classifier && audit->fingerprint != getWeightsFingerprint(study);
    });
    return audits;
}

void removeAudit(const Study& study, const AuditRequest& request)
{
    removeAudit(*study.project, study.dataset->id, getAuditedRunId(study), request);
}

Study choosePositiveClass(Study study, const QString& name)
{
    if (name.isEmpty())
        return study;
    Dataset dataset = *study.dataset;
    dataset.positiveClass = dataset.classes[findClass(dataset, name)];
    if (study.project->isWritable())
        savePositiveClass(*study.project, dataset.positiveClass);
    study.dataset = std::make_shared<Dataset>(std::move(dataset));
    return study;
}

} // namespace biaslens
