#pragma once

#include <functional>

namespace biaslens {

/// Calls `work` for each index below `count`, on all cores. The first exception is thrown again here.
void parallelFor(int count, const std::function<void(int)>& work);

} // namespace biaslens
