#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace biaslens {

struct WeightArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    bool operator==(const WeightArray&) const = default;
};

/// A network as ONNX operators of set 13. Each function returns the name of the value that it adds.
struct OperatorGraph {
    using Attribute = std::variant<float, std::int64_t, std::vector<std::int64_t>>;
    struct Node {
        std::string type;
        std::vector<std::string> inputs;
        std::map<std::string, Attribute> attributes;
        std::string output;
    };

    /// N × channels × side × side, from 0 to 1.
    static constexpr auto input = "pixels";
    static constexpr auto output = "probabilities";

    std::string prefix = "v";
    std::vector<Node> nodes;
    std::map<std::string, WeightArray> floats;
    std::map<std::string, std::pair<std::vector<std::int64_t>, std::vector<std::int64_t>>> wholes; ///< shape, values

    std::string add(Node node)
    {
        node.output = node.output.empty() ? nextName() : node.output;
        return nodes.emplace_back(std::move(node)).output;
    }
    std::string constant(WeightArray array) { return floats.emplace(nextName(), std::move(array)).first->first; }
    std::string integers(const std::vector<std::int64_t>& values, bool scalar = false)
    {
        const std::vector<std::int64_t> shape(scalar ? 0 : 1, std::ssize(values));
        return wholes.emplace(nextName(), std::pair(shape, values)).first->first;
    }
    std::string nextName() const { return prefix + std::to_string(nodes.size() + floats.size() + wholes.size()); }
};

} // namespace biaslens
