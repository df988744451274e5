#include "core/dataset/Splitting.h"

#include "core/common/Format.h"
#include "core/common/Shuffle.h"
#include "core/common/UserError.h"
#include "core/dataset/Clusters.h"
#include "core/dataset/Names.h"

#include <QSet>

#include <map>
#include <ranges>

namespace biaslens {
namespace {

/// The images at `indices`, grouped by cluster.
std::vector<std::vector<int>> groupByCluster(const Dataset& dataset, const std::vector<int>& indices)
{
    std::vector<std::vector<int>> groups;
    for (const auto [index, clusterId] : std::views::zip(indices, computeClusterIds(dataset, indices))) {
        groups.resize(std::max<std::size_t>(groups.size(), clusterId + 1));
        groups[clusterId].push_back(index);
    }
    return groups;
}

QSet<QString> listPatients(const Dataset& dataset, Split split)
{
    QSet<QString> patients;
    for (const ImageRecord& image : dataset.images)
        if (image.split == split && !image.patient.isEmpty())
            patients += image.patient;
    return patients;
}

void checkPatientsAreApart(const Dataset& dataset)
{
    const QSet<QString> shared = listPatients(dataset, Split::Test) &
                                 (listPatients(dataset, Split::Training) | listPatients(dataset, Split::Validation));
    if (shared.isEmpty())
        return;
    const ImageRecord& example = *std::ranges::find_if(
        std::views::reverse(dataset.images), [&](const ImageRecord& image) { return shared.contains(image.patient); });
    throw UserError(
        QObject::tr("The test set shares patients with the training set (%1, such as the one of %2), so its "
                    "accuracy would be too high. Put each patient in one set only.")
            .arg(formatCount(shared.size()), example.file));
}

void moveSharedClustersToTraining(Dataset& dataset)
{
    std::vector<int> indices = dataset.getIndices(Split::Validation);
    if (indices.empty())
        return;
    indices.append_range(dataset.getIndices(Split::Training));
    const auto isTraining = [&](int index) { return dataset.images[index].split == Split::Training; };
    int movedCount = 0;
    for (const std::vector<int>& group : groupByCluster(dataset, indices)) {
        if (std::ranges::none_of(group, isTraining))
            continue;
        for (const int index : group)
            movedCount += std::exchange(dataset.images[index].split, Split::Training) == Split::Validation ? 1 : 0;
    }
    if (movedCount > 0)
        dataset.notes += QObject::tr("Validation images moved to training, where their patients or duplicates are: %1.")
                             .arg(formatCount(movedCount));
}

} // namespace

void holdOutSite(Dataset& dataset)
{
    const DataSource& source = dataset.source;
    if (source.siteColumn.isEmpty())
        return;
    if (!dataset.getIndices(Split::Test).empty())
        throw UserError(
            QObject::tr("The data has a test set already, so no site can be held out as one. Leave out that "
                        "set, or do without the split (--split-column none)."));
    const int column = findColumn(dataset, source.siteColumn);
    QMap<QString, bool> isSite;
    for (ImageRecord& image : dataset.images) {
        const QString& value = image.metadata[column];
        if (!isSite.contains(value))
            isSite[value] = normalizeLabel(value) == normalizeLabel(source.site);
        if (isSite[value])
            image.split = Split::Test;
    }
    if (isSite.keys(true).isEmpty())
        throw UserError(QObject::tr("No image has “%1” in the column “%2”. It holds, for example: %3.")
                            .arg(source.site, source.siteColumn, isSite.keys().mid(0, 12).join(", ")));
    const QSet<QString> tested = listPatients(dataset, Split::Test);
    std::erase_if(dataset.images, [&](const ImageRecord& image) {
        const bool leaks = image.split != Split::Test && tested.contains(image.patient);
        if (leaks)
            dataset.skipped.push_back(
                {image.file, QObject::tr("Its patient also has images from the site that is held out.")});
        return leaks;
    });
    dataset.notes +=
        QObject::tr("The images with “%1” in “%2” are the test set.").arg(source.site, dataset.columns[column]);
}

void assignValidationSplit(Dataset& dataset)
{
    moveSharedClustersToTraining(dataset);
    if (!dataset.getIndices(Split::Validation).empty())
        return;
    auto groups = groupByCluster(dataset, dataset.getIndices(Split::Training));
    QRandomGenerator generator(0);
    shuffleWith(generator, groups);

    std::vector<int> totals(dataset.classes.size());
    for (const int index : dataset.getIndices(Split::Training))
        ++totals[dataset.images[index].label];
    std::vector<int> held(totals.size());
    for (const auto& group : groups) {
        std::map<int, int> counts;
        for (const int index : group)
            ++counts[dataset.images[index].label];
        bool affordable = true;
        double gain = 0;
        for (const auto& [label, count] : counts) {
            const double requested = std::max(1.0, totals[label] / 10.0);
            affordable = affordable && held[label] + count < totals[label];
            // A class with nothing held out takes any patient that it can spare.
            gain += held[label] == 0
                        ? 1
                        : (std::abs(requested - held[label]) - std::abs(requested - held[label] - count)) / requested;
        }
        if (!affordable || gain <= 0)
            continue;
        for (const int index : group) {
            dataset.images[index].split = Split::Validation;
            ++held[dataset.images[index].label];
        }
    }
}

void checkTrainable(const Dataset& dataset)
{
    if (dataset.classes.size() < 2)
        throw UserError(QObject::tr("There is only one class, “%1”, and training needs at least two. Choose the folder "
                                    "that holds all the class folders, or a table of files and labels.")
                            .arg(dataset.classes.value(0)));

    if (dataset.getIndices(Split::Validation).empty() || dataset.getIndices(Split::Training).size() < 2)
        throw UserError(QObject::tr("There are too few images or patients to hold any out. Each class needs at least "
                                    "two, and far more for a useful result. A slide or a volume counts as one."));
    checkPatientsAreApart(dataset);
}

} // namespace biaslens
