#pragma once

#include <string>
#include <vector>

namespace biaslens {

inline constexpr const char* noBackbone = "none";

/// Zero and "auto" leave the choice to the method.
struct RunSettings {
    std::string method = "compact";
    std::string network = "auto";
    int size = 0;
    int epochs = 0;
    double learningRate = 0;
    int seed = 0;
    std::string device = "auto";
    int threads = 0;
    std::string backbone = "auto"; ///< auto, none, a name or a directory
    /// The SHA-256 of the weights that `backbone` selected, or `noBackbone`. Empty until a run starts.
    std::string backboneHash;
    std::string bias;                ///< the shortcuts that the user calls biases, separated by commas
    std::vector<std::string> signal; ///< those that the user calls real signal

    bool hasBackbone() const { return !backboneHash.empty() && backboneHash != noBackbone; }
    bool hasUserDecisions() const { return !bias.empty() || !signal.empty(); }
    bool operator==(const RunSettings&) const = default;
};

} // namespace biaslens
