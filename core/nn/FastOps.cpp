#include "core/nn/FastOps.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/csrc/autograd/custom_function.h>

namespace biaslens {
namespace {

struct BernoulliLoss : torch::autograd::Function<BernoulliLoss> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& logits, const Tensor& targets)
    {
        // softplus(z) − t·z, with softplus(z) = max(z, 0) − log sigmoid(|z|), which is safe at both ends.
        const Tensor z = logits.flatten();
        Tensor sizes = z.abs();
        const Tensor linear = (sizes.sum() + z.sum()) / 2 - z.dot(targets.flatten());
        context->save_for_backward({logits, targets});
        return (linear - sizes.sigmoid_().log_().sum()) / z.numel();
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        return {saved[0].sigmoid().sub_(saved[1]).mul_(gradients[0] / saved[0].numel()), Tensor()};
    }
};

struct FastLinear : torch::autograd::Function<FastLinear> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& x, const Tensor& weight,
                          const Tensor& offset)
    {
        context->save_for_backward({x, weight});
        return timesTransposed(x, weight, offset);
    }

    static torch::autograd::variable_list backward(torch::autograd::AutogradContext* context,
                                                   const torch::autograd::variable_list& gradients)
    {
        const auto saved = context->get_saved_variables();
        return {context->needs_input_grad(0) ? timesTransposed(gradients[0], saved[1].t()) : Tensor(),
                timesTransposed(gradients[0].t(), saved[0].contiguous().t()), gradients[0].sum(0)};
    }
};

} // namespace

at::ScalarType getFastPrecision(at::Device device)
{
#if defined(__x86_64__) && defined(__GNUC__)
    const bool onCpu = __builtin_cpu_supports("avx512bf16");
#else
    const bool onCpu = false;
#endif
    const bool native = device.is_cpu() ? onCpu : at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8();
    return native ? at::kBFloat16 : at::kFloat;
}

bool suitsOneDnn(const Tensor& x)
{
    return x.is_cpu() && at::hasMKLDNN() && x.scalar_type() == at::kFloat && x.size(0) >= 16;
}

Tensor timesTransposed(const Tensor& a, const Tensor& b, const Tensor& offset)
{
    static const auto linear = c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
    torch::jit::Stack stack{
        a, b, offset.defined() ? c10::IValue(offset) : c10::IValue(), "none", c10::List<std::optional<at::Scalar>>(),
        ""};
    linear.callBoxed(stack);
    return stack.front().toTensor();
}

Tensor fastLinear(const Tensor& x, const Tensor& weight, const Tensor& offset)
{
    return suitsOneDnn(x) && weight.numel() >= 10'000 ? FastLinear::apply(x, weight, offset)
                                                      : at::linear(x, weight, offset);
}

Tensor convOfDoubled(const Tensor& x, const Tensor& weight, const Tensor& offset)
{
    // Neighbouring taps read the same pixel, so they add up, to a transposed 4 × 4 kernel.
    const Tensor kernels = at::avg_pool2d(weight, 2, 1, 1, false, true, 1).flip({2, 3}).transpose(0, 1);
    return at::conv_transpose2d(x, kernels, offset, 2, 1);
}

Tensor bernoulliLoss(const Tensor& logits, const Tensor& targets)
{
    return BernoulliLoss::apply(logits, targets);
}

} // namespace biaslens
