#include "core/statistics/Information.h"

#include <array>
#include <cmath>
#include <unordered_map>

namespace biaslens {

double computeInformationFraction(const Task& task, const std::vector<int>& values, const std::vector<int>& targets)
{
    constexpr int any = -1;
    const auto createKey = [](int value, int target) { return (std::int64_t{value + 1} << 32) + target + 1; };
    // Element 0 counts all folds, and element fold + 1 counts one.
    std::unordered_map<std::int64_t, std::array<int, foldCount + 1>> counts;
    for (int image = 0; image < task.getImageCount(); ++image)
        for (const int value : {values[image], any})
            for (const int target : {targets[image], any}) {
                auto& byFold = counts[createKey(value, target)];
                ++byFold[0];
                ++byFold.at(task.folds[image] + 1);
            }
    double priorEntropy = 0;
    double posteriorEntropy = 0;
    for (int image = 0; image < task.getImageCount(); ++image) {
        const auto countOutOfFold = [&](int value, int target) {
            const auto& byFold = counts[createKey(value, target)];
            return static_cast<double>(byFold[0] - byFold.at(task.folds[image] + 1));
        };
        constexpr double priorWeight = 5;
        const double prior = (countOutOfFold(any, targets[image]) + 0.5) / (countOutOfFold(any, any) + 1);
        priorEntropy -= std::log(prior);
        posteriorEntropy -= std::log((countOutOfFold(values[image], targets[image]) + priorWeight * prior) /
                                     (countOutOfFold(values[image], any) + priorWeight));
    }
    return priorEntropy > 1 ? std::max(0.0, 1 - posteriorEntropy / priorEntropy) : 0;
}

} // namespace biaslens
