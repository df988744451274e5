#include "core/onnx/OnnxPreprocessing.h"

#include "core/common/Files.h"
#include "core/common/Json.h"
#include "core/common/UserError.h"
#include "core/imageio/ImageOps.h"

#include <QDir>
#include <QRegularExpression>
#include <opencv2/core.hpp>

namespace biaslens {
namespace {

/// `scale` multiplies an 8-bit value before the means and deviations apply.
Normalization createNormalization(const Json& means, const Json& deviations, double scale)
{
    const auto getChannel = [](const Json& values, int channel) {
        return (values.is_array() ? values.at(values.size() == 1 ? 0 : channel) : values).get<double>();
    };
    Normalization normalization;
    for (int channel = 0; channel < 3; ++channel) {
        if (scale <= 0 || getChannel(deviations, channel) <= 0)
            throw std::invalid_argument("the rescale factor and each standard deviation must be positive");
        normalization.means.at(channel) = static_cast<float>(getChannel(means, channel) / scale);
        normalization.deviations.at(channel) = static_cast<float>(getChannel(deviations, channel) / scale);
    }
    return normalization;
}

/// A number, or an object with `shortest_edge` or with `width` and `height`.
cv::Size parseSize(const Json& value)
{
    const bool hasBothSides = value.is_object() && !value.value("width", Json()).is_null();
    const Json& length = value.is_object() && !hasBothSides ? value.at("shortest_edge") : value;
    const cv::Size size = hasBothSides ? cv::Size(value.at("width"), value.at("height")) : cv::Size(length, length);
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > maxModelInputSize)
        throw std::invalid_argument("the size " + value.dump() + " is out of range");
    return size;
}

double parseCropFraction(double fraction)
{
    if (fraction < 0.1)
        throw std::invalid_argument("the crop fraction must be at least 0.1");
    return std::min(fraction, 1.0);
}

void readOwnMetadata(const QMap<QString, QString>& metadata, ModelDeclaration& declaration)
{
    declaration.classes = Json::parse(metadata["classes"].toStdString()).get<QStringList>();
    declaration.size = parseSize(metadata["size"].toInt());
    declaration.normalization = getNormalizationPreset("unit");
}

void readProcessorConfig(const Json& config, ModelDeclaration& declaration)
{
    const double scale = config.value("do_rescale", true) ? config.value("rescale_factor", 1.0 / 255) : 1;
    declaration.normalization = config.value("do_normalize", true)
                                    ? createNormalization(config.at("image_mean"), config.at("image_std"), scale)
                                    : createNormalization(0, 1, scale);
    if (!config.contains("size"))
        return;
    const Json& size = config.at("size");
    declaration.size = parseSize(size);
    if (config.contains("crop_size") && config.value("do_center_crop", true)) {
        const cv::Size resized = std::exchange(declaration.size, parseSize(config.at("crop_size")));
        declaration.cropFraction = parseCropFraction(static_cast<double>(declaration.size.width) / resized.width);
        declaration.keepsAspectRatio = !size.is_object() || size.value("width", Json()).is_null();
    } else if (config.contains("crop_pct") && declaration.size.width < 384) { // ConvNeXt stretches from 384 pixels on
        declaration.cropFraction = parseCropFraction(config.at("crop_pct"));
        declaration.keepsAspectRatio = true;
    }
}

void readModelConfig(const Json& config, ModelDeclaration& declaration)
{
    static const QRegularExpression placeholder(R"(^LABEL_\d+$)");
    if (config.contains("id2label"))
        for (std::size_t output = 0; output < config.at("id2label").size(); ++output)
            declaration.classes += config.at("id2label").at(std::to_string(output)).get<QString>();
    else
        declaration.classes = config.value("label_names", QStringList());
    if (declaration.classes.value(0).contains(placeholder))
        declaration.classes.clear();
    declaration.channelCount = config.value("num_channels", 0);
    if (config.contains("pretrained_cfg")) {
        const Json& timm = config.at("pretrained_cfg");
        declaration.normalization = createNormalization(timm.at("mean"), timm.at("std"), 1.0 / 255);
        declaration.size = parseSize({{"height", timm.at("input_size").at(1)}, {"width", timm.at("input_size").at(2)}});
        declaration.cropFraction = parseCropFraction(timm.value("crop_pct", 1.0));
        declaration.keepsAspectRatio = timm.value("crop_mode", "center") != "squash";
    }
}

} // namespace

Normalization getNormalizationPreset(const QString& name)
{
    switch (normalizationPresets.indexOf(name)) {
    case 0:
        return createNormalization({0.485, 0.456, 0.406}, {0.229, 0.224, 0.225}, 1.0 / 255);
    case 1:
        return createNormalization(0, 1, 1.0 / 255);
    case 2:
        return createNormalization(0.5, 0.5, 1.0 / 255);
    case 3:
        return {};
    default:
        throw UserError(QObject::tr("There is no preprocessing “%1”. Choose among: %2.")
                            .arg(name, normalizationPresets.join(", ")));
    }
}

int Preprocessing::getMinImageSize() const
{
    return cvCeil(std::max(width, height) / cropFraction);
}

cv::Mat Preprocessing::apply(const cv::Mat& image) const
{
    cv::Size2d crop = cv::Size2d(image.size()) * cropFraction;
    if (keepsAspectRatio)
        crop = cv::Size2d(width, height) * std::min(crop.width / width, crop.height / height);
    const cv::Size cropSize(std::max(1, cvRound(crop.width)), std::max(1, cvRound(crop.height)));
    const cv::Rect box(cv::Point((image.cols - cropSize.width) / 2, (image.rows - cropSize.height) / 2), cropSize);
    cv::Mat values;
    convertChannels(resizeImage(image(box), {width, height}), channelCount).convertTo(values, CV_32F);
    const auto toScalar = [](const std::array<float, 3>& rgb) { return cv::Scalar(rgb[0], rgb[1], rgb[2]); };
    cv::subtract(values, toScalar(normalization.means), values);
    cv::divide(values, toScalar(normalization.deviations), values);
    return values;
}

ModelDeclaration readModelDeclaration(const QString& modelPath, const QMap<QString, QString>& metadata)
{
    ModelDeclaration declaration;
    QString path = modelPath;
    try {
        if (metadata.contains("classes") && metadata.contains("classifier") && metadata.contains("size")) {
            readOwnMetadata(metadata, declaration);
            return declaration;
        }
        // Hugging Face repositories keep their exports in the subdirectory "onnx".
        QDir directory = QFileInfo(modelPath).absoluteDir();
        if (directory.dirName() == "onnx" && !directory.exists("config.json") &&
            !directory.exists("preprocessor_config.json"))
            directory.cdUp();
        for (const auto& [name, readConfig] :
             {std::pair("config.json", &readModelConfig), {"preprocessor_config.json", &readProcessorConfig}}) {
            path = directory.filePath(name);
            if (!QFileInfo(path).isFile())
                continue;
            const QByteArray bytes = readFile(path);
            Json config = Json::parse(bytes.begin(), bytes.end());
            std::erase_if(config.get_ref<Json::object_t&>(), [](const auto& entry) { return entry.second.is_null(); });
            readConfig(config, declaration);
        }
    } catch (const UserError&) {
        throw;
    } catch (const std::exception& error) {
        throw UserError(QObject::tr("The model settings in %1 are invalid: %2").arg(path, error.what()));
    }
    return declaration;
}

} // namespace biaslens
