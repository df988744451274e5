#include "core/onnx/OnnxSession.h"

#include "core/common/Memory.h"
#include "core/common/UserError.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QThread>
#include <onnxruntime_cxx_api.h>
#include <opencv2/core.hpp>

#include <future>
#include <ranges>

namespace biaslens {
namespace {

constexpr std::int64_t maxInputElementCount = std::int64_t{1} << 28;
constexpr std::size_t maxOutputCount = 100'000;

const std::map<ONNXTensorElementDataType, int> depthsByElementType{{ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT, CV_32F},
                                                                   {ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16, CV_16F},
                                                                   {ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE, CV_64F},
                                                                   {ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8, CV_8U}};

/// Its shared arena is bounded, so a graph that requests too much memory gets an error instead of the OOM killer.
Ort::Env& getEnvironment()
{
    static Ort::Env environment = [] {
        Ort::Env created(ORT_LOGGING_LEVEL_FATAL, "BiasLens");
        created.DisableTelemetryEvents();
        constexpr int extendByRequestedSize = 1;
        const Ort::ArenaCfg arena(getAvailableMemory().value_or(0) / 4 * 3, extendByRequestedSize, -1, -1);
        created.CreateAndRegisterAllocator(Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault), arena);
        return created;
    }();
    return environment;
}

/// Runs `work` on another thread. If `checkCancellation` throws, calls `interrupt` and waits for `work` to end.
template <typename Work>
auto runInterruptibly(const Work& work, const std::function<void()>& interrupt,
                      const CancellationCheck& checkCancellation)
{
    checkCancellation();
    auto result = std::async(std::launch::async, work);
    try {
        while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            checkCancellation();
    } catch (...) {
        interrupt();
        throw;
    }
    return result.get();
}

/// Removes the source locations and function signatures that ONNX Runtime puts into its messages.
QString getRuntimeMessage(const std::exception& error)
{
    static const QRegularExpression location(R"(\S*/\S+\.(cc|h):\d+ [^(]*\(.*?\)( const)? )");
    return QString::fromUtf8(error.what()).remove(location).simplified().left(400);
}

QString formatShape(const std::vector<std::int64_t>& shape)
{
    QStringList lengths;
    for (const std::int64_t length : shape)
        lengths += length > 0 ? QString::number(length) : "?";
    return '[' + lengths.join(", ") + ']';
}

OnnxInput readInput(const Ort::Session& session, const QString& fileName)
{
    if (session.GetInputCount() != 1 || session.GetInputTypeInfo(0).GetONNXType() != ONNX_TYPE_TENSOR)
        throw UserError(QObject::tr("The model %1 has %2 inputs. Expected one tensor of images.")
                            .arg(fileName, QString::number(session.GetInputCount())));
    const Ort::TypeInfo type = session.GetInputTypeInfo(0);
    const auto tensor = type.GetTensorTypeAndShapeInfo();
    std::vector<std::int64_t> shape = tensor.GetShape();
    for (std::int64_t& length : shape)
        length = std::max<std::int64_t>(length, 0);
    const auto isChannelAxis = [&](int axis) { return shape.size() == 4 && (shape[axis] == 1 || shape[axis] == 3); };
    const bool isChannelsLast = !isChannelAxis(1) && isChannelAxis(3);
    if (shape.size() != 4 || (!isChannelsLast && !isChannelAxis(1) && shape[1] != 0) ||
        !depthsByElementType.contains(tensor.GetElementType()))
        throw UserError(QObject::tr("The input of %1 has the shape %2. Expected N × C × H × W or N × H × W × C, with 1 "
                                    "or 3 channels, as floating-point numbers or bytes.")
                            .arg(fileName, formatShape(shape)));
    if (std::ranges::max(shape) > maxModelInputSize)
        throw UserError(QObject::tr("The input of %1 has the shape %2. No dimension may exceed %3.")
                            .arg(fileName, formatShape(shape), QString::number(maxModelInputSize)));
    const auto getLength = [&](int axis) { return static_cast<int>(shape[axis]); };
    const int heightAxis = isChannelsLast ? 1 : 2;
    return {getLength(0),
            getLength(isChannelsLast ? 3 : 1),
            {getLength(heightAxis + 1), getLength(heightAxis)},
            isChannelsLast,
            depthsByElementType.at(tensor.GetElementType())};
}

/// Among the floating-point outputs: the first that is named like class scores, or else the smallest.
std::string findScoreOutput(const Ort::Session& session, const QString& fileName)
{
    static const QRegularExpression scoreName("logit|prob|score|softmax|sigmoid",
                                              QRegularExpression::CaseInsensitiveOption);
    std::string bestName;
    double bestSize = INFINITY;
    for (const auto& [index, name] : std::views::enumerate(session.GetOutputNames())) {
        const Ort::TypeInfo type = session.GetOutputTypeInfo(index);
        if (type.GetONNXType() != ONNX_TYPE_TENSOR)
            continue;
        const auto tensor = type.GetTensorTypeAndShapeInfo();
        const auto depth = depthsByElementType.find(tensor.GetElementType());
        if (depth == depthsByElementType.end() || depth->second == CV_8U)
            continue;
        if (QString::fromStdString(name).contains(scoreName))
            return name;
        double size = 1;
        for (const std::int64_t length : tensor.GetShape() | std::views::drop(1))
            size *= length > 0 ? static_cast<double>(length) : maxOutputCount;
        if (size < bestSize)
            std::tie(bestName, bestSize) = std::tuple(name, size);
    }
    if (bestName.empty())
        throw UserError(QObject::tr("The model %1 has no output of floating-point class scores.").arg(fileName));
    return bestName;
}

/// One row per image, padded with rows of zeros to `batchSize`.
cv::Mat packBatch(std::span<const cv::Mat> images, int batchSize, const OnnxInput& input)
{
    const int pixelCount = static_cast<int>(images.front().total());
    cv::Mat batch = cv::Mat::zeros(batchSize, pixelCount * images.front().channels(), CV_32F);
    for (int row = 0; const cv::Mat& image : images) {
        cv::Mat values;
        image.convertTo(values, CV_32F);
        values = values.reshape(1, pixelCount);
        (input.isChannelsLast ? values : cv::Mat(values.t())).reshape(1, 1).copyTo(batch.row(row++));
    }
    batch.convertTo(batch, input.depth);
    return batch;
}

} // namespace

void checkModelFile(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable())
        throw UserError(QObject::tr("The model %1 is not a readable file.").arg(path));
    // Loading holds the parsed weights and a copy in the kernels' layout.
    const qint64 requiredBytes =
        2 * (file.size() + QFileInfo(path + ".data").size() + QFileInfo(path + "_data").size());
    if (const auto availableBytes = getAvailableMemory(); availableBytes && requiredBytes > *availableBytes)
        throw UserError(QObject::tr("The model %1 needs about %2 of memory, but %3 is available.")
                            .arg(file.fileName(), QLocale().formattedDataSize(requiredBytes),
                                 QLocale().formattedDataSize(*availableBytes)));
}

struct OnnxSession::Runtime {
    Ort::Session session{nullptr};
    std::string inputName;
    std::string outputName;
    ONNXTensorElementDataType inputType{};
};

OnnxSession::OnnxSession(const QString& path, int threadCount, const CancellationCheck& checkCancellation)
    : m_fileName(QFileInfo(path).fileName()), m_runtime(std::make_unique<Runtime>())
{
    checkModelFile(path);
    try {
        const Ort::Env& environment = getEnvironment();
        Ort::SessionOptions options;
        options.SetIntraOpNumThreads(threadCount > 0 ? threadCount : QThread::idealThreadCount());
        options.AddConfigEntry("session.use_env_allocators", "1");
        // Spinning threads would take the cores from image decoding and from libtorch between two batches.
        options.AddConfigEntry("session.intra_op.allow_spinning", "0");
        // Constant folding allocates outside the bounded arena.
        options.AddConfigEntry("optimization.disable_specified_optimizers", "ConstantFolding");
        Ort::Session& session = m_runtime->session;
        session = runInterruptibly([&] { return Ort::Session(environment, QFile::encodeName(path), options); },
                                   [&] { options.SetLoadCancellationFlag(true); }, checkCancellation);
        m_input = readInput(session, m_fileName);
        m_runtime->inputName = session.GetInputNames().front();
        m_runtime->inputType = session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetElementType();
        m_runtime->outputName = findScoreOutput(session, m_fileName);
        const Ort::AllocatorWithDefaultOptions allocator;
        const Ort::ModelMetadata metadata = session.GetModelMetadata();
        for (const auto& key : metadata.GetCustomMetadataMapKeysAllocated(allocator))
            m_metadata[key.get()] = metadata.LookupCustomMetadataMapAllocated(key.get(), allocator).get();
    } catch (const Ort::Exception& error) {
        throw UserError(QObject::tr("ONNX Runtime cannot load %1: %2").arg(m_fileName, getRuntimeMessage(error)));
    }
}

OnnxSession::~OnnxSession() = default;

std::vector<std::vector<float>> OnnxSession::run(std::span<const cv::Mat> images,
                                                 const CancellationCheck& checkCancellation) const
{
    const cv::Mat& first = images.front();
    const int batchSize = std::max(m_input.batchSize, static_cast<int>(images.size()));
    const auto shape = m_input.isChannelsLast
                           ? std::vector<std::int64_t>{batchSize, first.rows, first.cols, first.channels()}
                           : std::vector<std::int64_t>{batchSize, first.channels(), first.rows, first.cols};
    const auto createError = [&](const QString& cause) {
        return UserError(
            QObject::tr("The model %1 failed on an input of shape %2: %3").arg(m_fileName, formatShape(shape), cause));
    };
    if (std::ranges::fold_left(shape, std::int64_t{1}, std::multiplies()) > maxInputElementCount)
        throw createError(QObject::tr("the batch has more than %1 values.").arg(maxInputElementCount));
    try {
        const cv::Mat batch = packBatch(images, batchSize, m_input);
        const Ort::Value input = Ort::Value::CreateTensor(
            Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault), batch.data,
            batch.total() * batch.elemSize(), shape.data(), shape.size(), m_runtime->inputType);
        const char* inputName = m_runtime->inputName.c_str();
        const char* outputName = m_runtime->outputName.c_str();
        Ort::RunOptions options;
        std::vector<Ort::Value> outputs =
            runInterruptibly([&] { return m_runtime->session.Run(options, &inputName, &input, 1, &outputName, 1); },
                             [&] { options.SetTerminate(); }, checkCancellation);

        const auto tensor = outputs.front().GetTensorTypeAndShapeInfo();
        const std::size_t outputCount = tensor.GetElementCount() / batchSize;
        if (outputCount == 0 || outputCount > maxOutputCount || tensor.GetElementCount() % batchSize != 0 ||
            (batchSize > 1 && tensor.GetShape().front() != batchSize))
            throw createError(QObject::tr("the output has the shape %1. Expected a row of class scores per image.")
                                  .arg(formatShape(tensor.GetShape())));
        cv::Mat1f scores;
        cv::Mat(batchSize, static_cast<int>(outputCount), depthsByElementType.at(tensor.GetElementType()),
                outputs.front().GetTensorMutableRawData())
            .rowRange(0, static_cast<int>(images.size()))
            .convertTo(scores, CV_32F);
        if (!cv::checkRange(scores))
            throw createError(QObject::tr("the output contains NaN or infinity."));
        std::vector<std::vector<float>> rows;
        rows.reserve(scores.rows);
        for (int row = 0; row < scores.rows; ++row)
            rows.emplace_back(scores[row], scores[row] + scores.cols);
        return rows;
    } catch (const Ort::Exception& error) {
        throw createError(getRuntimeMessage(error));
    }
}

} // namespace biaslens
