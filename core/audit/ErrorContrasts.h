#pragma once

#include "core/audit/Audit.h"

#include <functional>
#include <span>

namespace biaslens {

/// The Bonferroni bound on the probability that any test of one family is significant by chance.
inline constexpr double auditErrorRate = 0.02;
/// A smaller difference between two rates is not reported, however many images support it.
inline constexpr double minEffectSize = 0.1;
/// With fewer images on either side, two error rates are not compared.
inline constexpr int minContrastSize = 10;

/// For each class, its rows.
std::vector<std::vector<int>> groupRowsByLabel(const ScoredImages& images);

/// Compares the error rates of those of `rows` that are inside and outside, by Fisher's exact test on the
/// cluster-robust effective counts. Empty if either side is too small. Sets neither `group` nor `isSignificant`.
std::optional<ErrorContrast> compareErrorRates(const ScoredImages& images, std::span<const int> rows,
                                               const std::function<bool(int row)>& isInside);

/// Newcombe's 95% interval of `contrast.getDifference()`.
std::pair<double, double> computeDifferenceInterval(const ErrorContrast& contrast);

/// The cluster-robust score statistic for a higher error rate inside than outside, within strata. `rowStrata` has an
/// element per row of `images`. With S = Σ (error − stratum's mean) (inside − stratum's mean) per cluster:
///     z = Σ S / √(Σ S²)
double computeStratifiedScore(const ScoredImages& images, std::span<const int> rows,
                              const std::function<bool(int row)>& isInside, const std::vector<int>& rowStrata);

/// Fills in each shortcut's contrasts, which compare each group with the others within each class, and its confounder.
void measureErrorContrasts(const ScoredImages& images, std::span<ShortcutAudit> shortcuts);

/// The rows of the contrast's class on the side with the higher error rate.
std::vector<int> listHighErrorRows(const ScoredImages& images, const Partition& partition,
                                   const ErrorContrast& contrast);

} // namespace biaslens
