#include "core/dataset/Duplicates.h"

#include <QObject>

namespace biaslens {

std::vector<DuplicateSet> findDuplicates(const Dataset& dataset)
{
    std::vector<std::pair<qint64, int>> byKey;
    byKey.reserve(dataset.images.size());
    for (const ImageRecord& image : dataset.images)
        byKey.emplace_back(image.duplicateGroup != 0 ? -image.duplicateGroup : image.cachedImageId, byKey.size());
    std::ranges::sort(byKey, {},
                      [](const auto& entry) { return std::tuple(std::abs(entry.first), entry.first, entry.second); });

    std::vector<DuplicateSet> sets;
    for (std::size_t i = 1; i < byKey.size(); ++i) {
        if (byKey[i].first != byKey[i - 1].first)
            continue;
        if (sets.empty() || sets.back().images.back() != byKey[i - 1].second)
            sets.push_back({{byKey[i - 1].second}});
        DuplicateSet& set = sets.back();
        const ImageRecord& first = dataset.images[set.images.front()];
        const ImageRecord& copy = dataset.images[set.images.emplace_back(byKey[i].second)];
        set.acrossSplit = set.acrossSplit || copy.split != first.split;
        set.differentLabels = set.differentLabels || copy.label != first.label;
        set.isExact = set.isExact && copy.cachedImageId == first.cachedImageId;
    }
    std::ranges::stable_sort(sets, std::greater(),
                             [](const DuplicateSet& set) { return std::pair(set.differentLabels, set.acrossSplit); });
    return sets;
}

int countTestDuplicates(const Dataset& dataset)
{
    const auto isTest = [&](int index) { return dataset.images[index].split == Split::Test; };
    int count = 0;
    for (const DuplicateSet& set : findDuplicates(dataset))
        if (!std::ranges::all_of(set.images, isTest))
            count += static_cast<int>(std::ranges::count_if(set.images, isTest));
    return count;
}

Table createDuplicateTable(const Dataset& dataset, const std::vector<DuplicateSet>& sets)
{
    Table table{{"set", "file", "label", "split", "problem", "match"}};
    int number = 0;
    for (const DuplicateSet& set : sets) {
        QStringList problems;
        if (set.differentLabels)
            problems += "different labels";
        if (set.acrossSplit)
            problems += "across the split";
        ++number;
        for (const int index : set.images) {
            const ImageRecord& image = dataset.images[index];
            table.rows.push_back({QString::number(number), image.file, dataset.classes[image.label],
                                  std::array{"training", "held out", "test"}.at(static_cast<std::size_t>(image.split)),
                                  problems.join(", "), set.isExact ? "exact" : "near"});
        }
    }
    return table;
}

} // namespace biaslens
