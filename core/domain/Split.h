#pragma once

#include <cstdint>

namespace biaslens {

/// Stored in project files by number.
enum class Split : std::uint8_t { Training = 0, Validation = 1, Test = 2 };

} // namespace biaslens
