#include "core/dataset/Clusters.h"

#include "core/dataset/DisjointSets.h"

#include <QHash>

namespace biaslens {

std::vector<int> computeClusterIds(const Dataset& dataset)
{
    return computeClusterIds(
        dataset, std::vector(std::from_range, std::views::iota(0, static_cast<int>(dataset.images.size()))));
}

std::vector<int> computeClusterIds(const Dataset& dataset, std::span<const int> indices)
{
    const int count = static_cast<int>(indices.size());
    DisjointSets clusters(count);
    QHash<QString, std::optional<int>> firstOfPatient;
    QHash<qint64, std::optional<int>> firstOfCachedImage;
    QHash<qint64, std::optional<int>> firstOfDuplicateGroup;
    for (int position = 0; position < count; ++position) {
        const ImageRecord& image = dataset.images[indices[position]];
        const auto link = [&](auto& firstPositions, const auto& key) {
            std::optional<int>& first = firstPositions[key];
            first = first.value_or(position);
            clusters.merge(*first, position);
        };
        // Equal pixels alone do not link patients: blank slices are equal in all of them.
        if (image.patient.isEmpty())
            link(firstOfCachedImage, image.cachedImageId);
        else
            link(firstOfPatient, image.patient);
        if (image.duplicateGroup != 0)
            link(firstOfDuplicateGroup, image.duplicateGroup);
    }
    std::vector<int> clusterIds(count);
    int clusterCount = 0;
    for (int position = 0; position < count; ++position) {
        const int root = clusters.findRoot(position);
        clusterIds[position] = root == position ? clusterCount++ : clusterIds[root];
    }
    return clusterIds;
}

} // namespace biaslens
