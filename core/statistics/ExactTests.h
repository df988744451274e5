#pragma once

namespace biaslens {

/// The two-sided p-value of Fisher's exact test for two proportions: twice the smaller tail, at most 1.
double computeFisherPValue(int firstHitCount, int firstCount, int secondHitCount, int secondCount);

/// The one-sided p-value of the sign test: the probability of at least `positiveCount` positive signs among
/// `positiveCount + negativeCount` fair ones.
double computeSignTestPValue(int positiveCount, int negativeCount);

} // namespace biaslens
