#pragma once

#include "core/nn/Method.h"

namespace biaslens {

/// Some of the training images. They stay on the device if they fit the budget, and are read batch by batch if not.
class Samples {
public:
    Samples() = default;
    /// `indices` are into the training data. Images are made `imageSize` wide, then averaged down to `targetSize`.
    Samples(const TaskContext& context, const Tensor& indices, int imageSize, int targetSize, std::int64_t budgetBytes);

    std::int64_t count() const { return labels.size(0); }
    Tensor bytes(const Tensor& batch) const;
    Tensor images(const Tensor& batch) const { return toUnitRange(bytes(batch)); }
    /// Every position, in order.
    Tensor all() const { return at::arange(count(), labels.options()); }

    Tensor labels;
    Tensor indices;

private:
    Tensor read(const Tensor& batch) const;

    const Task* m_task = nullptr;
    int m_imageSize = 0;
    int m_targetSize = 0;
    Tensor m_bytes;
};

/// The only resampling from the working size to a network's input size. Two methods would differ in sharpness, which a
/// network would learn as signal.
Tensor downsampleImages(const Tensor& images, std::int64_t imageSize);

} // namespace biaslens
