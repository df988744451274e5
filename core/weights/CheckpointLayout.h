#pragma once

#include "core/domain/BackboneCheckpoint.h"

#include <QString>

namespace biaslens {

inline const QString backboneConfigFileName = "config.json";
inline const QString backboneWeightsFileName = "model.safetensors";

struct ExpectedTensor {
    std::string name;
    std::vector<std::int64_t> shape;
    bool isStored = true; ///< false for a bias that `qkv_bias` disables, which is all zeros
};

/// What the configuration files of a checkpoint declare.
struct CheckpointLayout {
    BackboneConfig config;
    std::vector<ExpectedTensor> tensors; ///< all that the forward pass reads
};

/// Reads config.json and, if it exists, preprocessor_config.json. Throws UserError.
CheckpointLayout readCheckpointLayout(const QString& directory);

} // namespace biaslens
