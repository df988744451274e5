#include "core/listing/RepeatedRows.h"

#include "core/common/Format.h"
#include "core/dataset/Names.h"
#include "core/listing/MultiLabel.h"

#include <QRegularExpression>
#include <QSet>

namespace biaslens {
namespace {

/// `varyingImages` has, per column, the images whose rows disagree in it.
void removeRowColumns(Listing& listing, const std::vector<QSet<std::size_t>>& varyingImages, qsizetype repeatedCount)
{
    static const QRegularExpression boxCoordinate("^b?(box)?([xywh](min|max|[12])?|width|height|bbox)$");
    const auto describesRows = [&](qsizetype column) {
        return varyingImages[column].size() >= 3 && 2 * varyingImages[column].size() >= repeatedCount;
    };
    const auto isBoxColumn = [&](qsizetype column) {
        return normalizeColumnName(listing.columns[column]).contains(boxCoordinate);
    };
    bool hasBoxes = false;
    for (qsizetype column = 0; column < listing.columns.size(); ++column)
        hasBoxes = hasBoxes || (isBoxColumn(column) && !varyingImages[column].isEmpty());
    QStringList removedColumns;
    for (qsizetype column = listing.columns.size() - 1; column >= 0; --column) {
        // Only positive images have boxes, so any coordinate would look like a perfect shortcut.
        if (describesRows(column) || (hasBoxes && isBoxColumn(column))) {
            removedColumns.prepend(listing.columns.takeAt(column));
            for (ListedImage& image : listing.images)
                image.metadata.removeAt(column);
        } else {
            for (const std::size_t index : varyingImages[column])
                listing.images[index].metadata[column].clear();
        }
    }
    if (!removedColumns.isEmpty())
        listing.notes += QObject::tr("Columns left out, since they describe rows and not images: %1.")
                             .arg(removedColumns.join(", "));
}

} // namespace

void mergeRepeatedRows(Listing& listing)
{
    QHash<std::pair<QString, int>, std::size_t> indicesByFile;
    indicesByFile.reserve(std::ssize(listing.images));
    std::vector<QSet<std::size_t>> varyingImages(listing.columns.size());
    QSet<std::size_t> repeatedImages;
    std::vector<ListedImage> images;
    images.reserve(listing.images.size());
    for (ListedImage& row : listing.images) {
        std::size_t& position = indicesByFile[{row.path, static_cast<int>(row.split.value_or(Split::Training))}];
        if (position == 0) {
            images.push_back(std::move(row));
            position = images.size();
            continue;
        }
        const std::size_t index = position - 1;
        ListedImage& image = images[index];
        repeatedImages += index;
        if (normalizeLabel(image.label) != normalizeLabel(row.label) &&
            !image.label.split(findingSeparator).contains(row.label))
            image.label += findingSeparator + row.label;
        if (image.patient.isEmpty())
            image.patient = row.patient;
        if (image.maskPath.isEmpty())
            image.maskPath = row.maskPath;
        for (qsizetype column = 0; column < listing.columns.size(); ++column) {
            if (isBlank(image.metadata[column]))
                image.metadata[column] = row.metadata[column];
            else if (!isBlank(row.metadata[column]) && image.metadata[column] != row.metadata[column])
                varyingImages[column] += index;
        }
    }
    listing.images = std::move(images);
    if (repeatedImages.isEmpty())
        return;
    listing.notes +=
        QObject::tr("Images with several rows, each imported once: %1.").arg(formatCount(repeatedImages.size()));
    removeRowColumns(listing, varyingImages, repeatedImages.size());
}

} // namespace biaslens
