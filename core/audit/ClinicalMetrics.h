#pragma once

#include "core/audit/Audit.h"

#include <QPointF>

namespace biaslens {

/// With a threshold, an image is positive if the probability of `positiveClass` is at least `threshold`, and otherwise
/// gets the likeliest other class. Without one, or without probabilities, the predictor's own classes stand.
struct OperatingPoint {
    int positiveClass = 0;
    std::optional<double> threshold;
};

/// A class per row.
std::vector<int> applyOperatingPoint(const ScoredImages& images, const OperatingPoint& point);

/// Image counts by label, then by predicted class.
using ConfusionMatrix = std::vector<std::vector<int>>;
ConfusionMatrix countConfusions(const ScoredImages& images, const std::vector<int>& predictions);

Estimate estimateAuditAccuracy(const ScoredImages& images);
/// With every class weighted equally.
Estimate estimateBalancedAccuracy(const ScoredImages& images, const std::vector<int>& predictions);

/// One class against the rest. A rate without images has an `imageCount` of 0.
struct DiagnosticRates {
    Estimate sensitivity;
    Estimate specificity;
    Estimate positivePredictiveValue;
    double auc = NAN;
};

/// Over the rows of `group`, or over all rows without a partition.
DiagnosticRates measureDiagnosticRates(const ScoredImages& images, const std::vector<int>& predictions, int label,
                                       const Partition* partition = nullptr, int group = 0);

/// The corners of the curve, as (false-positive rate, sensitivity). Empty without probabilities, positives or
/// negatives.
QList<QPointF> computeRocCurve(const ScoredImages& images, int label);

struct Calibration {
    struct Bin {
        double meanProbability = 0;
        Estimate positiveFraction;
    };

    std::vector<Bin> bins;      ///< those of ten equal intervals that have images
    double expectedError = NAN; ///< Σ over bins (bin size / image count) × |mean probability − positive fraction|
    double brierScore = NAN;    ///< the mean of (probability − outcome)²
};

Calibration measureCalibration(const ScoredImages& images, int label);

} // namespace biaslens
