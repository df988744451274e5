#pragma once

#include "core/domain/Split.h"

#include <QString>

#include <optional>

namespace biaslens {

/// The split that a word such as "val" or "test_images" denotes in a split column or as a directory name.
std::optional<Split> parseSplit(const QString& word);

} // namespace biaslens
