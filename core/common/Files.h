#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>

class QIODevice;

namespace biaslens {

/// These throw UserError, with the path and the system's reason.
QByteArray readFile(const QString& path);
void createDirectory(const QString& path);

/// Replaces the file only once all of it is written. Creates its folder.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// For one of very many files: does not wait for the disk. A table that is written after them makes them count.
void writeUnsynced(const QString& path, const QByteArray& bytes);

/// `stem`, or `stem-2` and so on: the first that does not exist with any of the endings.
QString findUnusedStem(const QString& stem, const QStringList& endings);

} // namespace biaslens
