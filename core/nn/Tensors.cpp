#include "core/nn/Tensors.h"

#include "core/domain/Message.h"

#include <ATen/Parallel.h>

namespace biaslens {
namespace {

// OpenMP's idle threads would spin for 200 ms, which makes training several times slower while another program keeps a
// core busy. Under 2 ms, waking them costs a quarter of the speed. OpenMP reads this at its first use.
#ifdef __unix__
const int spinningIsBrief = setenv("KMP_BLOCKTIME", "2", 0);
#endif

} // namespace

Weights cloneDetached(const Weights& weights)
{
    Weights copy;
    for (const auto& [name, tensor] : weights)
        copy[name] = tensor.detach().clone();
    return copy;
}

std::vector<Tensor> collectParameters(const Weights& weights, const std::string& prefix)
{
    std::vector<Tensor> parameters;
    for (const auto& [name, tensor] : weights)
        if (tensor.requires_grad() && name.starts_with(prefix))
            parameters.push_back(tensor);
    return parameters;
}

void insertWithPrefix(Weights& whole, const std::string& prefix, const Weights& part)
{
    // In the layout that `fromArrays` gives, so that a reopened model rounds as the trained one did.
    for (const auto& [name, tensor] : part)
        whole[std::string(prefix).append(".").append(name)] =
            tensor.contiguous(tensor.dim() == 4 ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::Contiguous);
}

WeightArrays toArrays(const Weights& weights)
{
    WeightArrays arrays;
    for (const auto& [name, tensor] : weights)
        arrays[name] = {tensor.sizes().vec(), toFloats(tensor)};
    return arrays;
}

Weights fromArrays(const WeightArrays& arrays, at::Device device)
{
    Weights weights;
    for (const auto& [name, array] : arrays) {
        const Tensor tensor = at::tensor(array.values).view(array.shape).to(device);
        weights[name] = tensor.dim() == 4 ? tensor.contiguous(at::MemoryFormat::ChannelsLast) : tensor;
    }
    return weights;
}

bool isCudaAvailable()
{
    return at::hasCUDA();
}

at::Device chooseDevice(const std::string& name)
{
    if (name != "auto" && name != "cpu" && name != "cuda")
        throw std::invalid_argument(Message::tr("The device must be auto, cpu or cuda."));
    if (name == "cuda" && !isCudaAvailable())
        throw std::invalid_argument(
            Message::tr("No CUDA device can be used: there is no NVIDIA driver, or this libtorch was "
                        "built for the CPU only. Choose the device auto or cpu."));
    return name != "cpu" && isCudaAvailable() ? at::Device(at::kCUDA, 0) : at::Device(at::kCPU);
}

void setThreadCount(int threads)
{
    // Asking first also runs this thread's lazy set-up, which would otherwise undo the choice later.
    static const int cores = at::get_num_threads();
    const int requested = threads > 0 ? threads : cores;
    if (at::get_num_threads() != requested)
        at::set_num_threads(requested);
    // Threads that OpenMP starts from here inherit this. Denormals make late epochs several times slower.
    at::Context::setFlushDenormal(true);
}

Tensor toBytes(Pixels pixels, at::Device device)
{
    const auto owner = std::make_shared<Pixels>(std::move(pixels));
    return at::from_blob(
               owner->values.data(), {owner->count(), owner->imageSize, owner->imageSize, owner->channels},
               [owner](void*) {}, at::kByte)
        .to(device);
}

Tensor toUnitRange(const Tensor& bytes)
{
    return bytes.to(at::kFloat).mul_(1.0 / 255).permute({0, 3, 1, 2});
}

Tensor fromUnitRange(const Tensor& images)
{
    return (images.permute({0, 2, 3, 1}) * 255).round_().to(at::kByte).contiguous();
}

std::int64_t getChunkSize(std::int64_t imageSize)
{
    return std::max<std::int64_t>(4, (1 << 18) / (imageSize * imageSize));
}

Tensor toTensor(const std::vector<int>& values, at::Device device)
{
    return at::tensor(values).to(device, at::kLong);
}

std::vector<int> toInts(const Tensor& tensor)
{
    const Tensor host = tensor.to(at::kCPU, at::kInt).contiguous();
    return {host.data_ptr<int>(), host.data_ptr<int>() + host.numel()};
}

std::vector<float> toFloats(const Tensor& tensor)
{
    const Tensor host = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {host.data_ptr<float>(), host.data_ptr<float>() + host.numel()};
}

std::vector<std::vector<float>> toRows(const Tensor& tensor)
{
    std::vector<std::vector<float>> rows;
    std::ranges::transform(tensor.cpu().unbind(), std::back_inserter(rows), toFloats);
    return rows;
}

Random::Random(int seed, at::Device device)
    : m_generator(at::globalContext().defaultGenerator(device).clone()),
      m_hostGenerator(device.is_cpu() ? m_generator : at::globalContext().defaultGenerator(at::kCPU).clone()),
      m_options(device)
{
    m_generator.set_current_seed(seed);
    m_hostGenerator.set_current_seed(seed);
}

Tensor Random::uniform(at::IntArrayRef shape, double low, double high)
{
    return at::empty(shape, m_options).uniform_(low, high, m_generator);
}

Tensor Random::normal(at::IntArrayRef shape)
{
    return at::randn(shape, m_generator, m_options);
}

Tensor Random::integers(at::IntArrayRef shape, std::int64_t limit)
{
    return at::randint(limit, shape, m_generator, m_options.dtype(at::kLong));
}

std::vector<int> Random::hostIntegers(std::int64_t count, std::int64_t limit)
{
    return toInts(at::randint(limit, {count}, m_hostGenerator, at::kLong));
}

Tensor Random::permutation(std::int64_t count)
{
    return at::randperm(count, m_generator, m_options.dtype(at::kLong));
}

Tensor Random::draw(const Tensor& weights, std::int64_t count)
{
    return at::multinomial(weights.to(at::kDouble), count, true, m_generator);
}

} // namespace biaslens
