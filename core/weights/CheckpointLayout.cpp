#include "core/weights/CheckpointLayout.h"

#include "core/common/Files.h"
#include "core/common/Json.h"
#include "core/common/UserError.h"

#include <QDir>

#include <format>

namespace biaslens {
namespace {

/// Typed access to the top-level keys of a JSON file. A key without a default value is required.
class ConfigFile {
public:
    explicit ConfigFile(QString path) : m_path(std::move(path))
    {
        constexpr qint64 maxByteCount = 16'000'000;
        if (QFileInfo(m_path).size() <= maxByteCount)
            m_json = Json::parse(readFile(m_path).toStdString(), nullptr, false);
        if (!m_json.is_object())
            throw UserError(QObject::tr("%1 is not a JSON object of at most 16 MB.").arg(m_path));
    }

    double getNumber(const char* key, double min, double max, std::optional<double> defaultValue = {}) const
    {
        if (defaultValue && !m_json.contains(key))
            return *defaultValue;
        return parseNumber(getValue(key), key, min, max);
    }

    int getInteger(const char* key, int min, int max, std::optional<int> defaultValue = {}) const
    {
        const double value = getNumber(key, min, max, defaultValue);
        if (value != std::floor(value))
            throwInvalidValue(key, QObject::tr("an integer"));
        return static_cast<int>(value);
    }

    bool getFlag(const char* key, bool defaultValue) const
    {
        if (m_json.contains(key) && !getValue(key).is_boolean())
            throwInvalidValue(key, "true | false");
        return m_json.value(key, defaultValue);
    }

    QString getChoice(const char* key, const QStringList& choices, const QString& defaultValue = {}) const
    {
        const QString value = getValue(key).is_string() ? getValue(key).get<QString>() : defaultValue;
        if (!choices.contains(value))
            throw UserError(QObject::tr("%1 has the %2 “%3”, which is not supported. Supported: %4.")
                                .arg(m_path, key, value.left(100), choices.join(", ")));
        return value;
    }

    /// A number for all three channels, or an array of three.
    void readChannelValues(const char* key, double min, double max, std::array<float, 3>& values) const
    {
        const Json& json = getValue(key);
        if (json.is_null())
            return;
        if (json.is_array() && json.size() != values.size())
            throwInvalidValue(key, QObject::tr("one number or three"));
        for (std::size_t channel = 0; channel < values.size(); ++channel)
            values.at(channel) = static_cast<float>(parseNumber(json.is_array() ? json[channel] : json, key, min, max));
    }

    [[noreturn]] void throwInvalidValue(const char* key, const QString& expected) const
    {
        throw UserError(QObject::tr("%1 has no valid value for %2. Expected: %3.").arg(m_path, key, expected));
    }

private:
    const Json& getValue(const char* key) const
    {
        static const Json missing;
        return m_json.contains(key) ? m_json.at(key) : missing;
    }

    double parseNumber(const Json& value, const char* key, double min, double max) const
    {
        if (!value.is_number() || value.get<double>() < min || value.get<double>() > max)
            throwInvalidValue(key, QObject::tr("%1 to %2").arg(min).arg(max));
        return value.get<double>();
    }

    QString m_path;
    Json m_json;
};

BackboneConfig parseArchitecture(const ConfigFile& file)
{
    const bool hasRegisters = file.getChoice("model_type", {"dinov2", "dinov2_with_registers"}) != "dinov2";
    const BackboneConfig config{.hiddenSize = file.getInteger("hidden_size", 1, 16'384),
                                .layerCount = file.getInteger("num_hidden_layers", 1, 256),
                                .headCount = file.getInteger("num_attention_heads", 1, 1024),
                                .patchSize = file.getInteger("patch_size", 1, 128),
                                .registerCount = hasRegisters ? file.getInteger("num_register_tokens", 0, 256, 4) : 0,
                                .layerNormEpsilon = file.getNumber("layer_norm_eps", 1e-20, 1, 1e-6),
                                .usesSwiGlu = file.getFlag("use_swiglu_ffn", false)};
    if (config.hiddenSize % config.headCount != 0)
        file.throwInvalidValue("num_attention_heads",
                               QObject::tr("a divisor of hidden_size (%1)").arg(config.hiddenSize));
    if (file.getInteger("num_channels", 1, 1024, 3) != 3)
        file.throwInvalidValue("num_channels", "3");
    if (!config.usesSwiGlu)
        file.getChoice("hidden_act", {"gelu"}, "gelu");
    return config;
}

void readNormalization(const ConfigFile& file, BackboneConfig& config)
{
    if (file.getFlag("do_normalize", true)) {
        file.readChannelValues("image_mean", -1, 1, config.channelMeans);
        file.readChannelValues("image_std", 1e-3, 10, config.channelDeviations);
    } else {
        config.channelMeans.fill(0);
        config.channelDeviations.fill(1);
    }
}

std::vector<ExpectedTensor> listExpectedTensors(const ConfigFile& file, const BackboneConfig& config)
{
    const std::int64_t hiddenSize = config.hiddenSize;
    const std::int64_t gridSize = file.getInteger("image_size", config.patchSize, 16'384) / config.patchSize;
    const auto mlpSize = static_cast<std::int64_t>(config.hiddenSize * file.getNumber("mlp_ratio", 1, 64, 4));
    const std::int64_t swiGluSize = (mlpSize * 2 / 3 + 7) / 8 * 8;
    const bool hasQkvBias = file.getFlag("qkv_bias", true);

    std::vector<ExpectedTensor> tensors{{"embeddings.cls_token", {1, 1, hiddenSize}},
                                        {"embeddings.position_embeddings", {1, 1 + gridSize * gridSize, hiddenSize}}};
    const auto addModule = [&](const std::string& name, const std::vector<std::int64_t>& shape, bool hasBias = true) {
        tensors.push_back({name + ".weight", shape});
        tensors.push_back({name + ".bias", {shape.front()}, hasBias});
    };
    if (config.registerCount > 0)
        tensors.push_back({"embeddings.register_tokens", {1, config.registerCount, hiddenSize}});
    addModule("embeddings.patch_embeddings.projection", {hiddenSize, 3, config.patchSize, config.patchSize});
    for (int index = 0; index < config.layerCount; ++index) {
        const std::string layer = std::format("encoder.layer.{}.", index);
        for (const char* name : {"norm1", "norm2"})
            addModule(layer + name, {hiddenSize});
        for (const char* name : {"layer_scale1.lambda1", "layer_scale2.lambda1"})
            tensors.push_back({layer + name, {hiddenSize}});
        for (const char* name : {"query", "key", "value"})
            addModule(layer + "attention.attention." + name, {hiddenSize, hiddenSize}, hasQkvBias);
        addModule(layer + "attention.output.dense", {hiddenSize, hiddenSize});
        if (config.usesSwiGlu) {
            addModule(layer + "mlp.weights_in", {2 * swiGluSize, hiddenSize});
            addModule(layer + "mlp.weights_out", {hiddenSize, swiGluSize});
        } else {
            addModule(layer + "mlp.fc1", {mlpSize, hiddenSize});
            addModule(layer + "mlp.fc2", {hiddenSize, mlpSize});
        }
    }
    addModule("layernorm", {hiddenSize});
    return tensors;
}

} // namespace

CheckpointLayout readCheckpointLayout(const QString& directory)
{
    const ConfigFile file(QDir(directory).filePath(backboneConfigFileName));
    BackboneConfig config = parseArchitecture(file);
    if (const QString path = QDir(directory).filePath("preprocessor_config.json"); QFileInfo(path).isFile())
        readNormalization(ConfigFile(path), config);
    return {config, listExpectedTensors(file, config)};
}

} // namespace biaslens
