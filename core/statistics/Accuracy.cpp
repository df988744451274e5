#include "core/statistics/Accuracy.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace biaslens {

double computeMean(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values.empty() ? NAN : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

void AccuracyMeter::add(int label, int group, int predicted)
{
    m_all.add(predicted == label);
    m_byLabelAndGroup[label][group].add(predicted == label);
}

double AccuracyMeter::getBalancedAccuracy() const
{
    std::map<int, int> classesInGroup;
    for (const auto& [label, groups] : m_byLabelAndGroup)
        for (const auto& [group, tally] : groups)
            ++classesInGroup[group];
    const bool anyMixed = std::ranges::any_of(classesInGroup, [](const auto& entry) { return entry.second > 1; });
    std::vector<double> classAccuracies;
    for (const auto& [label, groups] : m_byLabelAndGroup) {
        std::vector<double> fractions;
        for (const auto& [group, tally] : groups)
            if (!anyMixed || classesInGroup[group] > 1)
                fractions.push_back(tally.getFraction());
        if (!fractions.empty())
            classAccuracies.push_back(computeMean(fractions));
    }
    return classAccuracies.empty() ? 0 : computeMean(classAccuracies);
}

} // namespace biaslens
