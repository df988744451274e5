#include "core/project/Migration.h"

#include "core/project/DatasetJson.h"
#include "core/project/RunMigration.h"
#include "core/project/Sql.h"

#include <format>

namespace biaslens {
namespace {

// docs/projects.md describes each table.
constexpr auto version1Schema = R"(
    CREATE TABLE datasets(id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, description TEXT NOT NULL);
    CREATE TABLE copies(id INTEGER PRIMARY KEY, width INTEGER, height INTEGER, channels INTEGER, deep INTEGER,
                        data BLOB);
    CREATE TABLE images(dataset INTEGER, position INTEGER, file TEXT, path TEXT, label INTEGER, role INTEGER,
                        patient TEXT, metadata TEXT, width INTEGER, height INTEGER, copy INTEGER,
                        PRIMARY KEY(dataset, position)) WITHOUT ROWID;
    CREATE TABLE runs(id INTEGER PRIMARY KEY, dataset INTEGER, description TEXT NOT NULL);
    CREATE TABLE curves(run INTEGER, position INTEGER, series TEXT, held_out INTEGER, epoch REAL, value REAL,
                        PRIMARY KEY(run, position)) WITHOUT ROWID;
    CREATE TABLE predictions(run INTEGER, classifier TEXT, classes BLOB, PRIMARY KEY(run, classifier));
    CREATE TABLE weights(run INTEGER, name TEXT, shape TEXT, data BLOB, PRIMARY KEY(run, name));
    CREATE TABLE state(run INTEGER, key TEXT, value TEXT, PRIMARY KEY(run, key));
)";

/// The tables that `migrateTables` modifies.
constexpr std::array migratedTables{"datasets", "images", "runs", "predictions", "state"};

/// Older formats do not distinguish a patient from a slide or volume, so only the ids of a patient column and the
/// hashes of DICOM ids count.
int countPatients(SQLite::Database& database, qint64 datasetId, const QString& patientColumn)
{
    Sql query(database, "SELECT count(DISTINCT patient) FROM images WHERE dataset = ? AND patient != '' AND "
                        "(? OR (length(patient) = 16 AND patient NOT GLOB '*[^0-9a-f]*'))");
    query.with(datasetId, !patientColumn.isEmpty() && patientColumn != noSuchColumn).executeStep();
    return query.getColumn(0);
}

/// Options that an older format lacks take their default values.
void migrateDatasetDescriptions(SQLite::Database& database)
{
    std::map<qint64, Json> descriptions;
    for (Sql rows(database, "SELECT id, description FROM datasets"); rows.executeStep();)
        descriptions[rows.getColumn(0).getInt64()] = Json::parse(rows.getColumn(1).getString());
    for (auto& [id, stored] : descriptions) {
        stored["source"]["imageDirectory"] = stored["source"].value("imageFolder", "");
        stored["patientCount"] = countPatients(database, id, stored["source"].value("patientColumn", QString()));
        Json description = Dataset();
        description.update(stored, true);
        Sql(database, "UPDATE datasets SET description = ? WHERE id = ?").with(description.dump(), id).exec();
    }
}

void migrateToVersion4(SQLite::Database& database, int version)
{
    if (version < 2)
        database.exec(R"(
            ALTER TABLE images ADD part INTEGER DEFAULT 0;
            ALTER TABLE images ADD format TEXT DEFAULT '';
            ALTER TABLE images ADD pixel_mm REAL DEFAULT 0;
            ALTER TABLE images ADD detail TEXT DEFAULT '';)");
    database.exec(R"(
        ALTER TABLE images ADD mask TEXT DEFAULT '';
        ALTER TABLE images ADD burned_in_text INTEGER DEFAULT 0;
        ALTER TABLE images ADD duplicate_group INTEGER DEFAULT 0;
        ALTER TABLE images ADD bit_depth INTEGER DEFAULT 0;)");
    migrateDatasetDescriptions(database);
    migrateRuns(database);
}

void migrateTables(SQLite::Database& database, int version)
{
    if (version < 4)
        migrateToVersion4(database, version);
    database.exec("UPDATE runs SET description = json_set(description, '$.settings.backboneHash', 'none')");
}

} // namespace

int getFormatVersion(SQLite::Database& database)
{
    return database.execAndGet("PRAGMA main.user_version").getInt();
}

void createSchema(SQLite::Database& database)
{
    database.exec(version1Schema);
    database.exec("PRAGMA user_version = 1");
    migrateInFile(database);
}

void migrateInMemory(SQLite::Database& database)
{
    const int version = getFormatVersion(database);
    if (version >= formatVersion)
        return;
    // Patient data must not reach a temporary file.
    database.exec("PRAGMA temp_store = MEMORY");
    SQLite::Transaction transaction(database);
    for (const char* table : migratedTables)
        if (version < 4 || table == std::string_view("runs"))
            database.exec(std::format("CREATE TEMP TABLE {0} AS SELECT * FROM main.{0}", table));
    migrateTables(database, version);
    transaction.commit();
}

void migrateInFile(SQLite::Database& database)
{
    for (const char* table : migratedTables)
        database.exec(std::format("DROP TABLE IF EXISTS temp.{}", table));
    const int version = getFormatVersion(database);
    if (version == 0 || version >= formatVersion) // 0: the file is blank
        return;
    migrateTables(database, version);
    if (version < 4)
        database.exec(R"(
        CREATE TABLE IF NOT EXISTS digests(copy INTEGER PRIMARY KEY, digest BLOB);
        CREATE TABLE IF NOT EXISTS stages(run INTEGER, stage TEXT, position INTEGER, data BLOB,
                                          PRIMARY KEY(run, stage, position));
        CREATE TABLE detections(dataset INTEGER, position INTEGER, version INTEGER, data BLOB,
                                PRIMARY KEY(dataset, position));
        DELETE FROM weights WHERE name IN ('groups', 'shortcut.rung', 'shortcut.side')
            OR name GLOB '*.shape' OR name GLOB '*.removal.*.on';)");
    database.exec(R"(
        CREATE TABLE features(backbone TEXT, digest BLOB, data BLOB, PRIMARY KEY(backbone, digest));
        CREATE TABLE concepts(dataset INTEGER, search TEXT, id TEXT, version INTEGER, name TEXT, data BLOB,
                              PRIMARY KEY(dataset, search, id));)");
    database.exec(std::format("PRAGMA user_version = {}", formatVersion));
}

} // namespace biaslens
