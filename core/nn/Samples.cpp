#include "core/nn/Samples.h"

#include "core/nn/TrainingLoop.h"

namespace biaslens {

Samples::Samples(const TaskContext& context, const Tensor& indices, int imageSize, int targetSize,
                 std::int64_t budgetBytes)
    : labels(toTensor(context.task.labels, context.device).index_select(0, indices)), indices(indices),
      m_task(&context.task), m_imageSize(imageSize), m_targetSize(targetSize)
{
    if (count() * targetSize * targetSize * context.task.channels > budgetBytes)
        return;
    m_bytes = at::empty({count(), targetSize, targetSize, context.task.channels}, indices.options().dtype(at::kByte));
    std::int64_t done = 0;
    for (const Tensor& part : all().split(getChunkSize(imageSize))) {
        context.loop.yield();
        m_bytes.narrow(0, done, part.size(0)).copy_(read(part));
        done += part.size(0);
    }
}

Tensor Samples::bytes(const Tensor& batch) const
{
    return m_bytes.defined() ? m_bytes.index_select(0, batch) : read(batch);
}

Tensor Samples::read(const Tensor& batch) const
{
    Tensor bytes = toBytes(m_task->load(toInts(indices.index_select(0, batch)), m_imageSize), indices.device());
    return m_targetSize == m_imageSize ? bytes
                                       : fromUnitRange(downsampleImages(toUnitRange(bytes), m_targetSize)).contiguous();
}

Tensor downsampleImages(const Tensor& images, std::int64_t imageSize)
{
    return images.size(2) == imageSize ? images : at::adaptive_avg_pool2d(images, {imageSize, imageSize});
}

} // namespace biaslens
