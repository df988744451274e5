#include "core/audit/OnnxPredictor.h"

#include "core/common/Format.h"

#include <ranges>

namespace biaslens {
namespace {

constexpr int defaultModelInputSize = 224;

/// The graph's fixed dimensions come first, then the request, then the declaration.
Preprocessing resolvePreprocessing(const AuditRequest& request, const OnnxInput& input,
                                   const ModelDeclaration& declaration)
{
    const auto chooseLength = [&](int fixed, int declared) {
        return fixed > 0               ? fixed
               : request.inputSize > 0 ? request.inputSize
               : declared > 0          ? declared
                                       : defaultModelInputSize;
    };
    Preprocessing preprocessing{chooseLength(input.size.width, declaration.size.width),
                                chooseLength(input.size.height, declaration.size.height),
                                input.channelCount > 0          ? input.channelCount
                                : declaration.channelCount == 1 ? 1
                                                                : 3};
    if (request.inputSize > 0 && std::max(preprocessing.width, preprocessing.height) != request.inputSize)
        throw ModelSettingsError(QObject::tr("The model's input is fixed at %1 × %2 pixels, so its size cannot be %3.")
                                     .arg(preprocessing.width)
                                     .arg(preprocessing.height)
                                     .arg(request.inputSize));
    if (!request.preprocessing.isEmpty()) {
        preprocessing.normalization = getNormalizationPreset(request.preprocessing);
    } else if (input.depth != CV_8U) {
        if (!declaration.normalization)
            throw ModelSettingsError(QObject::tr("The model does not declare how its input is normalized. Choose the "
                                                 "preprocessing that it was trained with (--preprocess "
                                                 "imagenet|unit|signed|raw)."));
        preprocessing.normalization = *declaration.normalization;
        preprocessing.cropFraction = declaration.cropFraction;
        preprocessing.keepsAspectRatio = declaration.keepsAspectRatio;
    }
    if (input.depth == CV_8U && !request.preprocessing.isEmpty() && request.preprocessing != "raw")
        throw ModelSettingsError(QObject::tr("The model's input is bytes, so its preprocessing must be raw."));
    return preprocessing;
}

QString describePreprocessing(const Preprocessing& preprocessing)
{
    const auto formatChannels = [&](const std::array<float, 3>& values) {
        QStringList texts;
        for (const float value : values | std::views::take(preprocessing.channelCount))
            texts += QLocale().toString(value, 'g', 4);
        return texts.join(" / ");
    };
    return QObject::tr("Input: the central %1 of each image at %2 × %3 pixels, as values from 0 to 255, minus %4, "
                       "divided by %5.")
        .arg(formatPercent(preprocessing.cropFraction), QString::number(preprocessing.width),
             QString::number(preprocessing.height), formatChannels(preprocessing.normalization.means),
             formatChannels(preprocessing.normalization.deviations));
}

} // namespace

OnnxPredictor::OnnxPredictor(const AuditRequest& request, const QStringList& classes,
                             std::span<const cv::Mat> sampleImages, const CancellationCheck& checkCancellation)
    : m_session(request.path, request.threadCount, checkCancellation),
      m_declaration(readModelDeclaration(request.path, m_session.getMetadata())),
      m_preprocessing(resolvePreprocessing(request, m_session.getInput(), m_declaration)),
      m_notes{describePreprocessing(m_preprocessing)},
      m_mapping(createMapping(request, classes, sampleImages, checkCancellation))
{
}

ScoreMapping OnnxPredictor::createMapping(const AuditRequest& request, const QStringList& classes,
                                          std::span<const cv::Mat> sampleImages,
                                          const CancellationCheck& checkCancellation)
{
    const auto outputs = computeOutputs(sampleImages, checkCancellation);
    const ScoreType type = request.scoreType == ScoreType::Auto ? inferScoreType(outputs) : request.scoreType;
    const int outputCount = static_cast<int>(outputs.front().size());
    QStringList names = request.classes.isEmpty() ? m_declaration.classes : request.classes;
    const bool isOrderAssumed = names.isEmpty();
    if (isOrderAssumed)
        names = classes;
    try {
        ScoreMapping mapping(classes, names, outputCount, type);
        m_notes += (type == ScoreType::Logits ? QObject::tr("Output: logits of %1.")
                                              : QObject::tr("Output: probabilities of %1."))
                       .arg(outputCount == 1 ? names.last() : names.join(", "));
        if (isOrderAssumed)
            m_notes += QObject::tr("The model names no classes, so the project's order was assumed.");
        return mapping;
    } catch (const UserError& error) {
        throw ModelSettingsError(error.what());
    }
}

std::vector<std::vector<float>> OnnxPredictor::computeOutputs(std::span<const cv::Mat> images,
                                                              const CancellationCheck& checkCancellation) const
{
    // Larger batches gain little on a CPU, and their activations outgrow its caches.
    const int freeBatchSize = std::clamp((1 << 18) / (m_preprocessing.width * m_preprocessing.height), 1, 32);
    const int fixedBatchSize = m_session.getInput().batchSize;
    std::vector<std::vector<float>> outputs;
    for (const auto batch : images | std::views::chunk(fixedBatchSize > 0 ? fixedBatchSize : freeBatchSize)) {
        std::vector<cv::Mat> inputs;
        for (const cv::Mat& image : batch)
            inputs.push_back(m_preprocessing.apply(image));
        outputs.append_range(m_session.run(inputs, checkCancellation));
    }
    return outputs;
}

std::vector<Probabilities> OnnxPredictor::predictImages(std::span<const cv::Mat> images,
                                                        const CancellationCheck& checkCancellation) const
{
    std::vector<Probabilities> rows = computeOutputs(images, checkCancellation);
    for (Probabilities& row : rows)
        row = m_mapping.convert(std::move(row));
    return rows;
}

std::vector<Probabilities> OnnxPredictor::predict(const Pixels& images) const
{
    const cv::Mat stacked = cv::Mat(images.values).reshape(images.channels, images.count() * images.imageSize);
    std::vector<cv::Mat> views(images.count());
    for (int i = 0; i < images.count(); ++i)
        views[i] = stacked.rowRange(i * images.imageSize, (i + 1) * images.imageSize);
    return predictImages(views, [] {});
}

OperatorGraph OnnxPredictor::exportGraph() const
{
    throw std::runtime_error("An imported ONNX model cannot be exported again.");
}

} // namespace biaslens
