#pragma once

#include <algorithm>
#include <ranges>
#include <vector>

namespace biaslens {

/// Union-find over the integers below a count. A set's root is its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_parents(std::from_range, std::views::iota(0, count)) {}

    int findRoot(int member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void merge(int first, int second)
    {
        const auto [root, child] = std::minmax({findRoot(first), findRoot(second)});
        m_parents[child] = root;
    }

private:
    std::vector<int> m_parents;
};

} // namespace biaslens
