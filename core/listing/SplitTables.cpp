#include "core/listing/SplitTables.h"

#include "core/common/SplitNames.h"
#include "core/listing/TableListing.h"

#include <QDir>
#include <QRegularExpression>

namespace biaslens {
namespace {

/// Of several tables for a split, takes the one with `preferredName`, and otherwise gives up.
SplitTables selectTables(const QMap<Split, QStringList>& candidates, const QRegularExpression& preferredName)
{
    SplitTables tables;
    for (const auto& [split, paths] : candidates.asKeyValueRange()) {
        const QStringList selected = paths.size() == 1 ? paths : paths.filter(preferredName);
        if (selected.size() != 1)
            return {};
        tables[split] = selected.first();
    }
    return tables.contains(Split::Training) ? tables : SplitTables();
}

/// Makes the listing's file names relative to `directory`, where its table is in a subdirectory.
void moveRoot(Listing& listing, const QDir& directory)
{
    const QString prefix = directory.relativeFilePath(listing.root) + '/';
    if (!listing.source.imageDirectory.isEmpty() || prefix == "./")
        return;
    for (ListedImage& image : listing.images)
        image.file.prepend(prefix);
    listing.root = directory.absolutePath();
}

/// Null if the table has no labels.
std::optional<Listing> listLabelledPart(const DataSource& source, const Listing& training, Labels labels,
                                        const Progress& progress)
{
    try {
        Listing part = listTable(source, labels, progress, &training);
        return part.images.empty() && part.blankLabels > 0 ? std::nullopt : std::optional(std::move(part));
    } catch (const AmbiguousColumnError& error) {
        const auto isNoLabel = [&](const QString& column) {
            const DataSource& used = training.source;
            return (training.columns + QStringList{used.fileColumn, used.patientColumn}).contains(column);
        };
        if (error.choices.columns.size() > 1 && !std::ranges::all_of(error.choices.columns, isNoLabel))
            throw;
        return std::nullopt;
    }
}

} // namespace

SplitTables findSplitTables(const QString& directory)
{
    static const QRegularExpression plainCsv(R"(/[A-Za-z]+\.csv$)");
    QMap<Split, QStringList> candidates;
    for (const QFileInfo& file : QDir(directory).entryInfoList({"train*", "val*", "dev*", "test*"}, QDir::Files))
        if (const auto split = parseSplit(file.completeBaseName()); split && hasTableExtension(file.fileName()))
            candidates[*split] += file.filePath();
    return selectTables(candidates, plainCsv);
}

SplitTables findNestedSplitTables(const QString& directory, const QStringList& files)
{
    static const QRegularExpression metadata(R"(/metadata\.\w+$)");
    QMap<Split, QStringList> candidates;
    for (const QString& file : files)
        if (file.count('/') == 1 && hasTableExtension(file))
            if (const auto split = parseSplit(file.section('/', 0, 0)))
                candidates[*split] += QDir(directory).filePath(file);
    return selectTables(candidates, metadata);
}

Listing listSplitTables(const DataSource& source, const SplitTables& tables, Labels labels, const Progress& progress)
{
    const QDir directory(QDir(source.path).absolutePath());
    DataSource partSource = source;
    partSource.path = tables[Split::Training];
    Listing listing = listTable(partSource, labels, progress);
    moveRoot(listing, directory);
    // `path` and `testPath` can describe only a training and a test table beside each other.
    bool needsDirectory = QFileInfo(partSource.path).absoluteDir() != directory || tables.contains(Split::Validation);
    for (const Split split : {Split::Validation, Split::Test}) {
        if (!tables.contains(split) || (split == Split::Test && !source.testPath.isEmpty()))
            continue;
        partSource.path = tables[split];
        partSource.splitColumn = noSuchColumn;
        if (auto part = listLabelledPart(partSource, listing, labels, progress)) {
            moveRoot(*part, directory);
            appendSplit(listing, std::move(*part), split);
            if (split == Split::Test && !needsDirectory)
                listing.source.testPath = partSource.path;
        } else {
            listing.notes += QObject::tr("%1 has no labels, so it is not used.")
                                 .arg(directory.relativeFilePath(QFileInfo(partSource.path).absoluteFilePath()));
            needsDirectory = true;
        }
    }
    if (needsDirectory)
        listing.source.path = source.path;
    return listing;
}

void appendSplit(Listing& listing, Listing part, Split split)
{
    if (split == Split::Test && std::ranges::contains(listing.images, Split::Test, &ListedImage::split))
        throw UserError(QObject::tr("%1 has a test set of its own. Leave out the second one, or name the training part "
                                    "alone.")
                            .arg(listing.source.path));
    for (const QString& column : std::as_const(part.columns))
        if (!listing.columns.contains(column))
            listing.columns += column;
    for (ListedImage& image : listing.images)
        image.metadata.resize(listing.columns.size());
    QList<qsizetype> partColumns;
    for (const QString& column : std::as_const(listing.columns))
        partColumns += part.columns.indexOf(column);
    for (ListedImage& image : part.images) {
        QStringList metadata;
        for (const qsizetype column : partColumns)
            metadata += image.metadata.value(column);
        image.metadata = metadata;
        image.split = split;
        listing.images.push_back(std::move(image));
    }
    listing.skipped.append_range(part.skipped);
    listing.blankLabels += part.blankLabels;
    listing.source.relabel.insert(part.source.relabel);
}

} // namespace biaslens
