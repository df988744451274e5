#include "core/project/FeatureCache.h"

#include "core/backbone/FeatureExtractor.h"
#include "core/common/UserError.h"
#include "core/project/Sql.h"

#include <QCache>
#include <QHash>
#include <xxhash.h>

#include <cstring>

namespace biaslens {
namespace {

using SharedFeatures = FeatureList::value_type;

std::string createStateKey(const std::string& hash)
{
    return "backbone " + hash;
}

/// Backbones that this process has resolved, also for projects that cannot record them.
struct KnownBackbones {
    std::mutex mutex;
    std::map<std::string, BackboneSource> sources;
} knownBackbones;

BackboneSource findRegisteredBackbone(const Project& project, const std::string& hash)
{
    const Json state = project.state(0, createStateKey(hash));
    const std::scoped_lock lock(knownBackbones.mutex);
    if (const auto found = knownBackbones.sources.find(hash); found != knownBackbones.sources.end())
        return found->second;
    return {state.value("name", QString::fromStdString(hash.substr(0, 12))), state.value("directory", QString()),
            QString::fromStdString(hash)};
}

QByteArray computeDigest(const Pixels& images, int index)
{
    XXH128_canonical_t digest{};
    XXH128_canonicalFromHash(&digest, XXH3_128bits_withSeed(&images.values[index * images.valuesPerImage()],
                                                            images.valuesPerImage(), images.channels));
    return {reinterpret_cast<const char*>(digest.digest), sizeof digest.digest};
}

/// Three element counts, then the arrays as they lie in memory.
std::vector<std::byte> packFeatures(const ImageFeatures& features)
{
    const std::array<std::uint64_t, 3> counts{features.pooled.size(), features.patchScales.size(),
                                              features.patches.size()};
    std::vector<std::byte> bytes;
    for (const std::span<const std::byte> part :
         {std::span<const std::byte>(std::as_bytes(std::span(counts))), std::as_bytes(std::span(features.pooled)),
          std::as_bytes(std::span(features.patchScales)), std::as_bytes(std::span(features.patches))})
        bytes.insert(bytes.end(), part.begin(), part.end());
    return bytes;
}

/// Null for a damaged row, which is then computed again.
SharedFeatures unpackFeatures(const SQLite::Column& blob)
{
    std::span bytes(static_cast<const std::byte*>(blob.getBlob()), blob.getBytes());
    const auto take = [&]<typename Value>(std::vector<Value>& values, std::uint64_t count) {
        if (count == 0 || count > bytes.size() / sizeof(Value))
            return false;
        values.resize(count);
        std::memcpy(values.data(), bytes.data(), count * sizeof(Value));
        bytes = bytes.subspan(count * sizeof(Value));
        return true;
    };
    std::vector<std::uint64_t> counts;
    const auto features = std::make_shared<ImageFeatures>();
    const bool isComplete = take(counts, 3) && take(features->pooled, counts[0]) &&
                            take(features->patchScales, counts[1]) && take(features->patches, counts[2]);
    return isComplete && bytes.empty() ? features : nullptr;
}

class ProjectFeatureStore final : public FeatureStore {
public:
    ProjectFeatureStore(std::weak_ptr<Project> project, BackboneSource source, std::string device)
        : m_project(std::move(project)), m_source(std::move(source)), m_device(std::move(device))
    {
    }

    FeatureList getFeatures(const Pixels& images, Retention retention) override
    {
        std::vector<QByteArray> digests(images.count());
        FeatureList features(images.count());
        Pixels missing{images.imageSize, images.channels};
        std::vector<int> unsaved;
        for (int index = 0; index < images.count(); ++index) {
            digests[index] = computeDigest(images, index);
            features[index] = readSaved(digests[index]);
            if (features[index])
                continue;
            unsaved.push_back(index);
            features[index] = findRecent(digests[index]);
            if (!features[index])
                std::ranges::copy(
                    std::span(images.values).subspan(index * images.valuesPerImage(), images.valuesPerImage()),
                    std::back_inserter(missing.values));
        }
        const FeatureList computed = missing.count() > 0 ? getExtractor()(missing) : FeatureList();
        for (auto next = computed.begin(); const int index : unsaved)
            if (!features[index]) {
                features[index] = *next++;
                const std::scoped_lock lock(m_cacheMutex);
                m_recent.insert(digests[index], new SharedFeatures(features[index]));
            }
        if (retention == Retention::Permanent && !unsaved.empty())
            save(digests, features, unsaved);
        return features;
    }

    bool isInstalled() override
    {
        if (!m_wasFound)
            m_wasFound = findBackboneByHash(m_source.sha256, m_source.directory).has_value();
        return m_wasFound;
    }

    SharedFeatures findFeatures(const Pixels& image) override
    {
        SharedFeatures saved = readSaved(computeDigest(image, 0));
        if (saved || !isInstalled())
            return saved;
        return getFeatures(image, Retention::Temporary).front();
    }

    BackboneCheckpoint loadCheckpoint() override
    {
        const std::optional<BackboneSource> source = findBackboneByHash(m_source.sha256, m_source.directory);
        if (!source)
            throw UserError(QObject::tr("This needs the backbone %1 (SHA-256 %2), which is not installed. Download it "
                                        "(biaslens backbone --fetch), or name its directory in BIASLENS_BACKBONE.")
                                .arg(m_source.name, m_source.sha256));
        return biaslens::loadCheckpoint(*source);
    }

private:
    FeatureExtractor getExtractor()
    {
        const std::scoped_lock lock(m_extractorMutex);
        if (!m_extractor)
            m_extractor = createFeatureExtractor(loadCheckpoint(), m_device);
        return m_extractor;
    }

    SharedFeatures findRecent(const QByteArray& digest)
    {
        const std::scoped_lock lock(m_cacheMutex);
        const SharedFeatures* found = m_recent.object(digest);
        return found != nullptr ? *found : nullptr;
    }

    SharedFeatures readSaved(const QByteArray& digest)
    {
        SharedFeatures features;
        if (const auto project = m_project.lock())
            project->read([&](SQLite::Database& database) {
                if (!database.tableExists("features"))
                    return;
                Sql row(database, "SELECT data FROM features WHERE backbone = ? AND digest = ?");
                if (row.with(m_source.sha256, std::as_bytes(std::span(digest))).executeStep())
                    features = unpackFeatures(row.getColumn(0));
            });
        const std::scoped_lock lock(m_cacheMutex);
        return features ? features : m_unsaved.value(digest);
    }

    void save(const std::vector<QByteArray>& digests, const FeatureList& features, const std::vector<int>& indices)
    {
        const auto project = m_project.lock();
        if (!project || !project->acceptsCaches()) {
            const std::scoped_lock lock(m_cacheMutex);
            for (const int index : indices)
                m_unsaved[digests[index]] = features[index];
            return;
        }
        project->write([&](SQLite::Database& database) {
            Sql insert(database, "INSERT OR REPLACE INTO features VALUES(?, ?, ?)");
            for (const int index : indices) {
                const std::vector<std::byte> bytes = packFeatures(*features[index]);
                insert.with(m_source.sha256, std::as_bytes(std::span(digests[index])), std::span(bytes)).exec();
            }
        });
    }

    std::weak_ptr<Project> m_project;
    BackboneSource m_source;
    std::string m_device;
    std::mutex m_extractorMutex;
    FeatureExtractor m_extractor;
    std::atomic<bool> m_wasFound = false;
    std::mutex m_cacheMutex;
    /// A run's classifiers ask for the same batch one after the other.
    QCache<QByteArray, SharedFeatures> m_recent{1024};
    QHash<QByteArray, SharedFeatures> m_unsaved; ///< permanent features that the project does not accept
};

} // namespace

void registerBackbone(Project& project, const BackboneSource& source)
{
    const std::string hash = source.sha256.toStdString();
    const Json state{{"name", source.name}, {"directory", source.directory}};
    if (project.acceptsCaches() && project.state(0, createStateKey(hash)).empty())
        project.setState(0, createStateKey(hash), state);
    const std::scoped_lock lock(knownBackbones.mutex);
    knownBackbones.sources[hash] = source;
}

QString getBackboneName(const Project& project, const std::string& hash)
{
    return findRegisteredBackbone(project, hash).name;
}

std::shared_ptr<FeatureStore> openFeatureStore(const Project& project, const std::string& hash,
                                               const std::string& device)
{
    static std::mutex mutex;
    static std::map<std::weak_ptr<Project>, std::map<std::string, std::weak_ptr<FeatureStore>>, std::owner_less<>>
        stores;
    const std::weak_ptr<Project> owner = std::const_pointer_cast<Project>(project.weak_from_this().lock());
    const BackboneSource source = findRegisteredBackbone(project, hash);
    const std::scoped_lock lock(mutex);
    std::erase_if(stores, [](const auto& entry) { return entry.first.expired(); });
    std::shared_ptr<FeatureStore> store = stores[owner][hash + device].lock();
    if (!store)
        stores[owner][hash + device] = store = std::make_shared<ProjectFeatureStore>(owner, source, device);
    return store;
}

} // namespace biaslens
