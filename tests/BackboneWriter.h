#pragma once

#include "core/common/Files.h"
#include "core/common/Json.h"
#include "core/domain/BackboneCheckpoint.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <cmath>
#include <format>
#include <numeric>

namespace biaslens::test {

inline QByteArray encodeSafetensors(const Json& header, const QByteArray& data)
{
    const QByteArray text = QByteArray::fromStdString(header.dump());
    QByteArray length(8, '\0');
    qToLittleEndian<quint64>(text.size(), length.data());
    return length + text + data;
}

/// All tensors as F32.
inline QByteArray encodeSafetensors(const std::map<std::string, WeightArray>& tensors)
{
    Json header{{"__metadata__", {{"format", "pt"}}}};
    QByteArray data;
    for (const auto& [name, tensor] : tensors) {
        const qsizetype begin = data.size();
        data.append(reinterpret_cast<const char*>(tensor.values.data()), 4 * std::ssize(tensor.values));
        header[name] = {{"dtype", "F32"}, {"shape", tensor.shape}, {"data_offsets", {begin, data.size()}}};
    }
    return encodeSafetensors(header, data);
}

/// Writes config.json, preprocessor_config.json and model.safetensors as Hugging Face does, with an `mlp_ratio` of 4.
inline void writeCheckpoint(const QString& directory, const BackboneCheckpoint& checkpoint)
{
    const BackboneConfig& config = checkpoint.config;
    const auto positionCount = checkpoint.weights.at("embeddings.position_embeddings").shape.at(1);
    const Json model{{"model_type", config.registerCount > 0 ? "dinov2_with_registers" : "dinov2"},
                     {"hidden_size", config.hiddenSize},
                     {"num_hidden_layers", config.layerCount},
                     {"num_attention_heads", config.headCount},
                     {"patch_size", config.patchSize},
                     {"image_size", config.patchSize * std::lround(std::sqrt(positionCount - 1))},
                     {"num_register_tokens", config.registerCount},
                     {"layer_norm_eps", config.layerNormEpsilon},
                     {"use_swiglu_ffn", config.usesSwiGlu},
                     {"mlp_ratio", 4}};
    const Json preprocessor{{"image_mean", config.channelMeans}, {"image_std", config.channelDeviations}};
    writeFile(directory + "/config.json", QByteArray::fromStdString(model.dump(2)));
    writeFile(directory + "/preprocessor_config.json", QByteArray::fromStdString(preprocessor.dump(2)));
    writeFile(directory + "/model.safetensors", encodeSafetensors(checkpoint.weights));
}

/// Uniform random weights that keep activations near unit scale, with a 5 × 5 grid of position embeddings. `sha256` is
/// empty.
inline BackboneCheckpoint createRandomCheckpoint(const BackboneConfig& config, int seed)
{
    using Shape = std::vector<std::int64_t>;
    BackboneCheckpoint checkpoint{.name = "random", .config = config};
    QRandomGenerator generator(seed);
    const auto countElements = [](const Shape& shape) {
        return std::reduce(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
    };
    const auto addTensor = [&](const std::string& name, const Shape& shape, double mean, double amplitude) {
        WeightArray tensor{shape, std::vector<float>(countElements(shape))};
        for (float& value : tensor.values)
            value = static_cast<float>(mean + amplitude * (2 * generator.generateDouble() - 1));
        checkpoint.weights[name] = std::move(tensor);
    };
    const auto addLinear = [&](const std::string& name, const Shape& shape) {
        addTensor(name + ".weight", shape, 0, std::sqrt(3.0 * shape.front() / countElements(shape)));
        addTensor(name + ".bias", {shape.front()}, 0, 0.1);
    };
    const std::int64_t hiddenSize = config.hiddenSize;
    const auto addLayerNorm = [&](const std::string& name) {
        addTensor(name + ".weight", {hiddenSize}, 1, 0.1);
        addTensor(name + ".bias", {hiddenSize}, 0, 0.1);
    };

    addTensor("embeddings.cls_token", {1, 1, hiddenSize}, 0, 0.5);
    addTensor("embeddings.position_embeddings", {1, 1 + 5 * 5, hiddenSize}, 0, 0.1);
    if (config.registerCount > 0)
        addTensor("embeddings.register_tokens", {1, config.registerCount, hiddenSize}, 0, 0.5);
    addLinear("embeddings.patch_embeddings.projection", {hiddenSize, 3, config.patchSize, config.patchSize});
    for (int index = 0; index < config.layerCount; ++index) {
        const std::string layer = std::format("encoder.layer.{}.", index);
        addLayerNorm(layer + "norm1");
        addLayerNorm(layer + "norm2");
        addTensor(layer + "layer_scale1.lambda1", {hiddenSize}, 0.3, 0.1);
        addTensor(layer + "layer_scale2.lambda1", {hiddenSize}, 0.3, 0.1);
        for (const char* name : {"attention.query", "attention.key", "attention.value", "output.dense"})
            addLinear(layer + "attention." + name, {hiddenSize, hiddenSize});
        if (config.usesSwiGlu) {
            const std::int64_t gateSize = (8 * hiddenSize / 3 + 7) / 8 * 8;
            addLinear(layer + "mlp.weights_in", {2 * gateSize, hiddenSize});
            addLinear(layer + "mlp.weights_out", {hiddenSize, gateSize});
        } else {
            addLinear(layer + "mlp.fc1", {4 * hiddenSize, hiddenSize});
            addLinear(layer + "mlp.fc2", {hiddenSize, 4 * hiddenSize});
        }
    }
    addLayerNorm("layernorm");
    return checkpoint;
}

} // namespace biaslens::test
