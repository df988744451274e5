#pragma once

#include "core/cues/ColumnGroups.h"
#include "core/findings/Run.h"
#include "core/statistics/Accuracy.h"

namespace biaslens {

/// The images of one class, or those of them with one value in a column.
struct GroupAccuracy {
    int label = 0;
    QString column; ///< empty for the whole class
    QString value;
    Tally tally;
};

struct Evaluation {
    Tally overall;
    double balanced = 0; ///< over class and `Run::groups`; only for the training and validation splits
    std::vector<GroupAccuracy> groups;
};

/// Printable groups, by column name.
using GroupColumns = std::map<QString, ColumnGroups>;

/// The columns with at most 12 printable values.
GroupColumns listGroupColumns(const Dataset& dataset);

/// Scores one classifier's stored predictions on one split.
Evaluation evaluate(const Dataset& dataset, const Run& run, Classifier classifier, Split split,
                    const GroupColumns& columns = {});

QString getGroupName(const Dataset& dataset, const GroupAccuracy& group);

/// The run's curves. During training, validation accuracy is measured on a sample and without averaging over views. So
/// once the run has ended, each such curve ends at the figure of `evaluate` for the weights that were kept.
std::vector<CurvePoint> getDisplayedCurves(const Dataset& dataset, const Run& run);

} // namespace biaslens
