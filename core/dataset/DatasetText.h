#pragma once

#include "core/dataset/Dataset.h"

namespace biaslens {

/// Image counts by class and split.
Table createCountTable(const Dataset& dataset);

/// How the data was interpreted.
QStringList getDatasetNotes(const Dataset& dataset);

/// Problems in the data. These may name files.
QStringList getDatasetWarnings(const Dataset& dataset);

/// Removes each "(--option)" from `message`, for the window, which has controls instead.
QString removeOptionHints(QString message);

} // namespace biaslens
