#pragma once

#include "core/domain/OperatorGraph.h"

#include <array>
#include <map>
#include <string>

namespace biaslens {

/// The architecture and input normalization of a DINOv2 checkpoint.
struct BackboneConfig {
    int hiddenSize = 0;
    int layerCount = 0;
    int headCount = 0;
    int patchSize = 0;
    int registerCount = 0;
    double layerNormEpsilon = 1e-6;
    bool usesSwiGlu = false;
    std::array<float, 3> channelMeans{0.485F, 0.456F, 0.406F};
    std::array<float, 3> channelDeviations{0.229F, 0.224F, 0.225F};
};

struct BackboneCheckpoint {
    std::string name;
    std::string sha256; ///< of the weights file, in hexadecimal
    BackboneConfig config;
    std::map<std::string, WeightArray> weights; ///< under the names of Hugging Face's Dinov2Model
};

} // namespace biaslens
