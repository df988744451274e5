#include "core/project/Project.h"

#include "core/common/Files.h"
#include "core/common/UserError.h"
#include "core/project/Migration.h"
#include "core/project/Sql.h"

#include <QDir>
#include <sqlite3.h>

namespace biaslens {
namespace {

constexpr int applicationId = 0x42694C65; // "BiLe"
constexpr int busyMilliseconds = 30'000;

UserError notAProject(const QString& path)
{
    return UserError(QObject::tr("%1 is not a BiasLens project. Choose another file.").arg(path));
}

UserError damagedProject(const QString& path, const QString& detail)
{
    return UserError(QObject::tr("The project %1 is damaged, or was copied only in part (%2). Copy it again, or import "
                                 "the data into a new project.")
                         .arg(path, detail));
}

UserError explained(const QString& path, const SQLite::Exception& error)
{
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED)
        return UserError(
            QObject::tr("The project %1 was moved or deleted while it was open. Open it again.").arg(path));
    switch (error.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB:
        return notAProject(path);
    case SQLITE_CORRUPT:
        return damagedProject(path, error.what());
    case SQLITE_FULL:
        return UserError(
            QObject::tr("The disk with %1 is full. What was saved before is safe. Free some space, then try "
                        "again or resume the run.")
                .arg(path));
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return UserError(QObject::tr("The project %1 or its folder is read-only, or not yours to open. Use a copy in a "
                                     "folder that you may write to.")
                             .arg(path));
    case SQLITE_BUSY:
        return UserError(QObject::tr("Another program is writing to %1. Try again when it has finished.").arg(path));
    default:
        return UserError(QObject::tr("The project %1 cannot be used: %2.").arg(path, error.what()));
    }
}

void explainingErrors(const QString& path, const std::function<void()>& work)
{
    try {
        work();
    } catch (const SQLite::Exception& error) {
        throw explained(path, error);
    } catch (const Json::exception& error) {
        throw damagedProject(path, error.what());
    }
}

/// As a file is left by a process that ended while creating it.
bool isBlank(SQLite::Database& database)
{
    // SQLite takes any file of one byte for a blank database.
    return database.execAndGet("PRAGMA schema_version").getInt() == 0 &&
           QFileInfo(QString::fromStdString(database.getFilename())).size() != 1;
}

} // namespace

Project::Project(const QString& path, Opening opening) : m_path(QFileInfo(path).absoluteFilePath())
{
    const QFileInfo file(m_path);
    const bool creating = opening == Opening::CreateIfMissing;
    if (!file.exists() && !creating)
        throw UserError(QObject::tr("The project %1 does not exist. Check the path.").arg(path));
    if (file.isDir())
        throw notAProject(path);
    createDirectory(file.path());
    explainingErrors(m_path, [&] {
        m_database = std::make_unique<SQLite::Database>(
            m_path.toStdString(), SQLite::OPEN_READWRITE | (creating ? SQLite::OPEN_CREATE : 0), busyMilliseconds);
        // A project may come from anyone, so its schema may not call functions. Large pages suit images.
        m_database->exec("PRAGMA trusted_schema = OFF; PRAGMA page_size = 16384");
    });
    if (creating)
        createIfBlank();
    checkFormat();
    read(migrateInMemory);
}

void Project::createIfBlank()
{
    bool blank = false;
    read([&](SQLite::Database& database) { blank = isBlank(database); });
    if (!blank)
        return;
    read([](SQLite::Database& database) { database.exec("PRAGMA auto_vacuum = INCREMENTAL"); });
    write([](SQLite::Database& database) {
        if (database.tableExists("datasets")) // another process was quicker
            return;
        createSchema(database);
        database.exec("PRAGMA application_id = " + std::to_string(applicationId));
    });
}

Project::~Project() = default;

bool Project::isWritable() const
{
    // The journal needs the folder.
    return QFileInfo(m_path).isWritable() && QFileInfo(QFileInfo(m_path).path()).isWritable();
}

bool Project::acceptsCaches() const
{
    bool isCurrentFormat = false;
    read([&](SQLite::Database& database) { isCurrentFormat = getFormatVersion(database) == formatVersion; });
    return isCurrentFormat && isWritable();
}

void Project::checkFormat() const
{
    read([&](SQLite::Database& database) {
        const SQLite::Transaction reading(database);
        if (isBlank(database))
            throw UserError(
                QObject::tr("%1 is empty: its import or its copying was cut off. Do that again.").arg(m_path));
        if (database.execAndGet("PRAGMA application_id").getInt() != applicationId)
            throw notAProject(m_path);
        if (database.execAndGet("PRAGMA user_version").getInt() > formatVersion)
            throw UserError(QObject::tr("%1 was saved by a newer BiasLens. Update BiasLens to open it.").arg(m_path));
        // SQLite itself notices only whole pages that are missing.
        if (QFileInfo(m_path).size() % database.execAndGet("PRAGMA page_size").getInt() != 0)
            throw damagedProject(m_path, QObject::tr("its end is missing"));
    });
}

void Project::read(const std::function<void(SQLite::Database&)>& work) const
{
    const std::scoped_lock lock(m_mutex);
    explainingErrors(m_path, [&] { work(*m_database); });
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
void Project::write(const std::function<void(SQLite::Database&)>& work)
{
    read([&](SQLite::Database& database) {
        try {
            // Taking the write lock first makes a second process wait its turn, where a later upgrade would fail.
            SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
            migrateInFile(database);
            work(database);
            transaction.commit();
        } catch (const SQLite::Exception& error) {
            // On a full disk SQLite leaves the rollback, and its journal, to the next read.
            if (error.getErrorCode() != SQLITE_BUSY)
                database.tryExec("PRAGMA schema_version");
            throw;
        }
    });
}

Json Project::state(qint64 run, const std::string& key) const
{
    Json value = Json::object();
    read([&](SQLite::Database& database) {
        Sql query(database, "SELECT value FROM state WHERE run = ? AND key = ?");
        if (query.with(run, key).executeStep())
            value = Json::parse(query.getColumn(0).getString());
    });
    return value;
}

void Project::setState(qint64 run, const std::string& key, const Json& value)
{
    write([&](SQLite::Database& database) {
        Sql(database, "INSERT OR REPLACE INTO state VALUES(?, ?, ?)").with(run, key, value.dump()).exec();
    });
}

QString Project::storedPath(const QString& path) const
{
    if (path.isEmpty())
        return {};
    const QString relative = QFileInfo(m_path).dir().relativeFilePath(QFileInfo(path).absoluteFilePath());
    return relative.isEmpty() ? "." : relative;
}

QString Project::resolvedPath(const QString& stored) const
{
    return stored.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(m_path).dir().filePath(stored));
}

} // namespace biaslens
