#include "core/cues/ColumnGroups.h"

#include "core/dataset/CellValues.h"
#include "core/dataset/Clusters.h"
#include "core/dataset/Disclosure.h"
#include "core/dataset/Names.h"

#include <QHash>
#include <QObject>
#include <QSet>

#include <cmath>
#include <map>

namespace biaslens {
namespace {

constexpr int maxUnbinnedCount = 12;
constexpr int maxPrintableGroupCount = 30;

/// A group's sort key and name.
using GroupKey = std::pair<double, QString>;

/// Only the boundaries between bins are named, since the extremes may belong to single patients.
void binIntoQuintiles(QHash<QString, GroupKey>& keys, std::vector<GroupKey> numbers, const QHash<QString, int>& counts)
{
    std::ranges::sort(numbers);
    qint64 total = 0;
    for (const auto& [number, text] : numbers)
        total += counts[text];
    qint64 cumulativeCount = 0;
    for (std::size_t first = 0, last = 0; last < numbers.size(); ++last) {
        const qint64 quintile = 5 * cumulativeCount / total;
        cumulativeCount += counts[numbers[last].second];
        if (5 * cumulativeCount / total == quintile)
            continue;
        const QString upper = numbers[last].second;
        const QString name = first == 0 ? "≤ " + upper
                             : last + 1 == numbers.size()
                                 ? "> " + numbers[first - 1].second
                                 : QObject::tr("> %1 to %2").arg(numbers[first - 1].second, upper);
        for (; first <= last; ++first)
            keys[numbers[first].second] = {numbers[last].first, name};
    }
}

} // namespace

ColumnGroups::ColumnGroups(const std::vector<QString>& values)
{
    QHash<QString, int> counts;
    for (const QString& value : values)
        ++counts[value];
    QStringList distinctValues = counts.keys();
    distinctValues.sort();
    QHash<QString, GroupKey> keys;
    QHash<QString, QString> spellings;
    std::vector<GroupKey> numbers;
    for (const QString& value : distinctValues) {
        const std::optional<double> number = parseNumber(value);
        if (number)
            numbers.emplace_back(*number, value);
        const QString normalized = counts.size() > 1000 ? value : normalizeLabel(value);
        spellings.insert(normalized, spellings.value(normalized, value));
        keys[value] = {number.value_or(INFINITY), isBlank(value) ? QObject::tr("(blank)") : spellings[normalized]};
    }
    isBinned = numbers.size() > maxUnbinnedCount && std::ssize(numbers) + 3 >= counts.size();
    if (isBinned)
        binIntoQuintiles(keys, std::move(numbers), counts);

    std::map<GroupKey, int> groupIds;
    for (const GroupKey& key : keys)
        groupIds[key] = 0;
    for (auto& [key, id] : groupIds) {
        id = static_cast<int>(names.size());
        names += key.second;
    }
    for (const QString& value : values)
        imageGroups.push_back(groupIds[keys[value]]);
}

ColumnGroups groupByColumn(const Dataset& dataset, int column, std::size_t imageCount)
{
    std::vector<QString> values(imageCount);
    for (std::size_t image = 0; image < imageCount; ++image)
        values[image] = dataset.images[image].metadata[column];
    return ColumnGroups(values);
}

ColumnGroups groupByPrintableValues(const Dataset& dataset, int column)
{
    ColumnGroups groups = groupByColumn(dataset, column, dataset.images.size());
    if (groups.isBinned) {
        const std::vector<int> clusterIds = computeClusterIds(dataset);
        std::vector<QSet<int>> clusters(groups.names.size());
        for (std::size_t image = 0; image < clusterIds.size(); ++image)
            if (QSet<int>& members = clusters[groups.imageGroups[image]]; members.size() < minPatientsPerValue)
                members += clusterIds[image];
        const bool isDisclosed = isColumnDisclosed(dataset, column);
        for (int group = 0; group < groups.names.size(); ++group)
            if (!isDisclosed || clusters[group].size() < minPatientsPerValue)
                groups.names[group] = QObject::tr("range %1").arg(group + 1);
    } else {
        groups = ColumnGroups(getPrintableValues(dataset, column));
    }
    return groups.names.size() > 1 && groups.names.size() <= maxPrintableGroupCount ? groups : ColumnGroups();
}

ColumnGroups groupByLabel(const Dataset& dataset)
{
    ColumnGroups groups;
    groups.names = dataset.classes;
    std::ranges::transform(dataset.images, std::back_inserter(groups.imageGroups), &ImageRecord::label);
    return groups;
}

} // namespace biaslens
