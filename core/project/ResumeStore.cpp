#include "core/project/ResumeStore.h"

#include "core/project/Sql.h"

namespace biaslens {

void saveStage(Project& project, qint64 run, const std::string& stage,
               const std::vector<std::span<const std::byte>>& parts)
{
    project.write([&](SQLite::Database& database) {
        Sql(database, "DELETE FROM stages WHERE run = ? AND stage = ?").with(run, stage).exec();
        Sql insert(database, "INSERT INTO stages VALUES(?, ?, ?, ?)");
        for (std::size_t position = 0; position < parts.size(); ++position)
            insert.with(run, stage, position, parts[position]).exec();
    });
}

TrainingStateStore::Parts loadStage(const Project& project, qint64 run, const std::string& stage)
{
    TrainingStateStore::Parts parts;
    project.read([&](SQLite::Database& database) {
        Sql rows(database, "SELECT data FROM stages WHERE run = ? AND stage = ? ORDER BY position");
        for (rows.with(run, stage); rows.executeStep();)
            parts.push_back(rows.array<std::byte>(0));
    });
    return parts;
}

void removeStages(Project& project, qint64 run)
{
    project.write([&](SQLite::Database& database) {
        Sql(database, "DELETE FROM stages WHERE run = ?").with(run).exec();
        database.exec("PRAGMA incremental_vacuum");
    });
}

} // namespace biaslens
