#pragma once

#include "core/domain/FeatureStore.h"

namespace biaslens {

/// Any thread may call it. On the CPU, an image's features do not depend on the thread count.
using FeatureExtractor = std::function<FeatureList(const Pixels& images)>;

/// `device` is auto, cpu or cuda.
FeatureExtractor createFeatureExtractor(const BackboneCheckpoint& checkpoint, const std::string& device);

} // namespace biaslens
