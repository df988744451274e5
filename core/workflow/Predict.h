#pragma once

#include "core/workflow/Study.h"

namespace biaslens {

struct PredictionReport {
    int images = 0;
    std::vector<SkippedFile> skipped;
    int outOfDistributionCount = 0;
};

/// Classifies new images, which need no labels, into a CSV of file, predicted class, a score per class, and
/// `out_of_distribution`.
PredictionReport predictToTable(const Study& study, Classifier classifier, const DataSource& source,
                                const QString& tablePath, const Progress& progress);

} // namespace biaslens
