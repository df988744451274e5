#include "core/project/ConceptStore.h"

#include "core/cues/Detection.h"
#include "core/project/Migration.h"
#include "core/project/ShortcutPacking.h"
#include "core/project/Sql.h"

#include <format>

namespace biaslens {
namespace {

/// The row with an empty id marks a finished search, which may have found nothing. Taught concepts have this version,
/// and outlive any change of the detectors.
constexpr int taughtVersion = 0;

void insertConcept(SQLite::Database& database, const ConceptKey& key, const Shortcut& shortcut, int version)
{
    const auto bytes = Json::to_cbor(packShortcut(shortcut));
    Sql(database, "INSERT INTO concepts VALUES(?, ?, ?, ?, '', ?)")
        .with(key.datasetId, key.search, shortcut.id, version, std::as_bytes(std::span(bytes)))
        .exec();
}

void readIfPresent(const Project& project, const std::function<void(SQLite::Database&)>& work)
{
    project.read([&](SQLite::Database& database) {
        if (database.tableExists("concepts"))
            work(database);
    });
}

} // namespace

ConceptKey::ConceptKey(qint64 datasetId, const RunSettings& settings)
    : datasetId(datasetId), search(std::format("{} {}", settings.backboneHash, settings.size))
{
}

std::optional<ShortcutList> loadConcepts(const Project& project, const ConceptKey& key)
{
    ShortcutList concepts;
    bool isFinished = false;
    readIfPresent(project, [&](SQLite::Database& database) {
        Sql rows(database, "SELECT id, data FROM concepts WHERE dataset = ? AND search = ? AND version IN (?, ?) "
                           "ORDER BY version DESC, rowid");
        for (rows.with(key.datasetId, key.search, detectionVersion, taughtVersion); rows.executeStep();)
            if (rows.text(0).isEmpty())
                isFinished = true;
            else
                concepts.push_back(
                    std::make_shared<Shortcut>(unpackShortcut(Json::from_cbor(rows.array<std::uint8_t>(1)))));
    });
    return isFinished ? std::optional(std::move(concepts)) : std::nullopt;
}

void saveDiscoveredConcepts(Project& project, const ConceptKey& key, const ShortcutList& concepts)
{
    if (!project.acceptsCaches())
        return;
    project.write([&](SQLite::Database& database) {
        Sql(database, "DELETE FROM concepts WHERE dataset = ? AND search = ? AND version != ?")
            .with(key.datasetId, key.search, taughtVersion)
            .exec();
        for (const auto& shortcut : concepts)
            insertConcept(database, key, *shortcut, detectionVersion);
        insertConcept(database, key, {}, detectionVersion);
    });
}

void saveTaughtConcept(Project& project, const ConceptKey& key, const Shortcut& shortcut)
{
    project.write([&](SQLite::Database& database) { insertConcept(database, key, shortcut, taughtVersion); });
}

ConceptNames loadConceptNames(const Project& project, const ConceptKey& key)
{
    ConceptNames names;
    readIfPresent(project, [&](SQLite::Database& database) {
        Sql rows(database, "SELECT id, name FROM concepts WHERE dataset = ? AND search = ? AND name != ''");
        for (rows.with(key.datasetId, key.search); rows.executeStep();)
            names[rows.getColumn(0).getString()] = rows.getColumn(1).getString();
    });
    return names;
}

void saveConceptName(Project& project, const ConceptKey& key, const std::string& id, const std::string& name)
{
    project.write([&](SQLite::Database& database) {
        Sql(database, "UPDATE concepts SET name = ? WHERE dataset = ? AND search = ? AND id = ?")
            .with(name, key.datasetId, key.search, id)
            .exec();
    });
}

std::optional<std::string> findSearchedBackbone(const Project& project, qint64 datasetId)
{
    std::optional<std::string> hash;
    readIfPresent(project, [&](SQLite::Database& database) {
        Sql row(database, "SELECT search FROM concepts WHERE dataset = ? AND id = '' ORDER BY rowid DESC");
        if (row.with(datasetId).executeStep())
            hash = row.text(0).section(' ', 0, 0).toStdString();
    });
    return hash;
}

} // namespace biaslens
