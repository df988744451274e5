#include "core/dataset/SignatureSearch.h"

#include "core/common/Parallel.h"

#include <QRandomGenerator>

#include <ranges>

namespace biaslens {
namespace {

constexpr std::size_t maxLeafSize = 32;
constexpr int maxNeighbourCount = 3;

int computeSquaredDistance(const ImageSignature& first, const ImageSignature& second)
{
    int sum = 0;
    for (int i = 0; i < ImageSignature::valueCount; ++i) {
        const auto difference = static_cast<std::int16_t>(first.values[i] - second.values[i]);
        sum += difference * difference;
    }
    return sum;
}

/// A random projection tree (Dasgupta and Freund, 2008) with median splits. It is never stored: each leaf is searched
/// exhaustively as it is formed.
class ProjectionTree {
public:
    ProjectionTree(std::span<const ImageSignature> signatures, float maxDistance,
                   const std::function<bool(const SignaturePair&)>& isEligible, int seed)
        : m_signatures(signatures),
          m_maxSquaredDistance(static_cast<int>(maxDistance * maxDistance * ImageSignature::valueCount)),
          m_isEligible(isEligible), m_generator(seed)
    {
    }

    std::vector<SignaturePair> findPairs()
    {
        std::vector<Entry> entries(m_signatures.size());
        for (auto&& [index, entry] : std::views::enumerate(entries))
            entry.index = static_cast<int>(index);
        splitNode(entries);
        return std::move(m_pairs);
    }

private:
    struct Entry {
        int projection = 0;
        int index = 0;
    };

    void splitNode(std::span<Entry> entries)
    {
        if (entries.size() <= maxLeafSize) {
            searchLeaf(entries);
            return;
        }
        // The direction between two members follows the data's spread, so few close pairs straddle the split.
        const int count = static_cast<int>(entries.size());
        const int start = m_generator.bounded(count);
        const ImageSignature& from = m_signatures[entries[start].index];
        const ImageSignature& to = m_signatures[entries[(start + m_generator.bounded(1, count)) % count].index];
        std::array<std::int16_t, ImageSignature::valueCount> direction{};
        std::ranges::transform(to.values, from.values, direction.begin(), std::minus());
        for (int position = 0; position < count; ++position) {
            // The signatures are scattered, and waiting for memory takes longer than the product.
            const auto& upcoming = m_signatures[entries[std::min(position + 12, count - 1)].index].values;
            __builtin_prefetch(&upcoming.front());
            __builtin_prefetch(&upcoming.back());
            const auto& values = m_signatures[entries[position].index].values;
            int projection = 0;
            for (int i = 0; i < ImageSignature::valueCount; ++i)
                projection += direction[i] * static_cast<std::int16_t>(values[i]);
            entries[position].projection = projection;
        }
        std::ranges::nth_element(entries, entries.begin() + count / 2, {}, &Entry::projection);
        splitNode(entries.first(count / 2));
        splitNode(entries.subspan(count / 2));
    }

    /// Pairs each entry with its nearest eligible predecessor, which suffices to connect a set of duplicates.
    void searchLeaf(std::span<Entry> entries)
    {
        std::ranges::sort(entries, {}, &Entry::index);
        for (std::size_t second = 1; second < entries.size(); ++second) {
            std::optional<SignaturePair> nearest;
            int limit = m_maxSquaredDistance;
            for (const Entry& first : entries.first(second)) {
                const int squared =
                    computeSquaredDistance(m_signatures[first.index], m_signatures[entries[second].index]);
                if (squared > limit)
                    continue;
                const SignaturePair pair{first.index, entries[second].index,
                                         std::sqrt(static_cast<float>(squared) / ImageSignature::valueCount)};
                if (m_isEligible(pair)) {
                    nearest = pair;
                    limit = squared;
                }
            }
            if (nearest)
                m_pairs.push_back(*nearest);
        }
    }

    std::span<const ImageSignature> m_signatures;
    int m_maxSquaredDistance;
    std::function<bool(const SignaturePair&)> m_isEligible;
    QRandomGenerator m_generator;
    std::vector<SignaturePair> m_pairs;
};

} // namespace

std::vector<SignaturePair> findNearestPairs(std::span<const ImageSignature> signatures, float maxDistance,
                                            const std::function<bool(const SignaturePair&)>& isEligible,
                                            const std::function<void()>& checkCancelled)
{
    // The closer a pair, the less often a split separates it.
    constexpr int treesPerRound = 4;
    const int treeCount = maxDistance <= 1 ? 3 : 2 * treesPerRound;
    std::vector<std::vector<SignaturePair>> pairsByTree(treeCount);
    for (int firstTree = 0; firstTree < treeCount; firstTree += treesPerRound) {
        checkCancelled();
        parallelFor(std::min(treesPerRound, treeCount), [&](int offset) {
            pairsByTree[firstTree + offset] =
                ProjectionTree(signatures, maxDistance, isEligible, firstTree + offset).findPairs();
        });
    }
    auto pairs = pairsByTree | std::views::join | std::ranges::to<std::vector>();
    std::ranges::sort(pairs, {},
                      [](const SignaturePair& pair) { return std::tuple(pair.second, pair.distance, pair.first); });
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());

    std::vector<SignaturePair> nearest;
    const auto haveSameSecond = [](const SignaturePair& left, const SignaturePair& right) {
        return left.second == right.second;
    };
    for (const auto neighbours : pairs | std::views::chunk_by(haveSameSecond))
        nearest.append_range(neighbours | std::views::take(maxNeighbourCount));
    std::ranges::sort(nearest);
    return nearest;
}

} // namespace biaslens
