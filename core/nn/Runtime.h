#pragma once

namespace biaslens {

// The part of core/nn that needs no libtorch header.

/// Prepares the calling thread for work with models. A `threads` of 0 means one per core.
void setThreadCount(int threads);

bool isCudaAvailable();

} // namespace biaslens
