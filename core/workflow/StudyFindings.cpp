#include "core/workflow/StudyFindings.h"

#include "core/common/Language.h"
#include "core/common/UserError.h"
#include "core/dataset/Clusters.h"
#include "core/project/DatasetStore.h"
#include "core/report/ShortcutText.h"
#include "core/statistics/Folds.h"
#include "core/views/Change.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/ConceptPictures.h"
#include "core/workflow/ImportedScores.h"
#include "core/workflow/StudyDetection.h"
#include "core/workflow/TrainStudy.h"

#include <format>
#include <ranges>

namespace biaslens {
namespace {

constexpr std::size_t maxScoredCount = 20'000;

void addScores(OutOfSampleScores& scores, const Study& study, const Model& model, const std::vector<int>& indices,
               const Progress& progress)
{
    for (qint64 done = 0; const auto chunk : indices | std::views::chunk(256)) {
        progress(QObject::tr("Testing the classifiers"), std::exchange(done, done + std::ssize(chunk)),
                 std::ssize(indices));
        const Pixels pixels = loadPixels(*study.project, *study.dataset, chunk, model.spec.imageSize);
        for (const auto& [classifier, predictor] : model.predictors) {
            if (classifier == Classifier::Shortcut)
                continue;
            scores[classifier].resize(study.dataset->images.size());
            for (const auto& [image, probabilities] : std::views::zip(chunk, predictor->predict(pixels)))
                scores[classifier][image] = probabilities;
        }
    }
}

/// The mean change of each cue when images get another class's shortcut. 1.5 standard deviations count as 1.
std::map<Cue, double> measurePictureChanges(const Study& study, const Assessment& assessment)
{
    if (!study.canDraw() || !study.model().editor)
        return {};
    const Task& task = *assessment.task;
    ViewRenderer renderer = study.renderer();
    std::map<Cue, double> changes;
    int pictureCount = 0;
    for (const int image : sampleByClass(task, 48)) {
        const ViewRequest request = renderer.towardsAnother(image, task.labels[image], 0, typicalOvershoot);
        if (renderer.getPath(request).outcome != BiasPath::Outcome::Reached)
            continue;
        const cv::Mat original = loadCachedImage(*study.project, *study.dataset, image);
        for (const auto& [cue, change] : assessment.detection->cueStatistics.measureChange(
                 original, withChange(original, renderer.computeChange(request))))
            changes[cue] += change;
        ++pictureCount;
    }
    for (auto& [cue, change] : changes)
        change = std::min(1.0, change / pictureCount / 1.5);
    return changes;
}

bool hasEnded(const Study& study)
{
    return study.isTrained() && study.run->outcome != RunOutcome::Unfinished;
}

/// From the stored predictions, on which the run chose its classifier.
RunEvidence readStoredEvidence(const Run& run, const Assessment& assessment)
{
    RunEvidence evidence{.chosen = run.getChosenClassifier()};
    const Task& task = *assessment.task;
    // Heads without networks store an out-of-fold prediction for every image.
    evidence.isCrossValidated = run.snapshot.model->spec.network == headsAloneNetwork;
    const std::vector<int> conflicting = assessment.conflicting.empty() || evidence.isCrossValidated
                                             ? assessment.conflicting
                                             : selectConflicting(task, assessment.groups, task.validation);
    for (const auto& [classifier, predictions] : run.snapshot.predictions)
        if (classifier != Classifier::Shortcut)
            evidence.conflictingAccuracies[classifier] = estimateAccuracy(task, predictions, conflicting);
    return evidence;
}

RunEvidence collectRunEvidence(const Study& study, const Assessment& assessment, const Progress& progress)
{
    const Dataset& dataset = *study.dataset;
    const Task& task = *assessment.task;
    RunEvidence evidence = readStoredEvidence(*study.run, assessment);
    evidence.changes = measurePictureChanges(selectShortcut(study, {}, progress), assessment);
    evidence.scores = loadScores(*study.project, study.run->id, dataset.classes.size());
    evidence.clusterIds = computeClusterIds(dataset);
    evidence.isCrossValidated = !evidence.scores.empty();
    for (auto& [classifier, scores] : evidence.scores) {
        scores.resize(dataset.images.size());
        evidence.conflictingAccuracies[classifier] =
            estimateScoreAccuracy(dataset, task.clusterIds, scores, assessment.conflicting);
    }
    for (const Split split : {Split::Test, Split::Validation})
        if (split == Split::Test || !evidence.isCrossValidated)
            addScores(evidence.scores, study, study.model(),
                      sampleEvenlySpaced(selectScoredImages(study, study.model().spec, split), maxScoredCount),
                      progress);
    return evidence;
}

} // namespace

Assessment getAssessment(const Study& study, const RunSettings& settings, const Progress& progress)
{
    return assessShortcuts(getTask(study), getDetection(study, resolveBackboneHash(study, settings), progress),
                           settings);
}

Findings getFindingsWithoutScores(const Study& study, const Progress& progress)
{
    Findings findings{getAssessment(study, getStudySettings(study), progress), study.dataset};
    if (hasEnded(study))
        findings.run = std::make_shared<RunEvidence>(readStoredEvidence(*study.run, findings));
    return findings;
}

std::shared_ptr<const Findings> getFindings(const Study& study, const Progress& progress)
{
    Findings findings = getFindingsWithoutScores(study, progress);
    if (hasEnded(study))
        findings.run = study.memo->get<RunEvidence>("evidence", study.run,
                                                    [&] { return collectRunEvidence(study, findings, progress); });
    findings.imported = loadImportedScores(study);
    if (!hasEnded(study) && !findings.imported.empty())
        findings.run = std::make_shared<RunEvidence>(RunEvidence{.clusterIds = computeClusterIds(*study.dataset)});
    return std::make_shared<Findings>(std::move(findings));
}

Study selectShortcut(Study study, const QString& name, const Progress& progress)
{
    study.selectedShortcut = nullptr;
    study.selectedEditor = nullptr;
    if (name.isEmpty())
        return study;
    const auto shortcut = findShortcut(*getDetection(study, getStudySettings(study), progress), name);
    if (!shortcut->isDrawable())
        throw UserError(QObject::tr("%1 is a fact of the files, which a picture cannot show.")
                            .arg(getShortcutName(shortcut->id, {})));
    if (shortcut->id == study.run->drawnId)
        return study;
    using SharedEditor = std::shared_ptr<const CounterfactualEditor>;
    const int imageSize = study.model().spec.imageSize;
    study.selectedShortcut = shortcut;
    if (shortcut->hasRegion()) {
        study.selectedEditor = getObjectEditor(study, shortcut->id);
        return study;
    }
    study.selectedEditor =
        *study.memo->get<SharedEditor>(std::format("editor {} {}", shortcut->id, imageSize), shortcut, [&] {
            return trainEditor(*getTask(study), *shortcut, imageSize,
                               [&] { progress(QObject::tr("Working out how to draw the shortcut"), 0, 0); });
        });
    return study;
}

void crossValidate(const Study& study, const Progress& progress)
{
    if (study.model().spec.network == headsAloneNetwork) // its heads are cross-validated as they are trained
        return;
    const TrainingData whole = createTrainingData(study, study.run->settings, progress);
    OutOfSampleScores scores;
    for (int fold = 0; fold < foldCount; ++fold) {
        const auto isInFold = [&](int image) { return whole.folds[image] == fold; };
        TrainingData data = whole;
        std::erase_if(data.train, isInFold);
        std::erase_if(data.validation, isInFold);
        if (data.train.size() < 2 || data.validation.empty())
            throw UserError(QObject::tr("There are too few images or patients to cross-validate."));

        RunControl control;
        const auto report = [&](const TrainingProgress& state) {
            stopIfCancelled(
                [&] {
                    progress(QObject::tr("Cross-validating"), qRound(100 * (fold + state.fraction) / foldCount), 100);
                },
                control);
        };
        const TrainingResult result = train(data, study.run->settings, {.progress = report}, control);
        if (result.outcome == RunOutcome::Stopped)
            throw Cancelled();
        if (result.outcome != RunOutcome::Finished)
            throw UserError(translateMessage(QString::fromStdString(result.failure)));
        addScores(scores, study, *result.best.model,
                  std::views::iota(0, whole.getImageCount()) | std::views::filter(isInFold) |
                      std::ranges::to<std::vector>(),
                  ignoreProgress);
    }
    for (auto& [classifier, rows] : scores)
        rows.resize(whole.labels.size());
    saveScores(*study.project, study.run->id, scores);
    study.memo->forget("evidence");
}

} // namespace biaslens
