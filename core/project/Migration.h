#pragma once

namespace SQLite {
class Database;
}

namespace biaslens {

inline constexpr int formatVersion = 5;

/// Of the file, whether or not it has been migrated in memory.
int getFormatVersion(SQLite::Database& database);

/// Creates the tables of the current format in a blank database.
void createSchema(SQLite::Database& database);

/// Shadows the tables of an older format with migrated temporary tables, so that a project can be read without being
/// modified. Does nothing for the current format.
void migrateInMemory(SQLite::Database& database);

/// Drops those temporary tables and migrates the file itself. Call it within a write transaction.
void migrateInFile(SQLite::Database& database);

} // namespace biaslens
