#pragma once

#include "core/onnx/OnnxSession.h"

#include <QStringList>

#include <optional>

namespace biaslens {

/// Maps an 8-bit value to (value − mean) / deviation, per RGB channel.
struct Normalization {
    std::array<float, 3> means{};
    std::array<float, 3> deviations{1, 1, 1};
};

inline const QStringList normalizationPresets{"imagenet", "unit", "signed", "raw"};
/// Throws UserError unless `name` is one of `normalizationPresets`.
Normalization getNormalizationPreset(const QString& name);

/// How an image becomes a model's input.
struct Preprocessing {
    int width = 0;
    int height = 0;
    int channelCount = 3;
    /// The central fraction of the image that is kept.
    double cropFraction = 1;
    /// The crop has the input's aspect ratio. Otherwise the image is stretched to it.
    bool keepsAspectRatio = false;
    Normalization normalization;

    /// The length of the shorter side from which an image is not enlarged.
    int getMinImageSize() const;
    /// Takes 8-bit grey or RGB, and returns floats.
    cv::Mat apply(const cv::Mat& image) const;
};

/// What a model declares about itself, besides its graph.
struct ModelDeclaration {
    std::optional<Normalization> normalization;
    cv::Size size;
    int channelCount = 0;
    double cropFraction = 1;
    bool keepsAspectRatio = false;
    QStringList classes; ///< in the order of the outputs
};

/// Reads the metadata of a BiasLens export, or else Hugging Face's preprocessor_config.json and the config.json of
/// Transformers or timm beside the model. Throws UserError if one of those is invalid.
ModelDeclaration readModelDeclaration(const QString& modelPath, const QMap<QString, QString>& metadata);

} // namespace biaslens
