#include "core/nn/Tracing.h"

#include "core/domain/Message.h"

#include <ATen/core/ivalue.h>
#include <ATen/record_function.h>
#include <c10/util/ScopeExit.h>

#include <set>

namespace biaslens {
namespace {

using Numbers = std::vector<std::int64_t>;

struct Call {
    std::string name; ///< without "aten::" and the mark of working in place
    std::vector<c10::IValue> arguments;
    std::vector<c10::IValue> results;
};

// libtorch's callbacks are plain functions. Calls keep their tensors alive, so an address names one tensor.
thread_local std::vector<Call> recordedCalls;
thread_local int callDepth = 0;

std::unique_ptr<at::ObserverContext> onCallStart(const at::RecordFunction& call)
{
    if (callDepth++ == 0) {
        std::string name = std::string(call.name()).substr(std::strlen("aten::"));
        recordedCalls.push_back({name.ends_with('_') ? name.substr(0, name.size() - 1) : name,
                                 std::vector<c10::IValue>(call.inputs().begin(), call.inputs().end())});
    }
    return nullptr;
}

void onCallEnd(const at::RecordFunction& call, at::ObserverContext*)
{
    if (--callDepth == 0)
        recordedCalls.back().results = call.outputs();
}

class Translator {
public:
    explicit Translator(const Tensor& example) : m_names{{example.unsafeGetTensorImpl(), OperatorGraph::input}} {}

    void translate(const Call& call)
    {
        if (!std::ranges::any_of(call.arguments, [&](const c10::IValue& value) { return varies(value); }))
            return;
        m_call = &call;
        if (call.name != "chunk") {
            const std::string name = getValue(call.name);
            m_names[result().unsafeGetTensorImpl()] = name;
            return;
        }
        std::int64_t start = 0;
        for (const Tensor& part : call.results.at(0).toTensorVector()) {
            m_names[part.unsafeGetTensorImpl()] = sliced(operand(0), whole(2), start, start + part.size(whole(2)), 1);
            start += part.size(whole(2));
        }
    }

    OperatorGraph finish(const Tensor& output)
    {
        m_graph.add({"Identity", {getName(output)}, {}, OperatorGraph::output});
        return m_graph;
    }

private:
    bool varies(const c10::IValue& value) const
    {
        if (value.isTensorList())
            return std::ranges::any_of(value.toTensorVector(), [&](const Tensor& part) { return varies(part); });
        return value.isTensor() && m_names.contains(value.toTensor().unsafeGetTensorImpl());
    }
    std::string getName(const Tensor& tensor)
    {
        return varies(tensor) ? m_names.at(tensor.unsafeGetTensorImpl())
                              : m_graph.constant({tensor.sizes().vec(), toFloats(tensor)});
    }

    const c10::IValue& argument(int index) const { return m_call->arguments.at(index); }
    Tensor result() const { return m_call->results.at(0).toTensor(); }
    std::int64_t whole(int index) const { return argument(index).toInt(); }
    Numbers wholes(int index) const { return argument(index).toIntVector(); }
    /// For height and width, of which libtorch may name just one.
    Numbers pair(int index) const { return {wholes(index).front(), wholes(index).back()}; }
    std::string operand(int index)
    {
        return argument(index).isTensor() ? getName(argument(index).toTensor())
                                          : m_graph.constant({{}, {argument(index).toScalar().toFloat()}});
    }

    std::string sliced(const std::string& value, std::int64_t axis, std::int64_t start, std::int64_t end,
                       std::int64_t step)
    {
        return m_graph.add({"Slice",
                            {value, m_graph.integers({start}), m_graph.integers({end}), m_graph.integers({axis}),
                             m_graph.integers({step})}});
    }
    std::string flipped(const std::string& value, std::int64_t axis) { return sliced(value, axis, -1, INT32_MIN, -1); }
    std::string reshaped(const Numbers& shape)
    {
        return m_graph.add({"Reshape", {operand(0), m_graph.integers(shape)}});
    }

    /// Resizing is linear and works on each axis alone, so resizing an identity matrix gives its weights.
    std::string resizedLike(const std::function<Tensor(const Tensor&, at::IntArrayRef)>& resize)
    {
        const std::int64_t from = argument(0).toTensor().size(2);
        const Tensor weights = resize(at::eye(from).view({1, 1, from, from}), {result().size(2), from})[0][0];
        return m_graph.add({"MatMul", {m_graph.add({"MatMul", {getName(weights), operand(0)}}), getName(weights.t())}});
    }

    std::string addScalar(double value) { return m_graph.constant({{}, {static_cast<float>(value)}}); }

    std::string multiply(const std::string& value, double factor)
    {
        return m_graph.add({"Mul", {value, addScalar(factor)}});
    }

    /// Over the last axis. Operator set 13 has no such operator.
    std::string addLayerNorm()
    {
        const auto average = [this](const std::string& value) {
            return m_graph.add({"ReduceMean", {value}, {{"axes", Numbers{-1}}}});
        };
        const std::string centred = m_graph.add({"Sub", {operand(0), average(operand(0))}});
        const std::string variance = average(m_graph.add({"Mul", {centred, centred}}));
        const std::string deviation =
            m_graph.add({"Sqrt", {m_graph.add({"Add", {variance, addScalar(argument(4).toDouble())}})}});
        std::string normalized = m_graph.add({"Div", {centred, deviation}});
        if (!argument(2).isTensor() || !argument(2).toTensor().defined())
            return normalized;
        return m_graph.add({"Add", {m_graph.add({"Mul", {normalized, operand(2)}}), operand(3)}});
    }

    /// Without a mask, on batch × heads × tokens × channels.
    std::string addAttention()
    {
        const std::string queries = multiply(operand(0), 1 / std::sqrt(argument(0).toTensor().size(3)));
        const std::string keys = m_graph.add({"Transpose", {operand(1)}, {{"perm", Numbers{0, 1, 3, 2}}}});
        const std::string attention =
            m_graph.add({"Softmax", {m_graph.add({"MatMul", {queries, keys}})}, {{"axis", 3}}});
        return m_graph.add({"MatMul", {attention, operand(2)}});
    }

    std::string getLayerValue(const std::string& name)
    {
        if (name == "linear")
            return m_graph.add({"Gemm", {operand(0), operand(1), operand(2)}, {{"transB", 1}}});
        if (name == "conv2d") {
            std::vector inputs{operand(0), operand(1)};
            if (argument(2).isTensor() && argument(2).toTensor().defined())
                inputs.push_back(operand(2));
            const Numbers pads = pair(4);
            return m_graph.add(
                {"Conv", inputs, {{"strides", pair(3)}, {"pads", Numbers{pads[0], pads[1], pads[0], pads[1]}}}});
        }
        if (name == "batch_norm")
            return m_graph.add({"BatchNormalization",
                                {operand(0), operand(1), operand(2), operand(3), operand(4)},
                                {{"epsilon", static_cast<float>(argument(7).toDouble())}}});
        if (name == "max_pool2d" && result().size(2) == 1)
            return m_graph.add({"GlobalMaxPool", {operand(0)}});
        if (name == "avg_pool2d")
            return m_graph.add(
                {"AveragePool",
                 {operand(0)},
                 {{"kernel_shape", pair(1)}, {"strides", pair(2)}, {"ceil_mode", argument(4).toBool() ? 1 : 0}}});
        if (name == "adaptive_avg_pool2d")
            return resizedLike([](const Tensor& image, auto size) { return at::adaptive_avg_pool2d(image, size); });
        if (name == "upsample_bilinear2d")
            return resizedLike(
                [](const Tensor& image, auto size) { return at::upsample_bilinear2d(image, size, false); });
        if (name == "upsample_bicubic2d")
            return resizedLike(
                [](const Tensor& image, auto size) { return at::upsample_bicubic2d(image, size, false); });
        if (name == "layer_norm")
            return addLayerNorm();
        if (name == "scaled_dot_product_attention")
            return addAttention();
        if (name == "gelu") {
            const std::string erf = m_graph.add({"Erf", {multiply(operand(0), std::sqrt(0.5))}});
            return m_graph.add({"Mul", {multiply(operand(0), 0.5), m_graph.add({"Add", {erf, addScalar(1)}})}});
        }
        if (name == "silu")
            return m_graph.add({"Mul", {operand(0), m_graph.add({"Sigmoid", {operand(0)}})}});
        if (name == "mean" || name == "amax")
            return m_graph.add({name == "mean" ? "ReduceMean" : "ReduceMax",
                                {operand(0)},
                                {{"axes", wholes(1)}, {"keepdims", argument(2).toBool() ? 1 : 0}}});
        if (name == "softmax")
            return m_graph.add({"Softmax", {operand(0)}, {{"axis", whole(1)}}});
        throw std::runtime_error(Message::tr("This network cannot be exported, because of this operation:") +
                                 ('\n' + name));
    }

    std::string getShapeValue(const std::string& name)
    {
        if (name == "view" || name == "reshape")
            return reshaped(wholes(1));
        if (name == "flatten" && whole(2) == -1) {
            Numbers shape(whole(1), 0);
            shape.push_back(-1);
            return reshaped(shape);
        }
        if (name == "permute")
            return m_graph.add({"Transpose", {operand(0)}, {{"perm", wholes(1)}}});
        if (name == "unsqueeze")
            return m_graph.add({"Unsqueeze", {operand(0), m_graph.integers({whole(1)})}});
        if (name == "select")
            return m_graph.add({"Gather", {operand(0), m_graph.integers({whole(2)}, true)}, {{"axis", whole(1)}}});
        if (name == "index_select") {
            const std::vector<int> indices = toInts(argument(2).toTensor());
            return m_graph.add(
                {"Gather", {operand(0), m_graph.integers({indices.begin(), indices.end()})}, {{"axis", whole(1)}}});
        }
        if (name == "slice")
            return sliced(operand(0), whole(1), whole(2), argument(3).isNone() ? INT32_MAX : whole(3), whole(4));
        if (name == "flip" && wholes(1).size() == 1)
            return flipped(operand(0), wholes(1)[0]);
        if (name == "rot90" && whole(1) % 2 == 1)
            return m_graph.add(
                {"Transpose", {flipped(operand(0), whole(1) == 1 ? 3 : 2)}, {{"perm", Numbers{0, 1, 3, 2}}}});
        if (name != "cat")
            return getLayerValue(name);
        std::vector<std::string> parts;
        for (const Tensor& part : argument(0).toTensorVector())
            parts.push_back(getName(part));
        return m_graph.add({"Concat", parts, {{"axis", whole(1)}}});
    }

    std::string getValue(const std::string& name)
    {
        static const std::set<std::string> unchanged{"to", "contiguous", "clone", "detach"};
        static const std::map<std::string, std::string> unary{
            {"relu", "Relu"}, {"sigmoid", "Sigmoid"}, {"abs", "Abs"}, {"log", "Log"}, {"sqrt", "Sqrt"}};
        static const std::map<std::string, std::string> binary{
            {"add", "Add"},       {"sub", "Sub"},       {"mul", "Mul"},      {"div", "Div"},
            {"matmul", "MatMul"}, {"clamp_min", "Max"}, {"clamp_max", "Min"}};
        if (unchanged.contains(name))
            return operand(0);
        if (name == "square")
            return m_graph.add({"Mul", {operand(0), operand(0)}});
        if (unary.contains(name))
            return m_graph.add({unary.at(name), {operand(0)}});
        return binary.contains(name) ? m_graph.add({binary.at(name), {operand(0), operand(1)}}) : getShapeValue(name);
    }

    OperatorGraph m_graph;
    std::map<const c10::TensorImpl*, std::string> m_names;
    const Call* m_call = nullptr;
};

} // namespace

OperatorGraph traced(const Tensor& example, const std::function<Tensor(const Tensor&)>& network)
{
    Tensor output;
    {
        recordedCalls.clear();
        callDepth = 0;
        const at::CallbackHandle handle = at::addThreadLocalCallback(at::RecordFunctionCallback(onCallStart, onCallEnd)
                                                                         .needsInputs(true)
                                                                         .needsOutputs(true)
                                                                         .scopes({at::RecordScope::FUNCTION}));
        const auto remove = c10::make_scope_exit([&] { at::removeCallback(handle); });
        output = network(example);
    }
    const std::vector<Call> calls = std::exchange(recordedCalls, {});
    Translator translator(example);
    for (const Call& call : calls)
        translator.translate(call);
    return translator.finish(output);
}

} // namespace biaslens
