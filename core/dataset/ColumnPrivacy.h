#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// The distinct non-blank values of a metadata column. Spellings that normalizeLabel equates are one value.
struct ColumnValues {
    ColumnValues(const Dataset& dataset, int column, const std::vector<int>& clusterIds);

    static constexpr int maxCountedClusters = 100;

    QStringList texts;              ///< in order of first occurrence
    std::vector<int> clusterCounts; ///< per value: how many clusters have it, up to `maxCountedClusters`
    std::vector<int> valueIndices;  ///< per image: an index into `texts`, or -1 if blank
};

/// Whether the user approved the column, or named it as the site to hold out.
bool isColumnApproved(const DataSource& source, const QString& columnName);

/// Whether the values are all neutral, or the column is of a harmless kind and its values behave accordingly.
bool isColumnHarmless(const QString& columnName, const ColumnValues& values);

/// The number in a stored pseudonym such as "value 3".
std::optional<int> parsePseudonym(const QString& text);

/// Removes the columns that identify patients, and replaces text that is neither harmless nor approved by pseudonyms.
/// Throws UserError if an approved column does not exist. docs/privacy.md states the rules.
void protectColumns(Dataset& dataset);

} // namespace biaslens
