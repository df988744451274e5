#pragma once

#include "core/listing/Listing.h"

namespace biaslens {

/// A table's path for each split that has one.
using SplitTables = QMap<Split, QString>;

/// Finds train.csv, val.csv and test.csv in `directory`, under any of the splits' names and in any table format. Empty
/// unless there is a training table.
SplitTables findSplitTables(const QString& directory);

/// The same for one table in each split's directory, such as train/metadata.jsonl. `files` are relative to `directory`.
SplitTables findNestedSplitTables(const QString& directory, const QStringList& files);

/// Lists all of `tables`. A validation or test table without labels is left out, with a note. Throws UserError.
Listing listSplitTables(const DataSource& source, const SplitTables& tables, Labels labels, const Progress& progress);

/// Appends the images of `part` to `listing` as its validation or test set. Throws UserError if it has a test set
/// already.
void appendSplit(Listing& listing, Listing part, Split split);

} // namespace biaslens
