#pragma once

#include "core/domain/Model.h"
#include "core/nn/Runtime.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace biaslens {

using at::Tensor;

/// Every tensor of a model by name. Those that require gradients are its parameters.
using Weights = std::map<std::string, Tensor>;

Weights cloneDetached(const Weights& weights);
std::vector<Tensor> collectParameters(const Weights& weights, const std::string& prefix = {});
/// Adds `part` to `whole`, with its names under "prefix.".
void insertWithPrefix(Weights& whole, const std::string& prefix, const Weights& part);
WeightArrays toArrays(const Weights& weights);
Weights fromArrays(const WeightArrays& arrays, at::Device device);

/// Throws std::invalid_argument if the device is unknown or absent.
at::Device chooseDevice(const std::string& name);

/// Bytes as N × H × W × C, which takes over the buffer.
Tensor toBytes(Pixels pixels, at::Device device);
/// From those bytes to N × C × H × W from 0 to 1, still channels-last in memory.
Tensor toUnitRange(const Tensor& bytes);
Tensor fromUnitRange(const Tensor& images);
/// How many images to work on at once, so that activations stay in the cache and memory is bounded at any size.
std::int64_t getChunkSize(std::int64_t imageSize);
Tensor toTensor(const std::vector<int>& values, at::Device device);
std::vector<int> toInts(const Tensor& tensor);
std::vector<float> toFloats(const Tensor& tensor);
std::vector<std::vector<float>> toRows(const Tensor& tensor);

/// One run's random numbers, so that nothing else in the process can change a run.
class Random {
public:
    Random(int seed, at::Device device);

    Tensor uniform(at::IntArrayRef shape, double low = 0, double high = 1);
    Tensor normal(at::IntArrayRef shape);
    Tensor integers(at::IntArrayRef shape, std::int64_t limit);
    /// Without waiting for a GPU.
    std::vector<int> hostIntegers(std::int64_t count, std::int64_t limit);
    Tensor permutation(std::int64_t count);
    /// Indices drawn with replacement, in proportion to `weights`.
    Tensor draw(const Tensor& weights, std::int64_t count);

    Tensor state() const { return m_generator.get_state(); }
    void setState(const Tensor& state) { m_generator.set_state(state); }

private:
    at::Generator m_generator;
    at::Generator m_hostGenerator; ///< on the CPU, the same one
    at::TensorOptions m_options;
};

} // namespace biaslens
