#include "core/domain/BiasGroups.h"

#include <map>

namespace biaslens {

std::optional<int> BiasGroups::findSuggestedClass(int image) const
{
    std::optional<int> suggested;
    for (int label = 0; label < classCount; ++label) {
        if (isConflicting(image, label))
            continue;
        if (suggested)
            return std::nullopt;
        suggested = label;
    }
    return suggested;
}

BiasGroups intersectGroups(const BiasGroups& first, const BiasGroups& second)
{
    BiasGroups result{.classCount = first.classCount};
    std::map<std::pair<int, int>, int> groupIds;
    for (std::size_t image = 0; image < first.imageGroups.size(); ++image) {
        const std::pair parents(first.imageGroups[image], second.imageGroups[image]);
        const auto [entry, isNew] = groupIds.try_emplace(parents, static_cast<int>(groupIds.size()));
        result.imageGroups.push_back(entry->second);
        for (int label = 0; isNew && label < result.classCount; ++label)
            result.alignment.push_back(first.isAligned(parents.first, label) &&
                                       second.isAligned(parents.second, label));
    }
    return result;
}

} // namespace biaslens
