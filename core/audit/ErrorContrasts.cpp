#include "core/audit/ErrorContrasts.h"

#include "core/statistics/ExactTests.h"
#include "core/statistics/Proportion.h"

#include <ranges>
#include <set>

namespace biaslens {
namespace {

std::vector<int> listMeasuredRows(std::vector<int> rows, const Partition& partition)
{
    std::erase_if(rows, [&](int row) { return partition.rowGroups[row] == Partition::unmeasured; });
    return rows;
}

/// Whether none of the shortcut's significant contrasts holds within the groups of `confounder`, at the 1% level.
bool isExplainedBy(const ScoredImages& images, const std::vector<std::vector<int>>& classRows,
                   const ShortcutAudit& shortcut, const ShortcutAudit& confounder)
{
    const double criticalValue = computeNormalQuantile(0.005);
    return std::ranges::none_of(shortcut.contrasts, [&](const ErrorContrast& contrast) {
        const auto isInside = [&](int row) { return shortcut.partition.rowGroups[row] == contrast.group; };
        return contrast.isSignificant &&
               std::abs(computeStratifiedScore(images, listMeasuredRows(classRows[contrast.label], shortcut.partition),
                                               isInside, confounder.partition.rowGroups)) > criticalValue;
    });
}

void findConfounders(const ScoredImages& images, const std::vector<std::vector<int>>& classRows,
                     std::span<ShortcutAudit> shortcuts)
{
    std::vector<ShortcutAudit*> observed;
    for (ShortcutAudit& shortcut : shortcuts)
        if (shortcut.isObserved())
            observed.push_back(&shortcut);
    std::ranges::stable_sort(observed, std::greater(), &ShortcutAudit::getErrorGap);
    std::vector<const ShortcutAudit*> independent;
    for (ShortcutAudit* shortcut : observed) {
        const auto confounder = std::ranges::find_if(independent, [&](const ShortcutAudit* other) {
            return isExplainedBy(images, classRows, *shortcut, *other);
        });
        if (confounder == independent.end())
            independent.push_back(shortcut);
        else
            shortcut->confounderId = (*confounder)->id;
    }
}

} // namespace

std::vector<std::vector<int>> groupRowsByLabel(const ScoredImages& images)
{
    std::vector<std::vector<int>> classRows(images.classCount);
    for (int row = 0; row < images.getRowCount(); ++row)
        classRows[images.labels[row]].push_back(row);
    return classRows;
}

std::optional<ErrorContrast> compareErrorRates(const ScoredImages& images, std::span<const int> rows,
                                               const std::function<bool(int row)>& isInside)
{
    ProportionMeter insideMeter;
    ProportionMeter outsideMeter;
    for (const int row : rows)
        (isInside(row) ? insideMeter : outsideMeter).add(images.clusterIds[row], images.isError(row));
    const Estimate inside = insideMeter.getEstimate();
    const Estimate outside = outsideMeter.getEstimate();
    if (std::min(inside.imageCount, outside.imageCount) < minContrastSize)
        return std::nullopt;
    const auto getCount = [](const Estimate& estimate) { return qRound(estimate.effectiveCount); };
    const auto getErrorCount = [&](const Estimate& estimate) { return qRound(estimate.fraction * getCount(estimate)); };
    return ErrorContrast{.label = images.labels[rows.front()],
                         .inside = inside,
                         .outside = outside,
                         .pValue = computeFisherPValue(getErrorCount(inside), getCount(inside), getErrorCount(outside),
                                                       getCount(outside))};
}

std::pair<double, double> computeDifferenceInterval(const ErrorContrast& contrast)
{
    const Estimate& inside = contrast.inside;
    const Estimate& outside = contrast.outside;
    return {contrast.getDifference() -
                std::hypot(inside.fraction - inside.getLowerBound(), outside.getUpperBound() - outside.fraction),
            contrast.getDifference() +
                std::hypot(inside.getUpperBound() - inside.fraction, outside.fraction - outside.getLowerBound())};
}

double computeStratifiedScore(const ScoredImages& images, std::span<const int> rows,
                              const std::function<bool(int row)>& isInside, const std::vector<int>& rowStrata)
{
    struct Stratum {
        double size = 0;
        double errorCount = 0;
        double insideCount = 0;
    };
    std::map<int, Stratum> strata;
    for (const int row : rows) {
        Stratum& stratum = strata[rowStrata[row]];
        ++stratum.size;
        stratum.errorCount += images.isError(row) ? 1 : 0;
        stratum.insideCount += isInside(row) ? 1 : 0;
    }
    std::map<int, double> clusterSums;
    for (const int row : rows) {
        const Stratum& stratum = strata[rowStrata[row]];
        clusterSums[images.clusterIds[row]] += ((images.isError(row) ? 1 : 0) - stratum.errorCount / stratum.size) *
                                               ((isInside(row) ? 1 : 0) - stratum.insideCount / stratum.size);
    }
    double sum = 0;
    double squaredSum = 0;
    for (const double clusterSum : std::views::values(clusterSums)) {
        sum += clusterSum;
        squaredSum += clusterSum * clusterSum;
    }
    return squaredSum > 1e-12 ? sum / std::sqrt(squaredSum) : 0;
}

void measureErrorContrasts(const ScoredImages& images, std::span<ShortcutAudit> shortcuts)
{
    const auto classRows = groupRowsByLabel(images);
    double testCount = 0;
    for (ShortcutAudit& shortcut : shortcuts) {
        const std::vector<int>& rowGroups = shortcut.partition.rowGroups;
        for (const std::vector<int>& allRows : classRows) {
            const std::vector<int> rows = listMeasuredRows(allRows, shortcut.partition);
            std::set<int> groups;
            for (const int row : rows)
                groups.insert(rowGroups[row]);
            if (groups.size() == 2) // both would give the same contrast
                groups.erase(groups.begin());
            for (const int group : groups)
                if (auto contrast = compareErrorRates(images, rows, [&](int row) { return rowGroups[row] == group; })) {
                    contrast->group = group;
                    shortcut.contrasts.push_back(*contrast);
                    ++testCount;
                }
        }
    }
    for (ShortcutAudit& shortcut : shortcuts) {
        for (ErrorContrast& contrast : shortcut.contrasts)
            contrast.isSignificant = contrast.pValue * testCount < auditErrorRate && contrast.getGap() >= minEffectSize;
        std::ranges::stable_sort(shortcut.contrasts, std::greater(), [](const ErrorContrast& contrast) {
            return std::pair(contrast.isSignificant, contrast.getGap());
        });
    }
    findConfounders(images, classRows, shortcuts);
}

std::vector<int> listHighErrorRows(const ScoredImages& images, const Partition& partition,
                                   const ErrorContrast& contrast)
{
    std::vector<int> rows;
    for (int row = 0; row < images.getRowCount(); ++row)
        if (images.labels[row] == contrast.label &&
            (partition.rowGroups[row] == contrast.group) == (contrast.getDifference() >= 0))
            rows.push_back(row);
    return listMeasuredRows(std::move(rows), partition);
}

} // namespace biaslens
