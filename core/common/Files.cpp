#include "core/common/Files.h"

#include "core/common/UserError.h"

#include <QBuffer>
#include <QDir>
#include <QSaveFile>

namespace biaslens {
namespace {

UserError cannotWrite(const QString& path, const QString& reason)
{
    return UserError(QObject::tr("Cannot write %1: %2.").arg(path, reason));
}

/// When the disk fills half-way, Qt records no error, and QSaveFile would commit the part.
void writeAll(QFileDevice& file, const QByteArray& bytes)
{
    if (!file.open(QIODevice::WriteOnly))
        throw cannotWrite(file.fileName(), file.errorString());
    if (file.write(bytes) != bytes.size() || !file.flush())
        throw cannotWrite(file.fileName(), qt_error_string());
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw UserError(QObject::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

void createDirectory(const QString& path)
{
    if (!QDir().mkpath(path))
        throw UserError(QObject::tr("Cannot create the folder %1. Choose a place that you may write to.").arg(path));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    writeFile(path, buffer.data());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    createDirectory(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    writeAll(file, bytes);
    if (!file.commit())
        throw cannotWrite(path, file.errorString());
}

void writeUnsynced(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    writeAll(file, bytes);
}

QString findUnusedStem(const QString& stem, const QStringList& endings)
{
    QString candidate = stem;
    const auto exists = [&](const QString& ending) { return QFileInfo::exists(candidate + ending); };
    for (int number = 2; std::ranges::any_of(endings, exists); ++number)
        candidate = stem + '-' + QString::number(number);
    return candidate;
}

} // namespace biaslens
