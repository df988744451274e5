#pragma once

#include "core/dataset/Table.h"

namespace biaslens {

/// Parses JSON Lines, or one JSON array of objects. Each object is a row. Nested keys are joined by ".", and the
/// elements of an array by "|". `path` is for messages. Throws UserError.
Table parseJsonTable(const QByteArray& text, const QString& path);

} // namespace biaslens
