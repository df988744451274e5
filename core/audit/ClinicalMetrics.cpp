#include "core/audit/ClinicalMetrics.h"

#include "core/statistics/Auc.h"
#include "core/statistics/Proportion.h"

#include <ranges>

namespace biaslens {

std::vector<int> applyOperatingPoint(const ScoredImages& images, const OperatingPoint& point)
{
    if (!point.threshold || images.probabilities.empty())
        return images.predictions;
    std::vector<int> predictions;
    predictions.reserve(images.probabilities.size());
    for (Probabilities probabilities : images.probabilities) {
        float& positive = probabilities[point.positiveClass];
        positive = positive >= static_cast<float>(*point.threshold) ? INFINITY : -INFINITY;
        predictions.push_back(findMostLikelyClass(probabilities));
    }
    return predictions;
}

ConfusionMatrix countConfusions(const ScoredImages& images, const std::vector<int>& predictions)
{
    ConfusionMatrix counts(images.classCount, std::vector<int>(images.classCount));
    for (const auto& [label, prediction] : std::views::zip(images.labels, predictions))
        ++counts[label][prediction];
    return counts;
}

Estimate estimateAuditAccuracy(const ScoredImages& images)
{
    ProportionMeter meter;
    for (int row = 0; row < images.getRowCount(); ++row)
        meter.add(images.clusterIds[row], !images.isError(row));
    return meter.getEstimate();
}

Estimate estimateBalancedAccuracy(const ScoredImages& images, const std::vector<int>& predictions)
{
    std::vector<double> classSizes(images.classCount);
    for (const int label : images.labels)
        ++classSizes[label];
    ProportionMeter meter;
    for (const auto& [label, prediction, clusterId] : std::views::zip(images.labels, predictions, images.clusterIds))
        meter.add(clusterId, prediction == label, 1 / classSizes[label]);
    return meter.getEstimate();
}

DiagnosticRates measureDiagnosticRates(const ScoredImages& images, const std::vector<int>& predictions, int label,
                                       const Partition* partition, int group)
{
    ProportionMeter positives;
    ProportionMeter negatives;
    ProportionMeter predictedPositives;
    std::vector<std::pair<float, bool>> scores;
    for (int row = 0; row < images.getRowCount(); ++row) {
        if (partition && partition->rowGroups[row] != group)
            continue;
        const bool isPositive = images.labels[row] == label;
        const bool isPredicted = predictions[row] == label;
        (isPositive ? positives : negatives).add(images.clusterIds[row], isPredicted == isPositive);
        if (isPredicted)
            predictedPositives.add(images.clusterIds[row], isPositive);
        if (!images.probabilities.empty())
            scores.emplace_back(images.probabilities[row][label], isPositive);
    }
    return {positives.getEstimate(), negatives.getEstimate(), predictedPositives.getEstimate(),
            computeAuc(std::move(scores))};
}

QList<QPointF> computeRocCurve(const ScoredImages& images, int label)
{
    // For each distinct probability, the number of negatives and of positives.
    std::map<float, QPoint, std::greater<>> steps;
    QPoint totals;
    for (const auto& [probabilities, rowLabel] : std::views::zip(images.probabilities, images.labels)) {
        const QPoint step = rowLabel == label ? QPoint(0, 1) : QPoint(1, 0);
        steps[probabilities[label]] += step;
        totals += step;
    }
    if (totals.x() == 0 || totals.y() == 0)
        return {};
    QList<QPointF> curve{{0, 0}};
    QPoint counts;
    QPoint previousStep(1, 1);
    for (const QPoint step : std::views::values(steps)) {
        if ((step.x() == 0 && previousStep.x() == 0) || (step.y() == 0 && previousStep.y() == 0))
            curve.removeLast();
        counts += previousStep = step;
        curve += QPointF(static_cast<double>(counts.x()) / totals.x(), static_cast<double>(counts.y()) / totals.y());
    }
    return curve;
}

Calibration measureCalibration(const ScoredImages& images, int label)
{
    if (images.probabilities.empty())
        return {};
    constexpr int binCount = 10;
    std::array<ProportionMeter, binCount> meters;
    std::array<double, binCount> probabilitySums{};
    Calibration calibration{.expectedError = 0, .brierScore = 0};
    for (int row = 0; row < images.getRowCount(); ++row) {
        const double probability = images.probabilities[row][label];
        const bool isPositive = images.labels[row] == label;
        const int bin = std::min(binCount - 1, static_cast<int>(probability * binCount));
        meters.at(bin).add(images.clusterIds[row], isPositive);
        probabilitySums.at(bin) += probability;
        calibration.brierScore += std::pow(probability - (isPositive ? 1 : 0), 2) / images.getRowCount();
    }
    for (const auto& [meter, probabilitySum] : std::views::zip(meters, probabilitySums))
        if (const Estimate estimate = meter.getEstimate(); estimate.imageCount > 0) {
            calibration.bins.push_back({probabilitySum / estimate.imageCount, estimate});
            calibration.expectedError +=
                std::abs(probabilitySum - estimate.fraction * estimate.imageCount) / images.getRowCount();
        }
    return calibration;
}

} // namespace biaslens
