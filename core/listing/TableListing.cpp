#include "core/listing/TableListing.h"

#include "core/dataset/Names.h"
#include "core/imageio/ImageFile.h"
#include "core/listing/Camelyon.h"
#include "core/listing/RepeatedRows.h"
#include "core/listing/TableColumns.h"

#include <ranges>

namespace biaslens {
namespace {

/// Turns the rows of a table into images: a row names a file, or a directory of them.
class TableLister {
public:
    TableLister(const DataSource& source, const Table& table, const Columns& columns, Labels labels, FileFinder& finder)
        : m_columns(columns), m_finder(finder), m_rows(source, finder.root(), table.header, columns, labels),
          m_namesDirectories(!namesTargets(table, columns.file, CellTarget::File, finder)),
          m_tableSplit(parseSplit(QFileInfo(source.path).completeBaseName()))
    {
    }

    void addRow(const QStringList& row, int rowNumber)
    {
        m_rowNumber = rowNumber;
        const QString& cell = row[m_columns.file];
        const QStringList paths = findFiles(cell);
        if (paths.size() == 1) {
            const QString maskCell = row.value(m_columns.mask);
            const QString maskPath = isBlank(maskCell) ? QString() : m_finder.findMask(maskCell);
            skipIf(cell, m_rows.add(row, cell, paths.first(), {}, maskPath));
        } else if (paths.size() > 1) {
            skipIf(cell, QObject::tr("it could be %1 or %2. Give its folder and extension.").arg(paths[0], paths[1]));
        } else if (!addDirectory(row)) {
            // A cell that names nothing may be a record number or a remark, which must not be stored.
            const bool isFileName = hasImageExtension(cell) ||
                                    (!m_namesDirectories && !cell.contains(' ') && m_columns.file != m_columns.patient);
            skipIf(isFileName ? cell : QFileInfo(m_rows.listing.source.path).fileName(),
                   cell.isEmpty() ? QObject::tr("no file is named.") : QObject::tr("the file was not found."));
        }
    }

    Listing takeListing() { return std::move(m_rows.listing); }

private:
    /// Where each split numbers its images from zero, train.csv means the file in the training directory.
    QStringList findFiles(const QString& cell)
    {
        QStringList paths = m_finder.find(cell);
        if (paths.size() < 2 || !m_tableSplit)
            return paths;
        QStringList pathsInSplit = paths;
        pathsInSplit.removeIf([this](const QString& path) {
            return !std::ranges::contains(path.mid(m_finder.root().size()).split('/'), m_tableSplit, parseSplit);
        });
        return pathsInSplit.size() == 1 ? pathsInSplit : paths;
    }

    /// Returns whether the row names a directory with files.
    bool addDirectory(const QStringList& row)
    {
        const QString& cell = row[m_columns.file];
        // The id of a missing file must not be taken for some directory of that name.
        const QString directory = m_namesDirectories ? m_finder.findDirectory(cell) : cell;
        const QStringList files = m_finder.listFilesInDirectory(directory);
        if (files.isEmpty())
            return false;
        const QString label = normalizeLabel(row.value(m_columns.label));
        const auto [firstRowNumber, firstLabel] = m_firstRows.value(directory, {m_rowNumber, label});
        const Listing& listing = m_rows.listing;
        if (firstLabel != label && listing.source.positiveFinding.isEmpty())
            throw AmbiguousColumnError(
                QObject::tr("Rows %1 and %2 of %3 give the folder %4 different labels. Choose the column that "
                            "tells their images apart (--file-column).")
                    .arg(QString::number(firstRowNumber), QString::number(m_rowNumber), listing.source.path, directory),
                {listing.choices.columns, {}, {firstLabel, label}});
        m_firstRows[directory] = {firstRowNumber, firstLabel};
        if (firstRowNumber != m_rowNumber && firstLabel == label)
            skipIf(directory, QObject::tr("row %1 has named this folder already.").arg(firstRowNumber));
        else
            for (const QString& file : files)
                skipIf(file, m_rows.add(row, file, m_finder.root() + '/' + file, directory));
        return true;
    }

    void skipIf(const QString& file, const QString& problem)
    {
        if (!problem.isEmpty())
            m_rows.listing.skipped.push_back(
                {file, QObject::tr("Row %1: %2").arg(QString::number(m_rowNumber), problem)});
    }

    Columns m_columns;
    FileFinder& m_finder;
    RowLister m_rows;
    bool m_namesDirectories;
    std::optional<Split> m_tableSplit;
    int m_rowNumber = 0;
    QHash<QString, std::pair<int, QString>> m_firstRows; ///< by directory: the row number and the label
};

/// Finds the masks that the table does not name, and removes those that it lists as images.
void attachNearbyMasks(Listing& listing, FileFinder& finder)
{
    const auto paths = listing.images | std::views::transform(&ListedImage::path) | std::ranges::to<QStringList>();
    if (listing.source.maskColumn == noSuchColumn || !mayHaveMasks(paths, listing.root))
        return;
    const MaskIndex& index = finder.getMaskIndex();
    const auto getRelativePath = [&](const ListedImage& image) { return image.path.mid(listing.root.size() + 1); };
    const auto isMask = [&](const ListedImage& image) { return index.masks.contains(getRelativePath(image)); };
    if (!std::ranges::all_of(listing.images, isMask))
        std::erase_if(listing.images, isMask);
    for (ListedImage& image : listing.images)
        if (const QString mask = index.masksByImage.value(getRelativePath(image));
            !mask.isEmpty() && image.maskPath.isEmpty())
            image.maskPath = listing.root + '/' + mask;
}

Listing listSheet(DataSource source, Labels labels, FileFinder& finder, const Progress& progress,
                  const Listing* training = nullptr)
{
    Table table = readTable(source.path, source.sheet, source.encoding);
    if (table.rows.empty())
        throw UnrelatedTable(QObject::tr("%1 has no rows below its header.").arg(source.path), {});
    adaptCamelyon(table, source);
    const Columns columns = chooseColumns(table, source, labels, finder, training);
    TableLister lister(source, table, columns, labels, finder);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        if (i % 4096 == 0)
            progress(QObject::tr("Looking for images"), static_cast<qint64>(i), std::ssize(table.rows));
        lister.addRow(std::exchange(table.rows[i], {}), table.rowNumbers[i]);
    }
    Listing listing = lister.takeListing();
    mergeRepeatedRows(listing);
    attachNearbyMasks(listing, finder);
    return listing;
}

/// The one sheet that names images.
QString chooseSheet(DataSource source, const QStringList& sheets, FileFinder& finder, const Progress& progress)
{
    QStringList fitting;
    for (const QString& sheet : sheets) {
        source.sheet = sheet;
        if (captureFileError([&] { listSheet(source, Labels::Optional, finder, progress); }).isEmpty())
            fitting += sheet;
    }
    if (fitting.size() > 1)
        throw AmbiguousColumnError(QObject::tr("Several sheets of %1 name images: %2. Choose one (--sheet).")
                                       .arg(source.path, fitting.join(", ")),
                                   {});
    return fitting.value(0, sheets.first());
}

} // namespace

Listing listTable(const DataSource& given, Labels labels, const Progress& progress, const Listing* training)
{
    DataSource source = given;
    if (!source.imageDirectory.isEmpty() && !QFileInfo(source.imageDirectory).isDir())
        throw UserError(QObject::tr("The image folder %1 does not exist. Check the path.").arg(source.imageDirectory));
    FileFinder finder(source.imageDirectory.isEmpty() ? QFileInfo(source.path).path() : source.imageDirectory,
                      progress);
    const QStringList sheets = listSheets(source.path);
    try {
        if (source.sheet.isEmpty() && sheets.size() > 1)
            source.sheet = chooseSheet(source, sheets, finder, progress);
        Listing listing = listSheet(source, labels, finder, progress, training);
        listing.choices.sheets = sheets;
        return listing;
    } catch (AmbiguousColumnError& error) {
        error.choices.sheets = sheets;
        throw;
    }
}

} // namespace biaslens
