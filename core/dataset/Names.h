#pragma once

#include "core/common/SplitNames.h"
#include "core/dataset/Dataset.h"

namespace biaslens {

// What the words in users' tables and folders stand for.

/// Equal for "Tumour" and "tumour ", and for "1" and "1.0".
QString normalizeLabel(const QString& label);

/// Empty, a missing-value marker of R or pandas, or a spreadsheet's error value.
bool isBlank(const QString& cell);

/// A column's name in lower case, without spaces and punctuation.
QString normalizeColumnName(const QString& column);

/// The folder's or table's name, unless that is just "train".
QString getDatasetName(const QString& path);

} // namespace biaslens
