#include "core/backbone/FeatureExtractor.h"

#include "core/backbone/FeatureTensors.h"
#include "core/nn/BufferReuse.h"

#include <ATen/Parallel.h>

namespace biaslens {

FeatureExtractor createFeatureExtractor(const BackboneCheckpoint& checkpoint, const std::string& device)
{
    return [backbone = std::make_shared<VisionTransformer>(checkpoint, chooseDevice(device))](const Pixels& images) {
        const at::NoGradGuard noGradients;
        const BufferReuse reuse;
        FeatureList features;
        const Tensor bytes = toBytes(images, backbone->getDevice());
        for (const Tensor& chunk : bytes.split(bytes.is_cpu() ? 16 * at::get_num_threads() : 64)) {
            const auto [pooled, patches] = computeFeatureTensors(*backbone, toUnitRange(chunk), Precision::Fast);
            const Tensor scales = patches.abs().amax(2, true).div_(127).clamp_min_(1e-12);
            const Tensor values = (patches / scales).round_().to(at::kChar).cpu().contiguous();
            for (std::int64_t row = 0; row < chunk.size(0); ++row) {
                const auto* first = values[row].const_data_ptr<std::int8_t>();
                features.push_back(std::make_shared<ImageFeatures>(
                    ImageFeatures{{first, first + values.stride(0)}, toFloats(scales[row]), toFloats(pooled[row])}));
            }
        }
        return features;
    };
}

} // namespace biaslens
