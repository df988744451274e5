#include "core/workflow/AuditInterventions.h"

#include "core/audit/EditMeter.h"
#include "core/audit/ImageEdits.h"
#include "core/imageio/ImageFile.h"
#include "core/imageio/ImageOps.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/StudyFindings.h"

#include <QDir>

#include <ranges>

namespace biaslens {
namespace {

/// Shortcuts that the errors do not follow are edited only until there are this many.
constexpr std::size_t usualEditedShortcutCount = 3;
constexpr std::size_t maxEditedShortcutCount = 8;

/// Those that the errors follow, then the strongest that have a verdict.
std::vector<ShortcutAudit*> selectEditedShortcuts(Audit& audit, const Assessment& assessment)
{
    std::vector<ShortcutAudit*> observed;
    std::vector<ShortcutAudit*> suspected;
    for (const RankedShortcut& entry : assessment.ranking) {
        const auto shortcut = std::ranges::find(audit.shortcuts, entry.shortcut->id, &ShortcutAudit::id);
        if (shortcut == audit.shortcuts.end() || !entry.shortcut->isDrawable())
            continue;
        if (shortcut->isObserved())
            observed.push_back(&*shortcut);
        else if (entry.shortcut->evidence.verdict != Verdict::None && !shortcut->isEditIndirect && !entry.isSignal)
            suspected.push_back(&*shortcut);
    }
    std::ranges::stable_sort(observed, std::greater(), &ShortcutAudit::getErrorGap);
    observed.resize(std::min(observed.size(), maxEditedShortcutCount));
    // The strongest suspect is always edited: a model can use a shortcut that no audited image conflicts with.
    const std::size_t remainingCount =
        usualEditedShortcutCount - std::min(observed.size(), usualEditedShortcutCount - 1);
    observed.append_range(suspected | std::views::take(remainingCount));
    return observed;
}

/// Gives each column among `shortcuts` that records one of their objects that object's editor, and removes it from the
/// list. Its own editor could not draw the object.
void shareObjectEditors(std::vector<ShortcutAudit*>& shortcuts)
{
    constexpr double minCorrelation = 0.8;
    for (ShortcutAudit* column : shortcuts)
        for (const ShortcutAudit* object : shortcuts)
            if (column->id.starts_with(columnIdPrefix) && column->editorId.empty() && parseConceptId(object->id) &&
                !object->isEditIndirect &&
                computeGroupCorrelation(column->partition, object->partition) >= minCorrelation)
                column->editorId = object->id;
    std::erase_if(shortcuts, [](const ShortcutAudit* shortcut) { return !shortcut->editorId.empty(); });
}

/// An editor needs only settings and an input shape from a run, so any shortcut but the run's own gets a run without
/// weights. Attribute transforms are fitted at a small size, which is several times quicker.
ViewRenderer createShortcutRenderer(Study study, const Shortcut& shortcut, const Task& task, const Progress& progress)
{
    constexpr int maxTransformSize = 64;
    if (!study.isTrained() || study.run->drawnId != shortcut.id) {
        const RunSettings settings = getStudySettings(study);
        const ModelSpec spec{.imageSize = shortcut.hasRegion() ? getFeatureImageSize(study, settings)
                                                               : std::min(task.getWorkingSize(), maxTransformSize),
                             .channels = task.channels,
                             .classCount = task.classCount};
        study.run = std::make_shared<Run>(Run{{.settings = settings}, {std::make_shared<Model>(spec)}});
    }
    return selectShortcut(study, QString::fromStdString(shortcut.id), progress).renderer();
}

/// Empty if the mask is unreadable, has another aspect ratio than the image, or is uniform.
cv::Mat1b loadObjectMask(const Dataset& dataset, int index, cv::Size size)
{
    cv::Mat values;
    const QString path = QDir(dataset.root).filePath(dataset.images[index].maskPath);
    if (!captureFileError([&] { values = convertChannels(decodeImage(path), 1); }).isEmpty() ||
        std::abs(values.size().aspectRatio() / size.aspectRatio() - 1) > 0.05)
        return {};
    // A mask of 0 and 255 may have compression artefacts; one of small integers has a value per structure.
    const double maxValue = computeRange(values).high;
    const cv::Mat1b mask = resizeImage(values > (maxValue > 127 ? maxValue / 2 : 0), size) > 127;
    const int objectSize = cv::countNonZero(mask);
    return objectSize > 0 && objectSize < size.area() ? mask : cv::Mat1b();
}

class InterventionRunner {
public:
    InterventionRunner(const Audit& audit, const Study& study, const AuditPredictor& predictor,
                       const Progress& progress)
        : m_audit(audit), m_study(study), m_predictor(predictor), m_progress(progress)
    {
    }

    /// For the rows that `isEligible` accepts. `editCount` edits will be applied to them, for the progress.
    void selectRows(const std::function<bool(int index)>& isEligible, std::size_t editCount)
    {
        const ScoredImages& images = m_audit.images;
        const auto isEligibleRow = [&](int row) { return isEligible(images.indices[row]); };
        m_rows = selectEditedRows(images,
                                  std::views::iota(0, images.getRowCount()) | std::views::filter(isEligibleRow) |
                                      std::ranges::to<std::vector>(),
                                  m_audit.request.editedImageCount);
        const auto indices = m_rows | std::views::transform([&](int row) { return images.indices[row]; }) |
                             std::ranges::to<std::vector>();
        m_originals = loadAuditImages(m_study, indices, m_predictor.minImageSize);
        m_totalCount += static_cast<qint64>(m_rows.size() * editCount);
    }

    std::vector<EditTrial> runProbe(Probe probe)
    {
        return runTrials([&](int row, const cv::Mat& original) -> std::optional<TrackedEdit> {
            const int index = m_audit.images.indices[row];
            const cv::Mat1b mask =
                needsMask(probe) ? loadObjectMask(*m_study.dataset, index, original.size()) : cv::Mat1b();
            if (needsMask(probe) && mask.empty())
                return std::nullopt;
            return TrackedEdit{applyProbe(probe, original, mask, index), m_audit.images.predictions[row]};
        });
    }

    /// Gives each image the typical shortcut of a class whose shortcut it lacks: of another class if possible.
    std::vector<EditTrial> runEditor(ViewRenderer renderer)
    {
        return runTrials([&](int row, const cv::Mat& original) -> std::optional<TrackedEdit> {
            const int index = m_audit.images.indices[row];
            const int label = m_audit.images.labels[row];
            const auto isReachable = [&](const ViewRequest& request) {
                return renderer.getPath(request).outcome == BiasPath::Outcome::Reached;
            };
            ViewRequest request = renderer.towardsAnother(index, label, index, typicalOvershoot);
            if (!isReachable(request))
                request.target = label;
            if (!isReachable(request))
                return std::nullopt;
            const cv::Mat edited = renderEditedImage(renderer, request, original);
            return TrackedEdit{{edited, createControlEdit(original, edited, index)}, request.target};
        });
    }

private:
    struct TrackedEdit {
        EditedPair images;
        int trackedClass = 0;
    };

    std::vector<EditTrial> runTrials(const std::function<std::optional<TrackedEdit>(int row, const cv::Mat&)>& edit)
    {
        const CancellationCheck checkCancellation = [&] {
            m_progress(QObject::tr("Testing edited images"), m_doneCount, m_totalCount);
        };
        std::vector<EditTrial> trials;
        for (const auto chunk : std::views::zip(m_rows, m_originals) | std::views::chunk(16)) {
            std::vector<cv::Mat> inputs;
            const std::size_t firstTrial = trials.size();
            for (const auto& [row, original] : chunk) {
                checkCancellation();
                if (const std::optional<TrackedEdit> result = edit(row, original)) {
                    inputs.append_range(std::array{result->images.edited, result->images.control});
                    trials.push_back({row, result->trackedClass});
                }
            }
            const auto outputs =
                inputs.empty() ? std::vector<Probabilities>() : m_predictor.predict(inputs, checkCancellation);
            for (std::size_t i = 0; i < outputs.size(); i += 2) {
                trials[firstTrial + i / 2].edited = outputs[i];
                trials[firstTrial + i / 2].control = outputs[i + 1];
            }
            m_doneCount += std::ranges::distance(chunk);
        }
        return trials;
    }

    const Audit& m_audit;
    const Study& m_study;
    const AuditPredictor& m_predictor;
    const Progress& m_progress;
    std::vector<int> m_rows;
    std::vector<cv::Mat> m_originals;
    qint64 m_doneCount = 0;
    qint64 m_totalCount = 0;
};

} // namespace

cv::Mat renderEditedImage(ViewRenderer& renderer, const ViewRequest& request, const cv::Mat& image)
{
    return convertChannels(renderer.applyChange(request, image), image.channels());
}

void measureInterventions(Audit& audit, const Study& study, const Assessment& assessment,
                          const AuditPredictor& predictor, const Progress& progress)
{
    const Dataset& dataset = *study.dataset;
    const auto hasMask = [&](int index) { return !dataset.images[index].maskPath.isEmpty(); };
    const std::vector<Probe> probes = listProbes(dataset.channels, std::ranges::any_of(audit.images.indices, hasMask));
    std::vector<ShortcutAudit*> shortcuts = selectEditedShortcuts(audit, assessment);
    shareObjectEditors(shortcuts);
    const int shortcutCount = static_cast<int>(shortcuts.size());
    const auto maskProbeCount = std::ranges::count_if(probes, needsMask);

    InterventionRunner runner(audit, study, predictor, progress);
    runner.selectRows([](int) { return true; }, shortcuts.size() + probes.size() - maskProbeCount);
    for (ShortcutAudit* shortcut : shortcuts) {
        const std::vector<EditTrial> trials = runner.runEditor(
            createShortcutRenderer(study, *findShortcut(*assessment.detection, QString::fromStdString(shortcut->id)),
                                   *assessment.task, progress));
        shortcut->effect = measureEditEffect(audit.images, trials, shortcutCount);
        std::map<int, std::vector<EditTrial>> trialsByTarget;
        for (const EditTrial& trial : trials)
            trialsByTarget[trial.trackedClass].push_back(trial);
        for (const auto& [target, targetTrials] : trialsByTarget)
            shortcut->targetEffects[target] =
                measureEditEffect(audit.images, targetTrials, shortcutCount * static_cast<int>(trialsByTarget.size()));
    }
    for (ShortcutAudit& column : audit.shortcuts)
        if (!column.editorId.empty()) {
            column.effect = std::ranges::find(audit.shortcuts, column.editorId, &ShortcutAudit::id)->effect;
            column.isEditIndirect = false;
        }
    for (const bool usesMasks : {false, true}) {
        if (usesMasks && maskProbeCount > 0)
            runner.selectRows(hasMask, maskProbeCount);
        for (const Probe probe : probes | std::views::filter([&](Probe each) { return needsMask(each) == usesMasks; }))
            if (const std::vector<EditTrial> trials = runner.runProbe(probe); !trials.empty())
                audit.probes[probe] = measureEditEffect(audit.images, trials, static_cast<int>(probes.size()));
    }
}

} // namespace biaslens
