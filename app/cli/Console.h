#pragma once

#include <QString>

namespace biaslens {

/// A line on standard error.
void printMessage(const QString& message);

/// Like `printMessage`, but drops lines that come too quickly to read.
void tellProgress(const QString& message);
void printProgress(const QString& activity, qint64 done, qint64 total);

} // namespace biaslens
