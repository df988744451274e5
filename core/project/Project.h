#pragma once

#include "core/common/Json.h"

#include <functional>
#include <memory>
#include <mutex>

namespace SQLite {
class Database;
}

namespace biaslens {

inline const QString projectExtension = QStringLiteral(".biaslens");

/// One SQLite file. Any thread but the window's may use it; they take turns. Errors are thrown as UserError.
class Project : public std::enable_shared_from_this<Project> {
public:
    enum class Opening { Existing, CreateIfMissing };

    Project(const QString& path, Opening opening);
    ~Project();

    QString path() const { return m_path; }
    bool isWritable() const;
    /// Whether caches may be saved: reading a file of an older format must not migrate it.
    bool acceptsCaches() const;

    void read(const std::function<void(SQLite::Database&)>& work) const;
    /// All of `work` happens, or none of it.
    void write(const std::function<void(SQLite::Database&)>& work);

    /// What the user last had before them. Run 0 stands for the project itself. Empty if never set.
    Json state(qint64 run, const std::string& key) const;
    void setState(qint64 run, const std::string& key, const Json& value);

    /// Paths are stored from the project's folder, so that it can move together with its images.
    QString storedPath(const QString& path) const;
    QString resolvedPath(const QString& stored) const;

private:
    void createIfBlank();
    void checkFormat() const;

    QString m_path;
    mutable std::recursive_mutex m_mutex;
    std::unique_ptr<SQLite::Database> m_database;
};

} // namespace biaslens
