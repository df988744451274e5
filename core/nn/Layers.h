#pragma once

#include "core/nn/Tensors.h"

namespace biaslens {

/// Applies layers whose weights live in a flat table, under names such as "decoder.up1.weight". A network is then one
/// function, and a snapshot is a copy of the table. A training pass creates the weights that it does not find.
class Layers {
public:
    static Layers training(Weights& weights, Random& random);
    static Layers evaluating(const Weights& weights);

    Layers operator[](const std::string& name) const;
    bool isTraining() const { return m_random != nullptr; }
    /// While training only.
    Random& random() const { return *m_random; }
    /// Whether no weight has this prefix.
    bool isEmpty() const;

    /// Channels-last; and bfloat16 while training on a processor or GPU that multiplies those natively. Convolutions
    /// follow their input's precision, and weights stay float.
    Tensor inFastPrecision(const Tensor& images) const;

    Tensor linear(const Tensor& x, std::int64_t outputs) const;
    /// Pads so that the map shrinks by the stride alone.
    Tensor conv(const Tensor& x, std::int64_t outputs, int kernel, int stride = 1, bool offset = true) const;
    /// Doubles the map by repeating pixels, then convolves it 3 × 3.
    Tensor doubledConv(const Tensor& x, std::int64_t outputs, bool offset) const;
    Tensor batchNorm(const Tensor& x) const;
    /// A convolution without offset, then batch normalisation.
    Tensor convNorm(const Tensor& x, std::int64_t outputs, int kernel = 3, int stride = 1) const;

    /// A parameter that starts uniform within ±bound.
    Tensor parameter(const std::string& name, at::IntArrayRef shape, double bound) const;
    /// A tensor that must be there already.
    Tensor stored(const std::string& name) const;

private:
    Layers(const Weights* weights, Weights* growing, Random* random);
    /// The kernels, and the offsets if `offset` is set.
    std::pair<Tensor, Tensor> convWeights(const Tensor& x, std::int64_t outputs, int kernel, bool offset) const;
    Tensor storedOr(const std::string& name, const std::function<Tensor()>& create) const;

    const Weights* m_weights;
    Weights* m_growing;
    Random* m_random;
    std::string m_prefix;
};

} // namespace biaslens
