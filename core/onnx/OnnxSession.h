#pragma once

#include <QMap>
#include <QString>
#include <opencv2/core/mat.hpp>

#include <functional>
#include <memory>
#include <span>

namespace biaslens {

inline constexpr int maxModelInputSize = 4096;

/// The image input that a graph declares. A dimension of 0 is free.
struct OnnxInput {
    int batchSize = 0;
    int channelCount = 0;
    cv::Size size;
    bool isChannelsLast = false;
    int depth = CV_32F; ///< OpenCV's code for the element type
};

/// Called about ten times a second during a blocking call. It cancels the call by throwing.
using CancellationCheck = std::function<void()>;

/// Throws UserError unless `path` is a readable file whose weights fit into the available memory.
void checkModelFile(const QString& path);

/// An image classifier's graph in ONNX Runtime, on the CPU. Any thread may use it. Errors are thrown as UserError.
class OnnxSession {
public:
    /// `threadCount` 0 means one thread per core.
    OnnxSession(const QString& path, int threadCount, const CancellationCheck& checkCancellation);
    ~OnnxSession();

    const OnnxInput& getInput() const { return m_input; }
    const QMap<QString, QString>& getMetadata() const { return m_metadata; }

    /// A row of finite outputs per image. `images` are equal in size and channel count. With a fixed batch size, there
    /// are at most that many.
    std::vector<std::vector<float>> run(std::span<const cv::Mat> images,
                                        const CancellationCheck& checkCancellation) const;

private:
    struct Runtime;

    QString m_fileName;
    std::unique_ptr<Runtime> m_runtime;
    OnnxInput m_input;
    QMap<QString, QString> m_metadata;
};

} // namespace biaslens
