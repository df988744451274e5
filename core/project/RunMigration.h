#pragma once

namespace SQLite {
class Database;
}

namespace biaslens {

/// The part of the migration from formats 1 to 3 that concerns runs: it turns their untyped decisions, and the settings
/// among their weights, into `TrainingSummary` and `ModelSpec`, and completes their figure plans.
void migrateRuns(SQLite::Database& database);

} // namespace biaslens
