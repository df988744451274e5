#pragma once

#include "core/audit/Audit.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

/// A table of predictions, joined to a data set.
struct JoinedPredictions {
    struct Prediction {
        int predictedClass = notPredicted;
        Probabilities probabilities; ///< empty if the table has no scores
    };

    std::map<int, Prediction> predictions; ///< by image index
    std::vector<UnmatchedRow> unmatchedRows;
    QStringList notes; ///< on which columns were read
};

/// Whether the header has a column that is named like a predicted class or a score.
bool hasPredictionColumn(const Table& table, const QStringList& classes);

/// Finds the columns of files, predicted classes and scores. Throws UserError if no row is usable.
JoinedPredictions joinPredictions(const Table& table, const Dataset& dataset, const AuditRequest& request);

} // namespace biaslens
