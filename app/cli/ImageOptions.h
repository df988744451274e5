#pragma once

#include "app/cli/Options.h"

namespace biaslens {

/// Options that determine how files are decoded at import.
void addReadOptions(CLI::App* command, ReadOptions& options);

/// The subset that `preview` also takes.
void addTileOptions(CLI::App* command, ReadOptions& options);

} // namespace biaslens
