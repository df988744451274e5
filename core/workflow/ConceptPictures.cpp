#include "core/workflow/ConceptPictures.h"

#include "core/concepts/ConceptScores.h"
#include "core/findings/ImageSelection.h"
#include "core/objects/ObjectEditor.h"
#include "core/objects/ObjectMask.h"
#include "core/project/DatasetStore.h"
#include "core/report/ConceptText.h"
#include "core/report/ShortcutText.h"
#include "core/statistics/Folds.h"
#include "core/views/Change.h"
#include "core/workflow/BackboneFeatures.h"
#include "core/workflow/StudyDetection.h"
#include "core/workflow/StudyFindings.h"

#include <format>
#include <set>

namespace biaslens {
namespace {

FeatureList::value_type findImageFeatures(const Study& study, const RunSettings& settings, int image)
{
    return getFeatureStore(study, settings)
        ->findFeatures(loadPixels(*study.project, *study.dataset, {&image, 1}, getFeatureImageSize(study, settings)));
}

/// The candidates for `findCounterpart`, with only their pooled features.
struct CounterpartPool {
    std::vector<int> indices;
    FeatureList features;
};

CounterpartPool loadCounterpartPool(const Study& study, const BiasGroups& groups, int target)
{
    const RunSettings& settings = study.run->settings;
    CounterpartPool pool{selectFeatureSample(*getTask(study), getFeatureImageSize(study, settings))};
    std::erase_if(pool.indices, [&](int image) {
        return groups.isConflicting(image, target) || study.dataset->images[image].facts.hasBurnedInText;
    });
    pool.indices = sampleEvenlySpaced(pool.indices, 1000);
    for (const auto& features : loadStudyFeatures(study, settings, pool.indices, ignoreProgress))
        pool.features.push_back(std::make_shared<ImageFeatures>(ImageFeatures{.pooled = features->pooled}));
    return pool;
}

} // namespace

std::shared_ptr<const CounterfactualEditor> getObjectEditor(const Study& study, const std::string& conceptId)
{
    using SharedEditor = std::shared_ptr<const CounterfactualEditor>;
    const RunSettings& settings = study.run->settings;
    const InputShape shape = study.model().spec.getInputShape();
    // The memo owns the editor, which therefore must not own the memo.
    const auto loadSupply = [project = study.project, dataset = study.dataset, memo = std::weak_ptr(study.memo),
                             settings, conceptId] {
        const std::shared_ptr<Memo> shared = memo.lock();
        const Study source{project, dataset, nullptr, shared ? shared : std::make_shared<Memo>()};
        return ObjectSupply{
            getTask(source),
            findShortcut(*getDetection(source, settings, ignoreProgress), QString::fromStdString(conceptId)),
            getFeatureStore(source, settings), [=](int image) { return loadFullImage(*project, *dataset, image); },
            [=](int image) { return !dataset->images[image].facts.hasBurnedInText; }};
    };
    return *study.memo->get<SharedEditor>(
        std::format("object editor {} {} {} {}", study.dataset->id, settings.backboneHash, shape.imageSize, conceptId),
        study.project, [&] { return createObjectEditor(shape, loadSupply); });
}

std::optional<int> findCounterpart(const Study& study, int image, int target)
{
    const RunSettings& settings = study.run->settings;
    const auto detection = getDetection(study, settings, ignoreProgress);
    if (detection->conceptSearch != ConceptSearch::Done || study.getDrawnId().empty())
        return std::nullopt;
    const auto shortcut = findShortcut(*detection, QString::fromStdString(study.getDrawnId()));
    const auto pool = study.memo->get<CounterpartPool>("counterparts " + std::to_string(target), shortcut, [&] {
        return loadCounterpartPool(study, shortcut->groups, target);
    });
    const auto features = findImageFeatures(study, settings, image);
    if (!features || pool->indices.empty())
        return std::nullopt;
    const std::vector<float> similarities = computeSubjectSimilarities(features, pool->features);
    return pool->indices[std::ranges::max_element(similarities) - similarities.begin()];
}

std::vector<int> selectConceptExamples(const Dataset& dataset, const Shortcut& shortcut, bool hasConcept, int count)
{
    std::vector<int> members;
    std::set<qint64> duplicateGroups;
    for (int image = 0; image < std::ssize(shortcut.scores); ++image)
        if (const qint64 group = dataset.images[image].duplicateGroup;
            shortcut.isMeasured(image) && (shortcut.scores[image] > 0) == hasConcept &&
            (group == 0 || duplicateGroups.insert(group).second))
            members.push_back(image);
    // The clearest images are alike, so the examples are spread over the clearer half.
    std::ranges::stable_sort(members, std::greater(), [&](int image) { return std::abs(shortcut.scores[image]); });
    members.resize(std::min(members.size(), std::max<std::size_t>(count, members.size() / 2)));
    return takeAcrossClasses(dataset, sampleEvenlySpaced(members, std::size_t{2} * count), count);
}

QImage drawConceptExample(const Study& study, const RunSettings& settings, const Concept& detector, int image)
{
    const cv::Mat pixels = loadCachedImage(*study.project, *study.dataset, image);
    const auto features = detector.hasRegion() ? findImageFeatures(study, settings, image) : nullptr;
    return toQImage(
        features ? drawOutline(pixels, computeRegion(detector, computePatchScores(detector, features), pixels.size()))
                 : pixels);
}

std::pair<Panel, QString> createConceptPanel(const Study& study, const Progress& progress)
{
    constexpr int maxRowCount = 5;
    constexpr int presentCount = 5;
    constexpr int absentCount = 2;
    const Findings findings = getFindingsWithoutScores(study, progress);
    const RunSettings settings = getStudySettings(study);
    PicturePanel panel;
    for (int column = 0; column < presentCount + absentCount; ++column)
        panel.columns.push_back({column < presentCount ? QObject::tr("With") : QObject::tr("Without")});
    for (const RankedShortcut& entry : findings.listByKind(ShortcutKind::Concept) | std::views::take(maxRowCount)) {
        const Shortcut& shortcut = *entry.shortcut;
        panel.rowLabels +=
            getShortcutName(shortcut.id, findings.detection->conceptNames) + '\n' + getConceptStatus(entry);
        for (const auto& [hasConcept, firstColumn, count] :
             {std::tuple(true, 0, presentCount), {false, presentCount, absentCount}}) {
            const std::vector<int> images = selectConceptExamples(*study.dataset, shortcut, hasConcept, count);
            for (int index = 0; index < count; ++index) {
                PicturePanel::Cell cell{.note = "–"};
                if (index < std::ssize(images)) {
                    const QImage picture =
                        hasConcept ? drawConceptExample(study, settings, *shortcut.detector, images[index])
                                   : toQImage(loadCachedImage(*study.project, *study.dataset, images[index]));
                    cell = {picture, {}, static_cast<double>(picture.width()) / picture.height()};
                }
                panel.columns[firstColumn + index].cells.push_back(cell);
            }
        }
    }
    if (panel.rowLabels.isEmpty())
        throw UserError(QObject::tr("There is no concept to show.") + ' ' + describeConceptSearch(findings));
    return {panel,
            QObject::tr("Real images with and without each of the leading concepts. Outlines mark where an object or a "
                        "background was detected.")};
}

} // namespace biaslens
