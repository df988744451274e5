#include "core/import/ColumnApproval.h"

#include "core/dataset/ColumnPrivacy.h"
#include "core/dataset/Disclosure.h"
#include "core/dataset/Names.h"
#include "core/listing/Listing.h"

#include <QDir>
#include <QHash>

namespace biaslens {
namespace {

Listing listSourceAgain(const Dataset& dataset, const QString& columnName, const Progress& progress)
{
    try {
        return listImages(dataset.source, Labels::Required, progress);
    } catch (const UserError& error) {
        throw UserError(QObject::tr("The project holds only pseudonyms for the column “%1”, and its source cannot be "
                                    "read: %2")
                            .arg(columnName, error.what()));
    }
}

void restoreColumn(Dataset& dataset, int column, const Listing& listing)
{
    const qsizetype listedColumn = listing.columns.indexOf(dataset.columns[column]);
    const QDir root(listing.root);
    QHash<QString, QString> valuesByPath;
    for (const ListedImage& image : listing.images)
        valuesByPath[root.relativeFilePath(image.path)] = image.metadata.value(listedColumn);

    // Pseudonyms and values must correspond one to one, or results would be printed under the wrong values.
    QHash<QString, QString> valuesByPseudonym;
    QHash<QString, QString> pseudonymsByValue;
    for (ImageRecord& image : dataset.images) {
        QString& stored = image.metadata[column];
        if (!parsePseudonym(stored))
            continue;
        const QString value = valuesByPath.value(QDir::cleanPath(image.path));
        const QString normalized = normalizeLabel(value);
        if (isBlank(value) || valuesByPseudonym.value(stored, normalized) != normalized ||
            pseudonymsByValue.value(normalized, stored) != stored)
            throw UserError(QObject::tr("The column “%1” of %2 has changed since the import, so its values cannot be "
                                        "restored. Import the data again.")
                                .arg(dataset.columns[column], dataset.source.path));
        valuesByPseudonym[stored] = normalized;
        pseudonymsByValue[normalized] = stored;
        stored = value;
    }
}

} // namespace

Dataset approveColumns(Dataset dataset, const QStringList& columnNames, const Progress& progress)
{
    std::optional<Listing> listing;
    for (const QString& requestedName : columnNames) {
        if (dataset.omittedColumns.contains(requestedName.trimmed(), Qt::CaseInsensitive))
            throw UserError(QObject::tr("The column “%1” was not stored, since its values identify patients. It cannot "
                                        "be shown.")
                                .arg(requestedName));
        const int column = findColumn(dataset, requestedName);
        const QString name = dataset.columns[column];
        const auto hasPseudonym = [&](const ImageRecord& image) {
            return parsePseudonym(image.metadata.value(column)).has_value();
        };
        if (!isColumnDisclosed(dataset, column) && std::ranges::any_of(dataset.images, hasPseudonym)) {
            if (!listing)
                listing = listSourceAgain(dataset, name, progress);
            restoreColumn(dataset, column, *listing);
        }
        if (!dataset.source.approvedColumns.contains(name))
            dataset.source.approvedColumns += name;
    }
    return dataset;
}

} // namespace biaslens
