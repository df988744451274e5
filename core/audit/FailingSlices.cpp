#include "core/audit/FailingSlices.h"

#include "core/audit/ErrorContrasts.h"

#include <opencv2/core.hpp>

#include <ranges>

namespace biaslens {
namespace {

constexpr int maxSliceCount = 5;
constexpr double minSliceScore = 3;
constexpr int maxSliceComponentCount = 24;
/// The principal components that are also split by themselves, at each end.
constexpr int tailComponentCount = 6;

using Membership = std::vector<bool>;

/// The clusters of k-means for several k, and the tails of the leading principal components. A tail finds a property
/// that cuts across the clusters.
std::vector<Membership> proposeSlices(const cv::Mat1f& embeddings)
{
    const cv::PCA analysis(embeddings, cv::noArray(), cv::PCA::DATA_AS_ROW, maxSliceComponentCount);
    const cv::Mat1f components = analysis.project(embeddings);
    std::vector<Membership> candidates;
    const auto addCandidate = [&](const auto& isMember) {
        candidates.push_back(std::views::iota(0, components.rows) | std::views::transform(isMember) |
                             std::ranges::to<Membership>());
    };
    for (const int clusterCount : {2, 4, 8, 16, 32}) {
        if (components.rows < clusterCount * minContrastSize)
            break;
        cv::Mat1i assignments;
        cv::theRNG() = cv::RNG(clusterCount);
        cv::kmeans(components, clusterCount, assignments, {cv::TermCriteria::COUNT, 30, 0}, 3, cv::KMEANS_PP_CENTERS);
        for (int cluster = 0; cluster < clusterCount; ++cluster)
            addCandidate([&](int position) { return assignments(position) == cluster; });
    }
    for (int component = 0; component < std::min(tailComponentCount, components.cols); ++component) {
        cv::Mat1f sorted;
        cv::sort(components.col(component), sorted, cv::SORT_EVERY_COLUMN);
        const int tailSize = sorted.rows / 4;
        addCandidate([&](int position) { return components(position, component) < sorted(tailSize); });
        addCandidate(
            [&](int position) { return components(position, component) > sorted(sorted.rows - 1 - tailSize); });
    }
    return candidates;
}

/// Splits each stratum by a value per row.
void refineStrata(std::vector<int>& rowStrata, const std::function<int(int row)>& getValue)
{
    std::map<std::pair<int, int>, int> ids;
    for (int row = 0; int& stratum : rowStrata)
        stratum = ids.try_emplace({stratum, getValue(row++)}, static_cast<int>(ids.size())).first->second;
}

} // namespace

std::vector<FailingSlice> findFailingSlices(const ScoredImages& images, std::span<const ShortcutAudit> shortcuts,
                                            std::span<const int> rows, const cv::Mat1f& embeddings)
{
    std::vector<std::vector<int>> classRows(images.classCount);
    std::vector<cv::Mat1f> classEmbeddings(images.classCount);
    std::vector<int> positions(images.getRowCount());
    for (int position = 0; const int row : rows) {
        const int label = images.labels[row];
        positions[row] = classEmbeddings[label].rows;
        classRows[label].push_back(row);
        classEmbeddings[label].push_back(cv::Mat(embeddings.row(position++)));
    }
    std::vector<FailingSlice> candidates;
    for (const auto& [members, memberEmbeddings] : std::views::zip(classRows, classEmbeddings)) {
        if (std::ssize(members) < 2 * minContrastSize)
            continue;
        for (const Membership& membership : proposeSlices(memberEmbeddings)) {
            const auto isInside = [&](int row) { return static_cast<bool>(membership[positions[row]]); };
            if (const auto contrast = compareErrorRates(images, members, isInside))
                candidates.push_back(
                    {*contrast, members | std::views::filter(isInside) | std::ranges::to<std::vector>()});
        }
    }
    // Only a raised error rate is reported, so the two-sided p-values count half.
    const double maxPValue = 2 * auditErrorRate / std::max(1.0, static_cast<double>(candidates.size()));
    std::ranges::stable_sort(candidates, {}, [](const FailingSlice& slice) { return slice.contrast.pValue; });
    std::vector<int> rowStrata(images.getRowCount());
    for (const ShortcutAudit& shortcut : shortcuts)
        if (shortcut.isObserved() && shortcut.confounderId.empty())
            refineStrata(rowStrata, [&](int row) { return shortcut.partition.rowGroups[row]; });
    std::vector<FailingSlice> slices;
    for (FailingSlice& candidate : candidates) {
        if (candidate.contrast.pValue >= maxPValue || slices.size() == maxSliceCount)
            break;
        const auto isInside = [&](int row) { return std::ranges::binary_search(candidate.rows, row); };
        if (candidate.contrast.getDifference() < minEffectSize ||
            computeStratifiedScore(images, classRows[candidate.contrast.label], isInside, rowStrata) < minSliceScore)
            continue;
        // A later slice must not merely overlap this one.
        refineStrata(rowStrata, isInside);
        candidate.contrast.isSignificant = true;
        slices.push_back(std::move(candidate));
    }
    return slices;
}

} // namespace biaslens
