#include "core/onnx/OnnxFile.h"

#include <protozero/pbf_writer.hpp>

// Field numbers are those of onnx.proto. Its generated classes need a protobuf library, and libtorch brings another.

namespace biaslens {
namespace {

using Message = protozero::pbf_writer;
using Numbers = std::vector<std::int64_t>;

constexpr int onnxFloat = 1;
constexpr int onnxInt64 = 7;

/// A matrix that takes `axis` of the input to `side` pixels: area means to shrink, linear steps to enlarge.
std::string resizingMatrix(OperatorGraph& graph, std::int64_t axis, int side)
{
    const auto number = [&](double value) { return graph.constant({{}, {static_cast<float>(value)}}); };
    const auto apply = [&](const char* type, std::vector<std::string> inputs) {
        return graph.add({type, std::move(inputs)});
    };
    const std::string length = graph.add(
        {"Cast", {apply("Gather", {apply("Shape", {"image"}), graph.integers({axis}, true)})}, {{"to", onnxFloat}}});
    const std::string from = apply("Range", {number(0), length, number(1)});
    const std::string to =
        apply("Unsqueeze", {apply("Range", {number(0), number(side), number(1)}), graph.integers({1})});
    const std::string scale = apply("Div", {length, number(side)});
    const auto along = [&](double shift) { return apply("Mul", {apply("Add", {to, number(shift)}), scale}); };

    const std::string overlap =
        apply("Sub", {apply("Min", {along(1), apply("Add", {from, number(1)})}), apply("Max", {along(0), from})});
    const std::string areas = apply("Div", {apply("Relu", {overlap}), scale});
    const std::string middle =
        apply("Clip", {apply("Sub", {along(0.5), number(0.5)}), number(0), apply("Sub", {length, number(1)})});
    const std::string steps = apply("Relu", {apply("Sub", {number(1), apply("Abs", {apply("Sub", {middle, from})})})});
    return apply("Where", {apply("Less", {scale, number(1)}), steps, areas});
}

OperatorGraph resizing(int side)
{
    OperatorGraph graph{.prefix = "resize_"};
    const std::string levels = graph.constant({{}, {255}});
    const std::string rows = graph.add({"MatMul", {resizingMatrix(graph, 2, side), "image"}});
    const std::string both = graph.add({"MatMul", {rows, graph.add({"Transpose", {resizingMatrix(graph, 3, side)}})}});
    // The networks learned from whole grey levels.
    graph.add({"Div", {graph.add({"Round", {graph.add({"Mul", {both, levels}})}}), levels}, {}, OperatorGraph::input});
    return graph;
}

void writeAttribute(Message message, const std::string& name, const OperatorGraph::Attribute& value)
{
    message.add_string(1, name);
    if (const auto* real = std::get_if<float>(&value))
        message.add_float(2, *real);
    else if (const auto* whole = std::get_if<std::int64_t>(&value))
        message.add_int64(3, *whole);
    else
        for (const std::int64_t number : std::get<Numbers>(value))
            message.add_int64(8, number);
    message.add_enum(20, std::array{1, 2, 7}.at(value.index()));
}

template <typename Value>
void writeConstant(Message message, const std::string& name, const Numbers& shape, int type,
                   const std::vector<Value>& values)
{
    for (const std::int64_t length : shape)
        message.add_int64(1, length);
    message.add_int32(2, type);
    message.add_string(8, name);
    message.add_bytes(9, reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
}

void writeOperators(Message& message, const OperatorGraph& graph)
{
    for (const OperatorGraph::Node& node : graph.nodes) {
        Message entry(message, 1);
        for (const std::string& input : node.inputs)
            entry.add_string(1, input);
        entry.add_string(2, node.output);
        entry.add_string(4, node.type);
        for (const auto& [name, value] : node.attributes)
            writeAttribute({entry, 5}, name, value);
    }
    for (const auto& [name, array] : graph.floats)
        writeConstant({message, 5}, name, array.shape, onnxFloat, array.values);
    for (const auto& [name, array] : graph.wholes)
        writeConstant({message, 5}, name, array.first, onnxInt64, array.second);
}

void writePort(Message message, const std::string& name, const std::vector<std::variant<int, std::string>>& shape)
{
    message.add_string(1, name);
    Message type(message, 2);
    Message tensor(type, 1);
    tensor.add_int32(1, onnxFloat);
    Message dimensions(tensor, 2);
    for (const auto& length : shape) {
        Message dimension(dimensions, 1);
        if (const int* fixed = std::get_if<int>(&length))
            dimension.add_int64(1, *fixed);
        else
            dimension.add_string(2, std::get<std::string>(length));
    }
}

} // namespace

QByteArray onnxFile(const OperatorGraph& classifier, const ModelSpec& spec,
                    const std::map<std::string, std::string>& facts)
{
    std::string bytes;
    Message model(bytes);
    model.add_int64(1, 8);
    model.add_string(2, "BiasLens");
    {
        Message graph(model, 7);
        writeOperators(graph, resizing(spec.imageSize));
        writeOperators(graph, classifier);
        graph.add_string(2, "classifier");
        writePort({graph, 11}, "image", {"N", spec.channels, "H", "W"});
        writePort({graph, 12}, OperatorGraph::output, {"N", spec.classCount});
    }
    Message(model, 8).add_int64(2, 13);
    for (const auto& [key, value] : facts) {
        Message entry(model, 14);
        entry.add_string(1, key);
        entry.add_string(2, value);
    }
    return QByteArray::fromStdString(bytes);
}

} // namespace biaslens
