#include "core/listing/DirectoryListing.h"

#include "core/common/Limits.h"
#include "core/listing/DirectoryLevels.h"

#include <QDirIterator>
#include <QSet>

namespace biaslens {
namespace {

bool isStray(const QString& file)
{
    static const QStringList names{"Thumbs.db", "desktop.ini", "DICOMDIR", "Icon\r"};
    return names.contains(QStringView(file).sliced(file.lastIndexOf('/') + 1), Qt::CaseInsensitive) ||
           file.contains(u"__MACOSX/") || file.contains(u"@eaDir/") || file.endsWith(u".geojson");
}

/// A MIRAX slide keeps its pixels in a folder of the same name.
void dropSlideFolders(QStringList& files)
{
    QSet<QString> directories;
    for (const QString& file : std::as_const(files))
        if (file.endsWith(u".mrxs", Qt::CaseInsensitive))
            directories += file.chopped(5);
    if (!directories.isEmpty())
        files.removeIf([&](const QString& file) { return directories.contains(file.section('/', 0, -2)); });
}

Table tableOfFolders(const QStringList& files)
{
    Table table{{"file"}};
    QString directory;
    QStringList names;
    for (const QString& file : files) {
        if (const auto own = QStringView(file).first(file.lastIndexOf('/') + 1); own != directory) {
            directory = own.toString();
            names = directory.split('/', Qt::SkipEmptyParts);
        }
        table.rows.push_back(QStringList{file} + names);
        while (table.header.size() <= names.size())
            table.header += "folder " + QString::number(table.header.size());
    }
    for (QStringList& row : table.rows)
        row.resize(table.header.size());
    return table;
}

} // namespace

QStringList listFilesRecursively(const QString& directory, const Progress& progress)
{
    const QString root = QDir(directory).absolutePath();
    QStringList files;
    // QDir::System lists broken links, so that they are reported and do not vanish.
    QDirIterator entries(root, QDir::Files | QDir::System, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    for (qint64 seen = 1; entries.hasNext(); ++seen) {
        if (QString file = entries.next().mid(root.size() + (root.endsWith('/') ? 0 : 1)); !isStray(file))
            files += std::move(file);
        checkImageCount(seen);
        if (seen % 4096 == 0)
            progress(QObject::tr("Looking for images"), 0, 0);
    }
    dropSlideFolders(files);
    files.sort();
    return files;
}

Listing listDirectory(const DataSource& source, const QStringList& files, const MaskIndex& maskIndex, Labels labels)
{
    if (files.isEmpty())
        throw UserError(QObject::tr("The folder %1 is empty. Choose one that holds a folder of images for each class.")
                            .arg(source.path));
    const Table table = tableOfFolders(files);
    const Columns columns = labels == Labels::Required ? chooseLevels(table, source) : Columns{.file = 0};
    RowLister lister(source, QDir(source.path).absolutePath(), table.header, columns, labels);
    Listing& listing = lister.listing;
    listing.source.fileColumn.clear();
    for (const QStringList& row : table.rows) {
        const QString mask = maskIndex.masksByImage.value(row[0]);
        const QString problem =
            lister.add(row, row[0], listing.root + '/' + row[0], {}, mask.isEmpty() ? mask : listing.root + '/' + mask);
        if (!problem.isEmpty())
            listing.skipped.push_back({row[0], row.value(columns.label).isEmpty()
                                                   ? QObject::tr("It is not inside a class folder.")
                                                   : problem});
    }
    for (const QString& mask : maskIndex.orphans)
        listing.skipped.push_back({mask, QObject::tr("It is a segmentation mask without an image.")});
    listing.blankLabels = 0;
    if (listing.images.empty())
        throw UserError(QObject::tr("%1 has no class folders. Put the images of each class in a folder of their own, "
                                    "choose a table of files and labels, or take the labels from the file names "
                                    "(--label-pattern).")
                            .arg(source.path));
    return std::move(listing);
}

} // namespace biaslens
