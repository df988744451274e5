#include "core/nn/Layers.h"

#include "core/domain/Message.h"
#include "core/nn/FastOps.h"
#include "core/nn/Winograd.h"

namespace biaslens {

Layers::Layers(const Weights* weights, Weights* growing, Random* random)
    : m_weights(weights), m_growing(growing), m_random(random)
{
}

Layers Layers::training(Weights& weights, Random& random)
{
    return {&weights, &weights, &random};
}

Layers Layers::evaluating(const Weights& weights)
{
    return {&weights, nullptr, nullptr};
}

Layers Layers::operator[](const std::string& name) const
{
    Layers inner = *this;
    inner.m_prefix += name + '.';
    return inner;
}

bool Layers::isEmpty() const
{
    const auto first = m_weights->lower_bound(m_prefix);
    return first == m_weights->end() || !first->first.starts_with(m_prefix);
}

Tensor Layers::inFastPrecision(const Tensor& images) const
{
    return images.to(isTraining() ? getFastPrecision(images.device()) : at::kFloat)
        .contiguous(at::MemoryFormat::ChannelsLast);
}

Tensor Layers::stored(const std::string& name) const
{
    const auto found = m_weights->find(m_prefix + name);
    if (found == m_weights->end())
        throw std::runtime_error(Message::tr("The run's weights are incomplete. This one is missing:") +
                                 ('\n' + m_prefix) + name);
    return found->second;
}

Tensor Layers::storedOr(const std::string& name, const std::function<Tensor()>& create) const
{
    if (m_growing && !m_growing->contains(m_prefix + name))
        m_growing->emplace(m_prefix + name, create());
    return stored(name);
}

Tensor Layers::parameter(const std::string& name, at::IntArrayRef shape, double bound) const
{
    return storedOr(name, [&] {
        const auto layout = shape.size() == 4 ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::Contiguous;
        return m_random->uniform(shape, -bound, bound).clone(layout).requires_grad_();
    });
}

// Both start as PyTorch's own layers do, within ±1 / sqrt(inputs).
Tensor Layers::linear(const Tensor& x, std::int64_t outputs) const
{
    const double bound = 1 / std::sqrt(x.size(1));
    const Tensor weight = parameter("weight", {outputs, x.size(1)}, bound);
    const Tensor offsets = parameter("offset", {outputs}, bound);
    return fastLinear(x, weight, offsets);
}

std::pair<Tensor, Tensor> Layers::convWeights(const Tensor& x, std::int64_t outputs, int kernel, bool offset) const
{
    const double bound = 1 / std::sqrt(x.size(1) * kernel * kernel);
    const Tensor weight = parameter("weight", {outputs, x.size(1), kernel, kernel}, bound).to(x.scalar_type());
    return {weight, offset ? parameter("offset", {outputs}, bound).to(x.scalar_type()) : Tensor()};
}

Tensor Layers::conv(const Tensor& x, std::int64_t outputs, int kernel, int stride, bool offset) const
{
    const auto [weight, offsets] = convWeights(x, outputs, kernel, offset);
    if (stride == 1 && !offset && suitsWinograd(x, weight))
        return winogradConv(x, weight, false);
    return at::conv2d(x, weight, offsets, stride, (kernel - 1) / 2);
}

Tensor Layers::doubledConv(const Tensor& x, std::int64_t outputs, bool offset) const
{
    const auto [weight, offsets] = convWeights(x, outputs, 3, offset);
    if (!offset && suitsWinograd(x, weight))
        return winogradConv(x, weight, true);
    if (isTraining())
        return convOfDoubled(x, weight, offsets);
    const Tensor doubled = at::upsample_nearest2d(x, {2 * x.size(2), 2 * x.size(3)});
    return at::conv2d(doubled.contiguous(at::MemoryFormat::ChannelsLast), weight, offsets, 1, 1);
}

Tensor Layers::batchNorm(const Tensor& x) const
{
    const auto filled = [&](const std::string& name, double value, bool learned) {
        return storedOr(
            name, [&] { return at::full({x.size(1)}, value, x.options().dtype(at::kFloat)).requires_grad_(learned); });
    };
    return at::batch_norm(x, filled("gain", 1, true), filled("shift", 0, true), filled("mean", 0, false),
                          filled("variance", 1, false), isTraining(), 0.1, 1e-5, true);
}

Tensor Layers::convNorm(const Tensor& x, std::int64_t outputs, int kernel, int stride) const
{
    return batchNorm(conv(x, outputs, kernel, stride, false));
}

} // namespace biaslens
