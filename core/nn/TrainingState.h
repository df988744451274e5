#pragma once

#include "core/domain/TrainingStateStore.h"
#include "core/nn/Tensors.h"

namespace biaslens {

/// Everything that a stage's steps change. Tensors must be changed in place, and values must outlive this.
class TrainingState {
public:
    /// By default, a stage is short enough to be repeated.
    TrainingState() = default;
    explicit TrainingState(Random& random) : m_random(&random) {}

    bool isUsed() const { return m_random != nullptr; }

    TrainingState& with(const std::vector<Tensor>& tensors);
    TrainingState& with(const Weights& weights);
    template <typename Plain>
    TrainingState& withValue(Plain& value)
    {
        static_assert(std::is_trivially_copyable_v<Plain>);
        return with(std::vector{at::from_blob(&value, {sizeof value}, at::kByte)});
    }

    void save(const TrainingStateStore& store, const std::string& stage) const;
    /// Changes nothing if the parts do not fit, as when they are from another kind of device.
    void restore(const TrainingStateStore::Parts& parts) const;

private:
    Random* m_random = nullptr;
    std::vector<Tensor> m_bytes;
};

} // namespace biaslens
