#include "core/statistics/Auc.h"

#include <algorithm>
#include <cmath>

namespace biaslens {

double computeAuc(std::vector<std::pair<float, bool>> scoresAndPositives)
{
    std::ranges::stable_sort(scoresAndPositives);
    double wins = 0;
    double positives = 0;
    double negatives = 0;
    double tiedNegatives = 0;
    for (std::size_t i = 0; i < scoresAndPositives.size(); ++i) {
        const auto [score, positive] = scoresAndPositives[i];
        if (i > 0 && score != scoresAndPositives[i - 1].first)
            tiedNegatives = 0;
        wins += positive ? negatives - tiedNegatives / 2 : 0;
        (positive ? positives : negatives) += 1;
        tiedNegatives += positive ? 0 : 1;
    }
    return positives * negatives > 0 ? wins / (positives * negatives) : NAN;
}

} // namespace biaslens
