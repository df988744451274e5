#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace biaslens {

/// A partition of a task's images by a shortcut, and the classes that each group suggests.
struct BiasGroups {
    int classCount = 0;
    std::vector<int> imageGroups;
    /// A row per group and a column per class: 1 where the group suggests the class.
    std::vector<std::uint8_t> alignment;

    int getGroupCount() const { return classCount > 0 ? static_cast<int>(alignment.size()) / classCount : 0; }
    bool isAligned(int group, int label) const { return alignment[group * classCount + label] != 0; }
    /// The only definition of "bias-conflicting": the image's group does not suggest its label.
    bool isConflicting(int image, int label) const { return !isAligned(imageGroups[image], label); }

    /// Empty if the image's group suggests several classes or none.
    std::optional<int> findSuggestedClass(int image) const;
};

/// The non-empty intersections of two partitions. A group suggests the classes that both of its parents suggest, so an
/// image conflicts if it conflicts with either.
BiasGroups intersectGroups(const BiasGroups& first, const BiasGroups& second);

} // namespace biaslens
