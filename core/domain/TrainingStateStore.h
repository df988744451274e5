#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace biaslens {

/// Where the long stages of a run leave their state, so that it can go on after it was cut off. A resumed run starts
/// from the beginning, repeats its short stages exactly, and takes up each long one at the step that was kept.
/// Stages that train side by side call from two threads.
struct TrainingStateStore {
    using Parts = std::vector<std::vector<std::byte>>;

    /// May be left empty. The bytes are valid during the call.
    std::function<void(const std::string& stage, const std::vector<std::span<const std::byte>>& parts)> save;
    std::function<Parts(const std::string& stage)> load = [](const std::string&) { return Parts(); };
    /// Between two states, at least. A state is also kept when the run is stopped.
    double seconds = 5;
};

} // namespace biaslens
