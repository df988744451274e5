#include "core/workflow/TrainStudy.h"

#include "core/common/Language.h"
#include "core/common/Memory.h"
#include "core/common/UserError.h"
#include "core/cues/ColumnDetector.h"
#include "core/project/DatasetStore.h"
#include "core/report/FindingsText.h"
#include "core/report/ShortcutText.h"
#include "core/statistics/Folds.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/RunRecorder.h"
#include "core/workflow/StudyDetection.h"
#include "core/workflow/StudyFindings.h"

#include <QElapsedTimer>
#include <QLocale>

#include <ranges>

namespace biaslens {
namespace {

/// Test images come first, so that they are done even if the user skips the rest.
void classifyEveryImage(const Study& study, Snapshot& snapshot, FeatureStore* store, const RunObserver& observer,
                        const RunControl& control)
{
    const ModelSpec& spec = snapshot.model->spec;
    const ChoiceReason reason = snapshot.summary.choice.reason;
    const bool hasComparedClassifiers = reason != ChoiceReason::Unfinished && reason != ChoiceReason::OnlyClassifier;
    std::vector<std::pair<Split, std::vector<int>>> splits;
    // Only the features of test images are still to be computed.
    const auto getCost = [&](Split split) { return spec.hasHeads() && split == Split::Test ? 100 : 1; };
    double total = 0;
    for (const Split split : {Split::Test, Split::Validation, Split::Training})
        total += getCost(split) *
                 static_cast<double>(splits.emplace_back(split, selectScoredImages(study, spec, split)).second.size());
    double done = 0;
    QElapsedTimer clock;
    clock.start();
    for (const auto& [split, indices] : splits)
        for (const std::span<const int> part : indices | std::views::chunk(spec.hasHeads() ? 64 : 512)) {
            if (control.stopRequests() >= 2)
                return;
            const double spent = static_cast<double>(clock.elapsed()) / 1000;
            observer.progress({"scoring", 0, done / total, spent > 1 ? spent * (total - done) / done : -1});
            done += getCost(split) * static_cast<double>(part.size());
            Pixels pixels;
            for (const auto& [classifier, predictor] : snapshot.model->predictors) {
                std::vector<int>& classes = snapshot.predictions[classifier];
                classes.resize(study.dataset->images.size(), notPredicted);
                // Nothing shows the ordinary classifier's predictions on its training images. The predictions on which
                // a classifier was chosen stay as they are.
                if ((classifier == Classifier::Ordinary && split == Split::Training) ||
                    (hasComparedClassifiers && classes[part.front()] != notPredicted))
                    continue;
                if (pixels.count() == 0) {
                    pixels = loadPixels(*study.project, *study.dataset, part, spec.imageSize);
                    if (spec.hasHeads() && split == Split::Test)
                        store->getFeatures(pixels, FeatureStore::Retention::Permanent);
                }
                for (const auto& [image, probabilities] : std::views::zip(part, predictor->predict(pixels)))
                    classes[image] = findMostLikelyClass(probabilities);
            }
        }
}

/// Rebalancing needs bias-conflicting images, so a named bias without them must be one that an edit can remove.
void checkNamedBiases(const Findings& findings)
{
    for (const auto& [shortcut, isNamed] : findings.targets) {
        if (!isNamed || shortcut->isRemovable() || shortcut->hasRegion())
            continue;
        if (shortcut->kind == ShortcutKind::Column && std::ranges::max(shortcut->scores) >= maxValueGroupCount)
            throw UserError(QObject::tr("%1 has over %2 values, which are too many to train against.")
                                .arg(getShortcutName(shortcut->id, {}))
                                .arg(maxValueGroupCount));
        Findings alone = findings;
        alone.targets = {{shortcut, true}};
        alone.conflictCounts = countConflicts(*findings.task, shortcut->groups);
        alone.gap = DataGap::TooFewToTrain;
        if (!alone.conflictCounts.canTrain())
            throw UserError(describeDataGap(alone) + ' ' + describeDataToCollect(alone));
    }
}

void checkMemory(const TrainingData& data, const RunSettings& settings)
{
    const qint64 needed = estimateMemory(data, settings);
    const qint64 available = getAvailableMemory().value_or(needed);
    const auto size = [](qint64 bytes) { return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat); };
    if (needed > available)
        throw UserError(
            QObject::tr("This run needs about %1 of memory, and %2 are free. Close other programs, choose a "
                        "smaller working size (--size), or use the method compact.")
                .arg(size(needed), size(available)));
}

/// A saved run refers to concepts by id, since their names may change.
void replaceConceptNames(RunSettings& settings, const Detection& detection)
{
    const auto toId = [&](const QString& part) {
        const auto shortcut = lookUpShortcut(detection, part);
        return shortcut && shortcut->detector ? QString::fromStdString(shortcut->id) : part;
    };
    QStringList biases = QString::fromStdString(settings.bias).split(',');
    std::ranges::transform(biases, biases.begin(), toId);
    settings.bias = biases.join(',').toStdString();
    for (std::string& name : settings.signal)
        name = toId(QString::fromStdString(name)).toStdString();
}

Study executeRun(const Study& study, Run start, const RunObserver& observer, const RunControl& control)
{
    checkSettings(start.settings);
    // This migrates an older file, which can then cache the features.
    study.project->write([](SQLite::Database&) {});
    start.settings = resolveBackboneHash(study, start.settings);
    const RunSettings settings = start.settings;
    setThreadCount(settings.threads);
    const TrainingData data =
        createTrainingData(study, settings, [&](const QString& activity, qint64 done, qint64 total) {
            observer.progress({.stage = "detection",
                               .fraction = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0,
                               .activity = activity.toStdString()});
            control.waitWhilePaused();
            if (control.stopRequests() > 0)
                throw Cancelled();
        });
    checkMemory(data, settings);
    start.groups = std::make_shared<BiasGroups>(data.groups);
    const auto detection = getDetection(study, settings, ignoreProgress);
    start.conceptNames = detection->conceptNames;
    replaceConceptNames(start.settings, *detection);
    start.targetIds.clear();
    for (const TargetShortcut& target : data.targets)
        start.targetIds.push_back(target.shortcut->id);
    start.drawnId = settings.method == "compact" ? data.drawnShortcut->id : std::string();
    const auto withRun = [&](Run shown) {
        return Study{study.project, study.dataset, std::make_shared<Run>(std::move(shown)), study.memo};
    };
    RunRecorder recorder(*study.project, std::move(start));
    withRun(recorder.run()).remember();

    TrainingObserver training{
        .progress = observer.progress,
        .curves = [&](const std::vector<CurvePoint>& points) { observer.curves(recorder.addCurves(points)); },
        .checkpoint = [&](const Snapshot& snapshot) { recorder.offer(snapshot); },
        .store = recorder.store(),
        .resumedFrom = recorder.run().snapshot};
    if (observer.live) {
        observer.live(withRun(recorder.run()));
        training.snapshot = [&](const Snapshot& snapshot) {
            Run run = recorder.run();
            run.snapshot = snapshot;
            observer.live(withRun(std::move(run)));
        };
    }

    TrainingResult result = train(data, settings, training, control);
    if (result.best.model) {
        // A run counts as finished only once every image is classified, so that resuming would do that too.
        recorder.offer(result.best);
        classifyEveryImage(study, result.best, data.featureStore.get(), observer, control);
    }
    recorder.update([&](Run& run) {
        run.outcome = result.outcome;
        run.failure = translateMessage(QString::fromStdString(result.failure));
        if (result.imagesPerSecond > 0)
            run.imagesPerSecond = result.imagesPerSecond;
        if (result.best.model)
            run.snapshot = std::move(result.best);
    });
    return withRun(recorder.run());
}

} // namespace

TrainingData createTrainingData(const Study& study, const RunSettings& settings, const Progress& progress)
{
    const Findings findings{getAssessment(study, settings, progress), study.dataset};
    checkNamedBiases(findings);
    const bool preservesLighting = std::ranges::any_of(settings.signal, [&](const std::string& name) {
        const std::optional<Cue> cue = findShortcut(*findings.detection, QString::fromStdString(name))->cue;
        return cue == Cue::Colour || cue == Cue::Brightness || cue == Cue::Contrast;
    });
    const RunSettings resolved = resolveBackboneHash(study, settings);
    // Features that no search has computed would double a run that otherwise takes half a minute.
    constexpr int minImageCountForFeatures = 5000;
    const bool skipsBackbone = findings.detection->conceptSearch == ConceptSearch::SmallImages &&
                               findings.task->getImageCount() < minImageCountForFeatures;
    const bool drawsTheSame = study.isTrained() && study.run->drawnId == findings.drawnShortcut->id &&
                              study.run->settings.backboneHash == resolved.backboneHash &&
                              study.run->settings.size == resolved.size;
    return {*findings.task,
            findings.targets,
            findings.groups,
            findings.drawnShortcut,
            preservesLighting,
            skipsBackbone ? nullptr : getFeatureStore(study, resolved),
            drawsTheSame ? study.run->snapshot.model : nullptr};
}

std::vector<int> selectScoredImages(const Study& study, const ModelSpec& spec, Split split)
{
    std::vector<int> indices = study.dataset->getIndices(split);
    if (!spec.hasHeads())
        return indices;
    if (split == Split::Test)
        return sampleEvenlySpaced(indices, getMaxFeatureCount(spec.imageSize) / 2);
    std::vector<int> sampled;
    std::ranges::set_intersection(indices, selectFeatureSample(*getTask(study), spec.imageSize),
                                  std::back_inserter(sampled));
    return sampled;
}

void stopIfCancelled(const std::function<void()>& report, RunControl& control)
{
    try {
        report();
    } catch (const Cancelled&) {
        control.requestStop();
    }
}

Study trainStudy(const Study& study, const RunSettings& settings, const RunObserver& observer,
                 const RunControl& control)
{
    return executeRun(study, {{.datasetId = study.dataset->id, .settings = settings}}, observer, control);
}

Study resumeStudy(const Study& study, const RunObserver& observer, const RunControl& control)
{
    // Another process may have taken it further since it was read.
    Run run = loadRun(*study.project, study.run->id, study.run->settings.device);
    if (!run.canResume())
        return {study.project, study.dataset, std::make_shared<Run>(std::move(run)), study.memo};
    run.settings = study.run->settings;
    return executeRun(study, std::move(run), observer, control);
}

} // namespace biaslens
