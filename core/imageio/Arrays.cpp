#include "core/imageio/Arrays.h"

#include "core/common/Limits.h"
#include "core/common/UserError.h"
#include "core/imageio/Channels.h"
#include "core/imageio/PixelRules.h"

#include <QObject>
#include <QRegularExpression>
#include <QtEndian>

namespace biaslens {
namespace {

QByteArray readExactly(const ByteStream& stream, qint64 count, const QString& format)
{
    QByteArray bytes = stream(count);
    if (bytes.size() != count)
        throwDamagedFileError(format);
    return bytes;
}

} // namespace

ArrayHeader readNpyHeader(const ByteStream& stream)
{
    const QByteArray start = readExactly(stream, 8, "NumPy");
    if (!start.startsWith("\x93NUMPY"))
        throwDamagedFileError("NumPy");
    const QByteArray length = readExactly(stream, start[6] == 1 ? 2 : 4, "NumPy").leftJustified(4, 0);
    const QString text = readExactly(stream, std::min(qFromLittleEndian<quint32>(length.data()), 1U << 20), "NumPy");

    static const QRegularExpression type(R"('descr':\s*'[<|]([biuf])([1248])')");
    static const QRegularExpression shape(R"('shape':\s*\(((?:\s*\d{1,9}L?\s*,?)*)\))");
    static const QRegularExpression number(R"(\d+)");
    const QRegularExpressionMatch found = type.match(text);
    if (!found.hasMatch() || text.contains("True"))
        throw UserError(
            QObject::tr("NumPy arrays are read if they hold little-endian numbers in C order. Text, objects "
                        "and Fortran order are not."));
    ArrayHeader header{found.captured(1) == "b" ? 'u' : found.captured(1)[0].toLatin1(), found.captured(2).toInt()};
    for (const QRegularExpressionMatch& size : number.globalMatch(shape.match(text).captured(1)))
        header.shape.push_back(size.captured().toLongLong());
    if (header.shape.empty())
        throwDamagedFileError("NumPy");
    return header;
}

ArrayHeader readIdxHeader(const ByteStream& stream)
{
    const QByteArray magic = readExactly(stream, 4, "IDX");
    if (!magic.startsWith(QByteArrayView("\0\0\x08", 3)) || magic[3] < 1)
        throwDamagedFileError("IDX", QObject::tr("it does not hold bytes"));
    ArrayHeader header;
    for (int dimension = 0; dimension < magic[3]; ++dimension)
        header.shape.push_back(qFromBigEndian<quint32>(readExactly(stream, 4, "IDX").data()));
    return header;
}

Records::Records(std::function<ByteStream()> open, qint64 recordBytes, QString format)
    : m_open(std::move(open)), m_recordBytes(recordBytes), m_format(std::move(format))
{
}

QByteArray Records::at(qint64 index)
{
    const qint64 perBlock = std::max<qint64>(1, (1 << 20) / m_recordBytes);
    const qint64 block = index / perBlock;
    if (!m_stream || block < m_nextBlock - m_blocks.size()) {
        m_stream = m_open();
        m_nextBlock = 0;
        m_blocks.clear();
    }
    for (; m_nextBlock <= block; ++m_nextBlock) {
        try {
            m_blocks += m_stream(perBlock * m_recordBytes);
        } catch (const UserError& error) {
            if (m_nextBlock == 0)
                throw;
            throw CorruptStreamError(error.what());
        }
        if (m_blocks.size() > std::max<qint64>(2, (1 << 27) / (perBlock * m_recordBytes)))
            m_blocks.removeFirst();
    }
    QByteArray record =
        m_blocks[m_blocks.size() - (m_nextBlock - block)].mid(index % perBlock * m_recordBytes, m_recordBytes);
    if (record.size() != m_recordBytes)
        throwDamagedFileError(m_format);
    return record;
}

void ArrayStack::add(const QString& name, const ArrayHeader& header, const std::function<ByteStream()>& open,
                     const QStringList& labels, std::optional<Split> split)
{
    std::vector<qint64> shape = header.shape;
    int channels = 1;
    // An axis is taken for channels if it is too short for a width or for a stack of slices.
    constexpr qint64 maxLeadingChannels = 4;
    constexpr qint64 maxTrailingChannels = 16;
    bool isPlanar = false;
    if (shape.size() >= 4 &&
        (shape.back() == 1 || shape.back() == 3 ||
         (shape.back() > 0 && shape.back() <= maxTrailingChannels && shape.back() < shape[shape.size() - 2]))) {
        channels = static_cast<int>(shape.back());
        shape.pop_back();
    } else if (shape.size() == 4 && shape[1] > 0 && shape[1] <= maxLeadingChannels) {
        channels = static_cast<int>(shape[1]);
        shape.erase(shape.begin() + 1);
        isPlanar = true;
    }
    if (shape.size() != 3 && (shape.size() != 4 || shape[1] <= maxLeadingChannels))
        throw UserError(
            QObject::tr("The array “%1” is not N × height × width, with optional axes for channels or slices.")
                .arg(name));
    m_contents.notes += describeChannelSelection(m_requestedChannels, channels);
    if (!labels.isEmpty() && labels.size() != shape[0])
        throw UserError(QObject::tr("There are %1 labels for %2 images.").arg(labels.size()).arg(shape[0]));
    const qint64 slices = shape.size() == 4 ? shape[1] : 1;
    checkPixelCount(shape.back(), shape[shape.size() - 2]);
    checkImageCount(std::max(slices, shape[0]));
    checkImageCount(std::ssize(m_contents.parts) + shape[0] * slices);

    const cv::Size size(static_cast<int>(shape.back()), static_cast<int>(shape[shape.size() - 2]));
    m_arrays.push_back({std::ssize(m_contents.parts), header, size, channels, isPlanar,
                        Records(open, static_cast<qint64>(size.area()) * channels * header.bytes, m_format)});
    for (qint64 index = 0; index < shape[0]; ++index) {
        const QString item = name + '-' + QString::number(index + 1);
        for (qint64 slice = 0; slice < slices; ++slice)
            m_contents.parts.push_back({std::ssize(m_contents.parts),
                                        slices > 1 ? item + "-slice-" + QString::number(slice + 1) : item,
                                        labels.value(index), split, slices > 1 ? item : QString()});
    }
}

void ArrayStack::omitAddedParts(const QString& reason)
{
    m_omittedPartCount = std::ssize(m_contents.parts);
    m_contents.omitted = reason;
}

Contents ArrayStack::contents()
{
    Contents contents = m_contents;
    contents.parts.erase(contents.parts.begin(), contents.parts.begin() + m_omittedPartCount);
    return contents;
}

Decoded ArrayStack::read(qint64 part, int)
{
    const auto after = std::ranges::upper_bound(m_arrays, part, {}, &Array::firstPart);
    if (part >= std::ssize(m_contents.parts))
        throwDamagedFileError(m_format);
    Array& array = *std::prev(after);
    std::unique_lock lock(m_mutex);
    const QByteArray record = array.images.at(part - array.firstPart);
    lock.unlock();
    const ArrayHeader& header = array.header;
    cv::Mat pixels = fromSamples(record.data(), array.size, array.channels, header.kind, header.bytes);
    pixels = extractChannels(array.isPlanar ? interleaved(pixels) : pixels, m_requestedChannels);
    return {.pixels = pixels,
            .format = describeFormat(m_format, 8 * header.bytes, pixels.channels()),
            .bitDepth = getBitDepth(header.kind, 8 * header.bytes),
            .hasSelectedChannels = true};
}

} // namespace biaslens
