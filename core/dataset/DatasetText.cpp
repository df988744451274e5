#include "core/dataset/DatasetText.h"

#include "core/common/Format.h"
#include "core/dataset/Duplicates.h"

#include <QRegularExpression>

namespace biaslens {

Table createCountTable(const Dataset& dataset)
{
    std::vector<std::array<int, 3>> counts(dataset.classes.size());
    for (const ImageRecord& image : dataset.images)
        ++counts[image.label].at(static_cast<std::size_t>(image.split));
    Table table{{QObject::tr("Class"), QObject::tr("Training"), QObject::tr("Held out"), QObject::tr("Test")}};
    for (int label = 0; label < dataset.classes.size(); ++label)
        table.rows.push_back({dataset.classes[label], formatCount(counts[label][0]), formatCount(counts[label][1]),
                              formatCount(counts[label][2])});
    return table;
}

QStringList getDatasetNotes(const Dataset& dataset)
{
    QStringList notes = dataset.notes;
    notes += dataset.patientCount > 0
                 ? QObject::tr("Patients: %1.").arg(formatCount(dataset.patientCount))
                 : QObject::tr("No patients are known, so images of one patient may be on both sides of the split.");
    const auto hasMask = [](const ImageRecord& image) { return !image.maskPath.isEmpty(); };
    if (const auto maskCount = std::ranges::count_if(dataset.images, hasMask); maskCount > 0)
        notes +=
            QObject::tr("Images with a segmentation mask: %1. Masks are not trained on.").arg(formatCount(maskCount));
    if (dataset.range.high > dataset.range.low)
        notes +=
            QObject::tr("Values from %1 to %2 are shown as black to white.")
                .arg(QLocale().toString(dataset.range.low, 'g', 5), QLocale().toString(dataset.range.high, 'g', 5));
    if (const QStringList leftOut = dataset.source.relabel.keys(QString()); !leftOut.isEmpty())
        notes += QObject::tr("Labels left out: %1.").arg(leftOut.join(", "));
    if (dataset.labelCounts.contains({}))
        notes += QObject::tr("Blank labels: %1.").arg(formatCount(dataset.labelCounts[{}]));
    return notes;
}

QStringList getDatasetWarnings(const Dataset& dataset)
{
    QStringList warnings;
    if (!dataset.skipped.empty())
        warnings << QObject::tr("Skipped files: %1. The first is %2: %3")
                        .arg(formatCount(std::ssize(dataset.skipped)), dataset.skipped.front().file,
                             dataset.skipped.front().reason);
    if (dataset.testCopies > 0)
        warnings << QObject::tr("Test images that are copies of training images: %1. They flatter the test accuracy.")
                        .arg(formatCount(dataset.testCopies));
    if (const auto count = std::ranges::count(findDuplicates(dataset), true, &DuplicateSet::differentLabels); count > 0)
        warnings << QObject::tr("Images that occur more than once, with different labels: %1.").arg(formatCount(count));
    return warnings;
}

QString removeOptionHints(QString message)
{
    static const QRegularExpression hint(R"( ?\(--[a-z-]+( '.*?'| [^()]*)?\))");
    return message.remove(hint);
}

} // namespace biaslens
