#include "core/workflow/BackboneFeatures.h"

#include "core/concepts/ConceptScores.h"
#include "core/project/ConceptStore.h"
#include "core/project/DatasetStore.h"
#include "core/project/FeatureCache.h"
#include "core/workflow/StudyDetection.h"

#include <ranges>

namespace biaslens {
namespace {

class SubjectEmbedder final : public Embedder {
public:
    explicit SubjectEmbedder(std::shared_ptr<FeatureStore> store) : m_store(std::move(store)) {}

    std::vector<Latent> embed(const Pixels& images) const override
    {
        return m_store->getFeatures(images, FeatureStore::Retention::Temporary) |
               std::views::transform(getSubjectEmbedding) | std::ranges::to<std::vector>();
    }

private:
    std::shared_ptr<FeatureStore> m_store;
};

} // namespace

RunSettings resolveBackboneHash(const Study& study, RunSettings settings)
{
    if (!settings.backboneHash.empty())
        return settings;
    const bool isAutomatic = settings.backbone == RunSettings().backbone;
    if (isAutomatic && study.run && study.run->settings.hasBackbone()) {
        settings.backbone = study.run->settings.backbone;
        settings.backboneHash = study.run->settings.backboneHash;
    } else if (const auto source = resolveBackbone(QString::fromStdString(settings.backbone))) {
        registerBackbone(*study.project, *source);
        settings.backboneHash = source->sha256.toStdString();
    } else {
        const auto searched =
            isAutomatic && !study.run ? findSearchedBackbone(*study.project, study.dataset->id) : std::nullopt;
        settings.backboneHash = searched.value_or(noBackbone);
    }
    return settings;
}

RunSettings getStudySettings(const Study& study)
{
    return resolveBackboneHash(study, study.run ? study.run->settings : RunSettings{.backbone = study.backboneRequest});
}

int getFeatureImageSize(const Study& study, const RunSettings& settings)
{
    return settings.size > 0 ? settings.size : getTask(study)->getWorkingSize();
}

std::shared_ptr<FeatureStore> getFeatureStore(const Study& study, const RunSettings& settings)
{
    if (!settings.hasBackbone())
        return nullptr;
    // A run that was trained on a GPU must open without one.
    const std::string device = settings.device == "cpu" ? "cpu" : "auto";
    return *study.memo->get<std::shared_ptr<FeatureStore>>(
        "features " + settings.backboneHash + device, study.project,
        [&] { return openFeatureStore(*study.project, settings.backboneHash, device); });
}

FeatureList loadStudyFeatures(const Study& study, const RunSettings& settings, std::span<const int> indices,
                              const Progress& progress)
{
    const int imageSize = getFeatureImageSize(study, settings);
    return loadFeatures(
        *getFeatureStore(study, settings),
        [&](std::span<const int> chunk) { return loadPixels(*study.project, *study.dataset, chunk, imageSize); },
        indices,
        [&](qint64 done) { progress(QObject::tr("Computing the backbone's features"), done, std::ssize(indices)); });
}

std::shared_ptr<const Embedder> getBackboneEmbedder(const Study& study)
{
    const RunSettings settings = getStudySettings(study);
    if (!settings.hasBackbone() || getFeatureImageSize(study, settings) < minBackboneImageSize)
        return nullptr;
    return std::make_shared<SubjectEmbedder>(getFeatureStore(study, settings));
}

std::vector<Latent> getBackboneEmbeddings(const Study& study, std::span<const int> indices, const Progress& progress)
{
    if (!getBackboneEmbedder(study))
        return {};
    return loadStudyFeatures(study, getStudySettings(study), indices, progress) |
           std::views::transform(getSubjectEmbedding) | std::ranges::to<std::vector>();
}

std::vector<int> assignShortcutGroups(const Study& study, const Shortcut& shortcut, std::span<const int> indices,
                                      const Progress& progress)
{
    return computeImageScores(*shortcut.detector,
                              loadStudyFeatures(study, getStudySettings(study), indices, progress)) |
           std::views::transform([](float score) { return score > 0 ? 1 : 0; }) | std::ranges::to<std::vector>();
}

} // namespace biaslens
