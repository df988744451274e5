#include "app/gui/Drops.h"

#include "core/common/UserError.h"
#include "core/dataset/Names.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace biaslens {

QStringList droppedPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        paths += url.adjusted(QUrl::StripTrailingSlash).toLocalFile();
    return paths.contains(QString()) ? QStringList() : paths;
}

DataSource sourceOfDrop(const QStringList& paths)
{
    if (paths.size() == 1)
        return {paths.first()};
    for (int first = 0; paths.size() == 2 && first < 2; ++first) {
        const QFileInfo one(paths[first]);
        const QFileInfo other(paths[1 - first]);
        if (parseSplit(one.baseName()) == Split::Training && parseSplit(other.baseName()) == Split::Test)
            return {one.filePath(), other.filePath()};
        if (hasTableExtension(one.fileName()) && other.isDir()) // its paths may start with the folder's name
            return {.path = one.filePath(), .imageDirectory = other.dir() == one.dir() ? QString() : other.filePath()};
    }
    throw UserError(
        QObject::tr("Drop one folder that holds all the class folders, or a table, if you like together with "
                    "the folder of its images."));
}

} // namespace biaslens
