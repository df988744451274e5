#pragma once

#include "app/cli/Options.h"

namespace biaslens {

/// Options that select the files of a table.
void addFileOptions(CLI::App* command, DataSource& source);

/// The file options, and those that determine labels, patients and the split.
void addSourceOptions(CLI::App* command, DataSource& source);

} // namespace biaslens
