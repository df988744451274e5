#pragma once

#include "core/imageio/ByteStream.h"
#include "core/imageio/ImageStack.h"

#include <mutex>

namespace biaslens {

struct ArrayHeader {
    char kind = 'u'; ///< 'u', 'i' or 'f'
    int bytes = 1;   ///< of a value
    std::vector<qint64> shape;
};

// Both leave the stream at the first value, and throw UserError.
ArrayHeader readNpyHeader(const ByteStream& stream);
ArrayHeader readIdxHeader(const ByteStream& stream);

/// Records of one size in a stream that only goes forwards. Keeps those last read, so that threads may ask a little out
/// of order while memory stays bounded.
class Records {
public:
    /// `open` gives a stream that is at the first record.
    Records(std::function<ByteStream()> open, qint64 recordBytes, QString format);

    QByteArray at(qint64 index);

private:
    std::function<ByteStream()> m_open;
    qint64 m_recordBytes;
    QString m_format;
    ByteStream m_stream;
    qint64 m_nextBlock = 0;
    QList<QByteArray> m_blocks; ///< those just before the next
};

/// Arrays of N × height × width, with channels after that, or channels or slices before it.
/// Parts count on through the arrays.
class ArrayStack final : public ImageStack {
public:
    explicit ArrayStack(QString format, QStringList requestedChannels = {})
        : m_format(std::move(format)), m_requestedChannels(std::move(requestedChannels))
    {
    }

    /// `labels` has one for each of the N, or none.
    void add(const QString& name, const ArrayHeader& header, const std::function<ByteStream()>& open,
             const QStringList& labels, std::optional<Split> split);

    /// Excludes the parts added so far from `contents`. They keep their numbers.
    void omitAddedParts(const QString& reason);

    Contents contents() override;
    Decoded read(qint64 part, int minImageSize) override;

private:
    struct Array {
        qint64 firstPart = 0;
        ArrayHeader header;
        cv::Size size;
        int channels = 1;
        bool isPlanar = false; ///< channels come before height and width
        Records images;
    };

    QString m_format;
    QStringList m_requestedChannels;
    qint64 m_omittedPartCount = 0;
    Contents m_contents{{}, false};
    std::vector<Array> m_arrays;
    std::mutex m_mutex;
};

} // namespace biaslens
