#include "core/nn/TrainingState.h"

namespace biaslens {

TrainingState& TrainingState::with(const std::vector<Tensor>& tensors)
{
    for (const Tensor& tensor : tensors)
        m_bytes.push_back(at::empty({0}, tensor.options().dtype(at::kByte)).set_(tensor.storage()));
    return *this;
}

TrainingState& TrainingState::with(const Weights& weights)
{
    for (const auto& [name, tensor] : weights)
        with(std::vector{tensor});
    return *this;
}

void TrainingState::save(const TrainingStateStore& store, const std::string& stage) const
{
    std::vector<Tensor> onHost;
    std::ranges::transform(m_bytes, std::back_inserter(onHost), [](const Tensor& bytes) { return bytes.cpu(); });
    onHost.push_back(m_random->state());
    std::vector<std::span<const std::byte>> parts;
    std::ranges::transform(onHost, std::back_inserter(parts), [](const Tensor& bytes) {
        return std::span(static_cast<const std::byte*>(bytes.data_ptr()), bytes.nbytes());
    });
    store.save(stage, parts);
}

void TrainingState::restore(const TrainingStateStore::Parts& parts) const
{
    std::vector<Tensor> targets = m_bytes;
    targets.push_back(m_random->state());
    if (!std::ranges::equal(targets, parts,
                            [](const Tensor& target, const auto& part) { return target.nbytes() == part.size(); }))
        return;
    for (std::size_t i = 0; i < parts.size(); ++i)
        targets[i].copy_(at::from_blob(const_cast<std::byte*>(parts[i].data()), targets[i].sizes(), at::kByte));
    m_random->setState(targets.back());
}

} // namespace biaslens
