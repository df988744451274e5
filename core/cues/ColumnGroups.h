#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// Images grouped by a value. Numbers with many distinct values are binned into quintiles.
struct ColumnGroups {
    QStringList names;
    std::vector<int> imageGroups;
    bool isBinned = false;

    ColumnGroups() = default;
    explicit ColumnGroups(const std::vector<QString>& values);
};

/// By the stored values of the first `imageCount` images.
ColumnGroups groupByColumn(const Dataset& dataset, int column, std::size_t imageCount);

/// Of all images, with names that a report or figure may print (see `getPrintableValues`). Empty unless there are 2 to
/// 30 groups.
ColumnGroups groupByPrintableValues(const Dataset& dataset, int column);

ColumnGroups groupByLabel(const Dataset& dataset);

} // namespace biaslens
